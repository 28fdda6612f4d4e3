"""Real worker processes, well and badly behaved."""

import os
import signal
import sys
import threading
from contextlib import closing
from functools import partial
from itertools import count, islice
from queue import Queue
from unittest.mock import Mock

import pytest

from draftosaurus_tui.background import Background

PATIENCE = 120
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and named pipes")


class Asker:
    def __init__(self, processes):
        self.inbox, self.results = Queue(), []
        self.background = Background(self.inbox.put, processes)

    def ask(self, call, *arguments, urgent=False):
        self.background.ask(partial(call, *arguments), self.results.append, urgent=urgent)

    def wait(self):
        while not self.background.idle:
            self.inbox.get(timeout=PATIENCE)()
        results, self.results[:] = self.results[:], []
        return results


@pytest.fixture
def asker(request):
    asker = Asker(getattr(request, "param", 2))
    with closing(asker.background):
        yield asker


def test_a_second_process_starts_only_when_work_is_waiting(asker):
    one_by_one = {(asker.ask(os.getpid), *asker.wait())[1] for _ in range(20)}
    assert len(one_by_one) == 1
    assert os.getpid() not in one_by_one


@posix
def test_two_jobs_run_at_once(asker, tmp_path):
    """Neither end of a named pipe opens until the other does."""
    os.mkfifo(pipe := tmp_path / "pipe")
    asker.ask(pipe.read_bytes)
    asker.ask(pipe.write_bytes, b"hello")
    assert set(asker.wait()) == {b"hello", 5}


@posix
@pytest.mark.parametrize("asker", [1], indirect=True)
def test_an_urgent_job_goes_first_in_place_of_an_earlier_one(asker, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    asker.ask(pipe.read_bytes)
    with pipe.open("wb"):
        asker.ask(str, "later")
        asker.ask(str, "outdated", urgent=True)
        asker.ask(str, "urgent", urgent=True)
    assert asker.wait() == [b"", "urgent", "later"]


@posix
def test_a_worker_that_is_stopped_or_killed_stalls_nothing(asker):
    for number in (signal.SIGSTOP, signal.SIGKILL):
        asker.ask(os.getpid)
        os.kill(*asker.wait(), number)
        # More than a pipe holds, so that even sending it has to wait for the worker.
        asker.ask(len, bytes(2_000_000))
        assert asker.wait() == [2_000_000]
    asker.ask(os.getpid)
    assert asker.wait() != [os.getpid()]


@posix
def test_a_worker_that_is_stopped_in_the_middle_of_a_job_finishes_it(asker):
    asker.ask(signal.raise_signal, signal.SIGSTOP)
    assert asker.wait() == [None]


def test_work_is_done_here_if_no_process_can_start(asker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    asker.ask(os.getpid)
    assert asker.wait() == [os.getpid()]
    assert list(asker.background.each([os.getpid] * 3)) == [os.getpid()] * 3


def test_work_is_done_here_if_no_thread_can_start(asker, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", Mock(side_effect=RuntimeError))
    asker.ask(os.getpid)
    assert asker.wait() == [os.getpid()]


def test_reading_stays_in_this_process_on_another_thread(asker):
    asker.background.read(threading.current_thread, asker.results.append)
    assert not asker.background.idle
    (thread,) = asker.wait()
    assert thread is not threading.current_thread()


@pytest.mark.parametrize("way", ["ask", "read"])
def test_a_jobs_error_is_raised_where_its_result_would_have_come(asker, way, capfd):
    getattr(asker.background, way)(partial(int, "many"), asker.results.append)
    with pytest.raises(ValueError, match="many"):
        asker.wait()
    assert asker.background.idle
    assert capfd.readouterr() == ("", "")


def test_nothing_arrives_after_closing(asker):
    asker.ask(os.getpid)
    on_its_way = asker.inbox.get(timeout=PATIENCE)
    asker.background.close()
    on_its_way()
    assert asker.wait() == []


@pytest.mark.parametrize("processes", [1, 2])
def test_each_keeps_the_order_and_runs_only_a_little_ahead(processes):
    numbers = count()
    with closing(Background(processes=processes)) as background:
        results = background.each(partial(pow, number, 2) for number in numbers)
        assert list(islice(results, 100)) == [number**2 for number in range(100)]
    assert next(numbers) <= 120


def test_a_job_may_load_numpy_and_print(asker):
    asker.ask(eval, "print(__import__('numpy'), flush=True) or __import__('os').getpid()", {})
    assert asker.wait() != [os.getpid()]
