"""Imagining worlds: random guesses at the hidden part of a game that fit the known hands."""

from collections import Counter
from collections.abc import Mapping
from math import prod
from random import Random

import numpy as np

from rules.bots.judge.arrays import FACES, FREE, KINDS, Array, columns, count, tally
from rules.bots.judge.batch import Batch, Draws
from rules.bots.judge.zoos import layout_of
from rules.bots.notebook import notebook, unplaced
from rules.deal import Hand
from rules.setup import MAX_PLAYERS
from rules.view import PublicView, View

# Nobody knows which of two nearly level pieces a rival will take. So in each world a rival likes
# each species by up to this many points.
_LIKING = 1.5


def known_hands(view: View) -> dict[int, Hand]:
    """The hands whose contents this seat can work out, by the seat that holds each."""
    return {hand.holder: hand.pieces for hand in notebook(view).hands}


def as_known(public: PublicView, first: int, known: Mapping[int, Hand]) -> Batch:
    """A batch of one world with only the `known` hands dealt; the rest are still in the bag.

    `first` is the seat that comes first in the batch.
    """
    layout, players = layout_of(public.setup), public.setup.players
    seats = [(first + places) % players for places in range(players)]
    unseen = unplaced(public) - Counter(piece for hand in known.values() for piece in hand)
    return Batch(
        layout,
        public.turn,
        first,
        layout.encode([public.zoos[seat] for seat in seats]),
        columns(tally(known.get(seat, ())) for seat in seats),
        columns([tally(unseen.elements())]),
        np.array([FACES.index(public.die) if public.die else FREE]),
    )


def imagine(known: Batch, worlds: int, rng: Random) -> tuple[Batch, Draws]:
    """Make `worlds` random worlds from the one world in `known`, with the draws for their futures.

    Every empty hand and every later round is dealt from the bag. `worlds` must be a multiple of the
    number of faces on the die.
    """
    setup, players = known.layout.setup, known.players
    pieces = np.repeat(np.arange(KINDS), known.bag[:, 0])
    bag = pieces[_shuffles(rng, worlds, len(pieces)).T]

    def draw(size: int) -> Array:
        nonlocal bag
        drawn, bag = bag[:size], bag[size:]
        return count(drawn == np.arange(KINDS)[:, None, None], 1)

    batch, sizes = known.take(np.zeros(worlds, int)), count(known.hands)
    hands, left = batch.hands.reshape(KINDS, players, worlds), batch.bag
    for seat in np.flatnonzero(sizes == 0):
        hands[:, seat] = draw(sizes.max() or setup.hand_sizes[setup.schedule[known.turn].round])
        left -= hands[:, seat]
    later = {
        turn: np.stack([draw(setup.hand_sizes[moment.round]) for _ in range(players)], 1)
        for turn, moment in enumerate(setup.schedule)
        if turn > known.turn and not moment.turn_in_round
    }
    # Each face comes up once in every six worlds, and each pair of faces for the next two rolls
    # once in 36, which steadies the mean.
    turns, each = len(setup.schedule), np.arange(worlds)
    dice = _shuffles(rng, turns * worlds // FREE, FREE).reshape(turns, worlds)
    dice[known.turn + 1 : known.turn + 2] = each % FREE
    dice[known.turn + 2 : known.turn + 3] = (each + each // FREE) % FREE
    # Likings are drawn for only `MAX_PLAYERS` turns, because a rollout never goes further.
    ahead = range(known.turn, known.turn + MAX_PLAYERS)
    size = KINDS, players, worlds
    likings = {turn: _LIKING / 256 * _bytes(rng, *size) for turn in ahead}
    for by_seat in likings.values():
        by_seat[:, 0] = 0
    return batch, Draws(later, dice, likings)


def _bytes(rng: Random, *shape: int) -> Array:
    return np.frombuffer(rng.randbytes(prod(shape)), np.uint8).reshape(shape)


def _shuffles(rng: Random, rows: int, size: int) -> Array:
    """An array of `rows` random permutations of `range(size)`."""
    # The keys come from Python's generator and the sort is stable, because NumPy's own generators
    # and unstable sorts may change between versions.
    keys = np.frombuffer(rng.randbytes(4 * rows * size), "<u4").reshape(rows, size)
    return keys.argsort(axis=1, kind="stable")
