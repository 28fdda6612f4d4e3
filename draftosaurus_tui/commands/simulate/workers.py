"""Sharing the games among processes, and getting their outcomes back in order."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from threading import Thread

from draftosaurus_tui.commands.simulate.playing import Outcome, Plan, play
from draftosaurus_tui.errors import UserError


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def outcomes(plan: Plan, jobs: int) -> Generator[Outcome, None, None]:
    """Every game in turn. Closing the generator ends the workers.

    Worker `w` plays games `w`, `w + jobs` and so on. It waits whenever its pipe is full, so
    nothing piles up.
    """
    jobs = min(jobs, plan.games)
    if jobs <= 1:
        yield from (play(plan, number) for number in range(plan.games))
        return
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        with _ctrl_c_held_back():
            for first in range(jobs):
                receiving, sending = context.Pipe(duplex=False)
                pipes.append(receiving)
                with sending:
                    worker = context.Process(
                        target=_work, args=(plan, first, jobs, sending), daemon=True
                    )
                    worker.start()
                workers.append(worker)
        for number in range(plan.games):
            yield pipes[number % jobs].recv()
    except EOFError:
        raise UserError("A worker process ended before its games were played.") from None
    except OSError as error:
        raise UserError(f"Cannot run {jobs} jobs: {error.strerror or error}.") from None
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers inherit the mask, so ctrl+c cannot catch one while it is still starting."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lifts the mask, so it goes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(plan: Plan, first: int, step: int, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        for number in range(first, plan.games, step):
            pipe.send(play(plan, number))


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
