"""A result, as far as it has been counted."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.language import _
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.playing.standing import counted_lines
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

    @classmethod
    def of(cls, names: Sequence[str], result: Result, zoos: Sequence[tuple[Zoo, ...]]) -> "Tally":
        """A finished count, which lists the pens of the last game."""
        return cls(names, result, zoos, len(result.scores) - 1)

    @property
    def done(self) -> bool:
        return self.reached is None

    @property
    def is_a_match(self) -> bool:
        return len(self.result.scores) > 1

    @property
    def title(self) -> str:
        """Which game's pens are listed, if there are two."""
        return _game_name(self.game) if self.is_a_match else ""

    @property
    def lines(self) -> list[str]:
        return [*counted_lines(self.result.scores[self.game][0])]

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
        return [dict([*counted_lines(score).items()][: self.reached]) for score in scores]

    def totals(self) -> list[int]:
        parts = zip(self.result.totals, self.result.scores[self.game], self.counted(), strict=True)
        return [total - score.total + sum(so_far.values()) for total, score, so_far in parts]

    def sums(self) -> list[tuple[str, Sequence[int]]]:
        """The rows under the lines: in a match its other game, and then the total."""
        total = _("Total"), self.totals()
        if not self.is_a_match:
            return [total]
        other = 1 - self.game
        return [(_game_name(other), [score.total for score in self.result.scores[other]]), total]


def _game_name(game: int) -> str:
    """What one of a match's two games is called."""
    return season_name(SEASONS["both"][game])
