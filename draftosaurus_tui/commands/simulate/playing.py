"""Plays one game of a simulation.

A game depends only on the plan and its own number, so any process can play it, in any order.
"""

import sys
import time
from random import Random
from typing import NamedTuple

from draftosaurus_tui.commands.simulate.trace import trace_line
from rules import Match, Result, new_match
from rules.bots import decide
from rules.game import Game
from rules.marina import Marina
from rules.mountain import Mountain

# Decisions are timed in CPU time, except on Windows, which counts CPU time in steps of 16 ms. That
# is longer than most decisions, so elapsed time is used there.
clock = time.perf_counter if sys.platform == "win32" else time.thread_time


class Simulation(NamedTuple):
    """The plan of a simulation: the bots' ids, the boards, the number of games and the seed."""

    players: tuple[str, ...]
    zoo: str
    marina: Marina | None
    aerial_show: Mountain | None
    games: int
    seed: int
    tracing: bool = False


class PlayedGame(NamedTuple):
    """The outcome of one game, or of both games of a match.

    `players`, `result` and `seconds` are by seat. `trace` is a line of JSON for each game, or is
    empty if no trace was asked for.
    """

    players: tuple[str, ...]
    result: Result
    # For each seat, this lists how long each of its decisions took.
    seconds: list[list[float]]
    trace: str


def play(plan: Simulation, number: int) -> PlayedGame:
    """Play the game or match with this number. The bots move round one seat for each number."""
    shift = number % len(plan.players)
    players = plan.players[shift:] + plan.players[:shift]
    # The game's seed is not `seed + number`, because simulations with neighbouring seeds would then
    # share nearly all their games.
    seed = Random(f"simulate {plan.seed} {number}").getrandbits(63)
    match = new_match(
        len(players), zoo=plan.zoo, marina=plan.marina, aerial_show=plan.aerial_show, seed=seed
    )
    seconds: list[list[float]] = [[] for _ in players]
    finished: list[Game] = []
    lines = []
    for index, game in enumerate(match.games):
        stakes = Match((*finished, *match.games[index:])).stakes(index)
        while not game.is_over:
            for seat in game.waiting:
                view, start = game.view(seat, stakes), clock()
                move = decide(players[seat], view, seed)
                seconds[seat].append(clock() - start)
                game = game.play(seat, move)
            game = game.reveal()
        finished.append(game)
        if plan.tracing:
            lines.append(trace_line(players, game))
    return PlayedGame(players, Match(tuple(finished)).result(), seconds, "".join(lines))
