"""Games that the network plays against itself, as lessons in how each pick turned out."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import BASE, FREE, KINDS, best_of_each, count, tally
from rules.bots.judge.batch import Batch, Draws
from rules.bots.judge.features import NetworkInputs, chairs, see
from rules.bots.judge.network import UNIT, lead_weights
from rules.bots.judge.rollout import final_forecasts
from rules.bots.judge.zoos import Layout, Options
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


# On the way to an endgame; for the pick that is played; and for those that are only tried.
LEADING_UP, PLAYED, TRIED = Exploration(1.5, 30), Exploration(0.5, 40), Exploration(3, 12)
# Each endgame is played this many times, with the pieces still to come dealt afresh.
REDEALS = 8
# A lesson has this many picks from one position. The first is the one played.
PICKS = 3


class Lessons(NamedTuple):
    """By lesson. Its picks are the second axis of `own_species`, `own_shared` and `target`."""

    own_species: np.ndarray
    rest_species: np.ndarray
    own_shared: np.ndarray
    rest_shared: np.ndarray
    target: np.ndarray
    # What each output counts for in the lead.
    lead: np.ndarray


class Look(NamedTuple):
    """The network's forecasts for some seats' moves, whatever the roll."""

    options: Options
    sight: NetworkInputs
    forecasts: np.ndarray
    # By roll and move, with minus infinity where the roll forbids the move; and for the real roll.
    by_roll: np.ndarray
    leads: np.ndarray

    def best(self):
        return best_of_each(self.options.owner, self.leads)

    def prospects(self):
        """Each zoo's best forecast: for the real roll, and as the mean over all that might be."""
        picks = [best_of_each(self.options.owner, leads) for leads in self.by_roll]
        return np.array([self.forecasts[self.best()], self.forecasts[picks].mean(axis=0)])


def any_setup(side, rng):
    """Two tables in nine have no expansion. Of the boards, one in five is made up."""
    players = rng.choices((2, 3, 4, 5), (2, 2, 7, 2))[0]
    swims, flies = rng.choices(((0, 0), (1, 0), (0, 1), (1, 1)), (2, 2, 4, 1))[0]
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
    batch = Batch(layout, 0, 0, zoos, None, None, np.zeros(games))
    return _dealt(batch, bag, setup.hand_sizes[0], rng)


def redealt(batch, rng):
    """The same zoos, with all that is in a hand or in the bag shuffled and dealt again."""
    in_hands = count(batch.hands.reshape(KINDS, batch.players, -1), 1)
    return _dealt(batch, batch.bag + in_hands, batch.hands[:, 0].sum(), rng)


def _dealt(batch, bag, in_hand, rng):
    setup, now, pieces, hands = batch.layout.setup, batch.turn, _shuffled(bag, rng), {}
    for turn, moment in enumerate(setup.schedule[now:], now):
        if turn == now or not moment.turn_in_round:
            size = int(in_hand) if turn == now else setup.hand_sizes[moment.round]
            hands[turn] = _hands(pieces, size, setup.players)
            pieces = pieces[size * setup.players :]
    dice = rng.integers(FREE, size=(len(setup.schedule), batch.worlds))
    held, bag = hands[now].reshape(KINDS, -1), bag - count(hands[now], 1)
    return batch._replace(hands=held, bag=bag, die=dice[now]), Draws(hands, dice, {})


def _shuffled(bag, rng):
    """By place in the bag and game."""
    kinds, games = bag.shape
    pieces = np.tile(np.arange(kinds), games).repeat(bag.T.ravel()).reshape(games, -1)
    return rng.permuted(pieces, axis=1).T


def _hands(pieces, size, players):
    drawn = pieces[: size * players].reshape(size, players, -1)
    return count(drawn == np.arange(KINDS)[:, None, None, None], 1)


def new_endgames(networks, setup, games, rng):
    batch, draws = new_games(setup, -(-games // REDEALS), rng)
    while not batch.in_endgame:
        look = look_at(networks, batch, setup.players)
        picks = _explore(look.options.owner, look.leads, LEADING_UP, rng)
        batch = batch.after(look.options.take(picks), draws)
    return redealt(batch.take(np.arange(batch.worlds).repeat(REDEALS)), rng)


def play(networks, batch, draws, rng):
    """TD(0) lessons up to the end of this phase. `networks` has the opening's, then the endgame's.

    Beside each pick others are tried, and all meet the same picks and hand next, under every roll.
    The gaps between their targets are what decides a move, and have far less noise than a target.
    """
    players, endgame, turns = batch.players, batch.in_endgame, []
    lead = lead_weights(batch.layout) / (players - 1)
    look = look_at(networks, batch, players)
    while batch.turns_left >= 0 and batch.in_endgame == endgame:
        picks = _picks(look, rng)
        played, *tried = map(look.options.take, picks)
        outcomes = [_if_tried(networks, batch, draws, played, each) for each in tried]
        # A rival's exploring must not count as this seat's gain.
        regret = look.leads[look.best()] - look.leads[picks[0]]
        regrets = np.zeros((len(regret), len(lead)), np.float32)
        for column, places in enumerate(chairs(players), len(batch.layout.lines)):
            regrets[:, column] = batch.along(regret, places)
        seen, expected, batch = look.sight, look.forecasts[picks], batch.after(played, draws)
        if batch.turns_left < 0:
            after = np.array([final_forecasts(batch)] * 2)
        else:
            after = (look := look_at(networks, batch, players)).prospects()
        real, target = np.stack([after, *outcomes], 1) + regrets
        turns.append((seen, picks, (real - expected) @ lead, target))

    # How far the end turns out to be from the next turn's forecast. What the endgame leaves open
    # is drawn by its own doubt, as a normal error of that mean size.
    error = after[0, :, -1] * np.sqrt(np.pi / 2) * rng.normal(size=after.shape[1])
    for seen, picks, surprise, target in reversed(turns):
        errors = error + surprise
        target[..., :-1] -= seen.banked[picks]
        target[..., -1], error = abs(errors), errors[0]
        own, rest = [part.take(picks, -1).T for part in seen.own], [part.T for part in seen.rest]
        leads = np.tile(lead, (len(error), 1))
        yield Lessons(own[0], rest[0], own[1], rest[1], target.swapaxes(0, 1) / UNIT, leads)


def look_at(networks, batch, seats):
    layout, zoos = batch.layout, np.arange(seats * batch.worlds)
    free = np.full(len(zoos), FREE)
    options = layout.options(batch.zoos.take(zoos), batch.hands[:, zoos], free, batch.turns_left)
    sight = see(batch, options)
    forecasts = networks[batch.in_endgame].forecast(sight)
    leads = forecasts @ lead_weights(layout) / (batch.players - 1)
    by_roll = np.where(rolls_allowing(batch, options), leads, -np.inf)
    real = by_roll[batch.die.take(options.owner, mode="wrap"), np.arange(len(leads))]
    return Look(options, sight, forecasts, by_roll, real)


def rolls_allowing(batch, options):
    """By face of the die and move."""
    side, before = batch.layout.side, batch.zoos.take(options.owner)
    filled = side.by_pen(count(options.zoos.held - before.held, 1)) > 0
    allowed = side.allowed[np.arange(len(side.pens))[:, None], :FREE, side.states(before.held)]
    free = (batch.dice().take(options.owner) == FREE) | (options.zoos.nests != before.nests)
    if nests := batch.layout.nests:
        free |= nests.ignores_die.take(before.nests)
    return (allowed | ~filled[..., None]).all(axis=0).T | free


def _picks(look, rng):
    """By pick and zoo. They differ, as far as a zoo has the moves for that."""
    picks, leads = [], look.leads.copy()
    for exploration in (PLAYED, *[TRIED] * (PICKS - 1)):
        picks.append(_explore(look.options.owner, leads, exploration, rng))
        leads[picks[-1]] -= 100
    return np.array(picks)


def _explore(owner, leads, exploration, rng):
    usual = rng.integers(exploration.rarely, size=owner[-1] + 1)
    reach = np.where(usual, exploration.points, 50).take(owner)
    return best_of_each(owner, leads + reach * rng.random(len(owner)))


def _if_tried(networks, batch, draws, played, tried):
    """Each zoo's prospects on the next turn, had it alone made its other pick."""
    found, mine = [], np.arange(batch.worlds)
    for seat in range(batch.players):
        order = np.roll(np.arange(len(played.owner)), -seat * batch.worlds)
        made = played.take(order).with_first(tried.take(order[mine]))
        hands = {turn: np.roll(dealt, -seat, 1) for turn, dealt in draws.hands.items()}
        after = batch._replace(first=seat).after(made, draws._replace(hands=hands))
        if after.turns_left < 0:
            found.append([final_forecasts(after)[mine]] * 2)
        else:
            found.append(look_at(networks, after, 1).prospects())
    return np.concatenate(found, axis=1)
