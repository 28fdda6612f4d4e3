"""How every seat plays in a play-out: the most promising move, as `Outlook` weighs it."""

from typing import NamedTuple

import numpy as np

from rules.bots import features
from rules.bots.features import TICKS
from rules.bots.search.appraisal import PEN_BITS, Appraisal
from rules.bots.search.arrays import (
    FREE,
    KINDS,
    ONE_OF,
    PLESIOSAUR_COLUMN,
    PTERODACTYL_COLUMN,
    Array,
)
from rules.bots.search.batch import Layout, Zoos
from rules.bots.search.board_tables import MountainTables
from rules.species import BASE_SPECIES

NO_NEST = -1
_NEVER = -(1 << 24)


class Picks(NamedTuple):
    """One move for each zoo."""

    piece: Array
    # What goes in the zoo: the piece, or the egg that it hatches.
    placed: Array
    # Where, if `placed` is a base species.
    pen: Array
    slot: Array
    # For a Pterodactyl. NO_NEST is the box.
    nest: Array | None
    discard: Array | None


class Policy:
    def __init__(self, layout: Layout, appraisal: Appraisal) -> None:
        self.layout = layout
        self._appraisal = appraisal
        setup = layout.setup
        self._horizons = [features.horizon(setup, turn) for turn in range(len(setup.schedule))]
        pieces = setup.pieces()
        levels = [
            features.supply_level(count, pieces[BASE_SPECIES[0]])
            for count in range(max(pieces.values()) + 1)
        ]
        self.supply_levels = np.array(levels, np.int16)

    def pick(
        self, zoos: Zoos, hands: Array, turn: int, die: Array, unplaced: Array, whim: Array
    ) -> Picks:
        """`die` and `unplaced` are by game; `whim` is added to the worth of each piece."""
        layout, setup = self.layout, self.layout.setup
        horizon, left = self._horizons[turn], features.turns_left(setup, turn)
        supply = np.tile(self.supply_levels.take(unplaced), (setup.players, 1))
        rolls = np.tile(die, (setup.players, 1))
        rolls[setup.roller(turn)] = FREE
        roll = rolls.reshape(-1)
        if layout.mountain:
            roll[zoos.nests & layout.mountain.freeing > 0] = FREE

        swims = self._swim_gains(zoos, left)
        worth, pens = self._best_pens(zoos, horizon, roll, supply)
        worth += swims
        if layout.marina:
            worth[:, PLESIOSAUR_COLUMN] = layout.marina.worth[left, 0]
        cells = np.arange(0, hands.size, KINDS)
        nest = None
        if layout.mountain:
            as_egg, egg_pens = self._best_pens(zoos, horizon, np.full_like(roll, FREE), supply)
            egg = _best_held(as_egg + swims, zoos.eggs)
            has_egg = zoos.eggs.take(cells + egg) > 0
            hatching = (as_egg + swims).take(cells + egg) * has_egg
            nest, worth[:, PTERODACTYL_COLUMN] = self._best_nest(
                layout.mountain, zoos, left, hatching
            )

        worth += whim
        placed = piece = _best_held(worth, hands)
        pen = pens.take(cells + piece)
        if layout.mountain and nest is not None:
            flies = (piece == PTERODACTYL_COLUMN) & (nest != NO_NEST)
            hatches = flies & layout.mountain.hatches[nest] & has_egg
            placed = np.where(hatches, egg, piece)
            pen = np.where(hatches, egg_pens.take(cells + egg), pen)
            nest = np.where(flies, nest, NO_NEST)
        discard = None
        if setup.discards:
            discard = _best_held(layout.from_seat(worth, 1), hands - ONE_OF.take(piece, axis=0))
        return Picks(piece, placed, pen, self._slots(zoos, horizon, placed, pen), nest, discard)

    def play(self, zoos: Zoos, picks: Picks, turn: int) -> None:
        """Change the zoos by these picks. Plesiosaurs swim wherever they are worth most."""
        layout = self.layout
        rows = np.flatnonzero(picks.placed < len(BASE_SPECIES))
        layout.place(zoos, rows, picks.placed[rows], picks.pen[rows], picks.slot[rows])
        if layout.marina:
            reach = layout.marina.reach[features.turns_left(layout.setup, turn)]
            before, first_cells = zoos.afloat.copy(), np.arange(0, zoos.afloat.size, len(reach))
            for source in layout.marina.sources:
                zoos.afloat[:, source] -= before[:, source]
                targets = first_cells + reach[source].take(picks.placed)
                zoos.afloat.reshape(-1)[targets] += before[:, source]
            zoos.afloat[:, 0] += picks.piece == PLESIOSAUR_COLUMN
        if picks.nest is not None:
            rows = np.flatnonzero(picks.nest != NO_NEST)
            zoos.nests[rows] |= 1 << picks.nest[rows]
            rows = np.flatnonzero(picks.placed != picks.piece)
            zoos.eggs[rows, picks.placed[rows]] -= 1

    def rehouse(self, zoos: Zoos) -> None:
        """Make the best Quarantine move in every zoo that has one."""
        for quarantine in self.layout.pens.quarantines:
            hands = self.layout.empty_quarantine(zoos, quarantine)
            _, pens = self._best_pens(zoos, 0, np.full(len(hands), FREE), np.zeros_like(hands))
            kinds = hands.argmax(axis=1)
            pen = pens[np.arange(len(hands)), kinds]
            slot, rows = self._slots(zoos, 0, kinds, pen), np.flatnonzero(hands) // KINDS
            self.layout.place(zoos, rows, kinds[rows], pen[rows], slot[rows])
            zoos.herd[:] -= hands

    def _best_pens(
        self, zoos: Zoos, horizon: int, roll: Array, supply: Array
    ) -> tuple[Array, Array]:
        """By zoo and species: the worth of its best pen, and which that is."""
        by_pen, anywhere = self._appraisal.values(self.layout, zoos, horizon, roll, supply)
        best = by_pen.max(axis=0)
        return ((best >> PEN_BITS) + anywhere).astype(np.int32), best & (1 << PEN_BITS) - 1

    def _slots(self, zoos: Zoos, horizon: int, kinds: Array, pens: Array) -> Array:
        states = zoos.states.take(np.arange(0, zoos.states.size, zoos.states.shape[1]) + pens)
        return self._appraisal.slots(horizon, states, kinds)

    def _swim_gains(self, zoos: Zoos, left: int) -> Array | int:
        """By zoo and species: what placing it would do for the Plesiosaurs."""
        gains: Array | int = 0
        if marina := self.layout.marina:
            worth, groups = marina.worth[left], np.arange(len(self.supply_levels), dtype=np.int32)
            for source in marina.sources:
                by_group = np.outer(groups, worth[marina.reach[left, source]] - worth[source])
                gains = gains + by_group.take(zoos.afloat[:, source], axis=0)
        return gains

    def _best_nest(
        self, mountain: MountainTables, zoos: Zoos, left: int, hatching: Array
    ) -> tuple[Array, Array]:
        promise, on_left = mountain.promise[left], self.layout.from_seat(zoos.nests, 1)
        best, nests = np.full(len(zoos.nests), _NEVER), np.full(len(zoos.nests), NO_NEST)
        for nest, hatches in enumerate(mountain.hatches):
            now = hatching if hatches else TICKS * mountain.points(nest, zoos.herd, on_left)
            worth = now + promise[zoos.nests | 1 << nest]
            better = mountain.open[nest][zoos.nests] & (worth > best)
            best, nests = np.where(better, worth, best), np.where(better, nest, nests)
        return nests, np.where(nests == NO_NEST, 0, best - promise[zoos.nests])


def _best_held(worth: Array, held: Array) -> Array:
    best: Array = (worth + (held == 0) * np.int32(_NEVER)).argmax(axis=1)
    return best
