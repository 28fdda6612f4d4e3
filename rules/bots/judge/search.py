"""The search, which ranks one seat's moves by their chance of winning.

Every move is rolled out in the same imagined worlds, so that luck affects all moves alike.

1. The network ranks every move, and the best few become the candidates.
2. Each world fits what the seat has seen. A hand that it passed on is known exactly, the rest is
   dealt from the unseen pieces, and each face of the die comes up equally often.
3. In a rollout the network picks for every seat from that seat's own view, for up to three turns.
   The network then forecasts the rest, or the game is over and is scored.
4. After a quick look, candidates that are clearly behind drop out, and the others get more worlds.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from rules.bots.forecast import Depth, Forecast, Noise, with_risk
from rules.bots.judge.arrays import FREE, Array
from rules.bots.judge.chance import outcomes
from rules.bots.judge.glance import glance
from rules.bots.judge.network import GRAIN, lines_in_play
from rules.bots.judge.rollout import final_forecasts, roll_out
from rules.bots.judge.worlds import as_known, imagine
from rules.moves import Move
from rules.places import QUARANTINE
from rules.setup import Setup
from rules.sides import Side
from rules.view import PublicView, View


class Plan(NamedTuple):
    """How hard to search on a turn."""

    # The search takes at most `moves` candidates, and none that the network puts more than `margin`
    # points behind its best move.
    moves: int
    margin: float
    # `worlds` is the number of worlds at `Depth.FULL` for four players on the Summer side with no
    # expansion. A set-up that is slower to simulate gets fewer.
    worlds: int
    # `turns` is how many turns everyone plays after the move, before the network forecasts the
    # rest.
    turns: int
    # `trust` is the share of a forecast that comes straight from the network, without rollouts.
    trust: float = 0


# Early in the game, longer rollouts add more noise than knowledge. In the last turns, rollouts are
# exact and cheap, and the margins are wide because the move that wins most often may be many points
# behind.
_OPENING_TURNS = 3
_OPENING, _MIDDLE = Plan(3, 0.6, 36, 0, 0.125), Plan(4, 1.5, 36, 1, 0.125)
_BY_TURNS_LEFT = Plan(12, 7, 6, 0), Plan(10, 7, 36, 1), Plan(8, 6, 72, 2), Plan(6, 3, 72, 3)

# A candidate drops out once it is this many standard errors behind.
_CLEARLY = 1.5
_FINALISTS = 4
# About this many rollouts are held in memory at once.
_BATCH = 2000


class Search:
    """The search for one seat's turn, which forecasts and ranks moves on request.

    Rollouts are cached and reused, but a move's forecast depends only on the view, the generator
    and the depth asked for, and never on what was asked before.
    """

    def __init__(self, view: View, rng: Random, also: Sequence[Move] = ()) -> None:
        """Rate the moves with the network and imagine the worlds, without rolling anything out.

        `also` lists further moves that the caller will ask about. Listing a move there does not
        make it a candidate for `best`.
        """
        self._view, self._plan = view, _plan(view.public)
        self._rolled: dict[Move, Array] = {}
        self._best: dict[Depth, Move] = {}
        if view.rehousing:
            self._reckon_quarantine(also)
            return
        self._glance = seen = glance(view)
        # `leads` has the network's own estimate of each move's lead, best first.
        self.leads = seen.leads()
        if others := [move for move in also if move not in self.leads]:
            self._glance = seen = glance(view, [*seen.moves, *others])
        self._layout = seen.batch.layout
        glanced = outcomes(seen.batch, seen.forecasts, view.stakes)
        self._glanced = dict(zip(seen.moves, glanced, strict=True))
        self._batch, self._draws = imagine(seen.batch, self._worlds(Depth.CLOSEST), rng)

    def best(self, deepest: Depth = Depth.FULL) -> Move:
        """The best of the candidate moves.

        The candidates are compared at increasing depths up to `deepest`, but never beyond
        `Depth.CLOSE`, and those that are clearly behind drop out at each depth.
        """
        if deepest not in self._best:
            self._best[deepest] = self._race(deepest)
        return self._best[deepest]

    def _race(self, deepest: Depth) -> Move:
        moves = self._candidates()
        for depth in (Depth.QUICK, Depth.FULL, Depth.CLOSE):
            if len(moves) > 1 and depth <= deepest:
                first, *others = self.ranked(moves, depth)
                close = (each.move for each in others if not self._beats(first, each, depth))
                moves = [first.move, *close][:_FINALISTS]
        return moves[0]

    def shortlist(self) -> list[Forecast]:
        """The forecasts for the candidate moves at `Depth.QUICK`, best first."""
        return self.ranked(self._candidates(), Depth.QUICK)

    def _candidates(self) -> list[Move]:
        least = max(self.leads.values()) - self._plan.margin
        return [move for move, lead in self.leads.items() if lead >= least][: self._plan.moves]

    def ranked(self, moves: Iterable[Move], depth: Depth = Depth.FULL) -> list[Forecast]:
        """The forecasts for these moves at this depth, best first. Tied moves stay in order."""
        moves = list(dict.fromkeys(moves))
        self._roll_out(moves, self._worlds(depth))
        forecasts = (self._forecast(move, self._worlds(depth)) for move in moves)
        return sorted(forecasts, key=lambda forecast: forecast.merit, reverse=True)

    def explained(self, moves: Iterable[Move], depth: Depth = Depth.FULL) -> list[Forecast]:
        """Like `ranked`, with `risk` set on each move that gives up points to win more often.

        A risk is only ever set in the last turns, when rollouts reach the end of the game.
        """
        ranked = self.ranked(moves, depth)
        # Until rollouts reach the end, the best lead and the best chance go together.
        if self._plan.trust:
            return ranked
        most_points = max(self.shortlist(), key=lambda forecast: forecast.lead)
        (instead,) = self.ranked([most_points.move])
        return [with_risk(forecast, instead) for forecast in ranked]

    def noise(self, move: Move, other: Move, depth: Depth = Depth.FULL) -> Noise:
        """The standard errors of the gap between two moves, both already ranked at this depth."""
        worlds, seat, players = self._worlds(depth), self._view.seat, len(self._view.public.zoos)
        gaps = self._rolled[move][:worlds] - self._rolled[other][:worlds]

        def error(samples: Array) -> float:
            squares = int(samples @ samples) - int(samples.sum()) ** 2 / worlds
            return (1 - self._plan.trust) * sqrt(max(squares, 0)) / worlds / GRAIN

        leads = players * gaps[:, seat] - gaps[:, :players].sum(axis=1)
        return Noise(error(gaps[:, players + seat]), error(leads) / (players - 1))

    def _beats(self, first: Forecast, other: Forecast, depth: Depth) -> bool:
        noise = self.noise(first.move, other.move, depth)
        chance, points = first.win_chance - other.win_chance, first.lead - other.lead
        if chance > _CLEARLY * noise.chance:
            return True
        # Where the chance hardly differs from world to world, points decide.
        return noise.chance < 0.01 and points >= _CLEARLY * noise.points

    def _worlds(self, depth: Depth) -> int:
        """The number of worlds for this depth, rounded up to a multiple of the die's six faces."""
        cost = Depth.FULL * FREE * _cost(self._view.public.setup)
        return FREE * -(-depth * self._plan.worlds * _cost(Setup(4)) // cost)

    def _roll_out(self, moves: list[Move], worlds: int) -> None:
        def done(move: Move) -> int:
            return len(self._rolled.get(move, ()))

        wanting = sorted((move for move in moves if done(move) < worlds), key=done)
        for start, group in [(start, list(group)) for start, group in groupby(wanting, done)]:
            which, size = np.arange(start, worlds), max(_BATCH // (worlds - start), 1)
            batch, draws = self._batch.take(which), self._draws.take(which)
            for some in (group[at : at + size] for at in range(0, len(group), size)):
                ends = roll_out(self._glance.options_of(some), batch, draws, self._plan.turns)
                by_move = np.split(outcomes(*ends, self._view.stakes), len(some))
                for move, new in zip(some, by_move, strict=True):
                    self._rolled[move] = np.vstack((self._rolled[move], new)) if start else new

    def _forecast(self, move: Move, worlds: int) -> Forecast:
        seat, players, trust = self._view.seat, len(self._view.public.zoos), self._plan.trust
        rolled = self._rolled[move][:worlds].sum(axis=0) / worlds
        mean = (np.rint((1 - trust) * rolled + trust * self._glanced[move]) / GRAIN).tolist()
        totals, chances, points = mean[:players], mean[players : 2 * players], mean[2 * players :]
        lines = (self._layout.lines[column] for column in lines_in_play(self._layout))
        return Forecast(
            move,
            seat,
            {line: max(each, 0.0) for line, each in zip(lines, points, strict=True)},
            tuple(totals),
            tuple(round(chance, 2) for chance in chances),
        )

    def _reckon_quarantine(self, also: Sequence[Move]) -> None:
        """Set up the search for the Quarantine move, by scoring each option exactly.

        No rollout is needed: nothing is hidden or left to chance, and the move can change no other
        seat's score.
        """
        view = self._view
        batch = as_known(view.public, view.seat, {})
        self._layout = batch.layout
        moves = sorted(dict.fromkeys([*view.moves(), *also]), key=lambda m: m.to != QUARANTINE)
        ends = final_forecasts(batch)[:1].repeat(len(moves), 0)
        scores = {move: view.score_after(move) for move in moves}
        for end, score in zip(ends, scores.values(), strict=True):
            end[: len(batch.layout.lines)] = [score.points.get(n, 0) for n in batch.layout.lines]
        self._glanced = dict(zip(moves, outcomes(batch, ends, view.stakes), strict=True))
        for move, outcome in self._glanced.items():
            self._rolled[move] = np.tile(outcome, (self._worlds(Depth.CLOSEST), 1))
        moves.sort(key=lambda move: -scores[move].total)
        self.leads = {move: float(scores[move].total) for move in moves}


def _plan(public: PublicView) -> Plan:
    turns_left = max(len(public.setup.schedule) - public.turn - 1, 0)
    if turns_left < len(_BY_TURNS_LEFT):
        return _BY_TURNS_LEFT[turns_left]
    return _OPENING if public.turn < _OPENING_TURNS else _MIDDLE


def _cost(setup: Setup) -> int:
    """The rough relative time to simulate one turn of one world, which grows with its moves."""
    expansions = [board for board in (setup.marina, setup.mountain) if board]
    each = (3 if setup.side is Side.WINTER else 2) * (4 + len(expansions))
    return each * (5 if setup.discards else setup.players)
