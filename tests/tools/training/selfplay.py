"""Games that the network plays against itself, as lessons in how each pick turned out."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, FREE, KINDS, count, tally
from rules.bots.judge.features import chairs, see
from rules.bots.judge.network import UNIT, lead_weights
from rules.bots.judge.rollout import final_forecasts
from rules.bots.judge.tables import Draws, Tables, best_of_each
from rules.bots.judge.zoos import Layout
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.marina import Bridge, Marina, Segment
from rules.mountain import Effect, Mountain, Nest
from rules.places import RIVER
from rules.setup import EGGS_EACH, Setup
from rules.species import BASE_SPECIES
from rules.zoo import Zoo


class Exploration(NamedTuple):
    # A pick may be this many points short of the best, and one in `rarely` is any move at all.
    points: float
    rarely: int


# On the way to an endgame; for the pick that is played; and for the one that is only tried.
LEADING_UP, PLAYED, TRIED = Exploration(1.5, 30), Exploration(0.5, 40), Exploration(3, 12)
# Each endgame is played this many times, with the pieces still to come dealt afresh.
REDEALS = 16


class Lessons(NamedTuple):
    """By lesson. Each has two picks from one position: the second axis of `own` and `target`."""

    own_species: np.ndarray
    rest_species: np.ndarray
    own_shared: np.ndarray
    rest_shared: np.ndarray
    target: np.ndarray
    # What each output counts for in the lead.
    lead: np.ndarray


def any_setup(side, rng):
    """Two tables in nine have no expansion. Of the boards, one in five is made up."""
    players = rng.choices((2, 3, 4, 5), (2, 2, 7, 2))[0]
    swims, flies = rng.choices(((0, 0), (1, 0), (0, 1), (1, 1)), (2, 3, 3, 1))[0]
    marina = mountain = None
    if swims:
        name = rng.choices(("straight", "fork", None), (2, 2, 1))[0]
        marina = shipped_marina(name) if name else any_marina(rng)
    if flies:
        name = rng.choices(("ridge", "crater", None), (2, 2, 1))[0]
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


def new_games(setup, games, rng):
    """The first turn of these games, and their draws."""
    layout, players = Layout(setup), setup.players
    bag = np.array(tally(setup.pieces().elements()), np.int8)[:, None].repeat(games, 1)
    zoos = layout.encode([Zoo.empty(setup.side)]).take(np.zeros(players * games, int))
    if setup.mountain:
        eggs = _hands(_shuffled(bag[:BASE], rng), EGGS_EACH, players)
        zoos.eggs[:] = eggs[:BASE].reshape(BASE, -1)
        bag -= count(eggs, 1)
    tables = Tables(layout, 0, 0, zoos, None, None, np.zeros(games))
    return _dealt(tables, bag, setup.hand_sizes[0], rng)


def redealt(tables, rng):
    """The same zoos, with all that is in a hand or in the bag shuffled and dealt again."""
    in_hands = count(tables.hands.reshape(KINDS, tables.players, -1), 1)
    return _dealt(tables, tables.bag + in_hands, tables.hands[:, 0].sum(), rng)


def _dealt(tables, bag, in_hand, rng):
    setup, now, pieces, hands = tables.layout.setup, tables.turn, _shuffled(bag, rng), {}
    for turn, moment in enumerate(setup.schedule[now:], now):
        if turn == now or not moment.turn_in_round:
            size = int(in_hand) if turn == now else setup.hand_sizes[moment.round]
            hands[turn] = _hands(pieces, size, setup.players)
            pieces = pieces[size * setup.players :]
    dice = rng.integers(FREE, size=(len(setup.schedule), tables.worlds))
    held, bag = hands[now].reshape(KINDS, -1), bag - count(hands[now], 1)
    return tables._replace(hands=held, bag=bag, die=dice[now]), Draws(hands, dice, {})


def _shuffled(bag, rng):
    """By place in the bag and game."""
    kinds, games = bag.shape
    pieces = np.tile(np.arange(kinds), games).repeat(bag.T.ravel()).reshape(games, -1)
    return rng.permuted(pieces, axis=1).T


def _hands(pieces, size, players):
    drawn = pieces[: size * players].reshape(size, players, -1)
    return count(drawn == np.arange(KINDS)[:, None, None, None], 1)


def new_endgames(networks, setup, games, rng):
    tables, draws = new_games(setup, -(-games // REDEALS), rng)
    while not tables.in_endgame:
        options, _, _, leads = _look(networks, tables, setup.players)
        picks = _explore(options.owner, leads, LEADING_UP, rng)
        tables = tables.after(options.take(picks), draws)
    return redealt(tables.take(np.arange(tables.worlds).repeat(REDEALS)), rng)


def play(networks, tables, draws, rng):
    """TD(0) lessons up to the end of this phase. `networks` has the opening's, then the endgame's.

    Beside each pick another is tried, and both meet the same picks, roll and hand next. The gap
    between their targets is what decides a move, and it has far less noise than either.
    """
    players, endgame, turns = tables.players, tables.in_endgame, []
    lead = lead_weights(tables.layout) / (players - 1)
    options, sight, forecasts, leads = _look(networks, tables, players)
    best = best_of_each(options.owner, leads)
    while tables.turns_left >= 0 and tables.in_endgame == endgame:
        played = _explore(options.owner, leads, PLAYED, rng)
        others = np.where(np.isin(np.arange(len(leads)), played), leads - 100, leads)
        picks = np.array([played, _explore(options.owner, others, TRIED, rng)])
        tried = [_if_tried(networks, tables, draws, options, picks, s) for s in range(players)]
        # A rival's exploring must not count as this seat's gain.
        regrets = np.zeros((len(played), len(lead)), np.float32)
        for column, places in enumerate(chairs(players), len(tables.layout.lines)):
            regrets[:, column] = tables.along(leads[best] - leads[played], places)
        seen, expected = sight, forecasts[picks]
        tables = tables.after(options.take(played), draws)
        if tables.turns_left < 0:
            after = final_forecasts(tables)
        else:
            options, sight, forecasts, leads = _look(networks, tables, players)
            after = forecasts[best := best_of_each(options.owner, leads)]
        turns.append((seen, picks, expected, np.array([after, np.vstack(tried)]) + regrets))

    # How far the end turns out to be from the next turn's forecast. What the endgame leaves open
    # is drawn by its own doubt, as a normal error of that mean size.
    error = after[:, -1] * np.sqrt(np.pi / 2) * rng.normal(size=len(after))
    for seen, picks, expected, target in reversed(turns):
        errors = error + (target - expected) @ lead
        target[..., :-1] -= seen.banked[picks]
        target[..., -1], error = abs(errors), errors[0]
        own, rest = [part.take(picks, -1).T for part in seen.own], [part.T for part in seen.rest]
        leads = np.tile(lead, (len(error), 1))
        yield Lessons(own[0], rest[0], own[1], rest[1], target.swapaxes(0, 1) / UNIT, leads)


def _look(networks, tables, seats):
    options = tables.options(seats)
    sight = see(tables, options)
    forecasts = networks[tables.in_endgame].forecast(sight)
    return options, sight, forecasts, forecasts @ lead_weights(tables.layout) / (tables.players - 1)


def _explore(owner, leads, exploration, rng):
    usual = rng.integers(exploration.rarely, size=owner[-1] + 1)
    reach = np.where(usual, exploration.points, 50).take(owner)
    return best_of_each(owner, leads + reach * rng.random(len(owner)))


def _if_tried(networks, tables, draws, options, picks, seat):
    """This seat's next forecast in each game, had it alone made its other pick."""
    played, tried = picks.reshape(2, tables.players, -1)
    made = np.roll(played, -seat, 0)
    made[0] = tried[seat]
    hands = {turn: np.roll(dealt, -seat, 1) for turn, dealt in draws.hands.items()}
    after = tables._replace(first=seat).after(
        options.take(made.ravel()), draws._replace(hands=hands)
    )
    if after.turns_left < 0:
        return final_forecasts(after)[: after.worlds]
    options, _, forecasts, leads = _look(networks, after, 1)
    return forecasts[best_of_each(options.owner, leads)]
