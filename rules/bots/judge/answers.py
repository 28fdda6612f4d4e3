"""What the judge says of a seat's moves: points by line, the lead, and the chance of winning."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from rules.bots.forecast import Forecast, Stakes
from rules.bots.judge.arrays import Array
from rules.bots.judge.glance import glance
from rules.bots.judge.network import GRAIN, rival_columns
from rules.bots.judge.rollout import Endings, final_forecasts, in_grains
from rules.bots.judge.search import Stage, Trial, candidates, try_out
from rules.bots.judge.worlds import as_known
from rules.die import Face
from rules.moves import Move
from rules.places import NEST, QUARANTINE, area_of
from rules.setup import Setup
from rules.species import BASE_SPECIES, TREX
from rules.view import PublicView, View
from rules.zoo import Zoo

_STAGE = Stage(5, 1.5, 96)
# Fewer than `hard` looks ahead, so that a whole game is soon reviewed.
TURNS = 2
# Small enough that T-Rexes only break ties, and that a finished game's chances are 0 or 1.
_TREX_COST = 1 / 64
_LEAST_DOUBT = 1 / 4096
# The network learnt against rivals who were exploring, so it favours its own seat by this share
# of its doubt.
_OPTIMISM = 0.22


def weigh(
    view: View, rng: Random, different: int, also: Sequence[Move]
) -> tuple[list[Move], Trial]:
    """The candidates, best first, of which `different` are distinct if possible; and their trial.

    The trial also has the moves in `also`, and these change nothing about the others.
    """
    if view.rehousing:
        moves = sorted(view.moves(), key=lambda move: move.to != QUARANTINE)
        trial = _rehousings(view, list(dict.fromkeys([*moves, *also])))
    else:
        leads = glance(view).leads()
        first, *others = leads
        moves = [*candidates(leads, _STAGE), *distinct([*leads])[:different], *others[:1]]
        # A move of another piece shows what the first one keeps from the next player.
        moves += [move for move in others if move.dinosaur != first.dinosaur][:1]
        seen = glance(view, list(dict.fromkeys([*moves, *also])))
        trial = try_out(seen, _STAGE, TURNS, rng)
    return [move for move in trial.ranked() if move in moves], trial


def distinct(ranked: Sequence[Move]) -> list[Move]:
    """Leaves out each move that takes the same piece to the same pen or nest as an earlier one."""
    found: dict[Hashable, Move] = {}
    for move in ranked:
        area = area_of(move.to)
        found.setdefault((move.dinosaur, move.to if area == NEST else area), move)
    return list(found.values())


def forecasts(view: View, trial: Trial, stakes: Stakes) -> dict[Move, Forecast]:
    layout, lines = trial.table.layout, view.public.score(view.seat).points
    own, rivals = [layout.lines.index(line) for line in lines], rival_columns(layout)

    def by_seat(by_place: Array) -> Array:
        return np.roll(by_place, view.seat, axis=-1)

    def totals(forecasts: Array) -> Array:
        mine = forecasts[..., own].sum(axis=-1, keepdims=True)
        return by_seat(np.concatenate((mine, forecasts[..., rivals]), axis=-1))

    ends, means, leads = trial.endings.forecasts / GRAIN, trial.means(), trial.ranked()
    hoped, doubt = totals(ends), ends[..., -1:]
    hoped[..., view.seat] -= _OPTIMISM * doubt[..., 0].clip(0)
    chances = win_chances(hoped, by_seat(trial.endings.trexes), doubt, stakes)
    return {
        move: Forecast(
            move,
            dict(zip(lines, mean[own].clip(0).tolist(), strict=True)),
            tuple(totals(mean).tolist()),
            leads[move],
            # Rounded, since `exp` may differ in its last bit from one machine to another.
            round(float(chance[:, view.seat].mean()), 3),
        )
        for move, mean, chance in zip(trial.moves, means, chances, strict=True)
    }


def win_chances(totals: Array, trexes: Array, doubt: Array, stakes: Stakes) -> Array:
    """By seat, on the last axis. The more doubt there is, the less a lead is worth."""
    players, merits = totals.shape[-1], totals - _TREX_COST * trexes
    if stakes.carried:
        merits += stakes.carried.totals - _TREX_COST * np.array(stakes.carried.trexes)
    if stakes.to_come:
        doubt = np.hypot(doubt, _doubt_of_a_game(stakes.to_come))
    # Doubt is about a lead, which varies more than one total does.
    scale = np.maximum(doubt * np.sqrt((players - 1) / players), _LEAST_DOUBT)
    odds = np.exp((merits - merits.max(axis=-1, keepdims=True)) / scale)
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@lru_cache(maxsize=8)
def _doubt_of_a_game(setup: Setup) -> float:
    zoos = (Zoo.empty(setup.side, setup.marina, setup.mountain),) * setup.players
    opening = View(PublicView(setup, zoos, Face.EMPTY_PEN, ()), 0, BASE_SPECIES, ())
    return float(glance(opening).forecasts[:, -1].mean())


def _rehousings(view: View, moves: list[Move]) -> Trial:
    """Nothing is hidden or left to chance, and the move can change no other seat's score."""
    table = as_known(view.public, view.seat, {})
    ends = final_forecasts(table).repeat(len(moves), 0)
    for end, move in zip(ends, moves, strict=True):
        points = view.score_after(move).points
        end[: len(table.layout.lines)] = [points.get(line, 0) for line in table.layout.lines]
    trexes = np.roll([zoo.dinosaurs().count(TREX) for zoo in view.public.zoos], -view.seat)
    endings = Endings(in_grains(ends)[:, None], np.tile(trexes, (len(moves), 1, 1)))
    return Trial(table, moves, ends, endings)
