"""Telling really different moves from variations on one."""

from collections.abc import Hashable, Sequence

from rules.moves import Move
from rules.places import NEST, area_of


def gist(move: Move) -> Hashable:
    """What makes a move really different: its piece and its pen or nest."""
    area = area_of(move.to)
    return move.dinosaur, move.to if area == NEST else area


def leaders(ranked: Sequence[Move]) -> list[Move]:
    """The first move of each gist."""
    found: dict[Hashable, Move] = {}
    for move in ranked:
        found.setdefault(gist(move), move)
    return list(found.values())
