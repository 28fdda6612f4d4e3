"""The network: from what a seat sees just after its pick, to how the game is likely to end.

Every species goes through the same first layer, and only the sum and the most of the six results
go further, so what is learnt about one holds for all. Weights are whole numbers of 1/4096 and
features are small whole numbers, so every product and sum is exact, in whatever order a BLAS
library takes them.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, Array
from rules.bots.judge.features import Features, Sight, chairs
from rules.bots.judge.zoos import Layout
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sides import Side

GRAIN = 4096
# The points that one unit of output stands for.
UNIT = 4
# The first layer of this many moves fits in the processor's cache.
_CHUNK = 96


class Network(NamedTuple):
    own_species: Array
    rest_species: Array
    # These two have columns for each of the three layers in turn.
    own_shared: Array
    rest_shared: Array
    second: Array
    third: Array
    # From all three layers, side by side.
    out: Array

    def forecast(self, sight: Sight) -> Array:
        """By move: the final points on each own line and for each chair, and then the doubt.

        The doubt is how far the final lead is likely to be from the forecast one.
        """
        wide, deep, owner = self.own_species.shape[1], len(self.third), sight.owner
        rest, shared = _first(sight.rest, self.rest_species, self.rest_shared)
        rest += shared[:, :wide]
        forecast = np.empty((len(owner), self.out.shape[1]))
        for start in range(0, len(owner), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            features = Features(*(part[..., chunk] for part in sight.own))
            species, both = _first(features, self.own_species, self.own_shared)
            species += rest.take(owner[chunk], 1)
            later = both[:, wide:] + shared[owner[chunk], wide:]
            # max(a + b, 0) is max(a, -b) + b, which saves a pass over the largest array.
            common = both[:, :wide]
            np.maximum(species, -common, out=species)
            pooled = species.sum(axis=0) + BASE * common, species.max(axis=0) + common
            first = np.concatenate(pooled, axis=1, dtype=self.second.dtype)
            # Rounded, so that the sums still to come fit a double exactly.
            second = np.rint(GRAIN * (first @ self.second + later[:, :deep])).clip(0) / GRAIN
            third = (second @ self.third + later[:, deep:]).clip(0)
            forecast[chunk] = first @ self.out[: 2 * wide]
            forecast[chunk] += np.hstack((second, third)) @ self.out[2 * wide :]
        forecast *= UNIT
        forecast[:, :-1] += sight.banked
        return forecast


def _first(features: Features, species: Array, shared: Array) -> tuple[Array, Array]:
    flat = features.species.astype(np.float32).reshape(len(species), -1)
    by_species = (flat.T @ species).reshape(BASE, -1, species.shape[1])
    return by_species, features.shared.astype(np.float32).T @ shared


def rival_columns(layout: Layout) -> list[int]:
    """Where a forecast has each other seat's total, going left."""
    players = layout.setup.players
    return [len(layout.lines) + chairs(players).index(places) for places in range(1, players)]


def lines_in_play(layout: Layout) -> list[int]:
    """Where a forecast has the lines of this table's score sheet."""
    absent = {MARINA_LINE: not layout.waters, MOUNTAIN_LINE: not layout.nests}
    return [column for column, line in enumerate(layout.lines) if not absent.get(line)]


def lead_weights(layout: Layout) -> Array:
    """They make a forecast into a lead, times the number of rivals."""
    players = layout.setup.players
    weights = np.zeros(len(layout.lines) + len(chairs(players)) + 1, np.float32)
    weights[lines_in_play(layout)] = players - 1
    weights[rival_columns(layout)] = -1
    return weights


def in_grains(points: Array) -> Array:
    grains: Array = np.rint(points * GRAIN).astype(np.int64)
    return grains


def file_name(side: Side, endgame: bool) -> str:
    return f"{side}-endgame.npz" if endgame else f"{side}.npz"


@cache
def network_for(side: Side, endgame: bool) -> Network:
    with (
        (files(__package__) / file_name(side, endgame)).open("rb") as file,
        np.load(file) as stored,
    ):
        layers = [stored[name] / GRAIN for name in Network._fields]
    # The first layer's sums fit the 24 bits of a single float; the later ones need a double's 53.
    return Network(*(weights.astype(np.float32) for weights in layers[:4]), *layers[4:])
