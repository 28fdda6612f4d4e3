"""Many zoos at once, with their expansion boards: their points, and the moves open to them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import (
    BASE,
    FREE,
    PLE,
    PTE,
    REX,
    Array,
    best_of_each,
    columns,
    count,
    tally,
)
from rules.bots.judge.expansions import nests_of, waters_of
from rules.bots.judge.sides import SIDES, Around
from rules.marina import RIVER_POINTS
from rules.places import QUARANTINE, RIVER
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, TREX_BONUS, TREX_LINE
from rules.setup import Setup
from rules.species import SPECIES_ORDER
from rules.zoo import Zoo


class Zoos(NamedTuple):
    """The contents of many zoos as arrays, with the zoo as the last axis."""

    # `held` counts dinosaurs by spot, base species and zoo. `Pens.spots` lists the spots.
    held: Array
    # `eggs` counts eggs by base species and zoo. It has no rows when there is no Mountain.
    eggs: Array
    # `afloat` counts Plesiosaurs by water and zoo. It has no rows when there is no Marina.
    afloat: Array
    # `nests` has one number for each zoo, with a bit set for each occupied nest.
    nests: Array

    def take(self, which: Array) -> "Zoos":
        """The zoos with these indices, which may repeat."""
        return Zoos(*(part.take(which, axis=-1) for part in self))


class Options(NamedTuple):
    """Many moves, each stored as the zoo and the hand that result from it.

    `owner` has the index of the zoo that makes each move. It is sorted, so the moves of one zoo are
    next to each other.
    """

    owner: Array
    zoos: Zoos
    # `passed` counts the hand that is passed on, by species and move.
    passed: Array

    def take(self, which: Array) -> "Options":
        """The moves with these indices, which may repeat."""
        return Options(self.owner.take(which), self.zoos.take(which), self.passed.take(which, 1))

    def with_first(self, others: "Options") -> "Options":
        """A copy of these moves in which `others` replace as many moves at the start."""

        def joined(new: Array, old: Array) -> Array:
            return np.concatenate((new, old[..., len(others.owner) :]), axis=-1)

        zoos = Zoos(*map(joined, others.zoos, self.zoos))
        return Options(self.owner, zoos, joined(others.passed, self.passed))

    def of_each(self, owners: Array) -> tuple[Array, Array]:
        """List the moves of each zoo in `owners`, one zoo after another.

        Returns two arrays with an entry for each move listed: the position of its zoo in `owners`,
        and its index in these options.
        """
        sizes, starts = np.bincount(self.owner).take(owners), self.owner.searchsorted(owners)
        place = np.arange(len(owners)).repeat(sizes)
        return place, np.arange(len(place)) + (starts + sizes - sizes.cumsum()).take(place)


class Layout:
    """The rules of one set-up's boards, applied to arrays of zoos.

    `side` has the pens, and `waters` and `nests` have the Marina and the Mountain, or are `None`.
    `lines` always ends with both expansions' lines, whether or not they are in play.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.side = SIDES[setup.side]
        self.waters = waters_of(setup.marina) if setup.marina else None
        self.nests = nests_of(setup.mountain) if setup.mountain else None
        self.lines = (*self.side.lines, RIVER, TREX_LINE, MARINA_LINE, MOUNTAIN_LINE)
        # `acts` lists each thing that can be done with a piece, in the order of the rows of
        # `_legal`. An act is the piece, the species that comes into the zoo (BASE for none), the
        # spot of that species, and the bit of the nest that is filled (0 for none).
        cells = [(kind, spot) for spot in range(len(self.side.spots)) for kind in range(BASE)]
        acts = [(kind, kind, spot, 0) for kind, spot in cells]
        if self.waters:
            acts.append((PLE, BASE, 0, 0))
        if self.nests:
            bits = list(self.nests.bits.values())
            acts += [(PTE, BASE, 0, bit) for bit in (*bits, 0)]
            hatching = [bit for bit, egg in zip(bits, self.nests.hatches, strict=True) if egg]
            acts += [(PTE, kind, spot, bit) for bit in hatching for kind, spot in cells]
        self._acts = np.array(acts).T.copy()

    def encode(self, zoos: Sequence[Zoo]) -> Zoos:
        """Convert the engine's zoos to arrays."""
        side, waters = self.side, self.waters.ids if self.waters else []
        bits = self.nests.bits if self.nests else {}
        held = np.zeros((len(side.spots), BASE, len(zoos)), np.int8)
        for number, zoo in enumerate(zoos):
            for pen, inside in zip(side.pens, zoo.pens, strict=True):
                for position, species in enumerate(inside):
                    if species:
                        held[side.spot(pen, position), SPECIES_ORDER[species], number] += 1
            held[-1, :, number] = tally(zoo.river)[:BASE]
        return Zoos(
            held,
            columns(tally(zoo.eggs)[: BASE if bits else 0] for zoo in zoos),
            columns([afloat[water] for water in waters] for afloat in map(Zoo.plesiosaurs, zoos)),
            np.array([sum(bits[nest] for nest in zoo.nests) for zoo in zoos]),
        )

    def points(self, zoos: Zoos, around: Around) -> Array:
        """The points by line and zoo, with the zoos as they are."""
        held = zoos.held
        points = np.zeros((len(self.lines), held.shape[-1]), np.float32)
        points[:-4] = self.side.points(held, around)
        river, trex, marina, mountain = points[-4:]
        river += RIVER_POINTS * (count(held[-1]) + count(zoos.afloat[:1]))
        trex += TREX_BONUS * count(self.side.by_pen(held[:, REX]) > 0)
        if self.waters:
            marina += self.waters.points[1:] @ zoos.afloat[1:]
        if nests := self.nests:
            mountain += nests.points.take(zoos.nests)
            mountain += nests.per_neighbour.take(zoos.nests) * around.pterodactyls_on_left
            mountain += (nests.per_species.take(zoos.nests, 1) * count(held)).sum(axis=0)
        return points

    def final_points(self, zoos: Zoos, around: Around) -> Array:
        """The points by line and zoo, after each zoo has made its best Quarantine move."""
        if QUARANTINE not in self.lines:
            return self.points(zoos, around)
        owner, zoos = self._rehousings(zoos)
        points = self.points(zoos, around.take(owner))
        return points.take(best_of_each(owner, points.sum(axis=0)), 1)

    def options(self, zoos: Zoos, hands: Array, dice: Array, turns_left: int) -> Options:
        """Every legal move of each zoo, given its hand and the roll that it must obey.

        Swims are not offered as choices: each Plesiosaur goes where `Waters.target` says is best.
        """
        owner, act = np.nonzero(self._legal(zoos, hands, dice).T)
        piece, kind, spot, nest = self._acts.take(act, 1)
        after, passed, each = zoos.take(owner), hands.take(owner, 1), np.arange(len(owner))
        passed[piece, each] -= 1
        after.held[spot, kind % BASE, each] += kind < BASE
        if self.nests:
            after.nests[:] |= nest
            after.eggs[kind % BASE, each] -= (piece == PTE) & (kind < BASE)
        if self.waters:
            waiting = after.afloat.copy()
            after.afloat[:] = 0
            for plesiosaurs, targets in zip(waiting, self.waters.target[turns_left], strict=True):
                after.afloat[targets.take(kind), each] += plesiosaurs
            after.afloat[0] += piece == PLE
        options = Options(owner, after, passed)
        if self.setup.discards:
            which, discard = np.nonzero(passed.T)
            options = options.take(which)
            options.passed[discard, np.arange(len(which))] -= 1
        return options

    def _rehousings(self, zoos: Zoos) -> tuple[Array, Zoos]:
        """Every Quarantine move, as the index of the zoo that makes it and the resulting zoo.

        A zoo with an empty Quarantine gets one move, which changes nothing.
        """
        pen, held = self.side.spots.index(QUARANTINE), zoos.held.copy()
        held[pen] = 0
        legal = self.side.fits(held) & (zoos.held[pen] > 0)
        legal[pen, 0] |= count(zoos.held[pen]) == 0
        owner, spot, kind = np.nonzero(legal.transpose(2, 0, 1))
        after = zoos._replace(held=held).take(owner)
        after.held[spot, kind, np.arange(len(owner))] += zoos.held[pen, kind, owner]
        return owner, after

    def _legal(self, zoos: Zoos, hands: Array, dice: Array) -> Array:
        """Whether each act in `_acts` is legal, by act and zoo."""
        side, held, size = self.side, zoos.held, len(dice)
        if self.nests:
            dice = np.where(self.nests.ignores_die.take(zoos.nests), FREE, dice)
        allowed = side.allowed[np.arange(len(side.pens))[:, None], dice, side.states(held)]
        fits = side.fits(held)
        placed = fits & (hands[:BASE] > 0)
        placed[:-1] &= allowed[side.pen_of, None]
        legal = [placed]
        if self.waters:
            legal.append(hands[PLE] > 0)
        if self.nests:
            flies, hatches = hands[PTE] > 0, self.nests.hatches
            free = self.nests.open.take(zoos.nests, 1) & flies
            legal.append(free & ~(hatches[:, None] & zoos.eggs.any(axis=0)))
            legal.append(flies & ~free.any(axis=0))
            legal.append(free[hatches, None, None] & (fits & (zoos.eggs > 0)))
        return np.concatenate([part.reshape(-1, size) for part in legal])


layout_of = lru_cache(maxsize=8)(Layout)
