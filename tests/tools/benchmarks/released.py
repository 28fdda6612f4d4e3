"""The judge beside that of an earlier release, which is unpacked from git for the run."""

import os
import pickle
import subprocess
import sys
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from shutil import unpack_archive
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from rules import BOTS, new_match
from rules.bots import decide
from rules.bots.judge.rollout import best_picks
from rules.review.verdicts import Judged
from rules.review.work import jobs
from tests.tools.measure_bots import SEED, network_alone, play, share_of_win
from tests.tools.training.selfplay import new_games

RELEASE = "e1ee74a"
PLAYERS, TAKEN_OVER = 4, 3
BOARDS = (
    {},
    *({"marina": name} for name in ("straight", "fork")),
    *({"aerial_show": name} for name in ("ridge", "crater")),
)
FAULTS = "inaccuracy", "mistake", "blunder"


@contextmanager
def release():
    """A function that calls one of `released_side`'s by its name."""
    with TemporaryDirectory() as folder:
        here, archive = Path(__file__), Path(folder, "rules.zip")
        git = ["git", "archive", "-o", archive, RELEASE, "rules"]
        subprocess.run(git, check=True, cwd=here.parents[3])
        unpack_archive(archive, folder)
        with subprocess.Popen(
            [sys.executable, "-P", here.with_name("released_side.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": folder},
        ) as process:

            def ask(name, *given):
                pickle.dump((name, given), process.stdin)
                process.stdin.flush()
                return pickle.load(process.stdout)

            yield ask


def table_of(**options):
    return tuple({"players": PLAYERS, **options}.items())


def with_error(samples, scale=1):
    return f"{scale * mean(samples):+.2f} ± {scale * stdev(samples) / len(samples) ** 0.5:.2f}"


def rivals(ask):
    """Each `hard` imagines its own network in the other seats, and neither imagines `normal`."""

    def released(match, table, seat):
        return ask("network", table, match.game.revealed, seat)

    def todays(match, table, seat):
        return network_alone(match.view(seat), None)

    def normal(match, table, seat):
        return decide("normal", match.view(seat), dict(table)["seed"])

    return {"the released network": released, "today's network": todays, "`normal`": normal}


def last_turns(ask, rival, deals, seed=SEED):
    """The rival plays every seat, until one `hard` or the other takes over each seat in turn."""
    wins, seconds = {"new": [], "released": []}, {"new": [], "released": []}

    def hard(which, match, table, seat):
        if which == "released":
            return ask("hard", table, match.game.revealed, seat, seed)
        view, start = match.view(seat), process_time()
        return decide("hard", view, seed), process_time() - start

    def turn(match, table, taken=None, which=None):
        for seat in match.waiting:
            if seat == taken:
                move, took = hard(which, match, table, seat)
                seconds[which].append(took)
            else:
                move = rival(match, table, seat)
            match = match.play(seat, move)
        return match.reveal()

    for number in range(deals):
        table = table_of(seed=seed + number)
        start = new_match(**dict(table))
        for _ in start.game.public.setup.schedule[TAKEN_OVER:]:
            start = turn(start, table)
        for which, won in wins.items():
            won.append(0)
            for seat in range(PLAYERS):
                match = start
                while not match.is_over:
                    match = turn(match, table, seat, which)
                won[-1] += share_of_win(match, seat) / PLAYERS
    gains = [new - old for new, old in zip(*wins.values(), strict=True)]
    each = (f"{mean(wins[n]):.1%} at {1000 * mean(seconds[n]):.1f} ms" for n in wins)
    return *each, with_error(gains, 100)


def duel(ask, table, deals, seed):
    """By deal: the new network's mean score less the old one's, in alternate seats both ways."""
    setup, gains = new_match(**dict(table)).game.public.setup, []
    for side in (0, 1):
        tables, draws = new_games(setup, deals, np.random.default_rng(seed))
        is_new = (np.arange(setup.players) % 2 == side).repeat(deals)
        while tables.turns_left >= 0:
            picks, _ = best_picks(tables, setup.players)
            state = tables.turn, tuple(tables.zoos), tables.hands, tables.bag, tables.die
            theirs = ask("picks", table, *state)
            for new, old in zip((*picks.zoos, picks.passed), theirs, strict=True):
                new[..., ~is_new] = old[..., ~is_new]
            tables = tables.after(picks, draws)
        totals = tables.final_points().sum(axis=0)
        new, old = (totals[seats].reshape(-1, deals).mean(axis=0) for seats in (is_new, ~is_new))
        gains.append(new - old)
    return np.mean(gains, axis=0).tolist()


def networks(ask, deals, seed=SEED, boards=BOARDS, batch=200):
    print("| Boards | Summer | Winter |\n|---|---|---|")
    for board in boards:
        cells = [" ".join(f"`{name}`" for name in board.values()) or "none"]
        for zoo in ("summer", "winter"):
            table, seeds = table_of(zoo=zoo, **board), range(seed, seed + deals // batch)
            cells.append(with_error([gain for s in seeds for gain in duel(ask, table, batch, s)]))
        print(f"| {' | '.join(cells)} |", flush=True)


def reviews(ask, games, seed=SEED):
    """Each game is reviewed with two seeds by each judge. Summer and Winter take turns."""
    found = {"new": [], "released": []}
    for number in range(games):
        table = table_of(zoo=("summer", "winter")[number % 2], seed=seed + number)
        bots = [network_alone, network_alone, BOTS["normal"], BOTS["easy"]]
        match, _ = play(new_match(**dict(table)), bots, seed)
        for review_seed in (1, 2):
            work, start = jobs(match, review_seed), process_time()
            findings = [job() for job in work]
            verdicts = [each.verdict for each in findings if isinstance(each, Judged)]
            found["new"].append((verdicts, process_time() - start))
            found["released"].append(ask("review", table, match.game.revealed, review_seed))
    for which, runs in found.items():
        verdicts, seconds = zip(*runs, strict=True)
        pairs = list(zip(*(chain(*verdicts[n::2]) for n in (0, 1)), strict=True))
        changed = [pair for pair in pairs if pair[0] != pair[1]]
        marks = sum((one in FAULTS) != (other in FAULTS) for one, other in changed)
        print(
            f"{which}: {mean(seconds):.2f} s of CPU a review. Of {len(pairs)} verdicts, "
            f"{len(changed)} change with the seed, and {marks} of those gain or lose their mark"
        )


def main() -> None:
    with release() as ask:
        print("| Rivals | Today's `hard` wins | The released one | More wins in 100 |")
        print("|---|---|---|---|")
        for name, rival in rivals(ask).items():
            print(f"| {' | '.join((name, *last_turns(ask, rival, 600)))} |", flush=True)
        networks(ask, 3000)
        reviews(ask, 8)
