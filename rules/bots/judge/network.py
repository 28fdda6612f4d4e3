"""The network: from what a seat sees just after its pick, to how the game is likely to end.

Every species goes through the same first layer, and the six results are added up, so what is
learnt about one holds for all. Weights are whole numbers of 1/4096 and features are small whole
numbers, so every product and sum is exact, in whatever order a BLAS library takes them.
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
_CHUNK = 256


class Network(NamedTuple):
    own_species: Array
    rest_species: Array
    # These two feed the first layer with their first columns, and the second with the others.
    own_shared: Array
    rest_shared: Array
    second: Array
    # From the first layer's sum and the second layer, side by side.
    out: Array

    def forecast(self, sight: Sight) -> Array:
        """By move: the final points on each own line and for each chair, and then the doubt.

        The doubt is how far the final lead is likely to be from the forecast one.
        """
        wide, owner = len(self.second), sight.owner
        rest, shared = _first(sight.rest, self.rest_species, self.rest_shared)
        layers = np.empty((len(owner), len(self.out)), self.out.dtype)
        for start in range(0, len(owner), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            features = Features(*(part[..., chunk] for part in sight.own))
            species, both = _first(features, self.own_species, self.own_shared)
            both += shared.take(owner[chunk], 0)
            species += rest.take(owner[chunk], 1)
            # max(a + b, 0) is max(a, -b) + b, which saves a pass over the largest array.
            common = np.negative(both[:, :wide])
            pooled = np.maximum(species, common, out=species).sum(axis=0) - BASE * common
            layers[chunk, :wide] = pooled
            layers[chunk, wide:] = np.maximum(pooled @ self.second + both[:, wide:], 0)
        forecast: Array = UNIT * (layers @ self.out)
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
        *first, second, out = (stored[name] / GRAIN for name in Network._fields)
    # The first layer's sums fit the 24 bits of a single float; the later ones need a double's 53.
    return Network._make((*(weights.astype(np.float32) for weights in first), second, out))
