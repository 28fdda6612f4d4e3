"""Slow thinking, done in a process of its own so that no key waits for it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Thought = TypeVar("Thought")


class _Job(NamedTuple):
    think: Callable[[], Any]
    then: Callable[[Any], None]
    urgent: bool


class Background:
    """Runs picklable calls one at a time. `deliver` carries each outcome to the app's thread."""

    def __init__(self, deliver: Callable[[Callable[[], None]], object]) -> None:
        self._deliver = deliver
        self._jobs: deque[_Job] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        _start_tracker()
        threading.Thread(target=self._serve, daemon=True).start()

    def ask(
        self, think: Callable[[], Thought], then: Callable[[Thought], None], *, urgent: bool = False
    ) -> None:
        """Someone is waiting for an urgent job: it goes first, in place of any earlier one."""
        with self._changed:
            if urgent:
                self._jobs = deque(job for job in self._jobs if not job.urgent)
            self._jobs.insert(0 if urgent else len(self._jobs), _Job(think, then, urgent))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._stop_process()
            self._changed.notify()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._closed)
                if self._closed:
                    return
                job = self._jobs.popleft()
            try:
                outcome = partial(job.then, self._think(job.think))
            except Exception as error:
                outcome = partial(_raise, error)
            if not self._closed:
                self._deliver(outcome)

    def _think(self, think: Callable[[], Thought]) -> Thought:
        try:
            pipe = self._started()
            pipe.send(think)
            thought: Thought = pipe.recv()
        except (OSError, EOFError, ValueError):
            # The process was killed or could not start. The game goes on, a little less smoothly.
            with self._changed:
                self._stop_process()
                if self._closed:
                    raise
            return think()
        return thought

    def _started(self) -> Connection:
        with self._changed:
            if self._closed:
                raise EOFError
            if not self._pipe:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                with theirs:
                    process.start()
                self._process, self._pipe = process, ours
            return self._pipe

    def _stop_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
        self._process = self._pipe = None


def _start_tracker() -> None:
    """Python's helper process needs a real stderr, and Textual has put a stand-in there.

    Swapping it in another thread could put the stand-in back after the app had ended.
    """
    if sys.platform != "win32":
        with suppress(OSError), redirect_stderr(sys.__stderr__):
            resource_tracker.ensure_running()


def _raise(error: Exception) -> None:
    raise error


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The terminal is the app's: nothing may be printed over it.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if hasattr(os, "nice"):
        os.nice(5)
    # The pipe closes with the app, however that ends, and then so does this process.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv()())
