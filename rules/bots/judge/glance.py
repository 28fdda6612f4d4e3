"""A glance: the network's forecasts for one seat's moves, with no search."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import Array, columns, tally
from rules.bots.judge.batch import Batch
from rules.bots.judge.features import see
from rules.bots.judge.network import lead_weights, network_for
from rules.bots.judge.worlds import as_known, known_hands
from rules.bots.judge.zoos import Options, layout_of
from rules.marina import Swim
from rules.moves import Move, Step
from rules.species import PTERODACTYL, Species
from rules.steps import apply, hand_after, placed_species
from rules.view import View

# A board with many forks can offer thousands of ways to swim. Only this many are looked at.
_SWIMS = 6


class Glance(NamedTuple):
    """Some moves of one seat, with the network's forecast for each.

    `batch` is the one world that the seat knows, and `options` has the same moves as arrays.
    """

    batch: Batch
    moves: list[Move]
    options: Options
    forecasts: Array

    def leads(self) -> dict[Move, float]:
        """Each move's expected lead over the others' mean, best first. Tied moves stay in order."""
        leads = self.forecasts @ lead_weights(self.batch.layout) / (self.batch.players - 1)
        return dict(sorted(zip(self.moves, leads.tolist(), strict=True), key=lambda pair: -pair[1]))

    def options_of(self, moves: Sequence[Move]) -> Options:
        """The array form of these moves, which must be among `self.moves`."""
        return self.options.take(np.array([self.moves.index(move) for move in moves]))


def glance(view: View, moves: Sequence[Move] = ()) -> Glance:
    """Run the network on `moves`, or by default on every move that is worth considering.

    This function cannot be used for the Quarantine move.
    """
    moves = list(moves) or _moves(view)
    batch = as_known(view.public, view.seat, known_hands(view))
    options = Options(
        np.zeros(len(moves), np.intp),
        batch.layout.encode([apply(view.zoo, move) for move in moves]),
        columns(tally(hand_after(view.hand, move)) for move in moves),
    )
    network = network_for(view.zoo.side, batch.in_endgame)
    return Glance(batch, moves, options, network.forecast(see(batch, options)))


def _moves(view: View) -> list[Move]:
    """Every complete legal move, but with only the most promising swims for each placement."""
    setup, moves = view.public.setup, view.options()
    if PTERODACTYL in view.hand:
        hatched = (view.options(m) if view.step(m) is Step.HATCH else [m] for m in moves)
        moves = [move for ways in hatched for move in ways]
    if (marina := setup.marina) and (waters := layout_of(setup).waters):
        turns_left = len(setup.schedule) - view.public.turn - 1
        worth = dict(zip(waters.ids, waters.worth[turns_left].tolist(), strict=True))

        @cache
        def swims(placed: Species) -> Sequence[Swim | None]:
            ways = marina.swims(view.zoo.plesiosaurs(), placed)
            ways.sort(key=lambda swim: sum(n * (worth[at] - worth[to]) for at, to, n in swim))
            return [*ways[:_SWIMS]] or [None]

        moves = [m._replace(swim=swim) for m in moves for swim in swims(placed_species(m))]
    return [whole for move in moves for whole in view.options(move)] if setup.discards else moves
