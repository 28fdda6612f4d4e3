"""The network's best few moves, each played a little way on in the same imagined worlds."""

from math import sqrt
from random import Random
from statistics import pstdev
from typing import NamedTuple

import numpy as np

from rules.bots.judge.arrays import FREE, Array
from rules.bots.judge.glance import Glance, glance, ranked
from rules.bots.judge.network import GRAIN, lead_weights
from rules.bots.judge.rollout import Endings, in_grains, roll_out
from rules.bots.judge.tables import Tables
from rules.bots.judge.worlds import imagine
from rules.moves import Move
from rules.setup import Setup
from rules.sides import Side
from rules.view import View


class Stage(NamedTuple):
    """One batch of rollouts."""

    # It takes at most this many moves, and none more than `margin` points behind the best.
    moves: int
    margin: float
    # The worlds to imagine at a plain Summer table of four. A costlier table gets fewer.
    worlds: int


# The turns that everyone plays after the move, before the network has the last word.
_TURNS = 3
_STAGES = (Stage(6, 1.5, 42), Stage(3, 0.7, 78), Stage(2, 0.3, 120))
# The network's first glance counts for as much as this many worlds.
_GLANCE = 16


class Trial(NamedTuple):
    table: Tables
    moves: list[Move]
    # By move: the forecast before any rollout.
    glanced: Array
    endings: Endings

    def noise(self, move: Move, other: Move) -> float:
        """The standard error of the gap between two moves' leads."""
        one, two = (self.endings.forecasts[self.moves.index(each)] for each in (move, other))
        gaps: list[int] = ((one - two) @ lead_weights(self.table.layout).astype(np.int64)).tolist()
        return float(pstdev(gaps)) / sqrt(len(gaps)) / GRAIN / (self.table.players - 1)

    def means(self) -> Array:
        """By move: the forecast, in points."""
        # The last turn's rollouts end the game, so the glance has nothing to add.
        weight = _GLANCE if self.table.turns_left > 0 else 0
        total = self.endings.forecasts.sum(axis=1) + weight * in_grains(self.glanced)
        means: Array = np.rint(total / (self.endings.forecasts.shape[1] + weight)) / GRAIN
        return means

    def ranked(self) -> dict[Move, float]:
        """Each move's lead, best first."""
        return ranked(self.table, self.moves, self.means())


def best_move(view: View, rng: Random) -> Move:
    seen = glance(view)
    leads, trial = seen.leads(), None
    for stage in _STAGES:
        moves = candidates(leads, stage)
        if len(moves) == 1:
            break
        latest = try_out(seen.only(moves), stage, _TURNS, rng)
        trial = _joined(trial, latest) if trial else latest
        leads = trial.ranked()
    return next(iter(leads))


def candidates(leads: dict[Move, float], stage: Stage) -> list[Move]:
    least = max(leads.values()) - stage.margin
    return [move for move, lead in leads.items() if lead >= least][: stage.moves]


def try_out(seen: Glance, stage: Stage, turns: int, rng: Random) -> Trial:
    worlds = FREE * -(-stage.worlds * _cost(Setup(4)) // (FREE * _cost(seen.table.layout.setup)))
    endings = roll_out(seen.options, *imagine(seen.table, worlds, rng), turns)
    return Trial(seen.table, seen.moves, seen.forecasts, endings)


def _cost(setup: Setup) -> int:
    """Roughly how long one turn of one world takes, which goes by the number of moves."""
    each = (3 if setup.side is Side.WINTER else 2) * (4 + bool(setup.marina) + bool(setup.mountain))
    return each * (5 if setup.discards else setup.players)


def _joined(earlier: Trial, latest: Trial) -> Trial:
    kept = [earlier.moves.index(move) for move in latest.moves]
    parts = zip(earlier.endings, latest.endings, strict=True)
    return latest._replace(endings=Endings(*(np.hstack((old[kept], new)) for old, new in parts)))
