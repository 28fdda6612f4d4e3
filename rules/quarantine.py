"""The Quarantine move: just before scoring, the dinosaur in Quarantine may move elsewhere.

The code calls this "rehousing". The move need not obey the die, and opens no Marina bridge.
"""

from collections.abc import Sequence

from rules.moves import Move
from rules.places import QUARANTINE
from rules.placing import placements
from rules.scoring import score, score_instead
from rules.zoo import Zoo


def rehoused(zoo: Zoo, move: Move) -> Zoo:
    """The zoo after its dinosaur in Quarantine has gone where `move` says."""
    return zoo.with_quarantine_emptied().with_piece(move.dinosaur, move.to)


def rehousing_gain(zoos: Sequence[Zoo], seat: int, move: Move) -> int:
    """The points that this Quarantine move adds to the seat's total."""
    return score_instead(zoos, seat, rehoused(zoos[seat], move)).total - score(zoos, seat).total


def best_rehousing(zoos: Sequence[Zoo], seat: int) -> Move | None:
    """The seat's highest-scoring Quarantine move, or `None` if its Quarantine Zone is empty.

    The dinosaur stays where it is unless moving it scores more.
    """
    species = zoos[seat].quarantined()
    if not species:
        return None

    def merit(move: Move) -> tuple[int, bool]:
        return score_instead(zoos, seat, rehoused(zoos[seat], move)).total, move.to == QUARANTINE

    return max(placements(zoos[seat].with_quarantine_emptied(), (species,), None), key=merit)
