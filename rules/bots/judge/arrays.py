"""What the judge's arrays share. The last axis always runs over many zoos, or many worlds."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.die import Face
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, SPECIES_ORDER, TREX, Species

Array = NDArray[Any]

KINDS = len(Species)
BASE = len(BASE_SPECIES)
REX, PLE, PTE = (SPECIES_ORDER[species] for species in (TREX, PLESIOSAUR, PTERODACTYL))

FACES = tuple(Face)
# The roll of a player whom the die does not bind.
FREE = len(FACES)


def tally(pieces: Iterable[Species]) -> list[int]:
    counts = [0] * KINDS
    for piece in pieces:
        counts[SPECIES_ORDER[piece]] += 1
    return counts


def columns(rows: Iterable[Iterable[int]]) -> Array:
    """Small counts, with each of these lists as a column."""
    return np.ascontiguousarray(np.array(list(rows), np.int8).T)


def count(array: Array, axis: int = 0) -> Array:
    """A sum that stays in bytes, which is several times quicker."""
    total: Array = np.add.reduce(array, axis, np.int8)
    return total


def at_least(array: Array, *levels: int) -> Array:
    """A flag for each level that a count reaches, along a new first axis."""
    flags: Array = array >= _levels(levels, array.ndim)
    return flags


@cache
def _levels(levels: tuple[int, ...], axes: int) -> Array:
    return np.array(levels, np.int8).reshape(-1, *[1] * axes)


def stacked(parts: Iterable[Array], *shape: int) -> Array:
    """Flags and small counts of this shape, alone or in stacks, as one stack of bytes."""
    return np.concatenate([part.view(np.int8).reshape(-1, *shape) for part in parts])


def best_of_each(owner: Array, values: Array) -> Array:
    """The index of each owner's first best value."""
    owners = np.arange(owner[-1] + 1)
    best = np.maximum.reduceat(values, owner.searchsorted(owners))
    found = np.flatnonzero(values == best.take(owner))
    return found.take(owner.take(found).searchsorted(owners))
