"""Finding the best moves with a fixed number of play-outs, by dropping poor ones early."""

from collections.abc import Sequence
from random import Random

import numpy as np

from rules.bots.outlook import Outlook
from rules.bots.search.arrays import Array
from rules.bots.search.playout import leads
from rules.bots.search.worlds import imagine
from rules.bots.variety import shortlist
from rules.moves import Move
from rules.view import View

# Each round plays out so many games, shared among at most so many moves.
_PLAYOUTS = 2400
_FIELDS = (80, 12, 6, 3)
_PLAYS = 16


def sample_leads(view: View, moves: Sequence[Move], worlds: int, rng: Random) -> Array:
    """By move and world. A move's row does not depend on which others are asked about."""
    return leads(view, moves, imagine(view, worlds, rng))


def best_moves(view: View, rng: Random, different: int = 1) -> list[Move]:
    """The moves that last every round, best first, with so many gists among them if possible."""
    totals = dict.fromkeys(_candidates(view, different), 0)
    moves = list(totals)
    for field in _FIELDS:
        moves = shortlist(moves, field, different)
        if len(moves) == 1:
            break
        sums = sample_leads(view, moves, _PLAYOUTS // len(moves), rng).sum(axis=1, dtype=np.int64)
        for move, lead in zip(moves, sums.tolist(), strict=True):
            totals[move] += lead
        moves.sort(key=lambda move: -totals[move])
    return moves


def _candidates(view: View, different: int) -> list[Move]:
    plays = Outlook(view.public).plays(view.seat, view.choice())
    ranked = shortlist(sorted(plays, key=lambda play: -plays[play]), _PLAYS, different)
    return [move for play in ranked for move in view.options(play) or [play]]
