"""Playing many worlds a few turns on, with the network picking for every seat."""

import numpy as np

from rules.bots.judge.arrays import Array
from rules.bots.judge.features import chairs, see
from rules.bots.judge.network import lead_weights, network_for
from rules.bots.judge.tables import Draws, Tables, best_of_each
from rules.bots.judge.zoos import Options

# The turns that everyone plays after a move, before the network forecasts the rest.
TURNS = 2


def best_picks(tables: Tables, seats: int, likings: Array | None = None) -> tuple[Options, Array]:
    """What the first `seats` seats pick, and the forecast for each pick."""
    # Late in a game many worlds are alike, and the network need see only one of each.
    different, like = tables.distinct()
    options = different.options(seats)
    network = network_for(tables.layout.setup.side, tables.in_endgame)
    forecasts = network.forecast(see(different, options))
    owner, which = options.of_each((different.worlds * np.arange(seats)[:, None] + like).ravel())
    appeal = (forecasts @ lead_weights(tables.layout)).take(which)
    if likings is not None:
        not_taken = likings.reshape(len(likings), -1).take(owner, 1) * options.passed.take(which, 1)
        appeal -= (tables.players - 1) * not_taken.sum(axis=0)
    best = which.take(best_of_each(owner, appeal))
    return options.take(best), forecasts[best]


def play_on(tables: Tables, draws: Draws, turns: int) -> Tables:
    for _ in range(turns):
        picks, _ = best_picks(tables, tables.players, draws.likings.get(tables.turn))
        tables = tables.after(picks, draws)
    return tables


def roll_out(options: Options, tables: Tables, draws: Draws) -> tuple[Tables, Array]:
    """Each move in each world: the tables where it stops, and the first seat's forecasts there.

    Both run move by move, and no move's depend on which others are rolled out with it.
    """
    moves, worlds, players = len(options.owner), tables.worlds, tables.players
    # The others pick before they see this move, so one pick in each world serves for all moves.
    picks, _ = best_picks(tables, players, draws.likings.get(tables.turn))
    picks = picks.take(np.tile(np.arange(players * worlds).reshape(players, -1), moves).ravel())
    own = options.take(np.arange(moves).repeat(worlds))
    for part, mine in zip((*picks.zoos, picks.passed), (*own.zoos, own.passed), strict=True):
        part[..., : moves * worlds] = mine
    each = np.tile(np.arange(worlds), moves)
    draws = draws.take(each)
    tables = tables.take(each).after(picks, draws)
    if tables.turns_left > TURNS:
        tables = play_on(tables, draws, TURNS)
        return tables, best_picks(tables, 1)[1]
    tables = play_on(tables, draws, tables.turns_left + 1)
    return tables, final_forecasts(tables)[: tables.worlds]


def final_forecasts(tables: Tables) -> Array:
    """By zoo, in a finished game, which leaves no doubt."""
    points = tables.final_points()
    rivals = [tables.along(points.sum(axis=0), places) for places in chairs(tables.players)]
    return np.vstack((points, *rivals, np.zeros(points.shape[1]))).T
