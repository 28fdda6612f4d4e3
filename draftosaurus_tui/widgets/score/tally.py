"""A result, as far as it has been counted."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.words.names import season_name
from rules.scoring import Result
from rules.sides import SEASONS
from rules.zoo import Zoo


class Tally(NamedTuple):
    names: Sequence[str]
    result: Result
    # The finished zoos, by game and then by seat.
    zoos: Sequence[tuple[Zoo, ...]]
    # In a match, the game whose pens are listed.
    game: int
    # How many lines have been counted, or `None` once the count is over.
    reached: int | None = None

    @property
    def done(self) -> bool:
        return self.reached is None

    @property
    def lines(self) -> list[str]:
        return [*self.result.scores[self.game][0].points]

    @property
    def line(self) -> str | None:
        """The line that is being counted."""
        return self.lines[self.reached - 1] if self.reached else None

    def next(self) -> "Tally":
        over = self.reached is None or self.reached == len(self.lines)
        return self._replace(reached=None if over else (self.reached or 0) + 1)

    def counted(self) -> list[dict[str, int]]:
        """Each seat's lines so far."""
        scores = self.result.scores[self.game]
        return [dict([*score.points.items()][: self.reached]) for score in scores]

    def totals(self) -> list[int]:
        parts = zip(self.result.totals, self.result.scores[self.game], self.counted(), strict=True)
        return [total - score.total + sum(so_far.values()) for total, score, so_far in parts]


def game_name(game: int) -> str:
    """What one of a match's two games is called."""
    return season_name(SEASONS["both"][game])
