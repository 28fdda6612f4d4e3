"""Reading lines from a terminal or a pipe, and erasing what a player has typed.

The differences between systems, and between line editors, are handled here.
"""

import io
import os
import select
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from types import ModuleType

from draftosaurus_tui.plain.reading.phrase import LONGEST_LINE
from draftosaurus_tui.program.display import REPEAT_DELAY
from rules.formats.decoding import LINE_BY_LINE, BadFile, decode

if sys.platform == "win32":
    import ctypes
    import msvcrt

    from rich.console import detect_legacy_windows
else:
    import termios
    import tty

_MEANWHILE_SECONDS = 0.25
# A piped line is cut at this many bytes. A letter takes up to four, so a line that is cut is still
# refused as too long.
_MOST_BYTES = 4 * (LONGEST_LINE + 2)

# These are the codes that follow Esc for F1 to F4 in xterm, and for F1 to F5 on Linux's console.
_FIRST_FUNCTION_KEYS = ("OP", "OQ", "OR", "OS", "[[A", "[[B", "[[C", "[[D", "[[E")
_READLINE_SETTINGS = (
    "set editing-mode emacs",
    "set enable-bracketed-paste off",
    "set enable-meta-key off",
    "set blink-matching-paren off",
    # Esc would begin a readline command, such as the one that lists the folder's files. These
    # bindings make the key after Esc do just what it would do by itself.
    *(rf'"\e\{code:03o}": "\{code:03o}"' for code in range(1, 256) if chr(code) not in "[O"),
    r'"\e[": skip-csi-sequence',
    r'"\e[3~": delete-char',
    *(rf'"\e{key}": ""' for key in _FIRST_FUNCTION_KEYS),
    # Ctrl+L and Tab are disarmed, because redrawing and completion would add rows to the screen.
    r'"\C-l": ""',
    r'"\t": " "',
    # Readline cannot forget what one player erased, so no key pastes it back, here or in vi mode.
    r'"\C-y": abort',
)
# These settings do the same for libedit, which stands in for readline on macOS and in some newer
# builds of Python.
_LIBEDIT_SETTINGS = (
    "bind -e",
    *(rf'bind -s "\e\{code:03o}" "\{code:03o}"' for code in range(1, 128) if chr(code) not in "[O"),
    # Libedit has no one binding that ignores every special key, so each is named: Page Down, F5,
    # ctrl+→ and so on.
    *(rf'bind -s "\e[{code}~" ""' for code in (2, 5, 6, *range(11, 35))),
    *(rf'bind -s "\e[1;{held}{arrow}" ""' for held in range(2, 9) for arrow in "ABCD"),
    *(rf'bind -s "\e{key}" ""' for key in _FIRST_FUNCTION_KEYS),
    r'bind "\e[3~" ed-delete-next-char',
    "bind ^L ed-unassigned",
    "bind ^I ed-unassigned",
    "bind ^Y ed-unassigned",
)


def can_wipe() -> bool:
    """Whether there is a terminal here, and one that can erase its rows."""
    if not _is_typed():
        return False
    if sys.platform == "win32":
        return os.environ.get("TERM") != "dumb" and not detect_legacy_windows()
    return os.environ.get("TERM", "") not in ("", "dumb", "unknown")


def _is_typed() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Keyboard:
    """Reads lines from standard input.

    `typed` is true if both input and output are a terminal, and false if either is a pipe or a
    file.
    """

    def __init__(self) -> None:
        self.typed = _is_typed()
        self._readline = _readline() if self.typed else None
        self._last_line_at = time.monotonic() - REPEAT_DELAY
        # While keys are muted, this is the function that restores the terminal's modes.
        self._unmute: Callable[[], None] | None = None
        if self.typed and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")

    def read(self, prompt: str, meanwhile: Callable[[], None]) -> str:
        """Show the prompt, and read one line. Raises EOFError at the end of the input.

        A very long piped line is cut short, but never so short that it passes for a valid answer.
        `meanwhile` is called now and then while a person types, where the system allows it.
        """
        if not self.typed:
            return _read_from_a_pipe(prompt)
        try:
            self._echo(True)
            line = _read_from_a_terminal(prompt, meanwhile)
        finally:
            self._echo(False)
        self._last_line_at = time.monotonic()
        return line

    def mute(self) -> None:
        """Stop echoing keys typed between questions, where a held Enter would scroll the screen.

        Windows echoes keys only while a line is being read, so nothing needs doing there.
        """
        # With no line editor, the terminal itself has to gather each line, so its modes are left
        # alone.
        if sys.platform != "win32" and self._readline:
            with suppress(termios.error):
                modes = termios.tcgetattr(0)
                self._unmute = partial(termios.tcsetattr, 0, termios.TCSANOW, modes)
                # Echo is back on for an instant around each line. Enter then shows only as "^M".
                quiet = termios.tcgetattr(0)
                quiet[tty.IFLAG] &= ~termios.ICRNL
                quiet[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON)
                quiet[tty.CC][termios.VMIN], quiet[tty.CC][termios.VTIME] = 1, 0
                termios.tcsetattr(0, termios.TCSANOW, quiet)

    def unmute(self) -> None:
        unmute, self._unmute = self._unmute, None
        if unmute and sys.platform != "win32":
            with suppress(termios.error):
                unmute()

    def _echo(self, on: bool) -> None:
        """Turn echo on or off while muted. Readline draws the typed line only if echo is on."""
        if self._unmute and sys.platform != "win32":
            with suppress(termios.error):
                modes = termios.tcgetattr(0)
                flags = modes[tty.LFLAG]
                modes[tty.LFLAG] = flags | termios.ECHO if on else flags & ~termios.ECHO
                termios.tcsetattr(0, termios.TCSANOW, modes)

    def drop_typed_ahead(self) -> None:
        """Wait until no key is held down, and throw away all that has been typed."""
        while _drop_keys(max(0, self._last_line_at + REPEAT_DELAY - time.monotonic())):
            self._last_line_at = time.monotonic()
        self.drop_half_a_line()

    def drop_half_a_line(self) -> None:
        """Throw away input that the terminal is still holding, such as a line with no Enter yet."""
        if sys.platform != "win32":
            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)

    def forget(self) -> None:
        """Clear the history of typed lines, so that the up arrow brings none of them back."""
        if self._readline:
            self._readline.clear_history()
        if sys.platform == "win32" and self.typed:
            # On Windows the console stores the history, and drops it when given no room for any.
            console, history = ctypes.windll.kernel32, (ctypes.c_uint * 4)(16)
            if console.GetConsoleHistoryInfo(history):
                console.SetConsoleHistoryInfo((ctypes.c_uint * 4)(16, 0, *history[2:]))
                console.SetConsoleHistoryInfo(history)


def _readline() -> ModuleType | None:
    """Import and configure `readline`, which gives `input` line editing, or return None.

    The module is missing on Windows, where the console edits lines itself.
    """
    term = os.environ.get("TERM", "")
    # Readline is told that the terminal is dumb, so that it edits with backspaces and spaces, and
    # never with an escape sequence.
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
    # The timer calls `meanwhile`. It also lets Python handle any signal that came while readline
    # was busy with a key.
    signal.signal(signal.SIGALRM, lambda *_: meanwhile())
    signal.setitimer(signal.ITIMER_REAL, _MEANWHILE_SECONDS, _MEANWHILE_SECONDS)
    try:
        return input(prompt)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _read_from_a_pipe(prompt: str) -> str:
    """Print the prompt, and read one line of piped input, cut at `_MOST_BYTES`.

    Nothing echoes the answer, so the prompt is printed with a line ending of its own.
    """
    print(prompt.rstrip(), flush=True)
    try:
        line = rest = sys.stdin.buffer.readline(_MOST_BYTES) if sys.stdin else b""
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(io.DEFAULT_BUFFER_SIZE)
    except OSError:
        raise EOFError from None
    if not line:
        raise EOFError
    return _as_text(line.rstrip(b"\r\n"))


def _as_text(line: bytes) -> str:
    """Decode a piped line as a player's own file would be, replacing any undecodable bytes.

    This copes with the byte order mark that PowerShell begins with.
    """
    if not line.isascii():
        with suppress(BadFile):
            return decode(line, LINE_BY_LINE)
    return line.decode("utf-8-sig", "replace")


def _drop_keys(seconds: float) -> bool:
    """Wait up to `seconds` for keys, and throw them away. Returns whether any came."""
    if sys.platform == "win32":
        time.sleep(seconds)
        return bool([*iter(lambda: msvcrt.kbhit() and msvcrt.getwch(), False)])
    if not select.select([0], [], [], seconds)[0]:
        return False
    if not os.read(0, io.DEFAULT_BUFFER_SIZE):
        raise EOFError
    return True
