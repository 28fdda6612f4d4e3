"""Opening History, the hall of fame and a player's page in the real app, with a great many games.

Every record is of format 1, the slowest to read: it has no points by line without a replay.
"""

import json
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

from draftosaurus_tui.storage.files import FINISHED
from rules.formats.record import write_record
from tests.support.games import played, sitting
from tests.support.terminal import Terminal
from tests.tools.benchmarks.app import SIZE, report, timed

SIZES = (2000, 20_000)
ROUNDS = 5
LABELS = (
    "h to History",
    "then f to the hall of fame",
    "then Enter to a player's page",
    "all three",
    "all three, in the app's CPU time",
)
FORMAT_1 = Path(__file__).parents[2] / "stored" / "records" / "format-1-finished.json"


def as_released(game):
    record = json.loads(write_record(game))
    record = {key: record[key] for key in json.loads(FORMAT_1.read_bytes())}
    players = [{"name": each["name"], "bot": each["bot"]} for each in record["players"]]
    result = {key: record["result"][key] for key in ("scores", "winners")}
    return record | {"format": 1, "players": players, "result": result}


def fill(folder, records):
    """A few dozen real games under many dates. Half are plain Summer, whose pens need a replay."""
    others = [*product((2, 3, 4, 5), ("summer", "winter", "both"), (None, "fork"), (None, "ridge"))]
    tables = [table for other in others for table in (other[:1], other)]
    games = [
        as_released(played(sitting(*table, seed=seed), bot="random"))
        for seed, table in enumerate(tables)
    ]
    folder.mkdir()
    for number in range(records):
        when = datetime(2026, 3, 1, tzinfo=UTC) - timedelta(hours=number)
        record = games[number % len(games)] | {"played": when.isoformat()}
        (folder / f"{number}.json").write_text(json.dumps(record), encoding="utf-8")


def reading(folder):
    start = perf_counter()
    for path in folder.iterdir():
        path.read_bytes()
    return 1000 * (perf_counter() - start)


def first_with(terminal, words):
    """The first frame to show these words, however long it takes to come."""
    while True:
        try:
            terminal.wait_for(words)
        except TimeoutError:
            if terminal.process.poll() is not None or "Going through" not in terminal.frame:
                raise
        else:
            return next(frame for frame in terminal.frames if words in frame)


def opening(home, records):
    """In a fresh process each time, so the first use's imports count."""
    with Terminal(home, size=SIZE) as terminal:
        terminal.at_rest("New game")
        app = psutil.Process(terminal.process.pid)
        idle = sum(app.cpu_times()[:2])
        times = [timed(terminal, "h", f"{records} finished"), timed(terminal, "f", "Wins")]
        start = perf_counter()
        terminal.press("enter")
        times.append(1000 * (first_with(terminal, "Last scores").arrived - start))
        cpu = 1000 * (sum(app.cpu_times()[:2]) - idle)
        start = perf_counter()
        terminal.press("right")
        complete = 1000 * (first_with(terminal, "The most to gain").arrived - start)
        terminal.at_rest("The most to gain")
        terminal.press("ctrl+c")
        terminal.wait_for_exit()
    return *times, sum(times), cpu, complete


def measure(records):
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        fill(home / FINISHED, records)
        size = sum(path.stat().st_size for path in (home / FINISHED).iterdir()) / 1e6
        *first, replays = opening(home, records)
        rounds = [(*opening(home, records)[:-1], reading(home / FINISHED)) for _ in range(ROUNDS)]
    print(f"{records:,} finished games, {size:.0f} MB in the system's cache")
    for label, once, times in zip(LABELS, first, zip(*rounds, strict=True), strict=False):
        report(label, f"first {once:5.0f} ms, then a median of {median(times):5.0f} ms")
    report("its Summer games' replays, once", f"{replays / 1000:.1f} s in the background")
    report("only reading the files", f"median {median(each[-1] for each in rounds):.0f} ms")


def main(sizes=SIZES) -> None:
    for records in sizes:
        measure(records)


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or SIZES)
