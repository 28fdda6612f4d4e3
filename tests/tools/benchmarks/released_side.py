"""Runs beside a release's `rules`, in a process of its own, and answers `released.release`.

So its imports are that release's, and not this tree's.
"""

import pickle
import sys
from functools import lru_cache
from time import process_time

from rules.bots.judge.playout import best_picks

from rules import new_match
from rules.bots import decide
from rules.bots.judge.batch import Batch
from rules.bots.judge.glance import glance
from rules.bots.judge.zoos import Zoos, layout_of
from rules.review.work import jobs


@lru_cache(maxsize=256)
def match_after(table, turns):
    if not turns:
        return new_match(**dict(table))
    match = match_after(table, turns[:-1])
    for seat, move in enumerate(turns[-1]):
        match = match.play(seat, move) if move else match
    return match.reveal()


@lru_cache(maxsize=256)
def network(table, turns, seat):
    return next(iter(glance(match_after(table, turns).view(seat)).leads()))


def hard(table, turns, seat, seed):
    view, start = match_after(table, turns).view(seat), process_time()
    return decide("hard", view, seed), process_time() - start


def picks(table, turn, zoos, *arrays):
    layout = layout_of(match_after(table, ()).game.public.setup)
    tables = Batch(layout, turn, 0, Zoos(*zoos), *arrays)
    _, zoos, passed = best_picks(tables, tables.players)[0]
    return *zoos, passed


def review(table, turns, seed):
    work, start = jobs(match_after(table, turns), seed), process_time()
    found = [job() for job in work]
    return [str(each.verdict) for each in found if hasattr(each, "verdict")], process_time() - start


if __name__ == "__main__":
    while sys.stdin.buffer.peek():
        name, given = pickle.load(sys.stdin.buffer)
        pickle.dump(globals()[name](*given), sys.stdout.buffer)
        sys.stdout.flush()
