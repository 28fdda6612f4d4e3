"""What a bot notices about a zoo, as named features, and what self-play found each to be worth.

A weight is what the feature adds to the points yet to come, in ticks, by horizon: 12 on the first
turn, 1 on the last, and 0 when nothing is left to come.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from rules.pens import (
    Forest,
    Island,
    King,
    Lookout,
    LoversBank,
    Occupants,
    Pen,
    Prairie,
    Surroundings,
    Wood,
)
from rules.setup import Setup
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES, TREX, Species

# Bots reckon in whole ticks, so that no choice hangs on how a machine rounds.
TICKS = 16
HORIZONS = 13
# How much of a species is still to be placed, in eighths; more than this is all alike.
AMPLE = 6
# The pens whose prospects rest on one species: the last one placed there.
KEYED = (Forest, Wood, King, Island, Lookout)

Weights = Mapping[str, Sequence[int]]


@cache
def weights(side: Side) -> Weights:
    text = Path(__file__).with_name("weights.json").read_text(encoding="utf-8")
    found: Weights = json.loads(text)[side]
    return found


def turns_left(setup: Setup, turn: int) -> int:
    """How many turns come after this one."""
    return max(len(setup.schedule) - 1 - turn, 0)


def horizon(setup: Setup, turn: int) -> int:
    """The turns that remain, less the share that expansion pieces will take."""
    if turn >= len(setup.schedule):
        return 0
    pieces = setup.pieces()
    base, everything = sum(pieces[species] for species in BASE_SPECIES), pieces.total()
    return min(1 + (turns_left(setup, turn) * base + everything // 2) // everything, HORIZONS - 1)


def supply_level(unplaced: int, in_game: int) -> int:
    return min(-(-8 * unplaced // in_game), AMPLE)


def singles(inside: Occupants) -> frozenset[Species | None]:
    return frozenset(species for species in inside if inside.count(species) % 2)


@lru_cache(maxsize=4096)
def shape_feature(pen: Pen, inside: Occupants) -> str:
    """How far on a pen is, and how much can still go in it."""
    if not any(inside):
        return f"{pen.id} empty"
    trex = " trex" if TREX in inside else ""
    if isinstance(pen, Prairie):
        return f"{pen.id} singles {len(singles(inside))}{trex}"
    if isinstance(pen, LoversBank):
        return f"{pen.id} used{trex}"
    slots = range(len(pen.places))
    fit = sum(any(not pen.refusal(inside, kind, slot) for slot in slots) for kind in BASE_SPECIES)
    return f"{pen.id} holds {len(inside) - inside.count(None)} fits {fit}{trex}"


def keyed_feature(pen: Pen, standing: int, supply: int) -> str:
    if isinstance(pen, King):
        standing = max(-3, min(standing, 3))
    elif isinstance(pen, Island):
        standing = min(standing, 2)
    return f"{pen.id} at {min(standing, 6)} supply {supply}"


def lovers_feature(surplus: int) -> str:
    """For one species: how many more stand on the left bank than on the right."""
    return f"lovers {max(-2, min(surplus, 2))}"


def features(side: Side, around: Surroundings, supply: Mapping[Species, int]) -> Iterator[str]:
    for pen in PENS[side]:
        inside = around.pens[pen.id]
        yield shape_feature(pen, inside)
        if isinstance(pen, KEYED) and inside and (species := inside[-1]):
            yield keyed_feature(pen, _standing(pen, species, around), supply[species])
    left, right = (around.pens.get(end, ()) for end in LoversBank.ends)
    for species in BASE_SPECIES:
        if surplus := left.count(species) - right.count(species):
            yield lovers_feature(surplus)


def _standing(pen: Pen, species: Species, around: Surroundings) -> int:
    """The one number that a keyed pen's points depend on."""
    if isinstance(pen, King):
        return around.own.count(species) - max(zoo.count(species) for zoo in around.others)
    if isinstance(pen, Island):
        return around.own.count(species)
    if isinstance(pen, Lookout):
        return around.others[-1].count(species)
    return len(around.pens[pen.id])
