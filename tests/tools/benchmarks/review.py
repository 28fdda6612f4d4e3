"""How long a hint and a review take in a real pty, beside the same work with no screen."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from rules.bots.hints import explained_hints
from rules.review.work import jobs
from tests.support.games import played, sitting, stored
from tests.support.terminal import Terminal
from tests.terminal.playing import is_turn, on
from tests.tools.benchmarks.app import report, resumed, spread

SIZE = (80, 24)
RUNS = 5
# How long the player looks at the hand before asking, and the time between keys in a review.
GLANCE, BETWEEN_KEYS = 2, 0.25
NAMES = ["Ana", "Bo", "Cy", "Di"]


def seconds(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def until(terminal, start, wanted):
    """Seconds from `start` to the first frame since then that is as wanted."""
    since = (frame for frame in terminal.frames if frame.arrived > start and wanted(frame))
    return next(since).arrived - start


def first_hint(home):
    players, shown, bare = ["Ana", *["bot:easy"] * 3], [], []
    for seed in range(RUNS):
        view = played(sitting(players, seed=seed), 1).match.view(0)
        bare.append(seconds(lambda view=view: explained_hints(view, 1)))
        with resumed(home / f"hint {seed}", 1, players=players, seed=seed) as terminal:
            terminal.at_rest(is_turn)
            terminal.overhear(GLANCE)
            start = perf_counter()
            terminal.press("h")
            terminal.overhear(1)
            terminal.at_rest(on("Turn", hinted=True))
            shown.append(until(terminal, start, on("Turn", hinted=True)))
    print(f"A game's first hint, {GLANCE} s into turn 2, median of {RUNS}")
    report("from the key to the screen", f"{1000 * median(shown):.0f} ms")
    report("the search alone", f"{1000 * median(bare):.0f} ms")


def review(home):
    shown, bare, keys, again = [], [], [], []
    for seed in range(RUNS):
        game = played(sitting(NAMES, seed=seed))
        work = jobs(game.match, game.bot_seed)
        bare.append(seconds(lambda work=work: [job() for job in work]))
        record = stored(home, game)
        with Terminal(home, "replay", str(record), size=SIZE) as terminal:
            terminal.at_rest(on("Replay"))
            start, presses = perf_counter(), []
            terminal.press("v")
            terminal.overhear(1)
            while perf_counter() - start < bare[-1]:
                presses.append(perf_counter())
                terminal.press("down")
                terminal.overhear(BETWEEN_KEYS)
            terminal.overhear(bare[-1])
            terminal.at_rest(is_done)
            shown.append(until(terminal, start, is_done))
            keys += [1000 * answered(terminal, press) for press in presses]
        again.append(reopening(home, record))
    print(f"The review of a four-player game, median of {RUNS}")
    report("from the key to the whole story", f"{median(shown):.1f} s")
    report("its jobs alone", f"{median(bare):.1f} s")
    report(f"{len(keys)} keys meanwhile", spread(keys))
    report("opening it again, in a new process", f"{median(again):.2f} s")


def reopening(home, record):
    with Terminal(home, "replay", str(record), size=SIZE) as terminal:
        terminal.at_rest(on("Replay"))
        start = perf_counter()
        terminal.press("v")
        terminal.at_rest(is_done)
        return until(terminal, start, is_done)


def is_done(frame):
    return frame.reviewed


def answered(terminal, press):
    def chosen(frame):
        return next((name for name in NAMES if f"{name}: chance" in frame), None)

    before = chosen([frame for frame in terminal.frames if frame.arrived < press][-1])
    return until(terminal, press, lambda frame: chosen(frame) != before)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        first_hint(Path(folder))
        review(Path(folder))
