"""What a move costs beside a better one. The coach, the hints and the review all go by this."""

from typing import TYPE_CHECKING, NamedTuple

from rules.bots.forecast import Depth, Forecast
from rules.moves import Move

if TYPE_CHECKING:
    from rules.bots.judge.search import Search

# A move that costs this many wins in 100 is marked in the review.
MARKED_FROM = 5
# What a point of lead costs, in wins in 100, in a game that is as good as won or lost.
_POINT = 2


class Comparison(NamedTuple):
    """A move and the judge's own, rolled out in the same worlds."""

    played: Forecast
    # The better of the two.
    best: Forecast
    # The standard error of the cost.
    error: float

    @property
    def cost(self) -> float:
        return cost(self.played, self.best)

    @property
    def is_sound(self) -> bool:
        """Whether the move is clear of a mark. The review then looks no closer, and gives none."""
        return not self.cost or self.cost + self.error < MARKED_FROM


def compare(search: "Search", move: Move, depth: Depth = Depth.FULL) -> Comparison:
    pair = move, search.best()
    forecasts = search.explained(pair, depth)
    best, played = forecasts[0], next(each for each in forecasts if each.move == move)
    noise = search.noise(*pair, depth)
    in_points = _POINT * noise.points if cost(played, best) > wins_lost(played, best) else 0
    return Comparison(played, best, max(100 * noise.chance, in_points))


def cost(played: Forecast, best: Forecast) -> float:
    """In wins in 100."""
    return max(wins_lost(played, best), _POINT * round(best.lead - played.lead, 1))


def wins_lost(played: Forecast, best: Forecast) -> int:
    return round(100 * (best.win_chance - played.win_chance))
