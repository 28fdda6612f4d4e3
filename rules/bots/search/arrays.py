"""How pieces and chance are laid out in arrays."""

from collections.abc import Iterable
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.die import Face
from rules.species import PLESIOSAUR, PTERODACTYL, SPECIES_ORDER, Species

Array = NDArray[Any]

# Anything counted by species is a row with a column for each kind of piece.
KINDS = len(Species)
PLESIOSAUR_COLUMN = SPECIES_ORDER[PLESIOSAUR]
PTERODACTYL_COLUMN = SPECIES_ORDER[PTERODACTYL]
ONE_OF = np.eye(KINDS, dtype=np.int16)

# A roll is an index into these. The last is for a player whom the die does not bind.
ROLLS = (*Face, None)
FREE = ROLLS.index(None)


def tally(pieces: Iterable[Species | None]) -> list[int]:
    listed = list(pieces)
    return [listed.count(species) for species in Species]


def random_words(rng: Random, *shape: int) -> Array:
    """Numbers below 65,536. NumPy's own generators may change from one version to the next."""
    return np.frombuffer(rng.randbytes(2 * int(np.prod(shape))), dtype="<u2").reshape(shape)
