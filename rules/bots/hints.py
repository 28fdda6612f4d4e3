"""Advice for a person, from their view alone."""

from typing import NamedTuple

from rules.moves import Move
from rules.places import NEST, area_of
from rules.view import View


class Advice(NamedTuple):
    move: Move
    behind: float
    toss_up: bool


class Opinion(NamedTuple):
    played: Move
    best: Move
    behind: float
    toss_up: bool


def hints(view: View, seed: int) -> list[Advice]:
    """The best two or three different moves by what they score now, best first."""
    different: dict[tuple[str, str], Move] = {}
    for move in sorted(view.moves(), key=lambda move: -view.score_after(move).total):
        area = area_of(move.to)
        different.setdefault((move.dinosaur, move.to if area == NEST else area), move)
    best, *rest = list(different.values())[:3]
    gaps = [_gap(view, best, move) for move in rest]
    others = [Advice(move, gap, not gap) for move, gap in zip(rest, gaps, strict=True)]
    return [Advice(best, 0.0, False), *others]


def second_opinion(view: View, played: Move, seed: int) -> Opinion:
    """How a move compares with the first hint."""
    best = hints(view, seed)[0].move
    gap = _gap(view, best, played)
    return Opinion(played, best, gap, played != best and not gap)


def _gap(view: View, best: Move, move: Move) -> float:
    return float(view.score_after(best).total - view.score_after(move).total)
