"""`Outlook` for a whole batch: what each species would add to each zoo in each pen, in ticks."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from rules.bots import features
from rules.bots.features import AMPLE, HORIZONS, TICKS, Weights
from rules.bots.search.arrays import KINDS, Array
from rules.bots.search.batch import Layout, Zoos
from rules.bots.search.pen_tables import NOWHERE, STANDINGS, pen_tables
from rules.pens import LoversBank, Track
from rules.sides import Side

# A value carries its pen's index in its low bits, so that one `max` finds both.
PEN_BITS = 3
BARRED = -20_000
SUPPLIES = AMPLE + 1


class Values(NamedTuple):
    # By pen, zoo and species, shifted by PEN_BITS; about BARRED where the move is illegal.
    by_pen: Array
    # By zoo and species: what it does to the King and the Island, wherever it is put.
    anywhere: Array


class _AtHorizon(NamedTuple):
    local: Array
    slots: Array
    keyed: dict[int, Array]
    banks: tuple[Array, Array]


class Appraisal:
    def __init__(self, side: Side, weights: Weights) -> None:
        self._pens = pen_tables(side)
        self._weights = weights
        self._shapes = self._weigh(self._pens.shapes)
        self._keyed = {
            pen: self._weigh(
                features.keyed_feature(self._pens.pens[pen], standing, supply)
                for standing in STANDINGS
                for supply in range(SUPPLIES)
            )
            for pen in self._pens.keyed
        }
        self._lovers = self._weigh(map(features.lovers_feature, STANDINGS))
        self._horizons = [self._tabulate(horizon) for horizon in range(HORIZONS)]

    def values(
        self, layout: Layout, zoos: Zoos, horizon: int, roll: Array, supply: Array
    ) -> Values:
        pens, tables = self._pens, self._horizons[horizon]
        by_pen = tables.local.take(zoos.states.T + roll * len(pens.shapes), axis=0)
        anywhere = np.zeros(zoos.herd.shape, np.int16)
        first_cells = np.arange(0, anywhere.size, KINDS)
        for pen, worth in tables.keyed.items():
            standings, step = layout.standings(zoos, pen)
            index = (standings - STANDINGS.start) * SUPPLIES + supply
            after = worth[step * SUPPLIES :].take(index)
            state = zoos.states[:, pen]
            key_cells, used = first_cells + pens.last[state], pens.length[state] > 0
            before = worth.take(index.take(key_cells)) * used
            if isinstance(pens.pens[pen], Track):
                after -= before.repeat(KINDS).reshape(-1, KINDS)
            elif step:
                anywhere.reshape(-1)[key_cells] += (
                    after.take(key_cells) * used - before
                ) >> PEN_BITS
            by_pen[pen] += after
        if pens.banks:
            surplus = (zoos.left_bank - zoos.right_bank - STANDINGS.start).astype(np.intp)
            for pen, worth in zip(pens.banks, tables.banks, strict=True):
                by_pen[pen] += worth.take(surplus)
        return Values(by_pen, anywhere)

    def slots(self, horizon: int, states: Array, kinds: Array) -> Array:
        """The most promising slot for each species in a pen in each state."""
        slots: Array = self._horizons[horizon].slots.take(states * KINDS + kinds)
        return slots

    def _weigh(self, names: Iterable[str]) -> Array:
        """By horizon and name."""
        return np.array([self._weights.get(name, (0,) * HORIZONS) for name in names], np.int16).T

    def _tabulate(self, horizon: int) -> _AtHorizon:
        pens, shapes = self._pens, self._shapes[horizon]
        change = TICKS * pens.gain + shapes[pens.following] - shapes[:, None, None]
        by_slot = np.where(pens.following == NOWHERE, BARRED, change << PEN_BITS)
        by_roll = np.where(pens.allowed[:, :, None], by_slot.max(axis=2), BARRED)
        local = (by_roll + pens.pen_of[:, None]).astype(np.int16).reshape(-1, KINDS)
        keyed = {
            pen: (TICKS * points.repeat(SUPPLIES) + self._keyed[pen][horizon]) << PEN_BITS
            for pen, points in pens.keyed_points.items()
        }
        lovers, surplus = self._lovers[horizon], np.array(STANDINGS)
        left, right = (
            TICKS * LoversBank.per_pair * (surplus * side < 0) + np.roll(lovers, -side) - lovers
            for side in (1, -1)
        )
        banks = (left.astype(np.int16) << PEN_BITS, right.astype(np.int16) << PEN_BITS)
        return _AtHorizon(local, by_slot.argmax(axis=2).astype(np.int8), keyed, banks)


@cache
def appraisal(side: Side) -> Appraisal:
    return Appraisal(side, features.weights(side))
