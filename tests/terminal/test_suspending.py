"""Ctrl+z and the signals of job control, in a real shell."""

import os
import shlex
import signal
import sys
from contextlib import contextmanager

import pytest
from textual import events

from draftosaurus_tui.program.display import REPEAT_DELAY
from draftosaurus_tui.terminal import app as terminal_app
from tests.support.driver import in_a_loop, running
from tests.support.games import sitting, stored
from tests.support.processes import children, wait_until_gone
from tests.support.terminal import PROBED, Terminal
from tests.support.tiers import sampled
from tests.terminal.playing import hand_over, is_turn, on, pieces_in, set_up

APP = shlex.join([sys.executable, *PROBED])
# Like `make play` and `uv run`, this waits for the app, and the shell waits for it.
WRAPPED = shlex.join(["sh", "-c", f"{APP} resume; exit $?"])


@contextmanager
def in_a_shell(home, command):
    stored(set_up(home), sitting(["Ana", "Bo", "Cy"]))
    with Terminal(home, program=("-m", "tests.terminal.shell")) as terminal:
        after(terminal, f"{command}\n", b"\x1b_")
        yield terminal


def after(terminal, typed, wanted):
    """Type, and wait until these bytes come. Returns all that came."""
    start = len(terminal.output)
    terminal.write(typed)
    terminal.wait_for(lambda _: wanted in terminal.output[start:])
    return terminal.output[start:]


def open_the_hand(terminal):
    terminal.wait_for(hand_over(0))
    terminal.press("space")
    terminal.wait_for(lambda frame: is_turn(frame) and pieces_in(frame.text))


def shown(terminal):
    return "\n".join(terminal.without_alternate_screen())


def comes_back_behind_the_hand_over(terminal, typed):
    start = len(terminal.output)
    terminal.write(typed)
    terminal.wait_for(lambda _: b"\x1b_" in terminal.output[start:].partition(b"\x1b[?1049h")[2])
    terminal.wait_for(lambda _: "Ana" in shown(terminal))
    assert b'"Turn"' not in terminal.output[start:].partition(b"\x1b[?1049h")[2]
    open_the_hand(terminal)


@pytest.mark.parametrize("command", sampled([WRAPPED, f"{APP} resume"]), ids=["wrapped", "bare"])
def test_ctrl_z_gives_the_shell_back_with_no_hand_and_bg_does_no_harm(tmp_path, command):
    with in_a_shell(tmp_path, command) as terminal:
        open_the_hand(terminal)
        after(terminal, "\x1a ", b"ready> ")
        assert not pieces_in(shown(terminal))
        assert terminal.modes() == terminal.modes_at_start
        waiting = "bg; until jobs >$DRAFTOSAURUS_HOME/jobs; grep Stop $DRAFTOSAURUS_HOME/jobs"
        assert b"\x1b[?1049h" not in after(terminal, f"{waiting}; do :; done\n", b"ready> ")
        comes_back_behind_the_hand_over(terminal, "fg\n")
        assert b"draftosaurus resume" in after(terminal, "\x03", b"ready> ")
        assert terminal.modes() == terminal.modes_at_start


def test_the_home_screen_is_drawn_again_after_fg_and_a_stopped_app_can_be_ended(tmp_path):
    with in_a_shell(tmp_path, APP) as terminal:
        terminal.wait_for(lambda frame: on("Home")(frame) and "New game" in frame)
        (app,) = children(terminal.process.pid)
        os.kill(app, signal.SIGTSTP)
        terminal.wait_for(lambda _: terminal.output.endswith(b"ready> "))
        assert "New game" not in shown(terminal)
        terminal.write("fg\n")
        terminal.wait_for(lambda _: "New game" in shown(terminal))
        after(terminal, "\x1a", b"ready> ")
        for number in (signal.SIGTERM, signal.SIGCONT):
            os.kill(app, number)
        wait_until_gone([app])


@pytest.mark.parametrize("stop", sampled(["ctrl+z", "SIGSTOP"]))
def test_with_no_job_control_the_game_goes_on_behind_the_hand_over(tmp_path, stop):
    stored(set_up(tmp_path), sitting(["Ana", "Bo", "Cy"]))
    with Terminal(tmp_path, "resume") as terminal:
        open_the_hand(terminal)
        if stop == "SIGSTOP":
            # Or the next Space would count as the same one, held down.
            terminal.overhear(REPEAT_DELAY)
            terminal.process.send_signal(signal.SIGSTOP)
            os.waitpid(terminal.process.pid, os.WUNTRACED)
            terminal.process.send_signal(signal.SIGCONT)
        comes_back_behind_the_hand_over(terminal, "\x1a" * (stop == "ctrl+z"))
        terminal.press("ctrl+c")
        assert terminal.wait_for_exit() == 0
        assert terminal.modes() == terminal.modes_at_start


@in_a_loop
async def test_a_key_that_is_waiting_as_the_app_stops_shows_no_hand_after_fg(home, monkeypatch):
    async with running(home, sitting(["Ana", "Bo"])) as driver:
        app = driver.app

        @contextmanager
        def suspend():
            app.post_message(events.Key("space", " "))
            yield

        with monkeypatch.context() as patch:
            patch.setattr(terminal_app, "stop_until_fg", lambda **_: None)
            patch.setattr(terminal_app.TerminalApp, "is_headless", False)
            app.suspend = suspend
            app.action_suspend_process()
            await driver.press()
        assert driver.page == "HandoverScreen"
        await driver.press("space")
        assert driver.page == "TurnScreen"
