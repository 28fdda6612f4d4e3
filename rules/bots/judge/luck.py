"""What a roll or a deal was worth to each seat: its lead, less the mean of what might have come.

Unlike the rest of the judge this is given every hand, so it is only for a finished game.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from rules.bots.judge.arrays import FREE, Array
from rules.bots.judge.batch import Batch
from rules.bots.judge.network import GRAIN, in_grains, lead_weights
from rules.bots.judge.rollout import best_picks, play_on
from rules.bots.judge.worlds import as_known, imagine
from rules.deal import Hand
from rules.view import PublicView

_WORLDS = 96


def of_the_roll(public: PublicView, hands: Sequence[Hand]) -> Array:
    batch = as_known(public, 0, dict(enumerate(hands)))
    leads = _leads(batch.take(np.zeros(FREE, int))._replace(die=np.arange(FREE)))
    return _shared_out(leads[:, batch.die[0]] - leads.mean(axis=1))


def of_the_deal(public: PublicView, hands: Sequence[Hand], rng: Random) -> Array:
    """At the start of a round, before its first roll."""

    def worth(known: dict[int, Hand]) -> Array:
        batch, draws = imagine(as_known(public, 0, known), _WORLDS, rng)
        # Played on until each seat has held every hand, and so the network knows the whole deal.
        batch = play_on(batch._replace(die=draws.dice[public.turn]), draws, batch.players - 1)
        mean: Array = _leads(batch).mean(axis=1)
        return mean

    return _shared_out(worth(dict(enumerate(hands))) - worth({}))


def _leads(batch: Batch) -> Array:
    """By seat and world, in grains, times the others' number."""
    leads = best_picks(batch, batch.players)[1] @ lead_weights(batch.layout)
    return in_grains(leads).reshape(batch.players, -1)


def _shared_out(gains: Array) -> Array:
    """In points. Each seat's gain is its own estimate, but true leads add up to nothing."""
    luck: Array = (gains - gains.mean()) / GRAIN / (len(gains) - 1)
    return luck
