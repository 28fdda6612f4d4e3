"""Reading typed lines, and forgetting them. All that differs from system to system is here."""

import io
import os
import select
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from draftosaurus_tui.table.window import REPEAT_DELAY

if sys.platform == "win32":
    import ctypes
    import msvcrt

    from rich.console import detect_legacy_windows
else:
    import termios

# No answer is longer than this, so no more of a line is ever kept.
LONGEST_LINE = 200
_MEANWHILE_SECONDS = 0.25

_READLINE_SETTINGS = (
    "set editing-mode emacs",
    "set enable-bracketed-paste off",
    "set enable-meta-key off",
    "set blink-matching-paren off",
    r'"\e[3~": delete-char',
    # Readline cannot forget what one player erased, so no key pastes it back, here or in vi mode.
    r'"\C-y": abort',
)
# The same for libedit, which stands in for readline on macOS and in some newer builds of Python.
_LIBEDIT_SETTINGS = ("bind -e", r'bind "\e[3~" ed-delete-next-char', "bind ^Y ed-unassigned")


def can_wipe() -> bool:
    """Whether there is a terminal here, and one that can lose its scrollback."""
    if not _is_typed():
        return False
    if sys.platform == "win32":
        return os.environ.get("TERM") != "dumb" and not detect_legacy_windows()
    # GNU Screen ignores the request, and keeps each cleared screen.
    return os.environ.get("TERM", "") not in ("", "dumb", "unknown") and "STY" not in os.environ


def _is_typed() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Keyboard:
    def __init__(self) -> None:
        self.typed = _is_typed()
        self._readline = _readline() if self.typed else None
        self._last_line_at = time.monotonic() - REPEAT_DELAY
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")

    def read(self, prompt: str, meanwhile: Callable[[], None]) -> str:
        """Raises EOFError at the end of the input. A line that is too long stays too long.

        `meanwhile` is called now and then while a person types, where the system allows it.
        """
        line = _read_from_a_terminal(prompt, meanwhile) if self.typed else _read_from_a_pipe(prompt)
        self._last_line_at = time.monotonic()
        # PowerShell begins what it pipes with a byte order mark.
        return line[: LONGEST_LINE + 1].removeprefix("\ufeff")

    def drop_typed_ahead(self) -> None:
        """Wait until no key is held down, and throw away all that has been typed."""
        while _drop_keys(max(0, self._last_line_at + REPEAT_DELAY - time.monotonic())):
            self._last_line_at = time.monotonic()
        self.drop_half_a_line()

    def drop_half_a_line(self) -> None:
        if sys.platform != "win32":
            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)

    def forget(self) -> None:
        """The up arrow brings back nothing from before now."""
        if self._readline:
            self._readline.clear_history()
        if sys.platform == "win32" and self.typed:
            # The console keeps the history, and drops it when given no room for any.
            console, kept = ctypes.windll.kernel32, (ctypes.c_uint * 4)(16)
            if console.GetConsoleHistoryInfo(kept):
                console.SetConsoleHistoryInfo((ctypes.c_uint * 4)(16, 0, *kept[2:]))
                console.SetConsoleHistoryInfo(kept)


def _readline() -> ModuleType | None:
    """Importing it gives `input` line editing. On Windows, the console does that itself."""
    term = os.environ.get("TERM", "")
    # For a dumb terminal it edits with backspaces and spaces, and never with an escape.
    os.environ["TERM"] = "dumb"
    try:
        readline = import_module("readline")
    except ImportError:
        return None
    finally:
        os.environ["TERM"] = term
    is_libedit = "libedit" in (readline.__doc__ or "")
    for setting in _LIBEDIT_SETTINGS if is_libedit else _READLINE_SETTINGS:
        readline.parse_and_bind(setting)
    return readline


def _read_from_a_terminal(prompt: str, meanwhile: Callable[[], None]) -> str:
    if sys.platform == "win32":
        return input(prompt)
    # This also lets in any signal that came while readline was busy with a key.
    signal.signal(signal.SIGALRM, lambda *_: meanwhile())
    signal.setitimer(signal.ITIMER_REAL, _MEANWHILE_SECONDS, _MEANWHILE_SECONDS)
    try:
        return input(prompt)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _read_from_a_pipe(prompt: str) -> str:
    """Nothing echoes the answer, so the question ends its own line."""
    print(prompt.rstrip(), flush=True)
    try:
        line = rest = sys.stdin.readline(LONGEST_LINE + 2) if sys.stdin else ""
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(io.DEFAULT_BUFFER_SIZE)
    except OSError:
        raise EOFError from None
    if not line:
        raise EOFError
    return line.rstrip("\r\n")


def _drop_keys(seconds: float) -> bool:
    """Whether any came in that time."""
    if sys.platform == "win32":
        time.sleep(seconds)
        return bool([*iter(lambda: msvcrt.kbhit() and msvcrt.getwch(), False)])
    if not select.select([0], [], [], seconds)[0]:
        return False
    if not os.read(0, io.DEFAULT_BUFFER_SIZE):
        raise EOFError
    return True
