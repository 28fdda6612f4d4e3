"""The network's inputs for a move: only what its seat may know, as flags and small counts."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, FREE, REX, Array, at_least, count, stacked
from rules.bots.judge.batch import Batch
from rules.bots.judge.outlook import Lists, outlook
from rules.bots.judge.sides import Around
from rules.bots.judge.zoos import Layout, Options, Zoos
from rules.scoring import MARINA_LINE
from rules.setup import MAX_PLAYERS

# An expansion board's points are capped at this in the inputs, so that a home-made board with huge
# scores cannot swamp the other features.
_MOST_POINTS = 40
_CHAIRS = MAX_PLAYERS - 1


class Features(NamedTuple):
    """Inputs to the network: those given for each base species, and those shared by all species."""

    # `species` is by feature, base species and zoo, and `shared` is by feature and zoo.
    species: Array
    shared: Array


class NetworkInputs(NamedTuple):
    """Everything that the network is given about the moves of one or more seats."""

    # `own` has the features of what each move results in. `rest` has, for each zoo, the features
    # that are the same whichever move it makes. `owner` has the index in `rest` of each move's zoo.
    own: Features
    rest: Features
    owner: Array
    # `banked` has the points that can already be counted on, by move: first on each of the seat's
    # own lines, and then for each chair. The network forecasts only what is added to these.
    banked: Array


def chairs(players: int) -> tuple[int, ...]:
    """For each of the network's four chairs, how many seats to the left its rival sits.

    A chair is a fixed position for a rival in the network's inputs and outputs, and gets 0 if it is
    empty. The first chair is always the left neighbour and the last is the right neighbour,
    whatever the size of the table.
    """
    return 1, *(places if places < players - 1 else 0 for places in range(2, _CHAIRS)), players - 1


def see(batch: Batch, options: Options) -> NetworkInputs:
    """Build the network's inputs for these moves in this batch."""
    layout, owner, left = batch.layout, options.owner, batch.turns_left
    around = batch.around()
    near = around.take(owner)
    totals = _banked(layout, batch.zoos, around, left).sum(axis=0)
    rivals = np.array([batch.along(totals, places) for places in chairs(batch.players)])
    banked = np.concatenate((_banked(layout, options.zoos, near, left), rivals.take(owner, 1)))
    species, shared = _zoo(layout, options.zoos, options.passed, near, left)
    returns = batch.left_in_round >= batch.players
    species.append(at_least(options.passed[:BASE] * returns, 1, 2, 3))
    parts = (species, shared), _rest(batch, around)
    for part, more in zip(parts, outlook(batch, options, around), strict=True):
        part[0].extend(more[0])
        part[1].extend(more[1])
    own, rest = (
        Features(stacked(species, BASE, size), stacked(shared, size))
        for (species, shared), size in zip(parts, (len(owner), len(totals)), strict=True)
    )
    return NetworkInputs(
        own, Features(*(part[..., : owner[-1] + 1] for part in rest)), owner, banked.T
    )


def _banked(layout: Layout, zoos: Zoos, around: Around, turns_left: int) -> Array:
    """The points that can be counted on, by line and zoo.

    Unsettled lines count as zero, and Plesiosaurs count for what they are likely to end with.
    """
    points = layout.points(zoos, around)
    points[[layout.lines.index(line) for line in layout.side.unsettled]] = 0
    if waters := layout.waters:
        promise = (waters.worth[turns_left] - waters.points) @ zoos.afloat
        points[layout.lines.index(MARINA_LINE)] += promise
    return points


def _zoo(layout: Layout, zoos: Zoos, hands: Array, around: Around, turns_left: int) -> Lists:
    """The features of each zoo and its player's hand. The hand comes first in both lists."""
    side, held, size = layout.side, zoos.held, len(zoos.nests)
    species = [at_least(hands[:BASE], 1, 2, 3), *side.features(held, around)]
    shared = [at_least(hands[BASE:], 1, 2, 3), side.by_pen(held[:, REX]) > 0]
    for pen, inside in zip(side.pens, side.by_pen(count(held, 1)), strict=True):
        shared.append(at_least(inside, *range(1, (pen.capacity or 2) + 1)))

    if waters := layout.waters:
        afloat = zoos.afloat.astype(np.float32)
        promise = waters.worth[turns_left] - waters.points
        gains = (waters.gain, waters.later_gain)
        species += [_points(2 * gain[turns_left].T @ afloat) for gain in gains]
        shared += [_points(promise @ afloat), zoos.afloat[0], count(zoos.afloat)]
    else:
        species.append(np.zeros((2, BASE, size), np.int8))
        shared.append(np.zeros((3, size), np.int8))

    if nests := layout.nests:
        hoped = nests.per_species_open + nests.per_species_free
        species += [
            zoos.eggs,
            *(_points(t).take(zoos.nests, 1) for t in (nests.per_species, hoped)),
        ]
        by_nests = (nests.prospects, nests.per_neighbour, nests.ignores_die, nests.size)
        shared += [_points(values).take(zoos.nests, -1) for values in by_nests]
    else:
        species.append(np.zeros((3, BASE, size), np.int8))
        shared.append(np.zeros((11, size), np.int8))
    return species, shared


def _rest(batch: Batch, around: Around) -> Lists:
    """The features that no move changes: all zoos before the move, the pieces, die and turn."""
    layout, players, left = batch.layout, batch.players, batch.turns_left
    setup, size = layout.setup, len(batch.zoos.nests)
    round_, passes = setup.schedule[batch.turn]
    last_round, to_come = round_ == len(setup.hand_sizes) - 1, batch.left_in_round

    zoo_species, zoo_shared = _zoo(layout, batch.zoos, batch.hands, around, left)
    each = Features(stacked(zoo_species, BASE, size), stacked(zoo_shared, size))
    species: list[Array] = []
    shared: list[Array] = []
    for places in chairs(players):
        for found, part, hand in zip((species, shared), each, (3, 6), strict=True):
            found.append(batch.along(part, places) if places else np.zeros_like(part))
            # A seat knows only the hands that have passed through its own.
            if places > passes:
                found[-1][:hand] = 0

    unseen, coming = batch.unseen(), np.zeros_like(batch.hands)
    for places in range(1, players):
        if players - to_come <= places <= passes:
            coming += batch.along(batch.hands, places)
    species += [
        at_least(unseen[:BASE], 1, 2, 3, 4, 5, 6, 7, 8),
        at_least(unseen[:BASE] * last_round, 1, 2, 3, 4),
        at_least(coming[:BASE], 1, 2, 3),
    ]
    to_roller = batch.to_roller()
    shared += [
        at_least(unseen[BASE:], 1, 2, 3, 4, 6, 8),
        coming[BASE:],
        to_roller == np.arange(MAX_PLAYERS)[:, None],
        (to_roller + np.arange(1, 4)[:, None]) % players == 0,
        np.tile(batch.die, players) == np.arange(FREE)[:, None],
        # How many of the turns to come this seat rolls.
        ((left + to_roller) // players).astype(np.int8),
    ]

    # `fresh` is what a Plesiosaur that is yet to be picked would bring, and `openers` is how much
    # placing each species would then add to it.
    fresh, openers = 0, np.zeros((2, BASE))
    if waters := layout.waters:
        fresh = int(min(2 * waters.worth[left, 0], _MOST_POINTS))
        openers = 4 * np.array([waters.gain[left, 0], waters.later_gain[left, 0]])
    kinds = np.vstack((_points(openers), np.arange(BASE) == REX))
    moment = [
        *(left == turns for turns in range(14)),
        *(left > turns for turns in range(0, 12, 2)),
        *(to_come == turns for turns in range(7)),
        *(players == seats for seats in range(2, MAX_PLAYERS + 1)),
        *(0 < places <= passes for places in chairs(players)),
        *(last_round, bool(layout.waters), bool(layout.nests), fresh, 1),
    ]
    species.append(kinds[..., None].repeat(size, -1))
    shared.append(np.array(moment, np.int8).repeat(size))
    return species, shared


def _points(points: Array) -> Array:
    whole: Array = np.minimum(points, _MOST_POINTS).astype(np.int8)
    return whole
