"""The verdict on one move, judged only by what its player knew at the time."""

from collections.abc import Mapping
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from rules.bots.cost import MARKED_FROM, Comparison, compare, cost
from rules.bots.forecast import Depth, Forecast
from rules.bots.hints import NOISE, search_for
from rules.moves import Move, normalised_move
from rules.species import Species
from rules.view import View


class Verdict(StrEnum):
    """The grade of a move. `FORCED` means that the player had no other legal move."""

    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# A move earns each verdict by costing at least this many wins in 100.
THRESHOLDS = {
    Verdict.BEST: 0,
    Verdict.GOOD: 2,
    Verdict.INACCURACY: MARKED_FROM,
    Verdict.MISTAKE: 10,
    Verdict.BLUNDER: 20,
}
# A move is "marked" when it gets one of the verdicts that count as a fault.
MARKED = (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)
# A move picked at random costs this many wins in 100 on an ordinary turn of an undecided game.
_A_BLIND_PICK = 10
# A turn is treated as having at least this many points at stake, since a small slip would otherwise
# look large on a turn where little matters.
_LEAST_AT_STAKE = 1
# A standard error this small needs no closer look, since chances are in whole hundredths.
_SURE = 0.7
# On a turn with more moves than this, the network's least favourite get only a quick look.
_FULL_LOOKS = 48


class Decision(NamedTuple):
    """The position that one seat faced before a pick, with the seed for judging it.

    A decision holds nothing about the game that the seat did not know.
    """

    # `game` is the index of the game in the match, from 0.
    game: int
    view: View
    seed: int


class Judged(NamedTuple):
    """A move with its verdict, its forecast, and the forecast for the best move of that turn."""

    decision: Decision
    played: Forecast
    # `best` is the same as `played` when the played move is level with the judge's choice. It never
    # wins less often than `played`.
    best: Forecast
    verdict: Verdict
    # `waste` is what the move would cost on an ordinary turn of an undecided game, in wins in 100.
    # Accuracy is based on waste, so that it depends neither on the rivals' scores nor on the hands
    # that they pass.
    waste: float = 0
    # In a two-player game, `better_discard` is what should have been discarded, if the fault lay
    # mostly in the discard.
    better_discard: Species | None = None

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
        """The points of lead given up, to one decimal place; 0 if the played move leads by more."""
        return round(max(0.0, self.best.lead - self.played.lead), 1)

    @property
    def cost(self) -> float:
        """What the move cost compared with the best, in wins in 100. The verdict is based on it."""
        return cost(self.played, self.best)

    @property
    def is_marked(self) -> bool:
        return self.verdict in MARKED

    @property
    def on_points(self) -> bool:
        """Whether the cost comes from points given up, and not from the chance of winning lost."""
        return self.cost > round(100 * self.chance_lost)


def judged(decision: Decision, move: Move) -> Judged:
    """Judge any legal move at this decision, whether it was played or is being tried afterwards."""
    view, move = decision.view, normalised_move(move)
    search = search_for(view, decision.seed, [move])
    for depth in (Depth.FULL, Depth.CLOSE, Depth.CLOSEST):
        comparison = compare(search, move, depth)
        if _is_settled(comparison):
            break
    played, best, error = comparison
    verdict = [verdict for verdict, least in THRESHOLDS.items() if comparison.cost >= least][-1]
    if verdict in MARKED and comparison.cost < NOISE * error:
        verdict = Verdict.GOOD
    return Judged(
        decision,
        played,
        played if verdict is Verdict.BEST else best,
        Verdict.FORCED if _forced(view) else verdict,
        _waste(comparison, search.leads),
        _better_discard(search.leads, move, best.move) if verdict in MARKED else None,
    )


def every_move(turn: Judged) -> list[Forecast]:
    """A forecast for every legal move of a turn, best first.

    The played move and the best move reuse the forecasts in `turn`, so as to agree with the
    verdict.
    """
    _, view, seed = turn.decision
    moves = view.moves()
    search = search_for(view, seed, moves)
    likely = list(dict.fromkeys([*search.leads, *moves]))
    found = [
        *search.explained(likely[_FULL_LOOKS:], Depth.QUICK),
        *search.explained(likely[:_FULL_LOOKS]),
    ]
    # A move that seems to beat the verdict's best has most likely been lucky in its worlds, so it
    # is searched again more deeply.
    found += search.explained((f.move for f in found if f.merit > turn.best.merit), Depth.CLOSE)
    by_move = {each.move: each for each in (*found, turn.played, turn.best)}
    return sorted(by_move.values(), key=lambda each: each.merit, reverse=True)


# Chances are whole hundredths, so a verdict changes half a hundredth below its threshold.
_EDGES = [THRESHOLDS[verdict] - 0.5 for verdict in MARKED]


def _is_settled(comparison: Comparison) -> bool:
    """Whether a deeper search is unlikely to change whether, or how badly, the move is marked."""
    clear = all(abs(comparison.cost - edge) >= NOISE * comparison.error for edge in _EDGES)
    return comparison.is_sound or comparison.error < _SURE or clear


def _waste(comparison: Comparison, leads: Mapping[Move, float]) -> float:
    """The move's `Judged.waste`: the points that it gives up, relative to a random pick's.

    A move that wins more often than the judge's own choice wastes nothing, whatever its points.
    """
    played, best, _error = comparison
    if best.lead < played.lead:
        # The move played for points where the best move played for the win, so it gave up no points
        # and its cost is used instead.
        return comparison.cost
    at_stake = max(max(leads.values()) - fmean(leads.values()), _LEAST_AT_STAKE)
    return round(_A_BLIND_PICK * (best.lead - played.lead) / at_stake, 1)


def _better_discard(leads: Mapping[Move, float], played: Move, best: Move) -> Species | None:
    """The discard that would by itself have made up at least half of the gap, if there is one."""
    if not (played.discard and played in leads):
        return None
    placement = played._replace(discard=None)
    if best._replace(discard=None) == placement:
        return best.discard
    mended = next(move for move in leads if move._replace(discard=None) == placement)
    gain = leads[mended] - leads[played]
    return mended.discard if gain > max(0, leads[best] - leads[played]) / 2 else None


def _forced(view: View) -> bool:
    options = view.options()
    while len(options) == 1:
        options = view.options(options[0])
    return not options
