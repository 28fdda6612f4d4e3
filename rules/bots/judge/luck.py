"""Measuring each seat's luck in a roll or a deal.

Luck is the seat's expected lead with what came, minus its mean lead over what might have come.
Unlike the rest of the judge, this module is given every hand, so it is only for a finished game.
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
    """Each seat's luck in this turn's roll, in points of lead."""
    batch = as_known(public, 0, dict(enumerate(hands)))
    leads = _leads(batch.take(np.zeros(FREE, int))._replace(die=np.arange(FREE)))
    return _shared_out(leads[:, batch.die[0]] - leads.mean(axis=1))


def of_the_deal(public: PublicView, hands: Sequence[Hand], rng: Random) -> Array:
    """Each seat's luck in the hands just dealt, in points of lead.

    `public` must be at the first turn of a round. That turn's actual roll is ignored.
    """

    def worth(known: dict[int, Hand]) -> Array:
        batch, draws = imagine(as_known(public, 0, known), _WORLDS, rng)
        # Play goes on until each seat has held every hand, so that the network knows the deal.
        batch = play_on(batch._replace(die=draws.dice[public.turn]), draws, batch.players - 1)
        mean: Array = _leads(batch).mean(axis=1)
        return mean

    return _shared_out(worth(dict(enumerate(hands))) - worth({}))


def _leads(batch: Batch) -> Array:
    """The expected leads by seat and world, in grains, multiplied by the number of rivals."""
    leads = best_picks(batch, batch.players)[1] @ lead_weights(batch.layout)
    return in_grains(leads).reshape(batch.players, -1)


def _shared_out(gains: Array) -> Array:
    """Convert the seats' gains from the units of `_leads` to points that add up to zero.

    True leads add up to zero, but each seat's gain is estimated separately, so the mean is removed.
    """
    luck: Array = (gains - gains.mean()) / GRAIN / (len(gains) - 1)
    return luck
