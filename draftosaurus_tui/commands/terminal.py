"""Making sure of the terminal before the app takes it over."""

import io
import os
import sys
import threading
import time
from codecs import getincrementaldecoder
from functools import partial

from draftosaurus_tui.errors import UserError

HUNG_UP = 129


def prepare_terminal() -> None:
    # Textual draws on standard error, so that has to be the terminal too.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UserError("This needs a terminal to play in, and its input or output is not one.")
    # The drawings exist only in UTF-8, which far more terminals speak than say so.
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform != "win32":
        _drop_keys_that_are_not_text()
        threading.Thread(target=_exit_when_it_closes, daemon=True).start()


def _drop_keys_that_are_not_text() -> None:
    """One byte that is not UTF-8, such as an old terminal's Alt+key, would stop Textual."""
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
        getincrementaldecoder(encoding), errors="ignore"
    )


def _exit_when_it_closes() -> None:
    """A terminal can close without a SIGHUP, and Textual would then spin for ever."""
    while os.isatty(0):
        time.sleep(1)
    # There is no screen left to restore, and every confirmed choice has already been saved.
    os._exit(HUNG_UP)
