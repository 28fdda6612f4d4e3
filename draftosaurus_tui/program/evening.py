"""Who has won the games that were finished since the program was started."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.sitting import Kind, Player, Sitting


class _Played(NamedTuple):
    players: frozenset[str]
    winners: frozenset[str]


class Evening:
    """Each table has a tally of its own, however its players are seated."""

    def __init__(self) -> None:
        self._games: dict[str, _Played] = {}

    def note(self, sitting: Sitting) -> None:
        """Only a finished game that counts is added, and only once."""
        if sitting.match.is_over and sitting.kind is Kind.COUNTED and not sitting.daily:
            names, winners = _names(sitting), sitting.match.result().winners
            # As in the hall of fame, a seat that a bot finished for a person counts for nobody.
            won = (names[seat] for seat in winners if not sitting.players[seat].stand_in)
            played = _Played(frozenset(names), frozenset(won))
            self._games[sitting.id] = played

    def rename(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """A name that is corrected keeps its wins."""
        names = {old.name: new.name for old, new in zip(before, after, strict=True)}
        for key, game in self._games.items():
            if game.players == names.keys():
                self._games[key] = _Played(*(frozenset(names[n] for n in each) for each in game))

    def wins(self, sitting: Sitting) -> tuple[int, ...]:
        """Each seat's wins; or nothing, until these players have finished some other game."""
        names = _names(sitting)
        games = [each for each in self._games.values() if each.players == set(names)]
        wins = tuple(sum(name in each.winners for each in games) for name in names)
        return wins if len(games) > (sitting.id in self._games) else ()


def _names(sitting: Sitting) -> list[str]:
    return [player.name for player in sitting.players]
