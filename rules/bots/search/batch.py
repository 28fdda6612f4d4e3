"""Many games' zoos at once, cut down to what decides later moves and the final score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.bots.search.arrays import KINDS, ONE_OF, Array, tally
from rules.bots.search.board_tables import marina_tables, mountain_tables
from rules.bots.search.pen_tables import STANDINGS, pen_tables, settled_points
from rules.marina import RIVER_POINTS
from rules.pens import Island, King, Lookout, LoversBank
from rules.setup import Setup
from rules.species import BASE_SPECIES
from rules.zoo import Zoo


class Zoos(NamedTuple):
    """A row for each zoo: all of seat 0's games, then all of seat 1's, and so on."""

    # The state of each pen, then of the River.
    states: Array
    # The points that nothing can take away.
    settled: Array
    # By species: in the zoo, on each end of the Lovers' Bridge, and unhatched.
    herd: Array
    left_bank: Array
    right_bank: Array
    eggs: Array
    # The Plesiosaurs on each segment, and the occupied nests as bits.
    afloat: Array
    nests: Array

    def take(self, rows: Array) -> "Zoos":
        return Zoos(*(field.take(rows, axis=0) for field in self))

    def joined(self, more: "Zoos") -> "Zoos":
        return Zoos(*map(np.concatenate, zip(self, more, strict=True)))


class Layout:
    """A set-up's tables, and the rules that read them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        turns = len(setup.schedule)
        self.pens = pen_tables(setup.side)
        self.marina = marina_tables(setup.marina, turns) if setup.marina else None
        self.mountain = mountain_tables(setup.mountain, turns) if setup.mountain else None

    def encode(self, zoos: Sequence[Zoo]) -> Zoos:
        types = (np.intp, np.int32, np.int16, np.int16, np.int16, np.int16, np.int16, np.intp)
        fields = zip(*map(self._row, zoos), strict=True)
        return Zoos(*(np.array(field, type_) for field, type_ in zip(fields, types, strict=True)))

    def from_seat(self, field: Array, offset: int) -> Array:
        """For each row, the row of the seat so many to the left in the same game."""
        split = offset % self.setup.players * (len(field) // self.setup.players)
        return np.concatenate((field[split:], field[:split]))

    def standings(self, zoos: Zoos, pen: int) -> tuple[Array, int]:
        """A keyed pen's standing were each species its key, and what one more there adds."""
        kind = self.pens.pens[pen]
        if isinstance(kind, King):
            most = self.from_seat(zoos.herd, 1)
            for offset in range(2, self.setup.players):
                np.maximum(most, self.from_seat(zoos.herd, offset), out=most)
            return zoos.herd - most, 1
        if isinstance(kind, Island):
            return zoos.herd, 1
        if isinstance(kind, Lookout):
            return self.from_seat(zoos.herd, -1), 0
        return self.pens.length[zoos.states[:, pen]].repeat(KINDS).reshape(-1, KINDS), 1

    def place(self, zoos: Zoos, rows: Array, kinds: Array, pens: Array, slots: Array) -> None:
        """Put a dinosaur in each of these zoos. The index after the last pen is the River."""
        tables, states = self.pens, zoos.states.reshape(-1)
        at = rows * zoos.states.shape[1] + pens
        move = (states[at] * KINDS + kinds) * tables.following.shape[2] + slots
        states[at] = tables.following.take(move)
        zoos.settled[rows] += tables.gain.take(move)
        cells = rows * KINDS + kinds
        zoos.herd.reshape(-1)[cells] += 1
        for pen, bank in zip(tables.banks, (zoos.left_bank, zoos.right_bank), strict=False):
            bank.reshape(-1)[cells[pens == pen]] += 1

    def empty_quarantine(self, zoos: Zoos, pen: int) -> Array:
        """Return the occupants as hands. They stay in the herds, where a Lookout sees them."""
        tables, state = self.pens, zoos.states[:, pen]
        hands: Array = ONE_OF[tables.last[state]] * tables.length[state][:, None]
        zoos.settled[:] -= tables.settled[state]
        zoos.states[:, pen] = tables.empty[pen]
        return hands

    def scores(self, zoos: Zoos) -> Array:
        tables, rows = self.pens, np.arange(len(zoos.settled))
        total: Array = zoos.settled.copy()
        for pen, points in tables.keyed_points.items():
            state = zoos.states[:, pen]
            standing = self.standings(zoos, pen)[0][rows, tables.last[state]]
            total += points[standing - STANDINGS.start] * (tables.length[state] > 0)
        if tables.banks:
            total += LoversBank.per_pair * np.minimum(zoos.left_bank, zoos.right_bank).sum(axis=1)
        if self.marina:
            total += (zoos.afloat * self.marina.points).sum(axis=1)
        if self.mountain:
            on_left = self.from_seat(zoos.nests, 1)
            for nest in range(len(self.mountain.nests)):
                total += (zoos.nests >> nest & 1) * self.mountain.points(nest, zoos.herd, on_left)
        return total

    def _row(self, zoo: Zoo) -> tuple[object, ...]:
        pens = list(zip(self.pens.pens, zoo.pens, strict=True))
        in_river = sum(species in BASE_SPECIES for species in zoo.river)
        by_pen, afloat = zoo.by_pen(), zoo.plesiosaurs()
        return (
            [*(self.pens.state(*each) for each in pens), 0],
            sum(settled_points(*each) for each in pens) + RIVER_POINTS * in_river,
            tally(species for species in zoo.dinosaurs() if species in BASE_SPECIES),
            *(tally(by_pen.get(end, ())) for end in LoversBank.ends),
            tally(zoo.eggs),
            [afloat[segment] for segment in self.marina.segments] if self.marina else [],
            self.mountain.bits(set(zoo.nests)) if self.mountain else 0,
        )
