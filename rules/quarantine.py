"""The Quarantine move, made just before scoring. The die does not bind it; it opens no bridge."""

from collections.abc import Sequence

from rules.moves import Move
from rules.places import QUARANTINE
from rules.placing import placements
from rules.scoring import score, score_instead
from rules.zoo import Zoo


def rehoused(zoo: Zoo, move: Move) -> Zoo:
    return zoo.with_quarantine_emptied().with_piece(move.dinosaur, move.to)


def rehousing_gain(zoos: Sequence[Zoo], seat: int, move: Move) -> int:
    return score_instead(zoos, seat, rehoused(zoos[seat], move)).total - score(zoos, seat).total


def best_rehousing(zoos: Sequence[Zoo], seat: int) -> Move | None:
    """The move that scores most, staying put if nothing beats that; `None` if nobody waits."""
    species = zoos[seat].quarantined()
    if not species:
        return None

    def merit(move: Move) -> tuple[int, bool]:
        return score_instead(zoos, seat, rehoused(zoos[seat], move)).total, move.to == QUARANTINE

    return max(placements(zoos[seat].with_quarantine_emptied(), (species,), None), key=merit)
