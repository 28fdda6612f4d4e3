"""The Quarantine move, made just before scoring. The die does not bind it; it opens no bridge."""

from collections.abc import Sequence

from rules.moves import Move
from rules.places import QUARANTINE
from rules.placing import placements
from rules.scoring import score_instead
from rules.zoo import Zoo


def best_rehousing(zoos: Sequence[Zoo], seat: int) -> Move | None:
    """The move that scores most, staying put if nothing beats that; `None` if nobody waits."""
    species = zoos[seat].quarantined()
    if not species:
        return None
    emptied = zoos[seat].with_quarantine_emptied()

    def merit(move: Move) -> tuple[int, bool]:
        total = score_instead(zoos, seat, emptied.with_piece(species, move.to)).total
        return total, move.to == QUARANTINE

    return max(placements(emptied, (species,), None), key=merit)
