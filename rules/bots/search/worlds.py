"""Ways that the hidden part of the game could be, given all that one seat has seen."""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from rules.bots.features import TICKS
from rules.bots.outlook import unplaced
from rules.bots.search.arrays import FREE, KINDS, ONE_OF, ROLLS, Array, random_words, tally
from rules.deal import Hand
from rules.species import SPECIES_ORDER
from rules.steps import hand_after
from rules.view import View

# How far a player in a play-out may misjudge a piece. We cannot know the others' minds, and our
# own later moves get only enough to break ties.
_OTHERS_WHIM = 2 * TICKS
_OWN_WHIM = 2


class Worlds(NamedTuple):
    # By the turn on which they are picked up: hands by seat, world and species.
    hands: dict[int, Array]
    # By turn and world.
    dice: Array
    # By turn, seat, world and species.
    whims: Array

    @property
    def size(self) -> int:
        return int(self.dice.shape[1])


def known_hands(view: View) -> dict[int, Hand]:
    """By seat: this hand, and those that passed through it, less what was since played."""
    public, setup = view.public, view.public.setup
    known = {view.seat: view.hand}
    for passes in range(1, min(setup.schedule[public.turn].turn_in_round + 1, setup.players)):
        hand, seat = view.seen[-passes], view.seat
        for moves in public.moves[-passes:]:
            hand, seat = hand_after(hand, moves[seat]), setup.left_of(seat)
        known[seat] = hand
    return known


def imagine(view: View, count: int, rng: Random) -> Worlds:
    public, setup = view.public, view.public.setup
    known = known_hands(view)
    unseen = unplaced(public) - Counter(piece for hand in known.values() for piece in hand)
    pieces = np.array(sorted(SPECIES_ORDER[piece] for piece in unseen.elements()), np.intp)
    keys = random_words(rng, count, len(pieces))
    bag = pieces[keys.argsort(axis=1, kind="stable")].T

    def draw(size: int) -> Array:
        nonlocal bag
        drawn, bag = bag[:size], bag[size:]
        hand: Array = ONE_OF.take(drawn, axis=0).sum(axis=0, dtype=np.int16)
        return hand

    seats = range(setup.players)
    held = [
        np.full((count, KINDS), tally(known[seat]), np.int16)
        if seat in known
        else draw(len(view.hand))
        for seat in seats
    ]
    hands = {public.turn: np.stack(held)}
    for turn, moment in enumerate(setup.schedule):
        if turn > public.turn and not moment.turn_in_round:
            hands[turn] = np.stack([draw(setup.hand_sizes[moment.round]) for _ in seats])

    turns = len(setup.schedule)
    dice = (random_words(rng, turns, count) % FREE).astype(np.intp)
    dice[public.turn] = ROLLS.index(public.die)
    whims = np.zeros((turns, setup.players, count, KINDS), np.int16)
    whims[public.turn :] = random_words(rng, *whims[public.turn :].shape) & _OTHERS_WHIM - 1
    whims[:, view.seat] &= _OWN_WHIM - 1
    return Worlds(hands, dice, whims)
