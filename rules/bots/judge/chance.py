"""Turning the network's forecasts into outcomes: points, and each seat's chance of winning."""

from functools import lru_cache

import numpy as np

from rules.bots.judge.arrays import REX, Array, count
from rules.bots.judge.batch import Batch
from rules.bots.judge.glance import glance
from rules.bots.judge.network import in_grains, lines_in_play, rival_columns
from rules.die import Face
from rules.setup import Setup
from rules.species import BASE_SPECIES
from rules.view import PublicView, Stakes, View
from rules.zoo import Zoo

# These are small enough that T-Rexes only break ties, and that a finished game's chances are 0 or
# 1.
_TREX_COST = 1 / 64
_LEAST_DOUBT = 1 / 4096
# Both of these multiply the doubt, and are fitted to how games end. `_TEMPERATURE` gives the
# temperature of the softmax. `_OPTIMISM` gives how far a seat overrates its own total, since the
# move that looks best has often been forecast too high.
_TEMPERATURE, _OPTIMISM = 0.94, 0.06


def outcomes(batch: Batch, forecasts: Array, stakes: Stakes) -> Array:
    """Convert each forecast of the batch's first seat into a row of expected outcomes.

    A row has every seat's total, then every seat's chance of winning, then the first seat's points
    on each line. The values are whole numbers of grains (see `GRAIN`), so that they add up exactly.
    """
    players, lines = batch.players, forecasts[:, lines_in_play(batch.layout)]
    totals = np.column_stack((lines.sum(axis=1), forecasts[:, rival_columns(batch.layout)]))
    doubt = forecasts[:, -1:].clip(0)
    merits = totals - _TREX_COST * count(batch.zoos.held[:, REX]).reshape(players, -1).T
    merits[:, :1] -= _OPTIMISM * doubt
    totals, merits = (np.roll(by_place, batch.first, 1) for by_place in (totals, merits))
    if carried := stakes.carried:
        merits += carried.totals - _TREX_COST * np.array(carried.trexes)
    if stakes.to_come:
        doubt = np.hypot(doubt, _doubt_of_a_game(stakes.to_come))
    # The more doubt, the less a lead is worth. A lead varies more than one total does.
    scale = np.maximum(_TEMPERATURE * doubt * np.sqrt((players - 1) / players), _LEAST_DOUBT)
    odds = np.exp((merits - merits.max(axis=1, keepdims=True)) / scale)
    return in_grains(np.hstack((totals, odds / odds.sum(axis=1, keepdims=True), lines)))


@lru_cache(maxsize=8)
def _doubt_of_a_game(setup: Setup) -> float:
    """The network's doubt about a game that has not begun, taken from a made-up first turn."""
    zoos = (Zoo.empty(setup.side, setup.marina, setup.mountain),) * setup.players
    opening = View(PublicView(setup, zoos, Face.EMPTY_PEN, ()), 0, BASE_SPECIES, ())
    return float(glance(opening).forecasts[:, -1].mean())
