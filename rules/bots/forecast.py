"""The judge's answer about a move, in plain numbers that need no NumPy."""

from enum import IntEnum
from typing import NamedTuple

from rules.moves import Move

# A move is a gamble or a safe way home when it gives up this many points for this much chance.
_POINTS_GIVEN_UP, _CHANCE_GAINED = 0.5, 0.05
# It is the safe way home when it wins at least this often.
_SAFE = 0.75


class Depth(IntEnum):
    """How hard the judge looks at a move: the worlds that it imagines are in this proportion."""

    QUICK = 1
    FULL = 3
    CLOSE = 9
    CLOSEST = 24


class Risk(NamedTuple):
    """How a move gives up points in order to win more often."""

    # A safe way home; or else a gamble, which may well not come off.
    safe: bool
    # The seat that would otherwise take those wins.
    rival: int
    # The move with the best lead, its lead and its chance of winning.
    instead: Move
    lead: float
    win_chance: float


class Forecast(NamedTuple):
    """How this game is expected to end after a move, from what its seat knows."""

    move: Move
    seat: int
    # The seat's final points on each line of its score sheet, and every seat's final total.
    points: dict[str, float]
    totals: tuple[float, ...]
    # Each seat's chance of winning, in whole hundredths: of the match, if there is one. A shared
    # win is split.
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
        """The seat's total less the others' mean."""
        return self.total - (sum(self.totals) - self.total) / (len(self.totals) - 1)

    @property
    def merit(self) -> tuple[float, float]:
        """The judge's one measure: the chance of winning, and then the lead."""
        return self.win_chance, self.lead


class Noise(NamedTuple):
    """The standard errors of the gap between two moves."""

    chance: float
    points: float


def with_risk(forecast: Forecast, most_points: Forecast) -> Forecast:
    gained = round(forecast.win_chance - most_points.win_chance, 2)
    if gained < _CHANCE_GAINED or most_points.lead - forecast.lead < _POINTS_GIVEN_UP:
        return forecast
    seats = range(len(forecast.chances))
    rival = max(seats, key=lambda seat: most_points.chances[seat] - forecast.chances[seat])
    instead = most_points.move, most_points.lead, most_points.win_chance
    return forecast._replace(risk=Risk(forecast.win_chance >= _SAFE, rival, *instead))
