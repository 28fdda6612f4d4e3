"""A program in a real pseudo-terminal, and every frame that it draws there."""

import fcntl
import json
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
from collections import deque
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from time import perf_counter

import pyte

ROOT = Path(__file__).parents[2]
APP = ("-m", "draftosaurus_tui")
PROBED = ("-m", "tests.support.probed")
# Only a failing run ever waits this long.
PATIENCE = 60

# A bare Escape is known only by the pause after it, so a harmless report of focus follows it.
_KEYS = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b\x1b[I",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "ctrl+c": "\x03",
    "ctrl+l": "\x0c",
    "ctrl+z": "\x1a",
    "ctrl+q": "\x11",
}
_LABEL = re.compile(rb"\x1b_(.*?)\x1b\\")
# With no labels, an update ends where Textual parks the cursor in the corner.
_PARKED = re.compile(rb"\x1b\[1;1H()")
_CORNER = b"\x1b[1;1H"
# pyte would print the tail of these keyboard requests.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>]\d*u")
_GIVEN_BACK = b"\x1b[?1049l"
# Beginnings of the variables that would make a run differ from a player's.
_NOT_INHERITED = (
    *("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TERM", "TEXTUAL"),
    *("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "PYTHONSAFEPATH"),
)


class Frame:
    """The screen after one update: rows of pyte's cells, and when its last byte arrived.

    Its label, from `tests.support.probed`, gives it the attributes below.
    """

    screen = serial = seat = onward = ready = hinted = reviewed = button = size = None

    def __init__(self, cells=(), arrived=0.0, label=b""):
        self.cells, self.arrived, self.label = cells, arrived, label
        vars(self).update(json.loads(label or "{}"))

    @cached_property
    def text(self):
        return "\n".join("".join(cell.data for cell in row) for row in self.cells)

    def __contains__(self, words):
        return words in self.text

    def __str__(self):
        return f"{self.text}\n{self.label.decode()}"


class Terminal:
    """Runs Python with these arguments. Leaving the `with` kills whatever is left of it.

    Without `controlling`, the kernel sends no hang-up to tidy up after the program.
    """

    def __init__(self, home, *arguments, program=PROBED, size=(80, 24), env=(), controlling=True):
        self._master, self._slave = os.openpty()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._unparsed, self._rest, self._rows = deque(), b"", {}
        self._frame_end = _PARKED if program == APP or program[0] == "-c" else _LABEL
        self.output = bytearray()
        self.frames = [Frame()]
        self.resize(*size)
        self.modes_at_start = self.modes()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        ours = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
        ours |= {"LANGUAGE": "en", "DRAFTOSAURUS_HOME": str(home)}
        self.started = perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *program, *arguments],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=ROOT,
            env={**inherited, **ours, **dict(env)},
            start_new_session=True,
            preexec_fn=_take_the_terminal if controlling else None,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.hang_up()
        self.process.wait()
        os.close(self._slave)

    @property
    def frame(self):
        return self.frames[-1]

    def write(self, text, encoding="utf-8"):
        os.write(self._master, text.encode(encoding))

    def press(self, *keys):
        self.write("".join(_KEYS.get(key, key) for key in keys))

    def paste(self, text):
        self.write(f"\x1b[200~{text}\x1b[201~")

    def click_the_button(self, times=1):
        x, y = self.frame.button
        self.write(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m" * times)

    def resize(self, width, height):
        self._parse()
        self._screen.resize(height, width)
        self._screen.dirty.update(range(height))
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def scribble(self):
        """Write all over the screen, as a stray message from another program might."""
        self._parse()
        self._stream.feed(_CORNER + b"\r\n".join([b"#" * 60] * self._screen.lines))

    def hang_up(self):
        """Close the window."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def modes(self):
        return termios.tcgetattr(self._slave)

    def wait_for(self, wanted):
        """The screen, once it has these words or passes this test."""
        deadline = perf_counter() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            self._read_until_quiet(0)
            self._parse()
            if wanted(self.frame) if callable(wanted) else wanted in self.frame:
                return self.frame
            if ended or perf_counter() > deadline:
                why = f"It ended, saying {self.farewell()!r}" if ended else "It is still running"
                raise TimeoutError(f"Never saw {wanted!r}. {why}:\n{self.frame}")
            self._read(0.05)

    def at_rest(self, wanted="", quiet=0.1):
        """The screen, once it is as wanted and the program has nothing more to draw.

        Nothing is parsed until the output pauses, so the frames' times leave pyte out.
        """
        deadline = perf_counter() + PATIENCE
        while perf_counter() < deadline:
            self._read_until_quiet(quiet)
            if not self._is_busy():
                frame = self.wait_for(wanted)
                # It may draw and fall asleep between the first two looks.
                if not (self._read(quiet / 2) or self._is_busy() or self._read(0)):
                    return frame
        raise TimeoutError(f"It never came to rest:\n{self.frame}")

    def listen(self, quiet):
        """Wait for a frame and then for a pause, and only note when each byte came."""
        deadline, had = perf_counter() + PATIENCE, len(self._unparsed)
        while len(self._unparsed) == had or self._is_busy():
            if perf_counter() > deadline or self.process.poll() is not None:
                return
            self._read_until_quiet(quiet)

    def overhear(self, seconds):
        """Let this long pass, without holding the program up by leaving its output unread."""
        end = perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            self._read(left)

    def wait_for_exit(self):
        deadline = perf_counter() + PATIENCE
        while self.process.poll() is None:
            if perf_counter() > deadline:
                raise TimeoutError(f"It did not end:\n{self.frame}")
            self._read(0.02)
        self._read_until_quiet(0.02)
        self._parse()
        return self.process.returncode

    def farewell(self):
        """What was printed after the screen was given back, or all of it if it was never taken."""
        printed = self.output.rpartition(_GIVEN_BACK)[2].decode(errors="replace")
        return re.sub(r"\x1b\[\?\d+[hl]", "", printed).replace("\r\n", "\n").strip()

    def without_alternate_screen(self):
        """The lines that are not blank, on a terminal that has only the one screen."""
        screen = pyte.Screen(self._screen.columns, self._screen.lines)
        pyte.ByteStream(screen).feed(_UNKNOWN_TO_PYTE.sub(b"", _LABEL.sub(b"", self.output)))
        return [line.rstrip() for line in screen.display if line.strip()]

    def _read(self, timeout):
        open_ends = [] if self._master is None else [self._master]
        if not select.select(open_ends, [], [], timeout)[0]:
            return False
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            return False
        arrived = perf_counter()
        self.output += data
        *parts, self._rest = self._frame_end.split(self._rest + data)
        updates = zip(parts[::2], parts[1::2], strict=True)
        self._unparsed.extend((*update, arrived) for update in updates if b"m" in update[0])
        return bool(data)

    def _read_until_quiet(self, quiet):
        while self._read(quiet):
            pass

    def _parse(self):
        screen = self._screen
        while self._unparsed:
            update, label, arrived = self._unparsed.popleft()
            self._stream.feed(_CORNER + _UNKNOWN_TO_PYTE.sub(b"", update))
            for y in screen.dirty:
                self._rows[y] = tuple(screen.buffer[y][x] for x in range(screen.columns))
            screen.dirty.clear()
            cells = tuple(self._rows[y] for y in range(screen.lines))
            if (cells, label) != (self.frame.cells, self.frame.label):
                self.frames.append(Frame(cells, arrived, label))

    def _is_busy(self):
        """On a loaded machine, silence may only mean that the program is queueing for a core."""
        with suppress(OSError):
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/stat")
            return any(t.read_bytes().rpartition(b") ")[2][:1] in b"RD" for t in threads)
        return False


def _take_the_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # Whatever started the tests may have been ignoring these, as `nohup` and `&` do.
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
