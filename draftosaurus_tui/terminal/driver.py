"""Textual's terminal driver for this operating system, with our fixes to it."""

import re
import shutil
import sys
from codecs import getincrementaldecoder
from functools import partial

from draftosaurus_tui.terminal.pinning import pinned

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from textual.drivers import linux_driver
    from textual.drivers.linux_driver import LinuxDriver as SystemDriver

    # One input byte that is not UTF-8, such as an old terminal's Alt+key, would crash Textual, so
    # its decoder is replaced with one that ignores such bytes.
    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
        getincrementaldecoder(encoding), errors="ignore"
    )

# These match two escape sequences that Textual writes and that we stop from reaching the terminal.
_UNWANTED = (
    # This turns the kitty keyboard protocol on or off. In that protocol Textual mishandles Caps
    # Lock, input methods and other layouts. Textual's own switch for it stops the decoding on every
    # system, but on Windows the request is still sent.
    re.compile(r"\x1b\[[<>]\d*u"),
    # This asks whether the terminal can report its size in the input. Apple's Terminal prints the
    # "p", and if a terminal says yes, Textual takes every click's position to be in pixels.
    re.compile(r"\x1b\[\?2048\$p"),
)


class TerminalDriver(SystemDriver):
    """A driver that filters Textual's output, and erases the screen when the app gives it up."""

    def write(self, data: str) -> None:
        if not any(request.fullmatch(data) for request in _UNWANTED):
            super().write(pinned(data))

    def stop_application_mode(self) -> None:
        """Erase the screen, and then return the terminal to its normal mode.

        A terminal with no alternate screen would otherwise go on showing the last frame, which may
        include a hand.
        """
        # The screen is erased row by row, since some terminals push a screen that is cleared all at
        # once into their scrollback.
        rows = range(max(shutil.get_terminal_size().lines, self._app.size.height), 0, -1)
        self.write("\x1b[0m" + "".join(f"\x1b[{row};1H\x1b[2K" for row in rows))
        super().stop_application_mode()
