"""The cost of a move compared with a better one, as used by the coach, the hints and the review.

Costs are in "wins in 100": percentage points of the chance of winning.
"""

from typing import TYPE_CHECKING, NamedTuple

from rules.bots.forecast import Depth, Forecast
from rules.moves import Move

if TYPE_CHECKING:
    from rules.bots.judge.search import Search

# The review marks a move as an inaccuracy or worse if it costs at least this many wins in 100.
MARKED_FROM = 5
# Each point of lead given up costs this many wins in 100. That gives a poor move a cost even in a
# game that is as good as won or lost, where the chance of winning hardly changes.
_POINT = 2


class Comparison(NamedTuple):
    """The forecasts for a move and for the judge's choice, made in the same imagined worlds."""

    played: Forecast
    # `best` is whichever of the two forecasts is better, so it may be `played` itself.
    best: Forecast
    # `error` is the standard error of the cost.
    error: float

    @property
    def cost(self) -> float:
        return cost(self.played, self.best)

    @property
    def is_sound(self) -> bool:
        """Whether the move costs nothing, or too little to mark even with a standard error added.

        The review neither marks a sound move nor searches it more deeply.
        """
        return not self.cost or self.cost + self.error < MARKED_FROM


def compare(search: "Search", move: Move, depth: Depth = Depth.FULL) -> Comparison:
    """Compare `move` with the search's best move, forecasting both at this depth."""
    pair = move, search.best()
    forecasts = search.explained(pair, depth)
    best, played = forecasts[0], next(each for each in forecasts if each.move == move)
    noise = search.noise(*pair, depth)
    in_points = _POINT * noise.points if cost(played, best) > wins_lost(played, best) else 0
    return Comparison(played, best, max(100 * noise.chance, in_points))


def cost(played: Forecast, best: Forecast) -> float:
    """What `played` costs compared with `best`, in wins in 100.

    The cost is the chance of winning lost or the converted points of lead lost, whichever is more.
    """
    return max(wins_lost(played, best), _POINT * round(best.lead - played.lead, 1))


def wins_lost(played: Forecast, best: Forecast) -> int:
    """How many fewer games in 100 `played` wins than `best`."""
    return round(100 * (best.win_chance - played.win_chance))
