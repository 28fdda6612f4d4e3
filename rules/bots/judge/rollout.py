"""Rollouts: playing many worlds a few turns ahead, with the network picking for every seat."""

import numpy as np

from rules.bots.judge.arrays import Array, best_of_each
from rules.bots.judge.batch import Batch, Draws
from rules.bots.judge.features import chairs, see
from rules.bots.judge.network import lead_weights, network_for
from rules.bots.judge.zoos import Options


def best_picks(batch: Batch, seats: int, likings: Array | None = None) -> tuple[Options, Array]:
    """The network's pick in each world for the first `seats` seats, and each pick's forecast.

    `likings` biases each player towards taking some species, as described in `Draws`.
    """
    # Late in a game many worlds are alike, and the network need see only one of each.
    different, like = batch.distinct()
    options = different.options(seats)
    network = network_for(batch.layout.setup.side, batch.in_endgame)
    forecasts = network.forecast(see(different, options))
    owner, which = options.of_each((different.worlds * np.arange(seats)[:, None] + like).ravel())
    appeal = (forecasts @ lead_weights(batch.layout)).take(which)
    if likings is not None:
        not_taken = likings.reshape(len(likings), -1).take(owner, 1) * options.passed.take(which, 1)
        appeal -= (batch.players - 1) * not_taken.sum(axis=0)
    best = which.take(best_of_each(owner, appeal))
    return options.take(best), forecasts[best]


def _last_picks(batch: Batch) -> Options:
    """Every seat's highest-scoring pick on the last turn, found without the network.

    With one piece in each hand, all that is left to choose is where the piece goes.
    """
    options = batch.options(batch.players)
    # Wherever the others put their pieces, they count the same for the King and the Lookout.
    any_picks = options.take(options.owner.searchsorted(np.arange(options.owner[-1] + 1)))
    around = batch._replace(zoos=any_picks.zoos).around().take(options.owner)
    totals = batch.layout.final_points(options.zoos, around).sum(axis=0)
    return options.take(best_of_each(options.owner, totals))


def _picks(batch: Batch, draws: Draws) -> Options:
    if batch.turns_left or batch.layout.setup.discards:
        return best_picks(batch, batch.players, draws.likings.get(batch.turn))[0]
    return _last_picks(batch)


def play_on(batch: Batch, draws: Draws, turns: int) -> Batch:
    """The batch after every seat has played `turns` more turns."""
    for _ in range(turns):
        batch = batch.after(_picks(batch, draws), draws)
    return batch


def roll_out(options: Options, batch: Batch, draws: Draws, turns: int) -> tuple[Batch, Array]:
    """Play each of the first seat's `options` in each world, and then `turns` more turns.

    Returns the resulting batch, and the first seat's forecast in each of its worlds. Both are
    ordered by move and then by world. A move's results do not depend on which other moves are
    rolled out with it.
    """
    moves, worlds, players = len(options.owner), batch.worlds, batch.players
    # The others pick before they see this move, so one pick in each world serves for all moves.
    by_seat = np.arange(players * worlds).reshape(players, -1)
    picks = _picks(batch, draws).take(np.tile(by_seat, moves).ravel())
    picks = picks.with_first(options.take(np.arange(moves).repeat(worlds)))
    each = np.tile(np.arange(worlds), moves)
    draws = draws.take(each)
    batch = play_on(batch.take(each).after(picks, draws), draws, turns)
    if batch.turns_left < 0:
        return batch, final_forecasts(batch)[: batch.worlds]
    return batch, best_picks(batch, 1)[1]


def final_forecasts(batch: Batch) -> Array:
    """The exact scores of a finished game, as a forecast for each zoo with a doubt of zero."""
    points = batch.final_points()
    rivals = [batch.along(points.sum(axis=0), places) for places in chairs(batch.players)]
    return np.vstack((points, *rivals, np.zeros(points.shape[1]))).T
