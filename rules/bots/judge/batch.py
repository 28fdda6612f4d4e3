"""The state of one game in many imagined worlds at once, and the step to the next turn."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import FREE, KINDS, Array, count
from rules.bots.judge.sides import Around
from rules.bots.judge.zoos import Layout, Options, Zoos

# The last turns of a game have a network of their own.
ENDGAME_TURNS = 5


class Draws(NamedTuple):
    """The future deals, rolls and whims of the players that are imagined for each world."""

    # `hands` maps the first turn of each later round to its hands, by species, seat and world.
    hands: dict[int, Array]
    # `dice` has the rolls, by turn and world.
    dice: Array
    # `likings` maps a turn to the extra points that each player imagines for taking a piece, by
    # species, seat and world.
    likings: dict[int, Array]

    def take(self, worlds: Array) -> "Draws":
        """The draws of the worlds with these indices."""
        hands, likings = (
            {turn: part.take(worlds, -1) for turn, part in by_turn.items()}
            for by_turn in (self.hands, self.likings)
        )
        return Draws(hands, self.dice.take(worlds, -1), likings)


class Batch(NamedTuple):
    """One turn of the same game in many worlds: every zoo, hand, bag and roll.

    The last axis of `zoos` and `hands` runs seat by seat, going left from the seat `first`, and
    within each seat by world. `hands` has counts by species and zoo.
    """

    layout: Layout
    turn: int
    first: int
    zoos: Zoos
    hands: Array
    # `bag` counts the pieces that are in no hand and no zoo, by species and world.
    bag: Array
    # `die` has this turn's roll in each world.
    die: Array

    @property
    def worlds(self) -> int:
        return len(self.die)

    @property
    def players(self) -> int:
        return self.layout.setup.players

    @property
    def turns_left(self) -> int:
        """The number of turns after this one, or -1 once the game is over."""
        return len(self.layout.setup.schedule) - self.turn - 1

    @property
    def in_endgame(self) -> bool:
        return self.turns_left < ENDGAME_TURNS

    @property
    def passes(self) -> int:
        """How many times the hands have been passed in this round.

        A seat has held, and so knows, the hands of that many seats on its left.
        """
        return self.layout.setup.schedule[self.turn].turn_in_round

    @property
    def left_in_round(self) -> int:
        """The number of turns after this one in the same round."""
        setup = self.layout.setup
        return setup.round_lengths[setup.schedule[self.turn].round] - self.passes - 1

    def take(self, worlds: Array) -> "Batch":
        """A batch of the worlds with these indices, which may repeat."""
        zoos = (self.worlds * np.arange(self.players)[:, None] + worlds).ravel()
        return self._replace(
            zoos=self.zoos.take(zoos),
            hands=self.hands.take(zoos, 1),
            bag=self.bag.take(worlds, 1),
            die=self.die.take(worlds),
        )

    def distinct(self) -> tuple["Batch", Array]:
        """A batch without duplicate worlds, and the index in it of each world of this batch."""
        *zoos, nests = self.zoos
        parts = *zoos, *divmod(nests, 256), self.hands, self.bag, self.die
        rows = np.vstack([part.astype(np.int8).reshape(-1, self.worlds) for part in parts]).T.copy()
        _, first, like = np.unique(rows.view(f"V{rows.shape[1]}").ravel(), True, True)
        return self.take(first), like

    def along(self, by_zoo: Array, places: int) -> Array:
        """Shift a per-zoo array so that each zoo gets the entry `places` seats to its left."""
        cut = places % self.players * self.worlds
        return np.concatenate((by_zoo[..., cut:], by_zoo[..., :cut]), axis=-1)

    def to_roller(self) -> Array:
        """For each zoo, how many seats to its left the roller sits."""
        roller = self.layout.setup.roller(self.turn) - self.first
        return np.repeat((roller - np.arange(self.players)) % self.players, self.worlds)

    def around(self) -> Around:
        """For each zoo, the counts from the other zoos of its world that its score depends on."""
        own, nests = count(self.zoos.held), self.layout.nests
        others = [self.along(own, places) for places in range(1, self.players)]
        flown = nests.size.take(self.zoos.nests) if nests else np.zeros_like(own[0])
        return Around(np.maximum.reduce(others), others[-1], self.along(flown, 1))

    def dice(self) -> Array:
        """For each zoo, the roll that its player must obey, which is `FREE` for the roller."""
        return np.where(self.to_roller() == 0, FREE, np.tile(self.die, self.players))

    def unseen(self) -> Array:
        """By species and zoo, the pieces in the bag or in hands that its player has not held."""
        unseen = np.tile(self.bag, self.players)
        for places in range(self.passes + 1, self.players):
            unseen += self.along(self.hands, places)
        return unseen

    def options(self, seats: int) -> Options:
        """The moves open to the first `seats` seats."""
        size = seats * self.worlds
        zoos = Zoos(*(part[..., :size] for part in self.zoos))
        return self.layout.options(zoos, self.hands[:, :size], self.dice()[:size], self.turns_left)

    def after(self, picks: Options, draws: Draws) -> "Batch":
        """The next turn, once each zoo has made its pick."""
        turn, hands, bag = self.turn + 1, self.along(picks.passed, -1), self.bag
        if turn in draws.hands:
            hands, bag = draws.hands[turn].reshape(KINDS, -1), bag - count(draws.hands[turn], 1)
        die = draws.dice[turn] if self.turns_left else self.die
        return Batch(self.layout, turn, self.first, picks.zoos, hands, bag, die)

    def final_points(self) -> Array:
        """The points by line and zoo if the game ends here, after the best Quarantine moves."""
        return self.layout.final_points(self.zoos, self.around())
