"""Making sure of the terminal before the app takes it over, and however it is given back."""

import io
import os
import shutil
import signal
import sys
import threading
import time
from codecs import getincrementaldecoder
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from draftosaurus_tui.errors import UserError

if TYPE_CHECKING:
    from textual.driver import Driver

HUNG_UP = 129


def prepare_terminal() -> None:
    # Textual draws on standard error, so that has to be the terminal too.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UserError("This needs a terminal to play in, and its input or output is not one.")
    # The drawings exist only in UTF-8, which far more terminals speak than say so.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]


def wiping_driver() -> type["Driver"]:
    """Textual's driver, made to wipe the screen on its way out and to pin doubtful letters.

    A terminal with no alternate screen would keep the last frame, and with it a hand.
    """
    if sys.platform == "win32":
        from textual.drivers.windows_driver import WindowsDriver as PlatformDriver
    else:
        from textual.drivers import linux_driver
        from textual.drivers.linux_driver import LinuxDriver as PlatformDriver

        # One byte that is not UTF-8, such as an old terminal's Alt+key, would stop Textual.
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
            getincrementaldecoder(encoding), errors="ignore"
        )

    from draftosaurus_tui.art.pinning import pinned

    class WipingDriver(PlatformDriver):
        def write(self, data: str) -> None:
            super().write(pinned(data))

        def stop_application_mode(self) -> None:
            # Row by row, since some terminals push a cleared screen into their scrollback.
            rows = range(max(shutil.get_terminal_size().lines, self._app.size.height), 0, -1)
            self.write("\x1b[0m" + "".join(f"\x1b[{row};1H\x1b[2K" for row in rows))
            super().stop_application_mode()

    return WipingDriver


def watch_for_the_end(leave: Callable[[], object], hang_up: Callable[[], object]) -> None:
    """Call `leave` when told to stop, and `hang_up` when the terminal has gone."""
    if sys.platform != "win32":
        import asyncio

        loop = asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            loop.add_signal_handler(number, leave)
        loop.add_signal_handler(signal.SIGHUP, hang_up)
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
