"""Real processes and real signals. Workers share the command's pipes, so the end of its output
shows that none of them is left."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.commands.simulate.running import read_trace

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
PATIENCE = 120


@contextmanager
def endless(tmp_path, jobs, *, until_a_game=True, stderr=subprocess.PIPE):
    trace = tmp_path / "trace"
    arguments = f"simulate --players easy,normal --games 100000000 --json --jobs {jobs} --trace"
    with subprocess.Popen(
        [sys.executable, "-m", "draftosaurus_tui", *arguments.split(), trace],
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=os.environ | {"DRAFTOSAURUS_HOME": str(tmp_path), "TERM": "xterm"},
        start_new_session=True,
    ) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            # A second line shows that the first game has been counted.
            while not trace.exists() or (until_a_game and trace.read_bytes().count(b"\n") < 2):
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.01)
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_so_far(tmp_path, jobs):
    with endless(tmp_path, jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (130, b"")
    report = json.loads(out)
    assert report["interrupted"]
    assert report["games"] == len(read_trace(tmp_path / "trace")) > 0


def test_ctrl_c_while_the_workers_start_is_quiet_too(tmp_path):
    with endless(tmp_path, 2, until_a_game=False) as process:
        time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (130, b"")


def test_workers_do_not_outlive_a_killed_command(tmp_path):
    with endless(tmp_path, 2) as process:
        process.kill()
        assert process.communicate(timeout=PATIENCE) == (b"", b"")


def test_a_terminal_gets_a_progress_bar_and_its_cursor_back(tmp_path):
    screen, terminal = os.openpty()
    with endless(tmp_path, 1, stderr=terminal) as process:
        os.close(terminal)
        os.killpg(process.pid, signal.SIGINT)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert json.loads(process.communicate(timeout=PATIENCE)[0])["interrupted"]
    assert b"/100000000" in shown
    assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")
