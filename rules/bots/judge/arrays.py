"""Constants and helpers for the judge's NumPy arrays.

The last axis of an array of game state runs over many zoos, or many worlds.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.die import Face
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, SPECIES_ORDER, TREX, Species

Array = NDArray[Any]

# A species is stored as its index in `Species`. The first `BASE` of the `KINDS` indices are the
# base species.
KINDS = len(Species)
BASE = len(BASE_SPECIES)
REX, PLE, PTE = (SPECIES_ORDER[species] for species in (TREX, PLESIOSAUR, PTERODACTYL))

FACES = tuple(Face)
# A roll is stored as its index in `FACES`, and `FREE` is the extra index for a player who need not
# obey the die. `FREE` also serves as the number of faces.
FREE = len(FACES)


def tally(pieces: Iterable[Species]) -> list[int]:
    """The number of pieces of each species, as a list in the order of `Species`."""
    counts = [0] * KINDS
    for piece in pieces:
        counts[SPECIES_ORDER[piece]] += 1
    return counts


def columns(rows: Iterable[Iterable[int]]) -> Array:
    """Build a byte array of small counts, in which each of the given lists becomes a column."""
    return np.ascontiguousarray(np.array(list(rows), np.int8).T)


def count(array: Array, axis: int = 0) -> Array:
    """Sum along an axis in signed bytes, which is several times quicker than NumPy's usual sum.

    The total must not exceed 127.
    """
    total: Array = np.add.reduce(array, axis, np.int8)
    return total


def at_least(array: Array, *levels: int) -> Array:
    """Flags for `array >= level`, one for each of the `levels`, along a new first axis."""
    flags: Array = array >= _levels(levels, array.ndim)
    return flags


@cache
def _levels(levels: tuple[int, ...], axes: int) -> Array:
    return np.array(levels, np.int8).reshape(-1, *[1] * axes)


def stacked(parts: Iterable[Array], *shape: int) -> Array:
    """Join arrays of flags and small counts into one byte array, along a new first axis.

    Each part is either one array of `shape`, or a stack of such arrays.
    """
    return np.concatenate([part.view(np.int8).reshape(-1, *shape) for part in parts])


def best_of_each(owner: Array, values: Array) -> Array:
    """For each owner, the index in `values` of its highest value; the first of them in a tie.

    `owner` gives the owner of each value. It must be sorted, and must skip no number from 0 up.
    """
    owners = np.arange(owner[-1] + 1)
    best = np.maximum.reduceat(values, owner.searchsorted(owners))
    found = np.flatnonzero(values == best.take(owner))
    return found.take(owner.take(found).searchsorted(owners))
