"""A board side as look-up tables, found by trying every piece on the pens of `rules`."""

from collections.abc import Hashable
from functools import cache

import numpy as np

from rules.bots.features import KEYED, shape_feature, singles
from rules.bots.search.arrays import KINDS, ROLLS, Array
from rules.die import die_refusal
from rules.marina import RIVER_POINTS
from rules.pens import (
    King,
    LoversBank,
    Meadow,
    Occupants,
    Pen,
    Prairie,
    Pyramid,
    Quarantine,
    Surroundings,
    Track,
    Trio,
)
from rules.scoring import trex_bonus
from rules.sides import PENS, Side
from rules.species import BASE_SPECIES, SPECIES_ORDER, TREX

NOWHERE = -1
# Every standing that a keyed pen can have. A table's row for it is `standing - STANDINGS.start`.
STANDINGS = range(-12, 13)

_ALONE = Surroundings({}, (), ())


class PenTables:
    """Every state that a side's pens can be in, numbered together. State 0 is the River's."""

    def __init__(self, side: Side) -> None:
        self.pens = PENS[side]
        self.keyed = [index for index, pen in enumerate(self.pens) if isinstance(pen, KEYED)]
        self.banks = [index for index, pen in enumerate(self.pens) if isinstance(pen, LoversBank)]
        self.quarantines = [i for i, pen in enumerate(self.pens) if isinstance(pen, Quarantine)]
        self._numbers: dict[Hashable, int] = {}
        self._examples: list[tuple[Pen, Occupants]] = []
        self.empty = [self.state(pen, pen.empty) for pen in self.pens]
        # `_examples` grows as this walks it, until no move leads anywhere new.
        moves = [move for pen, inside in self._examples for move in self._moves(pen, inside)]

        states = self._examples
        shape = (len(states) + 1, KINDS, max(len(pen.places) for pen in self.pens))
        state, kind, slot, following, gain = np.array(moves).T
        # By state, species and slot: the next state, and the points that nothing can take away.
        self.following = np.full(shape, NOWHERE, np.intp)
        self.following[state, kind, slot] = following
        self.following[0, : len(BASE_SPECIES), 0] = 0
        self.gain = np.zeros(shape, np.int16)
        self.gain[state, kind, slot] = gain
        self.gain[0, : len(BASE_SPECIES), 0] = RIVER_POINTS
        # By roll and state.
        self.allowed = np.array(
            [[True, *(not die_refusal(roll, *each) for each in states)] for roll in ROLLS]
        )
        # By state. `last` and `length` are exact for the keyed pens and the Quarantine.
        self.shapes = ["river", *(shape_feature(*each) for each in states)]
        self.pen_of = np.array([len(self.pens), *(self.pens.index(pen) for pen, _ in states)])
        self.length = np.array([0, *(len(inside) for _, inside in states)], np.int16)
        self.last = np.array([0, *(_last(inside) for _, inside in states)], np.intp)
        self.settled = np.array([0, *(settled_points(*each) for each in states)], np.int16)
        # By keyed pen and standing.
        self.keyed_points: dict[int, Array] = {
            index: np.array([_keyed_points(self.pens[index], at) for at in STANDINGS], np.int16)
            for index in self.keyed
        }

    def state(self, pen: Pen, inside: Occupants) -> int:
        key = (pen.id, any(inside), TREX in inside, _essence(pen, inside))
        if key not in self._numbers:
            self._examples.append((pen, inside))
            self._numbers[key] = len(self._examples)
        return self._numbers[key]

    def _moves(self, pen: Pen, inside: Occupants) -> list[tuple[int, ...]]:
        state, before = self.state(pen, inside), settled_points(pen, inside)
        return [
            (state, kind, slot, self.state(pen, after), settled_points(pen, after) - before)
            for slot in range(len(pen.places))
            for kind, species in enumerate(BASE_SPECIES)
            if not pen.refusal(inside, species, slot)
            for after in [pen.admit(inside, species, slot)]
        ]


@cache
def pen_tables(side: Side) -> PenTables:
    return PenTables(side)


def settled_points(pen: Pen, inside: Occupants) -> int:
    """The T-Rex bonus, and the points of a pen that looks no further than its own fence."""
    own = pen.points(inside, _ALONE) if isinstance(pen, Track | Prairie | Pyramid) else 0
    return own + trex_bonus(inside)


def _essence(pen: Pen, inside: Occupants) -> Hashable:
    """What still matters of a pen's occupants. Forgetting the rest keeps the tables small."""
    if isinstance(pen, Pyramid):
        exposed = {a if inside[a] else b for a, b in pen.touching if not (inside[a] and inside[b])}
        return tuple(kind if slot in exposed else bool(kind) for slot, kind in enumerate(inside))
    if isinstance(pen, Prairie | Meadow):
        return singles(inside)
    if isinstance(pen, Trio):
        return len(inside)
    return () if isinstance(pen, LoversBank) else inside


def _last(inside: Occupants) -> int:
    return SPECIES_ORDER[inside[-1]] if inside and inside[-1] else 0


def _keyed_points(pen: Pen, standing: int) -> int:
    if isinstance(pen, Track):
        return 0
    rival = -standing if isinstance(pen, King) else standing
    return pen.points((TREX,), Surroundings({}, [TREX] * standing, [[TREX] * rival]))
