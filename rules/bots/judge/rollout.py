"""Playing many worlds a few turns on, with the network picking for every seat."""

import numpy as np

from rules.bots.judge.arrays import Array, best_of_each
from rules.bots.judge.features import chairs, see
from rules.bots.judge.network import lead_weights, network_for
from rules.bots.judge.tables import Draws, Tables
from rules.bots.judge.zoos import Options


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


def _last_picks(tables: Tables) -> Options:
    """With one piece in each hand, all that is left to choose is where it scores most."""
    options = tables.options(tables.players)
    # Wherever the others put their pieces, they count the same for the King and the Lookout.
    any_picks = options.take(options.owner.searchsorted(np.arange(options.owner[-1] + 1)))
    around = tables._replace(zoos=any_picks.zoos).around().take(options.owner)
    totals = tables.layout.final_points(options.zoos, around).sum(axis=0)
    return options.take(best_of_each(options.owner, totals))


def _picks(tables: Tables, draws: Draws) -> Options:
    if tables.turns_left or tables.layout.setup.discards:
        return best_picks(tables, tables.players, draws.likings.get(tables.turn))[0]
    return _last_picks(tables)


def play_on(tables: Tables, draws: Draws, turns: int) -> Tables:
    for _ in range(turns):
        tables = tables.after(_picks(tables, draws), draws)
    return tables


def roll_out(options: Options, tables: Tables, draws: Draws, turns: int) -> tuple[Tables, Array]:
    """Each move in each world, and `turns` more turns: the tables, and the first seat's forecasts.

    Both run move by move, and no move's depend on which others are rolled out with it.
    """
    moves, worlds, players = len(options.owner), tables.worlds, tables.players
    # The others pick before they see this move, so one pick in each world serves for all moves.
    by_seat = np.arange(players * worlds).reshape(players, -1)
    picks = _picks(tables, draws).take(np.tile(by_seat, moves).ravel())
    picks = picks.with_first(options.take(np.arange(moves).repeat(worlds)))
    each = np.tile(np.arange(worlds), moves)
    draws = draws.take(each)
    tables = play_on(tables.take(each).after(picks, draws), draws, turns)
    if tables.turns_left < 0:
        return tables, final_forecasts(tables)[: tables.worlds]
    return tables, best_picks(tables, 1)[1]


def final_forecasts(tables: Tables) -> Array:
    """By zoo, in a finished game, which leaves no doubt."""
    points = tables.final_points()
    rivals = [tables.along(points.sum(axis=0), places) for places in chairs(tables.players)]
    return np.vstack((points, *rivals, np.zeros(points.shape[1]))).T
