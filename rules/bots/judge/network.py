"""The neural network, which forecasts a game's end from what a seat sees just after its pick.

Every base species goes through the same first layer, and only the sum and the maximum of the six
results go further, so what is learnt about one species holds for all. Weights are whole multiples
of 1/4096 and features are small whole numbers, so every product and sum is exact, in whatever order
a BLAS library takes them.

Summer and Winter each have one network for the endgame and one for the turns before it. Each serves
any number of players and any boards.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, Array
from rules.bots.judge.features import Features, NetworkInputs, chairs
from rules.bots.judge.zoos import Layout
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sides import Side

# A grain is 1/GRAIN. Weights are stored, and outcomes are added up, in whole numbers of grains.
GRAIN = 4096
# One unit of the network's output stands for this many points.
UNIT = 4
# Moves are processed this many at a time, so that their first layer fits in the processor's cache.
_CHUNK = 96


class Network(NamedTuple):
    """The weights of a trained network, named for the features or layer that they apply to."""

    own_species: Array
    rest_species: Array
    # `own_shared` and `rest_shared` feed all three layers, and have columns for each in turn.
    own_shared: Array
    rest_shared: Array
    second: Array
    third: Array
    # `out` maps the results of all three layers, side by side, to the forecast.
    out: Array

    def forecast(self, sight: NetworkInputs) -> Array:
        """Forecast the end of the game, with one row for each move in `sight`.

        A row has the seat's final points on each line, then the final total of the rival in each
        chair, and last the doubt. The doubt is how far the final lead is likely to be from the
        forecast lead.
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
            # The second layer is rounded so that the sums still to come fit a double exactly.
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
    """The columns of a forecast that hold the other seats' totals, going left round the table."""
    players = layout.setup.players
    return [len(layout.lines) + chairs(players).index(places) for places in range(1, players)]


def lines_in_play(layout: Layout) -> list[int]:
    """The columns of a forecast that hold the score sheet's lines, less any absent expansion's."""
    absent = {MARINA_LINE: not layout.waters, MOUNTAIN_LINE: not layout.nests}
    return [column for column, line in enumerate(layout.lines) if not absent.get(line)]


def lead_weights(layout: Layout) -> Array:
    """Weights whose dot product with a forecast is the seat's lead times the number of rivals."""
    players = layout.setup.players
    weights = np.zeros(len(layout.lines) + len(chairs(players)) + 1, np.float32)
    weights[lines_in_play(layout)] = players - 1
    weights[rival_columns(layout)] = -1
    return weights


def in_grains(points: Array) -> Array:
    """The values multiplied by `GRAIN` and rounded to whole numbers, which add up exactly."""
    grains: Array = np.rint(points * GRAIN).astype(np.int64)
    return grains


def file_name(side: Side, endgame: bool) -> str:
    return f"{side}-endgame.npz" if endgame else f"{side}.npz"


@cache
def network_for(side: Side, endgame: bool) -> Network:
    """Load the shipped network for this side, either for the last turns or for the rest."""
    with (
        (files(__package__) / file_name(side, endgame)).open("rb") as file,
        np.load(file) as stored,
    ):
        layers = [stored[name] / GRAIN for name in Network._fields]
    # The first layer's sums fit the 24 bits of a single float; the later ones need a double's 53.
    return Network(*(weights.astype(np.float32) for weights in layers[:4]), *layers[4:])
