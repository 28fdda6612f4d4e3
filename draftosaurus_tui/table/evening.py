"""Who has won the games that were finished since the program was started."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

# The home screen is drawn before the rules have loaded.
if TYPE_CHECKING:
    from rules.sitting import Player, Sitting


class _Played(NamedTuple):
    players: frozenset[str]
    winners: frozenset[str]


class Evening:
    """Each table has a tally of its own, however its players are seated."""

    def __init__(self) -> None:
        self._games: dict[str, _Played] = {}

    def note(self, sitting: "Sitting") -> None:
        """Only a finished game that counts is added, and only once."""
        if sitting.match.is_over and sitting.kind == "counted" and not sitting.daily:
            names, winners = _names(sitting), sitting.match.result().winners
            # As in the hall of fame, a seat that a bot finished for a person counts for nobody.
            won = (names[seat] for seat in winners if not sitting.players[seat].stand_in)
            played = _Played(frozenset(names), frozenset(won))
            self._games[sitting.id] = played

    def rename(self, before: Sequence["Player"], after: Sequence["Player"]) -> None:
        """A name that is corrected keeps its wins."""
        names = {old.name: new.name for old, new in zip(before, after, strict=True)}
        for key, game in self._games.items():
            if game.players == names.keys():
                self._games[key] = _Played(*(frozenset(names[n] for n in each) for each in game))

    def wins(self, sitting: "Sitting", *, from_games: int = 1) -> tuple[int, ...]:
        """Each seat's wins; or nothing, until these players have finished so many games."""
        names = _names(sitting)
        games = [each for each in self._games.values() if each.players == set(names)]
        wins = tuple(sum(name in each.winners for each in games) for name in names)
        return wins if len(games) >= from_games else ()


def _names(sitting: "Sitting") -> list[str]:
    return [player.name for player in sitting.players]
