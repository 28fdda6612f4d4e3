"""Textual's driver for this system, with what we must change in it."""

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

    # One byte that is not UTF-8, such as an old terminal's Alt+key, would stop Textual.
    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
        getincrementaldecoder(encoding), errors="ignore"
    )

# Two of Textual's requests that are never sent.
_UNWANTED = (
    # In the kitty keyboard protocol, Textual mishandles Caps Lock, input methods and other layouts.
    # Its own switch for that stops the decoding everywhere, but on Windows not the request.
    re.compile(r"\x1b\[[<>]\d*u"),
    # Whether the terminal can report its size in the input. Apple's Terminal prints the "p", and
    # after a yes Textual would take every click to be in pixels.
    re.compile(r"\x1b\[\?2048\$p"),
)


class TerminalDriver(SystemDriver):
    def write(self, data: str) -> None:
        if not any(request.fullmatch(data) for request in _UNWANTED):
            super().write(pinned(data))

    def stop_application_mode(self) -> None:
        """A terminal with no alternate screen would keep the last frame, and with it a hand."""
        # Row by row, since some terminals push a cleared screen into their scrollback.
        rows = range(max(shutil.get_terminal_size().lines, self._app.size.height), 0, -1)
        self.write("\x1b[0m" + "".join(f"\x1b[{row};1H\x1b[2K" for row in rows))
        super().stop_application_mode()
