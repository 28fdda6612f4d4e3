"""The engine's speed beside python-chess's, and simulate's memory as the games grow."""

import subprocess
import time
from contextlib import suppress
from random import Random
from statistics import median

import chess
import psutil

from tests.tools.benchmarks.simulating import command, simulate

TABLE = "--players random,random,random,random --seed 1"
ROUNDS = 5
GAMES = 2000
CHESS_GAMES = 200


def our_moves_a_second() -> float:
    """Timed from outside, so Python's start-up counts against us."""
    start = time.perf_counter()
    report = simulate(f"{TABLE} --games {GAMES} --jobs 1")
    return report["bots"][0]["decisions"] / (time.perf_counter() - start)


def chess_moves_a_second() -> float:
    rng, moves, start = Random(1), 0, time.perf_counter()
    for _ in range(CHESS_GAMES):
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            moves += 1
    return moves / (time.perf_counter() - start)


def peak_megabytes(games: int, jobs: int) -> float:
    """The most resident memory of the command and its workers together."""
    peak = 0
    arguments = command(f"{TABLE} --games {games} --jobs {jobs}")
    with psutil.Popen(arguments, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    return peak / 1e6


def main() -> None:
    # In turns, so that a busy spell on the machine slows both.
    rounds = [(our_moves_a_second(), chess_moves_a_second()) for _ in range(ROUNDS)]
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"Random play on one core, median of {ROUNDS} rounds")
    print(f"  simulate --jobs 1  {median(ours for ours, _ in rounds):8,.0f} moves a second")
    print(f"  python-chess       {median(theirs for _, theirs in rounds):8,.0f} moves a second")
    print(f"  ratio              {median(ratios):8.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print("Peak memory of simulate, workers included")
    for jobs in (1, 2):
        sizes = (f"{peak_megabytes(n, jobs):.1f} MB at {n:,} games" for n in (GAMES, 10 * GAMES))
        print(f"  --jobs {jobs}  {', '.join(sizes)}")


if __name__ == "__main__":
    main()
