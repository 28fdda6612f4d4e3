"""Running slow work in other processes or on a thread, so that no key press waits for it.

All of the program's slow work goes through `Background`.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

# How many jobs `each` may have outstanding, per process, while it waits for the next result.
_AHEAD = 8
# The Python code that a worker process runs. Its arguments are a niceness and the import path.
_WORKER = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as it; it.work(sys.argv[1])"


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Job(NamedTuple):
    """A call that is waiting for a worker process, and what to do with its outcome."""

    call: Callable[[], Any]
    # Called when the job ends, with a function that returns the call's result or raises its error.
    finish: Callable[[Callable[[], Any]], object]
    urgent: bool = False


class Background:
    """A pool of worker processes, and one thread, that run jobs and hand back their results.

    Results are handed back through `deliver`. It may be called from any thread, and is given a
    function that it must arrange to have called on the thread that asked for the job. That function
    calls the job's `then` with the result, or raises the job's error. A command that only uses
    `each` needs no `deliver`.

    Processes are started only when jobs are waiting for them. There are at most two, unless
    `processes` gives another limit.
    """

    def __init__(
        self, deliver: Callable[[Callable[[], None]], object] | None = None, processes: int = 0
    ) -> None:
        self._deliver = deliver
        self._most = processes or min(2, usable_cores())
        self._reader = ThreadPoolExecutor(1)
        self._changed = threading.Condition()
        self._workers: list[_Worker] = []
        self._queued: deque[_Job] = deque()
        self._running = self._undelivered = 0
        self._closed = False

    @property
    def idle(self) -> bool:
        """Whether no `then` callback is still waiting to be called."""
        return self._closed or not self._undelivered

    def ask(
        self, job: Callable[[], T], then: Callable[[T], object], *, urgent: bool = False
    ) -> None:
        """Run a picklable call in another process, and pass its result to `then`.

        Results may arrive in any order. An `urgent` job is one that a player is waiting for. It
        goes to the front of the queue, and replaces any earlier urgent job that has not started,
        whose `then` is never called.
        """
        with self._changed:
            if urgent and self._queued and self._queued[0].urgent:
                self._queued.popleft()
                self._undelivered -= 1
            self._queue(_Job(job, self._delivery(then), urgent))

    def read(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run a call on a thread of this process, and pass its result to `then`.

        This is for work that must stay in this process, such as reading files. Results arrive in
        the order in which they were asked for.
        """
        if not self._closed:
            finish = self._delivery(then)
            self._reader.submit(lambda: finish(_attempt(job)))

    def each(self, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Run picklable calls in the worker processes, and yield their results in order.

        This blocks the caller. Only a few results are ever held in memory at once.
        """
        if self._most == 1:
            # The caller blocks for each result anyway, so a single worker would gain nothing.
            yield from (job() for job in jobs)
            return
        due: deque[SimpleQueue[Callable[[], T]]] = deque()
        for job in jobs:
            due.append(SimpleQueue())
            self._queue(_Job(job, due[-1].put))
            if len(due) >= _AHEAD * self._most:
                yield _wait_for(due.popleft())
        yield from map(_wait_for, due)

    def close(self) -> None:
        """End the worker processes. No further results are delivered."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._reader.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _delivery(self, then: Callable[[T], object]) -> Callable[[Callable[[], T]], None]:
        """Count one more result as due, and return the function that will send it to `then`."""

        def arrive(result: Callable[[], T]) -> None:
            try:
                if not self._closed:
                    then(result())
            finally:
                self._undelivered -= 1

        def send(result: Callable[[], T]) -> None:
            if self._deliver and not self._closed:
                self._deliver(partial(arrive, result))

        self._undelivered += 1
        return send

    def _queue(self, job: _Job) -> None:
        """Queue a job, and start another worker if one is needed and allowed.

        If there is no worker and none can be started, the job is run at once on this thread.
        """
        with self._changed:
            self._queued.insert(0 if job.urgent else len(self._queued), job)
            if len(self._workers) < min(self._most, self._running + len(self._queued)):
                # A `deliver` means that someone is playing, so the workers run at a lower priority
                # than the process that answers their keys.
                worker = _Worker(niceness=5 if self._deliver else 0)
                if _start_thread(partial(self._serve, worker)):
                    self._workers.append(worker)
                elif not self._workers:
                    self._queued.pop().finish(_attempt(job.call))
            self._changed.notify()

    def _serve(self, worker: "_Worker") -> None:
        """Feed queued jobs to one worker until the pool is closed. Each worker has a thread."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queued or self._closed)
                if self._closed:
                    return
                job = self._queued.popleft()
                self._running += 1
            result = _attempt(partial(worker.run, job.call))
            with self._changed:
                self._running -= 1
            job.finish(result)


def _start_thread(call: Callable[[], None]) -> bool:
    """Run a call on a new daemon thread. Returns whether the thread could be started.

    Starting can fail because a system that allows no more processes allows no more threads either.
    """
    try:
        threading.Thread(target=call, daemon=True).start()
    except RuntimeError:
        return False
    return True


def _wait_for(result: SimpleQueue[Callable[[], T]]) -> T:
    """Block until a job's outcome is in the queue, then return its result or raise its error."""
    while True:
        # On Windows, ctrl+c cannot interrupt a wait, so the waiting is done in short spells.
        with suppress(Empty):
            return result.get(timeout=0.1)()


def _attempt(call: Callable[[], T]) -> Callable[[], T]:
    """Make a call at once, and return a function that gives its result or raises its error."""
    try:
        result = call()
    except Exception as error:
        return partial(_raise, error)
    return lambda: result


def _raise(error: Exception) -> Any:
    raise error


class _Worker:
    """One worker process, which is started when it is first needed and again if it dies.

    The standard library's pools are not used because they can neither move a job to the front of
    the queue nor survive a worker that is stopped or dies.
    """

    def __init__(self, niceness: int) -> None:
        self._command = [sys.executable, "-c", _WORKER, str(niceness), *sys.path]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def run(self, call: Callable[[], T]) -> T:
        """Run a call in the worker process and return its result, or run it here if that fails."""
        request = pickle.dumps(call)
        try:
            process = self._started()
            assert process.stdin and process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            result: T = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._end()
            if self._closed:
                raise
            # The process was killed, could not start, or exited because the call raised an error.
            # Making the call here gives the result, or raises the same error.
            return call()
        return result

    def close(self) -> None:
        self._closed = True
        self._end()

    def _started(self) -> "subprocess.Popen[bytes]":
        """Return the process, starting it if need be. Raises EOFError after `close`."""
        with self._lock:
            if self._closed:
                raise EOFError
            if not self._process:
                # The worker has a process group of its own, so that the terminal's ctrl+c and
                # ctrl+z do not reach it.
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    process_group=0,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
                _start_thread(partial(_continue_whenever_stopped, self._process.pid))
            return self._process

    def _end(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process:
                with suppress(OSError), process:
                    process.kill()


def _continue_whenever_stopped(pid: int) -> None:
    """Continue the process whenever something stops it, since a job may be waiting on it."""
    if sys.platform != "win32":
        with suppress(OSError):
            while os.WIFSTOPPED(os.waitpid(pid, os.WUNTRACED)[1]):
                os.kill(pid, signal.SIGCONT)


def work(niceness: str) -> None:
    """The main loop of a worker process, which reads pickled calls and writes their results.

    Calls come on standard input and results go to standard output. The process exits on any error,
    and as soon as its input ends, even in the middle of a job.
    """
    if sys.platform != "win32":
        os.nice(int(niceness))
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    # The pipes are moved off the standard streams, because on Windows importing NumPy would block
    # for as long as another thread was reading standard input.
    requests, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def answer() -> None:
        results.write(pickle.dumps(jobs.get()()))
        results.flush()

    def repeat(step: Callable[[], None]) -> None:
        try:
            while True:
                step()
        finally:
            os._exit(1)

    threading.Thread(target=repeat, args=[answer]).start()
    repeat(lambda: jobs.put(pickle.load(requests)))
