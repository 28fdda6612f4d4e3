"""Games that the network plays against itself, as lessons in how each pick turned out."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, FREE, KINDS, columns, count, tally
from rules.bots.judge.features import Features, chairs, see
from rules.bots.judge.network import UNIT, lead_weights
from rules.bots.judge.tables import Draws, Tables, best_of_each
from rules.bots.judge.zoos import Layout
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.marina import Bridge, Marina, Segment
from rules.mountain import Effect, Mountain, Nest
from rules.places import RIVER
from rules.setup import EGGS_EACH, Setup
from rules.species import BASE_SPECIES
from rules.zoo import Zoo

# One pick in so many is any move at all, so that the network also knows poor zoos.
WILD = 40


class Lessons(NamedTuple):
    # By species, lesson and feature; the rest are by lesson.
    species: np.ndarray
    shared: np.ndarray
    target: np.ndarray
    # What each output counts for in the lead.
    lead: np.ndarray


def any_setup(side, rng):
    """Half the tables have no expansion. Of the boards, two in five are made up."""
    players = rng.choices((2, 3, 4, 5), (3, 3, 5, 2))[0]
    swims, flies = rng.choices(((0, 0), (1, 0), (0, 1), (1, 1)), (3, 1, 1, 1))[0]
    marina = mountain = None
    if swims:
        name = rng.choices(("straight", "fork", None), (3, 3, 4))[0]
        marina = shipped_marina(name) if name else any_marina(rng)
    if flies:
        name = rng.choices(("ridge", "crater", None), (3, 3, 4))[0]
        mountain = shipped_mountain(name) if name else any_mountain(rng)
    return Setup(players, side, marina, mountain)


def any_marina(rng):
    points, bridges = {RIVER: 1}, []
    for number in range(rng.randint(1, 6)):
        source = rng.choice(list(points)[-2:])
        species = tuple(rng.sample(BASE_SPECIES, rng.choice((1, 1, 2, 2, 3))))
        bridges.append(Bridge(source, str(number), species))
        points[str(number)] = max(points[source] + rng.randint(-1, 5), 0)
    del points[RIVER]
    return Marina("", False, tuple(Segment(*each) for each in points.items()), tuple(bridges))


def any_mountain(rng):
    nests = []
    for number in range(rng.randint(1, 7)):
        earlier = [nest.id for nest in nests[-3:]]
        after = tuple(rng.sample(earlier, min(rng.choice((0, 1, 1, 2)), number)))
        effect = rng.choice((*Effect, Effect.POINTS))
        most = {Effect.POINTS: 10, Effect.HATCH: 0, Effect.IGNORE_DIE: 0}.get(effect, 3)
        species = rng.choice(BASE_SPECIES) if effect is Effect.PER_SPECIES else None
        nests.append(Nest(str(number), effect, after, rng.randint(min(most, 1), most), species))
    return Mountain("", False, tuple(nests))


def new_games(setup, games, chance):
    """The first turn of so many games, and their draws."""
    layout, players = Layout(setup), setup.players
    everything = tally(setup.pieces().elements())
    pieces = np.repeat(np.arange(KINDS), everything)[:, None].repeat(games, 1)

    def dealt(start, size):
        drawn = pieces[start : start + size * players].reshape(size, players, games)
        return count(drawn == np.arange(KINDS)[:, None, None, None], 1)

    zoos = layout.encode([Zoo.empty(setup.side)]).take(np.zeros(players * games, int))
    drawn = 0
    if setup.mountain:
        base, drawn = sum(everything[:BASE]), EGGS_EACH * players
        pieces[:base] = chance.permuted(pieces[:base], axis=0)
        zoos.eggs[:] = dealt(0, EGGS_EACH)[:BASE].reshape(BASE, -1)
    pieces[drawn:] = chance.permuted(pieces[drawn:], axis=0)
    hands = {}
    for turn, moment in enumerate(setup.schedule):
        if not moment.turn_in_round:
            hands[turn] = dealt(drawn, setup.hand_sizes[moment.round])
            drawn += players * setup.hand_sizes[moment.round]
    draws = Draws(hands, chance.integers(FREE, size=(len(setup.schedule), games)))
    bag = columns([[0] * KINDS]) + sum(count(hands[turn], 1) for turn in hands if turn)
    return Tables(layout, 0, 0, zoos, hands[0].reshape(KINDS, -1), bag, draws.dice[0]), draws


def play(network, setup, games, chance, whim, memory):
    """TD(λ) lessons, λ being `memory`. Picks may be up to `whim` points short of the best."""
    tables, draws = new_games(setup, games, chance)
    lead = lead_weights(tables.layout) / (setup.players - 1)
    turns = []
    while tables.turns_left >= 0:
        options = tables.options(setup.players)
        sight = see(tables, options)
        forecast = network.forecast(sight)
        leads, owner = forecast @ lead, options.owner
        whims = np.where(chance.integers(WILD, size=owner[-1] + 1), whim, 50).take(owner)
        made = best_of_each(owner, leads + whims * chance.random(len(owner)))
        own = (part.take(made, -1) for part in sight.own)
        seen = Features(*map(np.concatenate, zip(own, sight.rest, strict=True)))
        best = forecast[best_of_each(owner, leads), :-1]
        turns.append((seen, sight.banked[made], forecast[made, :-1], best))
        tables = tables.after(options.take(made), draws)

    points = tables.final_points()
    totals = [tables.along(points.sum(axis=0), places) for places in chairs(setup.players)]
    target = ending = np.vstack((points, *totals)).T
    for seen, banked, made, best in reversed(turns):
        doubt = np.abs((ending - made) @ lead[:-1])
        wanted = np.column_stack((target - banked, doubt)) / UNIT
        yield Lessons(seen.species.transpose(1, 2, 0), seen.shared.T, wanted, lead)
        # Measured from the best pick, so that a whim does not count against the picks before it.
        target, ending = best + memory * (target - made), best + ending - made
