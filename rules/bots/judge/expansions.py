"""Estimates of what a Marina or a Mountain is likely to score, as look-up arrays.

The estimates are worked out from the board's layout, because anyone may design a board.
"""

from functools import cache, lru_cache

import numpy as np

from rules.bots.judge.arrays import BASE, Array
from rules.marina import Marina
from rules.mountain import Effect, Mountain, Nest
from rules.species import BASE_SPECIES

# The worth of a water is worked out in whole ticks, this many to a point, so that it is exact.
_TICKS = 64
_MOST_TURNS = 14
# A player who wants a species gets to place it on about one turn in this many.
_TURNS_TO_WAIT = 4
# These rough figures only need to tell good nests from poor ones; the network learns the rest.
# `_ROUGHLY` values the nests that score no points, and `_USUAL_COUNT` is how many things a counting
# nest is assumed to count.
_ROUGHLY = {Effect.HATCH: 4, Effect.IGNORE_DIE: 2}
_USUAL_COUNT = 2
_NESTS_AHEAD = 3


class Waters:
    """Look-up arrays for a Marina: where a Plesiosaur should swim, and what it is likely to score.

    A water is the River or a segment, with the River first. `points` is by water. The other arrays
    are by the number of turns left and then by water.
    """

    def __init__(self, marina: Marina) -> None:
        self.ids = marina.waters
        self.points = np.array([marina.points(water) for water in self.ids], np.float32)
        here = range(len(self.ids))
        # `ways` lists where a Plesiosaur can be next, by water and the species placed. The extra
        # last "species" stands for a placement that opens no bridge.
        ways = [
            [
                [at, *(self.ids.index(b.target) for b in marina.exits(water) if kind in b.species)]
                for kind in (*BASE_SPECIES, None)
            ]
            for at, water in enumerate(self.ids)
        ]
        worth = [[_TICKS * marina.points(water) for water in self.ids]]
        targets = []
        for _ in range(_MOST_TURNS):
            now = worth[-1]
            targets.append([[max(way, key=now.__getitem__) for way in ways[at]] for at in here])
            worth.append([_hoped(now[at], [now[to] for to in targets[-1][at]]) for at in here])
        # `target` is the water that a Plesiosaur should swim to, with the species placed as last
        # axis.
        self.target = np.array(targets)
        # `worth` is the points that a Plesiosaur on a water is likely to end with.
        self.worth = np.array(worth[:-1], np.float32) / _TICKS
        # `gain` is the worth that a Plesiosaur gains if each species is placed next. `later_gain`
        # is the most that it gains if that species is placed after another has moved it.
        turns = np.arange(_MOST_TURNS)[:, None, None]
        self.gain = (self.worth[turns, self.target] - self.worth[..., None])[..., :BASE]
        moves = (self.target != np.array(here)[:, None])[..., None]
        self.later_gain = (self.gain[turns, self.target] * moves).max(axis=2)


def _hoped(staying: int, by_species: list[int]) -> int:
    """The expected worth of a Plesiosaur with one more turn in which to swim.

    `staying` is its worth if it stays, and `by_species` its worth after each species is placed.
    """
    hoped = staying
    for reached in sorted(by_species):
        hoped += max(reached - hoped, 0) // _TURNS_TO_WAIT
    return hoped


class Nests:
    """Look-up arrays for a Mountain: which nests are open, and what the nests score.

    Except for `hatches`, which is by nest, the last axis of each public array is indexed by the set
    of occupied nests, written as a number with one bit for each nest.
    """

    def __init__(self, mountain: Mountain) -> None:
        self.nests = nests = mountain.nests
        self.bits = {nest.id: 1 << number for number, nest in enumerate(nests)}
        sets = np.arange(1 << len(nests))
        taken = np.array([sets & bit > 0 for bit in self.bits.values()])
        ids = [[nest.id for nest in nests if self.bits[nest.id] & s] for s in sets.tolist()]
        self.open = np.array([[not nest.refusal(occupied) for occupied in ids] for nest in nests])
        self.size = taken.sum(axis=0).astype(np.int8)

        def having(effect: Effect) -> Array:
            return np.array([nest.effect is effect for nest in nests])

        points = np.array([nest.points for nest in nests], np.float32)
        counted = np.array([[nest.species is kind for nest in nests] for kind in BASE_SPECIES])
        each = counted * having(Effect.PER_SPECIES) * points
        self.hatches = having(Effect.HATCH)
        self.ignores_die = having(Effect.IGNORE_DIE) @ taken
        flat = having(Effect.POINTS) * points
        per_neighbour = having(Effect.PER_NEIGHBOUR_PTERODACTYL) * points
        self._rates = np.vstack((each, per_neighbour, self.hatches, flat)).T
        self.points = flat @ taken
        self.per_neighbour = per_neighbour @ taken
        self.per_species = each @ taken
        self.per_species_open = each @ self.open
        self.per_species_free = each @ ~taken

        @cache
        def ahead(occupied: int, more: int) -> int:
            free = [nest for n, nest in enumerate(nests) if more and self.open[n, occupied]]
            gains = (_rough(n) + ahead(occupied | self.bits[n.id], more - 1) for n in free)
            return max(gains, default=0)

        # `prospects` has what one, two and three more Pterodactyls could roughly bring, and then
        # whether a nest of each effect is open.
        self.prospects = np.array(
            [
                *([ahead(s, more + 1) for s in sets.tolist()] for more in range(_NESTS_AHEAD)),
                *(having(effect) @ self.open for effect in Effect),
            ]
        )

    def gains(self, dinosaurs: Array, on_left: Array, hatched: Array) -> Array:
        """The points that occupying each nest would add, by nest and zoo.

        For each zoo, `dinosaurs` counts its species, `on_left` counts the Pterodactyls on its left,
        and `hatched` is what its best egg would score.
        """
        gains: Array = self._rates @ np.vstack((dinosaurs, on_left, hatched, np.ones_like(on_left)))
        return gains


def _rough(nest: Nest) -> int:
    times = 1 if nest.effect is Effect.POINTS else _USUAL_COUNT
    return _ROUGHLY.get(nest.effect, nest.points * times)


waters_of = lru_cache(maxsize=8)(Waters)
nests_of = lru_cache(maxsize=8)(Nests)
