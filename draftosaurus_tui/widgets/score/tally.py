"""The state of the count: a game's result, and how much of it has been counted so far."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.language import _
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.playing.standing import counted_lines
from rules.scoring import Result
from rules.sides import SEASONS
from rules.zoo import Zoo


class Tally(NamedTuple):
    """A result together with how far its count has got.

    The count goes through the score sheet one line at a time. A line is a pen, or another source of
    points such as the River or the T-Rex bonus.
    """

    names: Sequence[str]
    result: Result
    # The finished zoos are indexed by game and then by seat.
    zoos: Sequence[tuple[Zoo, ...]]
    # This is the index of the game whose pens are listed, which is 0 unless this is a match.
    game: int
    # This is how many lines have been counted, or `None` once the count is over.
    reached: int | None = None

    @classmethod
    def of(cls, names: Sequence[str], result: Result, zoos: Sequence[tuple[Zoo, ...]]) -> "Tally":
        """A tally whose count is already over, and which lists the pens of the last game."""
        return cls(names, result, zoos, len(result.scores) - 1)

    @property
    def done(self) -> bool:
        return self.reached is None

    @property
    def is_a_match(self) -> bool:
        return len(self.result.scores) > 1

    @property
    def title(self) -> str:
        """In a match, the name of the game whose pens are listed. Otherwise it is empty."""
        return _game_name(self.game) if self.is_a_match else ""

    @property
    def lines(self) -> list[str]:
        """The ids of the score sheet's lines, in the order in which they are counted."""
        return [*counted_lines(self.result.scores[self.game][0])]

    @property
    def line(self) -> str | None:
        """The line that is being counted, or `None` before the first line and after the last."""
        return self.lines[self.reached - 1] if self.reached else None

    def next(self) -> "Tally":
        """The tally one line further on, or with the count over if that was the last line."""
        over = self.reached is None or self.reached == len(self.lines)
        return self._replace(reached=None if over else (self.reached or 0) + 1)

    def counted(self) -> list[dict[str, int]]:
        """For each seat, the points of each line that has been counted so far."""
        scores = self.result.scores[self.game]
        return [dict([*counted_lines(score).items()][: self.reached]) for score in scores]

    def totals(self) -> list[int]:
        """Each seat's total so far, which in a match includes all of the other game's points."""
        parts = zip(self.result.totals, self.result.scores[self.game], self.counted(), strict=True)
        return [total - score.total + sum(so_far.values()) for total, score, so_far in parts]

    def sums(self) -> list[tuple[str, Sequence[int]]]:
        """The rows at the foot of the score sheet, each a label and a number for every seat.

        The last row is the total. In a match, a row for the other game comes before it.
        """
        total = _("Total"), self.totals()
        if not self.is_a_match:
            return [total]
        other = 1 - self.game
        return [(_game_name(other), [score.total for score in self.result.scores[other]]), total]


def _game_name(game: int) -> str:
    """The name of one of a match's two games, which is the name of its season."""
    return season_name(SEASONS["both"][game])
