"""The pens of many zoos at once: what fits, what scores, and what the network is told of them.

Throughout, `held` counts dinosaurs by spot, species and zoo. A spot is a pen, a part of a pen, or
the River. The capacities and points come from `rules.pens`, and the tests check this module's
answers against the engine's.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from rules import pens
from rules.bots.judge.arrays import FACES, REX, Array, at_least, count
from rules.die import die_refusal
from rules.marina import RIVER_POINTS
from rules.places import RIVER
from rules.sides import PENS, SLOTS, Side
from rules.species import BASE_SPECIES, TREX


class Around(NamedTuple):
    """What a zoo's score needs from the other zoos."""

    # By species and zoo, `most` is the largest count in any other zoo, and `on_right` is the count
    # in the zoo on the right.
    most: Array
    on_right: Array
    pterodactyls_on_left: Array

    def take(self, which: Array) -> "Around":
        return Around(*(part.take(which, -1) for part in self))


class Rivals(NamedTuple):
    """Estimates of how many of each species the rivals will have, by species and move."""

    # `most` is for the rival with the most, and `on_right` for the rival on the right. Both have an
    # extra first axis: the likely number, and then the largest possible number.
    most: Array
    on_right: Array
    # `king` is the likely number for a rival whose King is of that species, or 0 if none is.
    king: Array
    # `lookout_on_left` is 1 for the species in the Lookout on the left, which watches this zoo.
    lookout_on_left: Array


def _step(track: tuple[int, ...], size: Array) -> Array:
    """The points that one more dinosaur adds to a track pen that holds `size`."""
    return np.diff(np.array((0, *track, track[-1]), np.int8)).take(size)


def _along(track: tuple[int, ...], size: Array) -> Array:
    """The points of a track pen that holds `size` dinosaurs."""
    return np.array((0, *track), np.int8).take(size)


class Pens(ABC):
    """The rules of one side's pens, applied to arrays of zoos."""

    # `spots` has the place that each spot stands for, pen by pen, with the River last.
    spots: tuple[str, ...]
    # `unsettled` has the lines whose points can still be lost, or depend on other zoos.
    unsettled: tuple[str, ...]
    # `contested` is the index of the spot whose dinosaur scores by what other zoos hold.
    contested: int

    def __init__(self, side: Side) -> None:
        self.pens = PENS[side]
        self.lines = tuple(dict.fromkeys(pen.line for pen in self.pens))
        self.pen_of = [SLOTS[side][place][0] for place in self.spots[:-1]]
        self.spans = [
            slice(self.pen_of.index(n), self.pen_of.index(n) + self.pen_of.count(n))
            for n in range(len(self.pens))
        ]
        # `allowed` says whether the die permits a pen, by pen, roll and the state of the pen. The
        # three states are empty, in use, and holding a T-Rex.
        insides = ((), (BASE_SPECIES[-1],), (TREX,))
        self.allowed = np.array(
            [
                [
                    [not die_refusal(face, pen, inside) for inside in insides]
                    for face in (*FACES, None)
                ]
                for pen in self.pens
            ]
        )

    def by_pen(self, by_spot: Array) -> Array:
        """Add up an array by spot into an array by pen, leaving out the River."""
        return np.array([count(by_spot[span]) for span in self.spans])

    def states(self, held: Array) -> Array:
        """The state of each pen, by pen and zoo: 0 if empty, 2 if it has a T-Rex, or else 1.

        The state is the last index into `allowed`.
        """
        in_use, has_trex = self.by_pen(count(held, 1)) > 0, self.by_pen(held[:, REX]) > 0
        states: Array = np.add(in_use, has_trex, dtype=np.int8)
        return states

    def spot(self, pen: pens.Pen, position: int) -> int:
        """The spot of the dinosaur at this position in its pen."""
        span = self.spans[self.pens.index(pen)]
        return int(span.start + position % (span.stop - span.start))

    @abstractmethod
    def fits(self, held: Array) -> Array:
        """Whether the pen's own rule accepts one more dinosaur, by spot, species and zoo."""

    @abstractmethod
    def points(self, held: Array, around: Around) -> list[Array]:
        """The points that the pens score, by line and zoo."""

    @abstractmethod
    def features(self, held: Array, around: Around) -> list[Array]:
        """The network's inputs that describe the pens, as flags by species and zoo."""

    @abstractmethod
    def gains(self, held: Array, around: Around) -> tuple[Array, Array]:
        """The points that one more dinosaur would add, as two arrays.

        The first has what it scores in its own spot, by spot, species and zoo. The second has what
        it gains or loses wherever it goes, through the King and the Island, by species and zoo.
        """

    @abstractmethod
    def contests(self, held: Array, rivals: Rivals) -> list[Array]:
        """The network's inputs on how the King or the Lookout may end, by species and zoo."""


class Summer(Pens):
    spots = ("forest", "king", "trio", "meadow", "prairie", "island", RIVER)
    unsettled = ("king", "island")
    contested = spots.index("king")

    def fits(self, held: Array) -> Array:
        forest, _, _, meadow, *_ = held
        sizes, fits = count(held, 1), np.ones(held.shape, bool)
        for spot, pen in enumerate(self.pens):
            if pen.capacity:
                fits[spot] = sizes[spot] < pen.capacity
        fits[0] &= forest == sizes[0]
        fits[3] &= meadow == 0
        return fits

    def points(self, held: Array, around: Around) -> list[Array]:
        forest, king, trio, meadow, prairie, island, _ = held
        own = count(held)
        return [
            _along(pens.Forest.track, count(forest)),
            pens.King.prize * count(king * (own >= around.most)),
            _along(pens.Trio.track, count(trio)),
            _along(pens.Meadow.track, count(meadow)),
            pens.Prairie.per_pair * count(prairie >> 1),
            pens.Island.prize * count(island * (own == 1)),
        ]

    def features(self, held: Array, around: Around) -> list[Array]:
        forest, king, _, meadow, prairie, island, _ = held
        own = count(held)
        margin = own - around.most
        return [
            at_least(forest, 1, 2, 3, 4, 5, 6),
            meadow,
            at_least((1 - meadow) * count(meadow), 2, 3, 4, 5),
            prairie & 1,
            at_least(island * own, 1, 2),
            (own == 0) & (count(island) == 0),
            king,
            at_least(margin, -2, -1, 0, 1, 2, 3) & (king > 0),
            at_least(margin, -1, 0, 1, 2) & (count(king) == 0),
            at_least(own, 1, 2, 3, 4, 5, 6),
        ]

    def gains(self, held: Array, around: Around) -> tuple[Array, Array]:
        forest, king, trio, meadow, prairie, island, _ = held
        own, gains = count(held), np.empty_like(held)
        gains[0] = _step(pens.Forest.track, count(forest))
        gains[1] = np.int8(pens.King.prize) * (own + 1 >= around.most)
        gains[2] = _step(pens.Trio.track, count(trio))
        gains[3] = _step(pens.Meadow.track, count(meadow))
        gains[4] = pens.Prairie.per_pair * (prairie & 1)
        gains[5] = np.int8(pens.Island.prize) * (own == 0)
        gains[6] = RIVER_POINTS
        crowned, spoilt = king * (own + 1 == around.most), island * (own == 1)
        return gains * self.fits(held), pens.King.prize * crowned - pens.Island.prize * spoilt

    def contests(self, held: Array, rivals: Rivals) -> list[Array]:
        king, own = held[self.contested], count(held)
        return [
            at_least(own - rivals.most, -1, 0, 1) & (king > 0),
            at_least(own - rivals.most, -1, 0) & (count(king) == 0),
            at_least(own - rivals.king, 0, 1) & (rivals.king > 0),
        ]


class Winter(Pens):
    # The Wood has a spot for its first, third and fifth dinosaurs, and one for the others.
    spots = (
        *("wood", "wood", "lookout", "bridge-left", "bridge-right", "quarantine"),
        *(f"pyramid:{slot}" for slot in range(6)),
        RIVER,
    )
    unsettled = ("lookout",)
    contested = spots.index("lookout")
    _PYRAMID = slice(6, 12)

    def fits(self, held: Array) -> Array:
        odd, even, lookout, _, _, quarantine = held[:6]
        odds, evens, fits = count(odd), count(even), np.ones(held.shape, bool)
        fits[0] = (odds == evens) & (odd == odds) & (odds + evens < pens.Wood.capacity)
        fits[1] = (odds > evens) & (even == evens) & (odd == 0)
        fits[2] = count(lookout) < pens.Lookout.capacity
        fits[5] = count(quarantine) < pens.Quarantine.capacity
        fits[self._PYRAMID] = self._open(held[self._PYRAMID]) & ~self._barred(held[self._PYRAMID])
        return fits

    def points(self, held: Array, around: Around) -> list[Array]:
        odd, even, lookout, left, right, quarantine = held[:6]
        slot_points = np.array(pens.Pyramid.slot_points, np.int8)[:, None]
        return [
            _along(pens.Wood.track, count(odd + even)),
            pens.Lookout.per_dinosaur * count(lookout * around.on_right),
            pens.LoversBank.per_pair * count(np.minimum(left, right)),
            np.zeros_like(quarantine[0]),
            count(slot_points * count(held[self._PYRAMID], 1)),
        ]

    def features(self, held: Array, around: Around) -> list[Array]:
        odd, even, lookout, left, right, quarantine = held[:6]
        pyramid, size = held[self._PYRAMID], count(odd + even)
        uneven = size & 1
        due, after = odd * (1 - uneven) + even * uneven, odd * uneven + even * (1 - uneven)
        barred = self._barred(pyramid) & (count(pyramid, 1) == 0)[:, None]
        return [
            at_least((due > 0) * size, 2, 3, 4, 5, 6),
            at_least((after > 0) * size, 1, 2, 3, 4, 5),
            at_least(lookout * (around.on_right + 1), 1, 2, 3, 4, 5, 6),
            at_least((1 - count(lookout)) * around.on_right, 1, 2, 3, 4),
            at_least(left - right, 1, 2),
            at_least(right - left, 1, 2),
            quarantine,
            (self._open(pyramid) & ~barred).any(axis=0),
            barred[1],
            barred[0] | barred[2],
            at_least(count(barred[3:5]), 1, 2),
            barred[5],
            at_least(count(held), 1, 2, 3, 4, 5),
        ]

    def gains(self, held: Array, around: Around) -> tuple[Array, Array]:
        gains = self._gains(held, around.on_right)
        gains[5] *= count(held[5]) == 0
        return gains, np.zeros_like(held[0])

    def contests(self, held: Array, rivals: Rivals) -> list[Array]:
        lookout = held[self.contested]
        return [
            lookout * rivals.on_right,
            (1 - count(lookout)) * rivals.on_right,
            rivals.lookout_on_left * count(held),
            held[5] * self._gains(held, rivals.on_right[0])[5],
        ]

    def _gains(self, held: Array, on_right: Array) -> Array:
        """The points that one more dinosaur would add, by spot, species and zoo.

        A dinosaur in Quarantine is credited with what it would add in the best of the other spots.
        """
        odd, even, _, left, right, _ = held[:6]
        gains = np.zeros_like(held)
        gains[:2] = _step(pens.Wood.track, count(odd + even))
        gains[2] = pens.Lookout.per_dinosaur * on_right
        gains[3:5] = np.int8(pens.LoversBank.per_pair) * np.array([left < right, right < left])
        gains[self._PYRAMID] = np.array(pens.Pyramid.slot_points, np.int8)[:, None, None]
        gains[-1] = RIVER_POINTS
        gains *= self.fits(held)
        gains[5] = gains.max(axis=0)
        return gains

    @staticmethod
    def _open(pyramid: Array) -> Array:
        """Whether each Pyramid slot is empty and has full rows beneath it."""
        taken = count(pyramid, 1)
        beneath = np.array([row[0] for row in pens.Pyramid.rows for _ in row], np.int8)
        free: Array = (taken == 0) & (count(taken) >= beneath[:, None])
        return free[:, None]

    @staticmethod
    def _barred(pyramid: Array) -> Array:
        """Whether a touching slot holds the same species, by Pyramid slot, species and zoo."""
        barred, there = np.zeros(pyramid.shape, bool), pyramid > 0
        for one, other in pens.Pyramid.touching:
            barred[one] |= there[other]
            barred[other] |= there[one]
        return barred


SIDES = {Side.SUMMER: Summer(Side.SUMMER), Side.WINTER: Winter(Side.WINTER)}
