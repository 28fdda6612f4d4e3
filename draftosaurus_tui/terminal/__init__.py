"""Taking the terminal and giving it back. Only `app` and `driver` here import Textual."""

import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn

from draftosaurus_tui.errors import UserError

if sys.platform != "win32":
    import termios

HUNG_UP = 129

Handler = Callable[[], object]


def is_terminal() -> bool:
    # Textual draws on standard error, so that has to be the terminal too.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def prepare_terminal() -> None:
    if not is_terminal():
        raise UserError("This needs a terminal to play in, and its input or output is not one.")
    # The drawings exist only in UTF-8, which far more terminals can show than say so.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]


def _at_once(number: int, handler: Handler) -> None:
    signal.signal(number, lambda *_: handler())


def watch_for_the_end(
    leave: Handler, hang_up: Handler, on_signal: Callable[[int, Handler], object] = _at_once
) -> None:
    """Call `leave` when told to stop, and `hang_up` when the terminal has gone."""
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            on_signal(number, leave)
        on_signal(signal.SIGHUP, hang_up)
        if os.isatty(0):
            _watch_the_terminal()


@cache
def _watch_the_terminal() -> None:
    """Start the one thread that does so, however often the terminal changes hands."""
    threading.Thread(target=_when_it_closes, daemon=True).start()


def _when_it_closes() -> None:
    """A terminal can close without a SIGHUP, and Textual would then spin for ever."""
    while os.isatty(0):
        time.sleep(1)
    if sys.platform != "win32":
        os.kill(os.getpid(), signal.SIGHUP)
    # Drawing to a terminal that has gone can block the loop, which then hears no signal.
    time.sleep(5)
    os._exit(HUNG_UP)


def stop_until_fg(*, whole_job: bool, before_ending: Handler) -> None:
    """Stop as the terminal's own ctrl+z would, and return once we are in the foreground again.

    The shell waits for the whole job, `make` or `uv` included. Where no shell could bring the
    job back, the system ignores SIGTSTP, which it would not do with Textual's SIGSTOP.
    """

    def end(number: int, _frame: object) -> NoReturn:
        before_ending()
        os._exit(128 + number)

    if sys.platform != "win32":
        meanwhile: dict[int, Any] = {
            **dict.fromkeys((signal.SIGTSTP, signal.SIGCONT), signal.SIG_DFL),
            **dict.fromkeys((signal.SIGTERM, signal.SIGHUP), end),
        }
        before = {number: signal.signal(number, meanwhile[number]) for number in meanwhile}
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        # After `bg`, this stops the job again.
        with suppress(termios.error):
            termios.tcdrain(0)
        for number, handler in before.items():
            signal.signal(number, handler)
