"""The judge's forecast for a move, in ordinary Python types that can be used without NumPy."""

from enum import IntEnum
from typing import NamedTuple

from rules.moves import Move

# A move is given a `Risk` when it gives up at least this many points of lead to gain at least this
# much chance of winning.
_POINTS_GIVEN_UP, _CHANCE_GAINED = 0.5, 0.05
# Such a move counts as safe, and not as a gamble, when it wins at least this often.
_SAFE = 0.75


class Depth(IntEnum):
    """How thoroughly the judge examines a move.

    The number of worlds that the judge imagines is in proportion to the member's value.
    """

    QUICK = 1
    FULL = 3
    CLOSE = 9
    CLOSEST = 24


class Risk(NamedTuple):
    """How a move gives up points in order to win more often."""

    # `safe` is true if the move protects a likely win, and false if it is a gamble that may fail.
    safe: bool
    # `rival` is the seat whose chance of winning the move reduces most.
    rival: int
    # `instead` is the move with the best lead. `lead` and `win_chance` are that move's figures.
    instead: Move
    lead: float
    win_chance: float


class Forecast(NamedTuple):
    """How this game is expected to end after a move, from what its seat knows."""

    move: Move
    seat: int
    # `points` has the seat's expected final points on each line of its score sheet, and `totals`
    # has every seat's expected final total.
    points: dict[str, float]
    totals: tuple[float, ...]
    # `chances` has each seat's chance of winning the match, from 0 to 1 in whole hundredths. A
    # shared win is split between the winners.
    chances: tuple[float, ...]
    risk: Risk | None = None

    @property
    def win_chance(self) -> float:
        return self.chances[self.seat]

    @property
    def total(self) -> float:
        return self.totals[self.seat]

    @property
    def lead(self) -> float:
        """The seat's expected total minus the mean of the other seats' totals."""
        return self.total - (sum(self.totals) - self.total) / (len(self.totals) - 1)

    @property
    def merit(self) -> tuple[float, float]:
        """The key by which the judge ranks moves: the chance of winning, and then the lead."""
        return self.win_chance, self.lead


class Noise(NamedTuple):
    """The standard errors of the difference between two moves, in chance of winning and in lead."""

    chance: float
    points: float


def with_risk(forecast: Forecast, most_points: Forecast) -> Forecast:
    """The forecast, with its `risk` filled in if its move gives up points to win more often.

    `most_points` is the forecast for the move with the best lead.
    """
    gained = round(forecast.win_chance - most_points.win_chance, 2)
    if gained < _CHANCE_GAINED or most_points.lead - forecast.lead < _POINTS_GIVEN_UP:
        return forecast
    seats = range(len(forecast.chances))
    rival = max(seats, key=lambda seat: most_points.chances[seat] - forecast.chances[seat])
    instead = most_points.move, most_points.lead, most_points.win_chance
    return forecast._replace(risk=Risk(forecast.win_chance >= _SAFE, rival, *instead))
