"""Teaches the judge's networks, a side of the board on each of two cores."""

import argparse
from concurrent.futures import ProcessPoolExecutor, wait
from multiprocessing import Manager
from pathlib import Path
from time import process_time

from rich.progress import Progress

from rules.bots import judge
from rules.sides import Side
from tests.tools.training.learning import learn
from tests.tools.training.trial import trial


def _teach(side, given, done):
    networks = learn(
        side, given.seed, given.rounds, given.into, done, from_nothing=given.from_nothing
    )
    minutes = process_time() / 60
    gain, error = trial(side, networks, given.seed)
    strength = f"{gain:+.2f} ± {error:.2f} points on the shipped networks"
    return f"{side}: {strength}, after {minutes:.0f} minutes of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.tools.training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=2000, help="of games at one kind of table")
    parser.add_argument("--into", type=Path, default=Path(judge.__file__).parent, metavar="FOLDER")
    parser.add_argument(
        "--from-nothing", action="store_true", help="and not from the shipped weights"
    )
    given = parser.parse_args()
    if not given.into.is_dir():
        parser.error(f"{given.into} is not a folder")
    with Manager() as manager, ProcessPoolExecutor(len(Side)) as pool, Progress() as progress:
        done = manager.dict(dict.fromkeys(Side, 0))
        bars = {side: progress.add_task(side.capitalize(), total=given.rounds) for side in Side}
        jobs = [pool.submit(_teach, side, given, done) for side in Side]
        while jobs:
            finished, jobs = wait(jobs, timeout=1)
            for job in finished:
                print(job.result())
            for side, bar in bars.items():
                progress.update(bar, completed=done[side])


if __name__ == "__main__":
    main()
