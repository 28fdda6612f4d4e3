"""Playing one numbered game of a simulation, which depends on the plan and that number alone."""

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

# Windows counts CPU time in steps of 16 ms, which is longer than most decisions.
clock = time.perf_counter if sys.platform == "win32" else time.thread_time


class Simulation(NamedTuple):
    players: tuple[str, ...]
    zoo: str
    marina: Marina | None
    aerial_show: Mountain | None
    games: int
    seed: int
    tracing: bool = False


class PlayedGame(NamedTuple):
    """One game, or both games of a match. Everything is by seat."""

    players: tuple[str, ...]
    result: Result
    # The time of each decision.
    seconds: list[list[float]]
    trace: str


def play(plan: Simulation, number: int) -> PlayedGame:
    shift = number % len(plan.players)
    players = plan.players[shift:] + plan.players[:shift]
    # Not seed + number, which would have neighbouring seeds share nearly all their games.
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
