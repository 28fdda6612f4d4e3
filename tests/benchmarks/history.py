"""Opening History and the hall of fame in the real app, with a great many finished games."""

import tempfile
from dataclasses import replace
from datetime import timedelta
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter

from draftosaurus_tui.storage.files import FINISHED
from rules.formats.record import write_record
from tests.benchmarks.app import SIZE, report, timed
from tests.support.games import played, sitting
from tests.support.terminal import Terminal

RECORDS = 2000
ROUNDS = 7


def fill(folder):
    """A few dozen real games of every size and side, each filed under many dates."""
    tables = product((2, 3, 4, 5), ("summer", "winter", "both"), (None, "fork"), (None, "ridge"))
    games = [played(sitting(*table, seed=seed), bot="random") for seed, table in enumerate(tables)]
    folder.mkdir()
    for number in range(RECORDS):
        game = games[number % len(games)]
        dated = replace(game, played=game.played - timedelta(hours=number))
        (folder / f"{number}.json").write_bytes(write_record(dated))


def reading(folder):
    start = perf_counter()
    for path in folder.iterdir():
        path.read_bytes()
    return 1000 * (perf_counter() - start)


def opening(home):
    """In a fresh process each time, so the first use's imports count."""
    with Terminal(home, size=SIZE) as terminal:
        terminal.at_rest("New game")
        history = timed(terminal, "h", f"{RECORDS} finished")
        fame = timed(terminal, "f", "Wins")
    return history, fame, history + fame


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        fill(home / FINISHED)
        size = sum(path.stat().st_size for path in (home / FINISHED).iterdir()) / 1e6
        rounds = [(*opening(home), reading(home / FINISHED)) for _ in range(ROUNDS)]
    print(f"{RECORDS:,} finished games, {size:.0f} MB in the system's cache (target: under 1 s)")
    labels = ("h to History", "then f to the hall of fame", "both", "only reading the files")
    for label, times in zip(labels, zip(*rounds, strict=True), strict=True):
        report(label, f"median {median(times):4.0f} ms, worst of {ROUNDS} {max(times):4.0f} ms")


if __name__ == "__main__":
    main()
