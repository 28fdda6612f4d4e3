"""The judge's answer about a move, in plain numbers that need no NumPy."""

from typing import NamedTuple

from rules.moves import Move
from rules.scoring import Result
from rules.setup import Setup


class Stakes(NamedTuple):
    """The other game of a match, which counts towards winning."""

    carried: Result | None = None
    to_come: Setup | None = None


SINGLE_GAME = Stakes()


class Forecast(NamedTuple):
    """How this game is expected to end after a move, from what its seat knows."""

    move: Move
    # The seat's final points on each line of its score sheet, and every seat's final total.
    points: dict[str, float]
    totals: tuple[float, ...]
    # The seat's total less the others' mean.
    lead: float
    # From 0 to 1, of the match if there is one. A shared win is split.
    win_chance: float
