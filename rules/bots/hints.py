"""Advice for a person: `hard`'s search on their view alone, with the gaps measured in points."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from rules.bots import generator
from rules.bots.variety import leaders
from rules.moves import Move
from rules.places import QUARANTINE
from rules.view import View

_HINTS = 3
_WORLDS = 1200
# A gap of up to so many standard errors is a toss-up.
_NOISE = 2


class Advice(NamedTuple):
    move: Move
    # Expected points behind the best move, counted as the lead over the others' mean score.
    behind: float
    # Whether that gap is within the estimate's noise. Never for the best move itself.
    toss_up: bool


class Opinion(NamedTuple):
    played: Move
    best: Move
    behind: float
    toss_up: bool


def hints(view: View, seed: int) -> list[Advice]:
    """Up to three really different moves, best first."""
    ranked, leads = _weigh(view, seed, ())
    return [_advice(view, move, ranked[0], leads) for move in ranked]


def second_opinion(view: View, played: Move, seed: int) -> Opinion:
    """How a legal move compares with the first hint, knowing no more than its player did."""
    (best, *_), leads = _weigh(view, seed, (played,))
    _, behind, toss_up = _advice(view, played, best, leads)
    return Opinion(played, best, behind, toss_up)


def _weigh(view: View, seed: int, also: Sequence[Move]) -> tuple[list[Move], dict[Move, list[int]]]:
    """The moves to advise, best first, and each move's lead over the others in the same worlds."""
    if view.rehousing:
        # Nothing is hidden or left to chance, and no other score can change. Staying wins a tie.
        others = view.public.setup.players - 1
        exact = {move: [others * view.score_after(move).total] for move in view.moves()}
        ranked = sorted(exact, key=lambda move: (-exact[move][0], move.to != QUARANTINE))
        return _varied(ranked), exact | {move: exact[Move(*move[:2])] for move in also}

    # Imported here so that the app does not wait for NumPy to learn what an Advice is.
    from rules.bots.search.ranking import best_moves, sample_leads

    rng = generator(seed, view)
    advised = _varied(best_moves(view, rng, different=_HINTS))
    if len(advised) == 1:
        advised = list(dict.fromkeys([*advised, *view.moves()]))[:_HINTS]
    # Fresh worlds, because the ones that picked the winners flatter them.
    moves = list(dict.fromkeys([*advised, *also]))
    leads = dict(zip(moves, sample_leads(view, moves, _WORLDS, rng).tolist(), strict=True))
    return sorted(advised, key=lambda move: -sum(leads[move])), leads


def _varied(ranked: list[Move]) -> list[Move]:
    different = leaders(ranked)
    return (different if len(different) > 1 else ranked)[:_HINTS]


def _advice(view: View, move: Move, best: Move, leads: dict[Move, list[int]]) -> Advice:
    if move == best:
        return Advice(move, 0.0, False)
    gaps = [ahead - own for ahead, own in zip(leads[best], leads[move], strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = count * sum(gap * gap for gap in gaps) - total * total
    error_of_total = sqrt(spread / max(count - 1, 1))
    behind = max(total, 0) / (count * (view.public.setup.players - 1))
    return Advice(move, behind, total <= _NOISE * error_of_total)
