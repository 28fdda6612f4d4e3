"""How newly taught networks do against the shipped ones, with no search on either side."""

import numpy as np

from rules.bots.judge.network import network_for
from rules.setup import Setup
from tests.tools.training.selfplay import look_at, new_games

GAMES, PLAYERS = 2000, 4


def trial(side, networks, seed, games=GAMES):
    """The points of lead that they gain over the shipped networks in the same seat and deals.

    Returns the mean and its standard error. The three rivals are the shipped networks.
    """
    shipped = [network_for(side, endgame) for endgame in (False, True)]
    gains = _leads(side, networks, shipped, seed, games) - _leads(
        side, shipped, shipped, seed, games
    )
    return gains.mean(), gains.std() / games**0.5


def _leads(side, first_seat, rivals, seed, games):
    batch, draws = new_games(Setup(PLAYERS, side), games, np.random.default_rng(seed))
    while batch.turns_left >= 0:
        own, theirs = look_at(first_seat, batch, 1), look_at(rivals, batch, PLAYERS)
        picks = theirs.options.take(theirs.best()).with_first(own.options.take(own.best()))
        batch = batch.after(picks, draws)
    totals = batch.final_points().sum(axis=0).reshape(PLAYERS, -1)
    return totals[0] - totals[1:].mean(axis=0)
