"""The network's inputs about the next turns: what each piece would score, and who may get it."""

import numpy as np

from rules.bots.judge.arrays import BASE, FREE, KINDS, PLE, PTE, REX, Array, at_least, count
from rules.bots.judge.batch import Batch
from rules.bots.judge.sides import Around, Rivals
from rules.bots.judge.zoos import Layout, Options, Zoos
from rules.scoring import TREX_BONUS

# Gains are given to the network in half points, and are capped at this many halves.
_MOST = 40

# `Lists` is two lists of features: those by base species, and those shared by all species.
Lists = tuple[list[Array], list[Array]]


def outlook(batch: Batch, options: Options, around: Around) -> tuple[Lists, Lists]:
    """The features that look ahead, as a pair: those of each move, and those of each zoo.

    The dictionaries inside are keyed by how many seats to the left a rival sits.
    """
    layout, along, right = batch.layout, batch.along, batch.players - 1
    left, to_come, unseen = batch.turns_left, batch.left_in_round, batch.unseen()
    may_hold = {
        places: along(batch.hands, places) if places <= batch.passes else unseen
        for places in range(1, batch.players)
    }

    def by_move(by_zoo: Array) -> Array:
        return by_zoo.take(options.owner, -1)

    def coming(turns: int) -> Array:
        """The pieces that may be in the hand that each seat holds `turns` turns from this one.

        The counts are zero after the game's end, and for the hand that the seat itself passes on.
        """
        if to_come < turns <= left:
            return unseen
        return may_hold.get(batch.players - turns, 0 * unseen) * (turns <= left)

    by_roll, rolls_next = _gains(layout, batch.zoos, around, left), batch.to_roller() == right
    now = np.take_along_axis(by_roll, batch.dice()[None, None], 0)[0]
    soon = _before_the_roll(by_roll, rolls_next) * (left > 0)
    best = {places: _most(along(now, places), hand) for places, hand in may_hold.items()}
    # Each rival is assumed to pick the species that would score most for them on this turn.
    picks = {p: (hand > 0) & (along(now, p) == best[p]) for p, hand in may_hold.items()}
    first, second = coming(1), coming(2)
    left_over = first - picks[right] * (to_come > 0)
    rest_species = [
        *(along(gains, places) for gains in (now, soon) for places in (1, right)),
        *(picks[1], picks[right], count(np.array([*picks.values()]))),
        *(*at_least(first, 1, 2), left_over > 0, *at_least(second, 1, 2, 3)),
    ]
    rest_shared = [count(np.array([*best.values()]) // 4) // right, best[1], best[right]]

    near, rolls_next = around.take(options.owner), by_move(rolls_next)
    by_roll = _gains(layout, options.zoos, near, max(left - 1, 0)) * (left > 0)
    gain, passed = _before_the_roll(by_roll, rolls_next), options.passed * (to_come > 0)
    left_over, first, second = map(by_move, (left_over, first, second))
    offers = [
        *((gain, hand) for hand in (left_over, first, second)),
        (by_move(along(soon, 1)), passed),
        (gain, passed * (to_come >= batch.players)),
    ]
    own_species = [gain, *(worth * (hand > 0) for worth, hand in offers)]
    own_shared = [
        *(_most(*offer) for offer in offers),
        -_most(-gain, first),
        # With two good pieces to come, one may fit whatever is rolled.
        _before_the_roll(_most(by_roll, left_over), rolls_next),
    ]
    own, rest = _split(own_species, own_shared), _split(rest_species, rest_shared)
    rivals = _rivals(batch, options, may_hold, picks)
    own[0].extend(layout.side.contests(options.zoos.held, rivals))
    return own, rest


def _split(by_species: list[Array], shared: list[Array]) -> Lists:
    """Sort features into `Lists`, moving the expansion species' rows to the shared features.

    The network treats only the base species as interchangeable.
    """
    return [each[:BASE] for each in by_species], [*shared, *(each[BASE:] for each in by_species)]


def _rivals(
    batch: Batch, options: Options, may_hold: dict[int, Array], picks: dict[int, Array]
) -> Rivals:
    """Estimate, for each move, how many of each species the rivals will have."""
    to_come, zoos, owner = batch.left_in_round, count(batch.zoos.held), options.owner
    passed = (options.passed[:BASE] > 0) & (to_come > 0)
    later = np.minimum(batch.unseen()[:BASE], batch.turns_left - to_come)
    contested = batch.zoos.held[batch.layout.side.contested]
    likely, possible, kings = [], [], []
    for places, pick in picks.items():
        reaching = {(places - turns) % batch.players for turns in range(to_come + 1)} - {0}
        on_offer = count(np.array([may_hold[holder][:BASE] > 0 for holder in reaching]))
        has = batch.along(zoos, places)
        likely.append((has + pick[:BASE]).take(owner, -1))
        possible.append((has + on_offer + later).take(owner, -1) + passed * (places <= to_come))
        kings.append(batch.along(contested, places) * (has + pick[:BASE]))
    return Rivals(
        most=np.array([np.max([likely[0] + passed, *likely[1:]], 0), np.max(possible, 0)]),
        on_right=np.array([likely[-1], possible[-1]]),
        king=np.max(kings, 0).take(owner, -1),
        lookout_on_left=batch.along(contested, 1).take(owner, -1),
    )


def _gains(layout: Layout, zoos: Zoos, around: Around, turns_left: int) -> Array:
    """The most that placing one piece would add, in half points, by roll, species and zoo."""
    side, held = layout.side, zoos.held
    by_spot, anywhere = side.gains(held, around)
    by_pen = np.array([by_spot[span].max(axis=0) for span in side.spans])
    first_trex = (side.by_pen(held[:, REX]) == 0) & (by_pen[:, REX] > 0)
    by_pen[:, REX] += np.int8(TREX_BONUS) * first_trex
    states = zip(side.allowed, side.states(held), strict=True)
    allowed = np.array([by_state.take(state, 1) for by_state, state in states])
    if nests := layout.nests:
        allowed |= nests.ignores_die.take(zoos.nests)
        anywhere = anywhere + nests.per_species.take(zoos.nests, 1)
    gains = np.zeros((FREE + 1, KINDS, len(zoos.nests)), np.int8)
    if waters := layout.waters:
        anywhere = anywhere + waters.gain[turns_left].T @ zoos.afloat.astype(np.float32)
        gains[:, PLE] = _halves(waters.worth[turns_left, 0])
    best = np.maximum((allowed[:, :, None] * by_pen[:, None]).max(axis=0), by_spot[-1])
    gains[:, :BASE] = np.minimum(2 * best + _halves(anywhere), _MOST)
    if nests := layout.nests:
        hatched = _most(gains[FREE, :BASE], zoos.eggs) / 2
        by_nest = nests.gains(count(held), around.pterodactyls_on_left, hatched)
        gains[:, PTE] = _halves((by_nest * nests.open.take(zoos.nests, 1)).max(axis=0))
    return gains


def _halves(points: Array) -> Array:
    halves: Array = np.minimum(2 * points, _MOST).astype(np.int8)
    return halves


def _before_the_roll(by_roll: Array, free: Array) -> Array:
    """The mean gain over the die's faces, or the gain with no die for zoos that are `free`."""
    mean = (np.add.reduce(by_roll[:FREE], 0, np.int16) // FREE).astype(np.int8)
    gains: Array = np.where(free, by_roll[FREE], mean)
    return gains


def _most(worth: Array, hand: Array) -> Array:
    """The highest `worth` among the species in a hand, or 0 if the hand is empty."""
    there, lift = hand > 0, np.int8(2 * _MOST)
    most: Array = ((worth + lift) * there).max(axis=-2) - lift * there.any(axis=0)
    return most
