"""Ways that the hidden part of a game could be, given the hands that are known."""

from collections import Counter
from collections.abc import Mapping
from random import Random

import numpy as np

from rules.bots.judge.arrays import FACES, FREE, KINDS, Array, columns, count, tally
from rules.bots.judge.tables import Draws, Tables
from rules.bots.judge.zoos import layout_of
from rules.bots.notebook import notebook, unplaced
from rules.deal import Hand
from rules.view import PublicView, View


def known_hands(view: View) -> dict[int, Hand]:
    return {hand.holder: hand.pieces for hand in notebook(view).hands}


def as_known(public: PublicView, first: int, known: Mapping[int, Hand]) -> Tables:
    """One world, with the hands that are not known still in the bag."""
    layout, players = layout_of(public.setup), public.setup.players
    seats = [(first + places) % players for places in range(players)]
    unseen = unplaced(public) - Counter(piece for hand in known.values() for piece in hand)
    return Tables(
        layout,
        public.turn,
        first,
        layout.encode([public.zoos[seat] for seat in seats]),
        columns(tally(known.get(seat, ())) for seat in seats),
        columns([tally(unseen.elements())]),
        np.array([FACES.index(public.die) if public.die else FREE]),
    )


def imagine(known: Tables, worlds: int, rng: Random) -> tuple[Tables, Draws]:
    """Worlds with every empty hand and later round dealt from the bag."""
    setup, players = known.layout.setup, known.players
    pieces = np.repeat(np.arange(KINDS), known.bag[:, 0])
    bag = pieces[_shuffles(rng, worlds, len(pieces)).T]

    def draw(size: int) -> Array:
        nonlocal bag
        drawn, bag = bag[:size], bag[size:]
        return count(drawn == np.arange(KINDS)[:, None, None], 1)

    tables, sizes = known.repeated(worlds), count(known.hands)
    hands, left = tables.hands.reshape(KINDS, players, worlds), tables.bag
    for seat in np.flatnonzero(sizes == 0):
        hands[:, seat] = draw(sizes.max() or setup.hand_sizes[setup.schedule[known.turn].round])
        left -= hands[:, seat]
    later = {
        turn: np.stack([draw(setup.hand_sizes[moment.round]) for _ in range(players)], 1)
        for turn, moment in enumerate(setup.schedule)
        if turn > known.turn and not moment.turn_in_round
    }
    # On each turn every face comes up equally often, which steadies the mean.
    return tables, Draws(later, _shuffles(rng, len(setup.schedule), worlds) % FREE)


def _shuffles(rng: Random, rows: int, size: int) -> Array:
    # NumPy's own generators may change between versions, and so may its unstable sorts.
    keys = np.frombuffer(rng.randbytes(4 * rows * size), "<u4").reshape(rows, size)
    return keys.argsort(axis=1, kind="stable")
