"""One turn of the same game in many worlds at once."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import FREE, KINDS, Array, count
from rules.bots.judge.sides import Around
from rules.bots.judge.zoos import Layout, Options, Zoos
from rules.places import QUARANTINE


class Draws(NamedTuple):
    """The deals and the rolls to come, in each world."""

    # By the turn on which they are picked up: hands by species, seat and world.
    hands: dict[int, Array]
    # By turn and world.
    dice: Array

    def repeated(self, times: int) -> "Draws":
        hands = {turn: np.tile(dealt, times) for turn, dealt in self.hands.items()}
        return Draws(hands, np.tile(self.dice, times))


class Tables(NamedTuple):
    """Zoos and hands run seat by seat, going left from `first`, and within a seat by world."""

    layout: Layout
    turn: int
    first: int
    zoos: Zoos
    hands: Array
    # By species and world: the pieces in no hand and no zoo.
    bag: Array
    # By world.
    die: Array

    @property
    def worlds(self) -> int:
        return len(self.die)

    @property
    def players(self) -> int:
        return self.layout.setup.players

    @property
    def turns_left(self) -> int:
        """After this one; -1 once the game is over."""
        return len(self.layout.setup.schedule) - self.turn - 1

    def repeated(self, times: int) -> "Tables":
        """With `times` copies of every world."""
        zoos = np.tile(np.arange(len(self.zoos.nests)).reshape(self.players, -1), times).ravel()
        return self._replace(
            zoos=self.zoos.take(zoos),
            hands=self.hands.take(zoos, 1),
            bag=np.tile(self.bag, times),
            die=np.tile(self.die, times),
        )

    def along(self, by_zoo: Array, places: int) -> Array:
        """For each zoo, the entry of the one `places` seats to its left."""
        cut = places % self.players * self.worlds
        return np.concatenate((by_zoo[..., cut:], by_zoo[..., :cut]), axis=-1)

    def to_roller(self) -> Array:
        """For each zoo, how many seats to its left the roller sits."""
        roller = self.layout.setup.roller(self.turn) - self.first
        return np.repeat((roller - np.arange(self.players)) % self.players, self.worlds)

    def around(self) -> Around:
        own, nests = count(self.zoos.held), self.layout.nests
        others = [self.along(own, places) for places in range(1, self.players)]
        flown = nests.size.take(self.zoos.nests) if nests else np.zeros_like(own[0])
        return Around(np.maximum.reduce(others), others[-1], self.along(flown, 1))

    def options(self, seats: int) -> Options:
        """The moves open to the first `seats` seats."""
        size = seats * self.worlds
        dice = np.where(self.to_roller() == 0, FREE, np.tile(self.die, self.players))
        zoos = Zoos(*(part[..., :size] for part in self.zoos))
        return self.layout.options(zoos, self.hands[:, :size], dice[:size], self.turns_left)

    def after(self, picks: Options, draws: Draws) -> "Tables":
        """The next turn, once each zoo has made its pick."""
        turn, hands, bag = self.turn + 1, self.along(picks.passed, -1), self.bag
        if turn in draws.hands:
            hands, bag = draws.hands[turn].reshape(KINDS, -1), bag - count(draws.hands[turn], 1)
        die = draws.dice[turn] if self.turns_left else self.die
        return Tables(self.layout, turn, self.first, picks.zoos, hands, bag, die)

    def final_points(self) -> Array:
        """By line and zoo, after the best Quarantine moves."""
        layout, around = self.layout, self.around()
        if QUARANTINE not in layout.lines:
            return layout.points(self.zoos, around)
        owner, zoos = layout.rehousings(self.zoos)
        points = layout.points(zoos, Around(*(part.take(owner, -1) for part in around)))
        return points.take(best_of_each(owner, points.sum(axis=0)), 1)


def best_of_each(owner: Array, values: Array) -> Array:
    """The index of each owner's first best value."""
    owners = np.arange(owner[-1] + 1)
    best = np.maximum.reduceat(values, owner.searchsorted(owners))
    found = np.flatnonzero(values == best.take(owner))
    return found.take(owner.take(found).searchsorted(owners))
