"""Playing each candidate move to the end of the game, in the same worlds for all of them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rules.bots.outlook import unplaced
from rules.bots.search.appraisal import appraisal
from rules.bots.search.arrays import KINDS, ONE_OF, Array, tally
from rules.bots.search.batch import Layout, Zoos
from rules.bots.search.policy import Policy
from rules.bots.search.worlds import Worlds
from rules.moves import Move
from rules.setup import Setup
from rules.steps import hand_after
from rules.view import View


@lru_cache(maxsize=8)
def policy_for(setup: Setup) -> Policy:
    return Policy(Layout(setup), appraisal(setup.side))


def leads(view: View, moves: Sequence[Move], worlds: Worlds) -> Array:
    """By move and world: the sum of this seat's final leads over each of the others."""
    scores = final_scores(view, moves, worlds).astype(np.int64)
    lead: Array = len(scores) * scores[view.seat] - scores.sum(axis=0)
    return lead


def final_scores(view: View, moves: Sequence[Move], worlds: Worlds) -> Array:
    """By seat, move and world."""
    setup, now = view.public.setup, view.public.turn
    policy = policy_for(setup)
    zoos, hands = _after_this_turn(policy, view, moves, worlds)

    def for_each_move(by_seat: Array) -> Array:
        return by_seat[:, None].repeat(len(moves), axis=1).reshape(-1, KINDS)

    for turn in range(now + 1, len(setup.schedule)):
        dealt = worlds.hands.get(turn)
        hands = policy.layout.from_seat(hands, -1) if dealt is None else for_each_move(dealt)
        left = hands.reshape(setup.players, len(moves), -1, KINDS).sum(axis=0, dtype=np.int16)
        for later, dealt in worlds.hands.items():
            if later > turn:
                left += dealt.sum(axis=0, dtype=np.int16)
        die, whim = np.tile(worlds.dice[turn], len(moves)), for_each_move(worlds.whims[turn])
        hands = _play_turn(policy, zoos, hands, turn, die, left.reshape(-1, KINDS), whim)
    policy.rehouse(zoos)
    return policy.layout.scores(zoos).reshape(setup.players, len(moves), -1)


def _after_this_turn(
    policy: Policy, view: View, moves: Sequence[Move], worlds: Worlds
) -> tuple[Zoos, Array]:
    """The others pick without seeing our move, so their turn is played once for all of ours."""
    public, count, encode = view.public, worlds.size, policy.layout.encode
    seats, turn = public.setup.players, public.turn
    zoos = encode(public.zoos).take(np.arange(seats).repeat(count))
    left = np.full((count, KINDS), tally(unplaced(public).elements()))
    held, whim = worlds.hands[turn].reshape(-1, KINDS), worlds.whims[turn].reshape(-1, KINDS)
    held = _play_turn(policy, zoos, held, turn, worlds.dice[turn], left, whim)

    own_zoos = encode([view.zoo_after(move) for move in moves])
    own_hands = np.array([tally(hand_after(view.hand, move)) for move in moves], np.int16)
    rows = np.arange(seats * count).reshape(seats, 1, count).repeat(len(moves), axis=1)
    rows[view.seat] = seats * count + np.arange(len(moves))[:, None]
    order = rows.reshape(-1)
    return zoos.joined(own_zoos).take(order), np.concatenate((held, own_hands)).take(order, axis=0)


def _play_turn(
    policy: Policy, zoos: Zoos, hands: Array, turn: int, die: Array, left: Array, whim: Array
) -> Array:
    """Changes the zoos, and returns what is left of the hands."""
    picks = policy.pick(zoos, hands, turn, die, left, whim)
    policy.play(zoos, picks, turn)
    hands = hands - ONE_OF.take(picks.piece, axis=0)
    return hands if picks.discard is None else hands - ONE_OF.take(picks.discard, axis=0)
