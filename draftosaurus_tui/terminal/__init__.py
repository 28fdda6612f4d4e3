"""Taking control of the terminal, and giving it back on a signal, a hang-up or ctrl+z.

In this package only `app` and `driver` import Textual, so plain mode can use the rest.
"""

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

# The exit status when the terminal has gone: 128 plus the number of SIGHUP, as shells report it.
HUNG_UP = 129

Handler = Callable[[], object]


def is_terminal() -> bool:
    """Whether standard input, output and error are all connected to a terminal."""
    # Textual draws on standard error, so that has to be the terminal too.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def prepare_terminal() -> None:
    """Get the terminal ready for the screens. Raises UserError if there is no terminal."""
    if not is_terminal():
        raise UserError("This needs a terminal to play in, and its input or output is not one.")
    # The drawings exist only in UTF-8. It is used whatever the locale says, because far more
    # terminals can show UTF-8 than declare it.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    # By convention an empty NO_COLOR means nothing, but Textual would turn colour off for it.
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]


def _at_once(number: int, handler: Handler) -> None:
    """Install a signal handler that runs immediately, rather than from an event loop."""
    signal.signal(number, lambda *_: handler())


def watch_for_the_end(
    leave: Handler, hang_up: Handler, on_signal: Callable[[int, Handler], object] = _at_once
) -> None:
    """Have `leave` called on a signal to quit, and `hang_up` when the terminal has gone.

    `on_signal` installs a handler for one signal. On Windows this function does nothing.
    """
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            on_signal(number, leave)
        on_signal(signal.SIGHUP, hang_up)
        if os.isatty(0):
            _watch_the_terminal()


@cache
def _watch_the_terminal() -> None:
    """Start the thread that notices when the terminal closes.

    The cache ensures that there is only one such thread, however often the terminal passes between
    the screens and plain mode.
    """
    threading.Thread(target=_when_it_closes, daemon=True).start()


def _when_it_closes() -> None:
    """Wait until the terminal has closed, then send this process SIGHUP, and finally exit.

    A terminal can close without sending SIGHUP, and Textual would then spin for ever.
    """
    while os.isatty(0):
        time.sleep(1)
    if sys.platform != "win32":
        os.kill(os.getpid(), signal.SIGHUP)
    # Drawing to a terminal that has gone can block the event loop, which then never handles the
    # signal. So the process is ended by force if it is still alive after a pause.
    time.sleep(5)
    os._exit(HUNG_UP)


def stop_until_fg(*, whole_job: bool, before_ending: Handler) -> None:
    """Suspend the process as ctrl+z would, and return once it is in the foreground again.

    With `whole_job`, the whole process group is stopped, because the shell waits for all of it,
    including a parent such as `make` or `uv`. If SIGTERM or SIGHUP arrives meanwhile,
    `before_ending` is called and the process exits.

    This sends SIGTSTP, where Textual would send SIGSTOP. The system ignores SIGTSTP when there is
    no shell that could resume the job, but it never ignores SIGSTOP.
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
        # If the job was resumed with `bg`, touching the terminal stops it again until `fg`.
        with suppress(termios.error):
            termios.tcdrain(0)
        for number, handler in before.items():
            signal.signal(number, handler)
