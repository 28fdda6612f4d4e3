"""Playing many worlds a few turns on, with the network picking for every seat."""

from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import REX, Array, count
from rules.bots.judge.features import chairs, see
from rules.bots.judge.network import GRAIN, lead_weights, network_for
from rules.bots.judge.tables import Draws, Tables, best_of_each
from rules.bots.judge.zoos import Options


class Endings(NamedTuple):
    """How things stand where the rollouts stop, by move and world."""

    # In whole numbers of 1/GRAIN, so that they add up exactly.
    forecasts: Array
    # By seat, going left.
    trexes: Array


def best_picks(tables: Tables, seats: int) -> tuple[Options, Array]:
    """What the first `seats` seats pick, and the forecast for each pick."""
    options = tables.options(seats)
    forecasts = network_for(tables.layout.setup.side).forecast(see(tables, options))
    best = best_of_each(options.owner, forecasts @ lead_weights(tables.layout))
    return options.take(best), forecasts[best]


def play_on(tables: Tables, draws: Draws, turns: int) -> Tables:
    for _ in range(turns):
        tables = tables.after(best_picks(tables, tables.players)[0], draws)
    return tables


def roll_out(options: Options, tables: Tables, draws: Draws, turns: int) -> Endings:
    """Each move in each world, and `turns` turns more. No move's endings hang on another's."""
    moves, worlds, players = len(options.owner), tables.worlds, tables.players
    # The others pick before they see this move, so one pick in each world serves for all moves.
    picks, _ = best_picks(tables, players)
    picks = picks.take(np.tile(np.arange(players * worlds).reshape(players, -1), moves).ravel())
    own = options.take(np.arange(moves).repeat(worlds))
    for part, mine in zip((*picks.zoos, picks.passed), (*own.zoos, own.passed), strict=True):
        part[..., : moves * worlds] = mine
    draws = draws.repeated(moves)
    tables = tables.repeated(moves).after(picks, draws)
    # So near the end, the true score is worth the last turn's picks.
    to_end = tables.turns_left <= turns
    tables = play_on(tables, draws, tables.turns_left + 1 if to_end else turns)
    forecasts = final_forecasts(tables) if to_end else best_picks(tables, 1)[1]
    trexes = count(tables.zoos.held[:, REX]).reshape(players, moves, worlds)
    return Endings(in_grains(forecasts).reshape(moves, worlds, -1), trexes.transpose(1, 2, 0))


def final_forecasts(tables: Tables) -> Array:
    """The first seat's forecast in each world of a finished game, which leaves no doubt."""
    points = tables.final_points()
    totals = points.sum(axis=0).reshape(tables.players, -1)
    rivals = totals[list(chairs(tables.players))]
    return np.vstack((points[:, : tables.worlds], rivals, np.zeros(tables.worlds))).T


def in_grains(points: Array) -> Array:
    grains: Array = np.rint(points * GRAIN).astype(np.int64)
    return grains
