"""The verdict on one move, from what its player knew then."""

from enum import StrEnum
from typing import NamedTuple

from rules.bots.forecast import Forecast, Stakes
from rules.bots.hints import compared
from rules.bots.why import Why, why
from rules.moves import Move
from rules.view import View


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least that a move is behind to earn each verdict, in points of lead.
THRESHOLDS = {
    Verdict.BEST: 0.0,
    Verdict.GOOD: 0.1,
    Verdict.INACCURACY: 0.8,
    Verdict.MISTAKE: 1.5,
    Verdict.BLUNDER: 2.5,
}


class Decision(NamedTuple):
    """One seat's turn, before its pick. It holds nothing that the seat did not know."""

    # Which game of the match, from 0.
    game: int
    view: View
    stakes: Stakes
    seed: int


class Judged(NamedTuple):
    decision: Decision
    played: Forecast
    # The played move itself, when nothing beats it.
    best: Forecast
    # Points of lead over the others' mean, to one decimal place.
    behind: float
    verdict: Verdict
    # The best move set against the played one, and the other way round.
    why_best: Why
    why_played: Why

    @property
    def seat(self) -> int:
        return self.decision.view.seat

    @property
    def when(self) -> tuple[int, int]:
        """The game and the turn, from 0. The Quarantine move is the turn after the last."""
        return self.decision.game, self.decision.view.public.turn


def judged(decision: Decision, move: Move) -> Judged:
    """The verdict on any legal move there: the one that was played, or another try."""
    _, view, stakes, seed = decision
    best, played = (hint.forecast for hint in compared(view, move, seed, stakes))
    behind = round(max(0.0, best.lead - played.lead), 1)
    best = best if behind else played
    earned = [verdict for verdict, least in THRESHOLDS.items() if behind >= least][-1]
    verdict = Verdict.FORCED if _forced(view) else earned
    reasons = why(view, best, played), why(view, played, best)
    return Judged(decision, played, best, behind, verdict, *reasons)


def _forced(view: View) -> bool:
    options = view.options()
    while len(options) == 1:
        options = view.options(options[0])
    return not options
