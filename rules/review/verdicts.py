"""The verdict on one move, from what its player knew then."""

from enum import StrEnum
from typing import NamedTuple

from rules.bots.forecast import Depth, Forecast, Noise
from rules.bots.hints import NOISE, search_for
from rules.moves import Move, well_formed
from rules.view import View


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least that a move costs to earn each verdict, in wins in 100.
THRESHOLDS = {
    Verdict.BEST: 0,
    Verdict.GOOD: 2,
    Verdict.INACCURACY: 5,
    Verdict.MISTAKE: 10,
    Verdict.BLUNDER: 20,
}
# What a point of lead costs in a game that is as good as won or lost.
_POINT = 2
# A standard error this small needs no closer look, since chances are in whole hundredths.
_SURE = 0.7
# On a turn with more moves than this, the network's least favourite get only a quick look.
_FULL_LOOKS = 48


class Decision(NamedTuple):
    """One seat's turn, before its pick. It holds nothing that the seat did not know."""

    # Which game of the match, from 0.
    game: int
    view: View
    seed: int


class Judged(NamedTuple):
    decision: Decision
    played: Forecast
    # The played move itself, when it is level with the best. It never wins less often.
    best: Forecast
    verdict: Verdict

    @property
    def seat(self) -> int:
        return self.decision.view.seat

    @property
    def when(self) -> tuple[int, int]:
        """The game and the turn, from 0. The Quarantine move is the turn after the last."""
        return self.decision.game, self.decision.view.public.turn

    @property
    def chance_lost(self) -> float:
        return round(self.best.win_chance - self.played.win_chance, 2)

    @property
    def behind(self) -> float:
        """In points of lead, to one decimal place; 0 where the played move has the better lead."""
        return round(max(0.0, self.best.lead - self.played.lead), 1)

    @property
    def cost(self) -> float:
        """In wins in 100. The verdict and the accuracy follow it."""
        return _cost(self.played, self.best)

    @property
    def on_points(self) -> bool:
        """Whether the cost is in points, since the move hardly changed the chance of winning."""
        return self.cost > round(100 * self.chance_lost)


def judged(decision: Decision, move: Move) -> Judged:
    """The verdict on any legal move there: the one that was played, or another try."""
    view, move = decision.view, well_formed(move)
    search = search_for(view, decision.seed, [move])
    pair = move, search.best()
    for depth in (Depth.FULL, Depth.CLOSE, Depth.CLOSEST):
        forecasts = search.explained(pair, depth)
        best, played = forecasts[0], next(each for each in forecasts if each.move == move)
        cost, error = _cost(played, best), _error(played, best, search.noise(*pair, depth))
        if not cost or error < _SURE or all(abs(cost - least) >= NOISE * error for least in _EDGES):
            break
    verdict = [verdict for verdict, least in THRESHOLDS.items() if cost >= least][-1]
    if verdict is Verdict.BEST:
        best = played
    elif cost < NOISE * error:
        verdict = Verdict.GOOD
    return Judged(decision, played, best, Verdict.FORCED if _forced(view) else verdict)


def every_move(turn: Judged) -> list[Forecast]:
    """Every legal move of a turn, best first. The verdict's two moves keep its figures."""
    _, view, seed = turn.decision
    moves = view.moves()
    search = search_for(view, seed, moves)
    likely = list(dict.fromkeys([*search.leads, *moves]))
    found = [
        *search.explained(likely[_FULL_LOOKS:], Depth.QUICK),
        *search.explained(likely[:_FULL_LOOKS]),
    ]
    # A move that seems to beat the verdict's best has most likely been lucky in its worlds.
    found += search.explained((f.move for f in found if f.merit > turn.best.merit), Depth.CLOSE)
    by_move = {each.move: each for each in (*found, turn.played, turn.best)}
    return sorted(by_move.values(), key=lambda each: each.merit, reverse=True)


# Chances are whole hundredths, so a verdict changes half a hundredth below its threshold.
_EDGES = [least - 0.5 for least in THRESHOLDS.values() if least]


def _cost(played: Forecast, best: Forecast) -> float:
    wins = round(100 * (best.win_chance - played.win_chance))
    return max(wins, _POINT * round(best.lead - played.lead, 1))


def _error(played: Forecast, best: Forecast, noise: Noise) -> float:
    on_points = _cost(played, best) > round(100 * (best.win_chance - played.win_chance))
    return max(100 * noise.chance, _POINT * noise.points * on_points)


def _forced(view: View) -> bool:
    options = view.options()
    while len(options) == 1:
        options = view.options(options[0])
    return not options
