"""How soon plain mode asks its first question, beside the screens' home, in a real pty."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

from tests.plain.lines import Lines
from tests.plain.talking import ALONE
from tests.support.terminal import APP

STARTS = 20
# Each command, and the words that end its start.
ROWS = {
    "the screens' home": ("", "New game"),
    "plain: the first move": (f"{ALONE} --plain", "Your move?"),
    "plain: the main menu": ("--plain", "Which one"),
}


def once(home, command, words):
    """Milliseconds on the clock, and of the CPU."""
    with Lines(home, *command.split(), program=APP) as terminal:
        terminal.until(words)
        waited = perf_counter() - terminal.started
        return 1000 * waited, 1000 * sum(psutil.Process(terminal.process.pid).cpu_times()[:2])


def main():
    with tempfile.TemporaryDirectory() as folder:
        # In turns, so that a busy spell slows them all. The first round only warms the caches.
        rounds = [[once(Path(folder), *row) for row in ROWS.values()] for _ in range(STARTS + 1)]
    medians = [
        [median(each) for each in zip(*times, strict=True)]
        for times in zip(*rounds[1:], strict=True)
    ]
    print(f"Start to the first question, median of {STARTS}")
    for label, (clock, cpu) in zip(ROWS, medians, strict=True):
        ratios = (
            f"{clock / medians[0][0]:.2f} times; CPU {cpu:.0f} ms, {cpu / medians[0][1]:.2f} times"
        )
        print(f"  {label:<42}{clock:.0f} ms, {ratios}")
