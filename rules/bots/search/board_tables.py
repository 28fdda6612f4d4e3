"""The expansion boards as look-up tables."""

from functools import lru_cache

import numpy as np

from rules.bots.expansions import best_reach, mountain_promise, segment_worth
from rules.bots.search.arrays import Array
from rules.marina import Marina
from rules.mountain import Effect, Mountain
from rules.species import Species


class MarinaTables:
    """Segments are numbered from 0, the River."""

    def __init__(self, marina: Marina, turns: int) -> None:
        self.segments = list(segment_worth(marina, 0))
        self.points = np.array([marina.points(segment) for segment in self.segments], np.int32)
        # By turns left and segment; `reach` then by the species placed.
        self.worth = np.array(
            [list(segment_worth(marina, left).values()) for left in range(turns)], np.int32
        )
        self.reach = np.array(
            [
                [
                    [self.segments.index(best_reach(marina, at, kind, left)) for kind in Species]
                    for at in self.segments
                ]
                for left in range(turns)
            ]
        )
        self.sources = [index for index, at in enumerate(self.segments) if marina.exits(at)]


class MountainTables:
    """The occupied nests are a set of bits, in the board's order."""

    def __init__(self, mountain: Mountain, turns: int) -> None:
        self.nests = nests = mountain.nests
        self.hatches = np.array([nest.effect is Effect.HATCH for nest in nests])
        self.freeing = self.bits({n.id for n in nests if n.effect is Effect.IGNORE_DIE})
        sets = [
            frozenset(nest.id for index, nest in enumerate(nests) if bits >> index & 1)
            for bits in range(1 << len(nests))
        ]
        self.count = np.array([len(occupied) for occupied in sets], np.int32)
        # By nest and set.
        self.open = np.array([[not nest.refusal(occupied) for occupied in sets] for nest in nests])
        # By turns left and set.
        self.promise = np.array(
            [[mountain_promise(mountain, each, left) for each in sets] for left in range(turns)],
            np.int32,
        )
        # A nest's points are so many outright, for each of a species, and for each neighbour.
        self._outright = [nest.score((), 0) for nest in nests]
        self._per_neighbour = [nest.score((), 1) - nest.score((), 0) for nest in nests]
        self._per_species = [
            [nest.score((kind,), 0) - nest.score((), 0) for kind in Species] for nest in nests
        ]

    def bits(self, occupied: set[str]) -> int:
        return sum(1 << index for index, nest in enumerate(self.nests) if nest.id in occupied)

    def points(self, nest: int, herd: Array, on_left: Array) -> Array:
        """What a nest scores in each zoo, given the nests occupied on its left."""
        points: Array = self._outright[nest] + self._per_neighbour[nest] * self.count[on_left]
        for kind, each in enumerate(self._per_species[nest]):
            if each:
                points += each * herd[:, kind]
        return points


marina_tables = lru_cache(maxsize=8)(MarinaTables)
mountain_tables = lru_cache(maxsize=8)(MountainTables)
