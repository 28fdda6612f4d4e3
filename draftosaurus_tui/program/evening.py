"""Who has won the games that were finished since the program was started."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.sitting import Kind, Player, Sitting


class _Played(NamedTuple):
    players: frozenset[str]
    winners: frozenset[str]


class Evening:
    """A tally of wins in the games finished during this run of the program.

    Each table (the same set of names, in any seating order) has a tally of its own.
    """

    def __init__(self) -> None:
        self._games: dict[str, _Played] = {}

    def note(self, sitting: Sitting) -> None:
        """Add a game to the tally if it is finished, counts, and is not a deal of the day.

        Adding the same game again does not count it twice.
        """
        if sitting.match.is_over and sitting.kind is Kind.COUNTED and not sitting.daily:
            names, winners = _names(sitting), sitting.match.result().winners
            # As in the hall of fame, a seat that a bot finished for a person counts for nobody.
            won = (names[seat] for seat in winners if not sitting.players[seat].stand_in)
            played = _Played(frozenset(names), frozenset(won))
            self._games[sitting.id] = played

    def rename(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """Carry a table's tally over to its players' corrected names."""
        names = {old.name: new.name for old, new in zip(before, after, strict=True)}
        for key, game in self._games.items():
            if game.players == names.keys():
                self._games[key] = _Played(*(frozenset(names[n] for n in each) for each in game))

    def wins(self, sitting: Sitting) -> tuple[int, ...]:
        """Each seat's wins at this table, including this game if it has been added.

        The result is empty until the same players have finished some game other than this one.
        """
        names = _names(sitting)
        games = [each for each in self._games.values() if each.players == set(names)]
        wins = tuple(sum(name in each.winners for each in games) for name in names)
        return wins if len(games) > (sitting.id in self._games) else ()


def _names(sitting: Sitting) -> list[str]:
    return [player.name for player in sitting.players]
