"""Real processes and real signals."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.support.processes import PATIENCE, children, eventually, wait_until_gone

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


@contextmanager
def endless(tmp_path, jobs, *, stderr=subprocess.PIPE, hook=""):
    """The command, and its trace as a pipe, where reading a line waits for a game."""
    os.mkfifo(trace := tmp_path / "trace")
    arguments = f"simulate --players easy,random --games 100000000 --json --jobs {jobs} --trace"
    script = f"{hook}\nfrom draftosaurus_tui.cli import main\nraise SystemExit(main())"
    with subprocess.Popen(
        [sys.executable, "-c", script, *arguments.split(), trace],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
    ) as process:
        try:
            with trace.open("rb") as games:
                yield process, games
        finally:
            process.kill()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_so_far(tmp_path, jobs):
    with endless(tmp_path, jobs) as (process, games):
        first = games.readline()
        os.killpg(process.pid, signal.SIGINT)
        lines = [first, *games]
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (130, b"")
    report = json.loads(out)
    assert report["interrupted"]
    assert report["games"] == len([json.loads(line) for line in lines])


def test_ctrl_c_while_the_workers_start_is_quiet_too(tmp_path):
    hook = (
        "import os, sys\n"
        "sys.addaudithook(lambda event, _: event == 'subprocess.Popen' and os.killpg(0, 2))"
    )
    with endless(tmp_path, 2, hook=hook) as (process, games):
        games.read()
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err, json.loads(out)["interrupted"]) == (130, b"", True)


def both_workers(process):
    return eventually(lambda: len(found := children(process.pid)) == 2 and found)


def test_workers_do_not_outlive_a_killed_command(tmp_path):
    with endless(tmp_path, 2) as (process, _games):
        workers = both_workers(process)
        process.kill()
        wait_until_gone(workers)


def test_the_games_go_on_when_workers_are_stopped_or_killed(tmp_path):
    with endless(tmp_path, 2) as (process, games):
        games.readline()
        for worker, number in zip(both_workers(process), ("SIGSTOP", "SIGKILL"), strict=True):
            os.kill(worker, signal.Signals[number])
        assert all(games.readline() for _ in range(100))


def test_a_terminal_gets_a_progress_bar_and_its_cursor_back(tmp_path):
    screen, terminal = os.openpty()
    with endless(tmp_path, 1, stderr=terminal) as (process, games):
        os.close(terminal)
        games.readline()
        os.killpg(process.pid, signal.SIGINT)
        games.read()
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert json.loads(process.communicate(timeout=PATIENCE)[0])["interrupted"]
    assert b"/100000000" in shown
    assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")
