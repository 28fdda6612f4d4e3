"""The one way to run slow work, so that no key waits for it."""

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

# For each process, how far `each` may run ahead of the result that is due.
_AHEAD = 8
_WORKER = f"import sys; sys.path[:] = sys.argv[2:]; import {__name__} as it; it.work(sys.argv[1])"


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Job(NamedTuple):
    call: Callable[[], Any]
    # Is given a function that returns the call's result, or raises its error.
    finish: Callable[[Callable[[], Any]], object]
    urgent: bool = False


class Background:
    """`deliver` is called from any thread, with a function to call on the thread that asked.

    A job's error is raised by that function. Processes start as work waits for them, two at most
    unless `processes` says otherwise. A command that only uses `each` needs no `deliver`.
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
        """Whether every `then` that is going to be called has been."""
        return self._closed or not self._undelivered

    def ask(
        self, job: Callable[[], T], then: Callable[[T], object], *, urgent: bool = False
    ) -> None:
        """Run a picklable call in another process. Results come in any order.

        Someone is waiting for an urgent job: it goes first, in place of any earlier one.
        """
        with self._changed:
            if urgent and self._queued and self._queued[0].urgent:
                self._queued.popleft()
                self._undelivered -= 1
            self._queue(_Job(job, self._delivery(then), urgent))

    def read(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run a call that must stay in this process, on a thread. Results come in order."""
        if not self._closed:
            finish = self._delivery(then)
            self._reader.submit(lambda: finish(_attempt(job)))

    def each(self, jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
        """The results of picklable calls, in order. Only a few are ever held at once."""
        if self._most == 1:
            # The caller is waiting anyway.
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
        """End the processes. Nothing more is delivered."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._reader.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _delivery(self, then: Callable[[T], object]) -> Callable[[Callable[[], T]], None]:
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
        with self._changed:
            self._queued.insert(0 if job.urgent else len(self._queued), job)
            if len(self._workers) < min(self._most, self._running + len(self._queued)):
                # Where someone is playing, their keys come first.
                worker = _Worker(niceness=5 if self._deliver else 0)
                if _start_thread(partial(self._serve, worker)):
                    self._workers.append(worker)
                elif not self._workers:
                    self._queued.pop().finish(_attempt(job.call))
            self._changed.notify()

    def _serve(self, worker: "_Worker") -> None:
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
    """A system that allows no more processes allows no more threads either."""
    try:
        threading.Thread(target=call, daemon=True).start()
    except RuntimeError:
        return False
    return True


def _wait_for(result: SimpleQueue[Callable[[], T]]) -> T:
    while True:
        # On Windows, ctrl+c is heard only between waits.
        with suppress(Empty):
            return result.get(timeout=0.1)()


def _attempt(call: Callable[[], T]) -> Callable[[], T]:
    try:
        result = call()
    except Exception as error:
        return partial(_raise, error)
    return lambda: result


def _raise(error: Exception) -> Any:
    raise error


class _Worker:
    """One process, started when it is first needed and again after it has died.

    The standard pools can neither put a job first nor survive a worker that stops or dies.
    """

    def __init__(self, niceness: int) -> None:
        self._command = [sys.executable, "-c", _WORKER, str(niceness), *sys.path]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def run(self, call: Callable[[], T]) -> T:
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
            # It was killed, could not start, or met an error that will now be raised here.
            return call()
        return result

    def close(self) -> None:
        self._closed = True
        self._end()

    def _started(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed:
                raise EOFError
            if not self._process:
                # In a group of its own, where the terminal's ctrl+c and ctrl+z do not reach.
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
    """The worker's side. Any error ends it, as does the end of its input, even in mid-job."""
    if sys.platform != "win32":
        os.nice(int(niceness))
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    # On Windows, loading NumPy would wait for as long as standard input was being read.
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
