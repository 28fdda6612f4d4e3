"""Plain mode in a pseudo-terminal, or under tmux."""

import os
import re
import shlex
import subprocess
import sys
from time import perf_counter

import pyte

from tests.support.processes import eventually
from tests.support.terminal import PATIENCE, ROOT, Terminal

HONEST = "honest"
# What Textual draws, of which a terminal keeps nothing.
_ON_THE_OTHER_SCREEN = re.compile(rb"\x1b\[\?1049h.*?(\x1b\[\?1049l|$)", re.DOTALL)


def program(fault=HONEST, *, plain=True):
    return ("-m", "tests.plain.planted", fault, *(["--plain"] if plain else []))


class Lines(Terminal):
    """Its `seen` is all that anyone could scroll back to."""

    def __init__(self, home, *arguments, program=program(), **how):  # noqa: B008
        super().__init__(home, *arguments, program=program, **how)
        self._mark = 0

    def until(self, words):
        """All that has come since the last time, once these words are in it."""
        deadline = perf_counter() + PATIENCE
        while words.encode() not in self.output[self._mark :]:
            alive = self.process.poll() is None
            if not (self._read(0.02) or alive) or perf_counter() > deadline:
                raise TimeoutError(f"Never saw {words!r}:\n{self.output.decode(errors='replace')}")
        self._read_until_quiet(0)
        start, self._mark = self._mark, len(self.output)
        return self.output[start:].decode(errors="replace")

    def seen(self):
        screen = _KeepsEverything(self._screen.columns, self._screen.lines, history=10_000)
        pyte.ByteStream(screen).feed(_ON_THE_OTHER_SCREEN.sub(b"", bytes(self.output)))
        return "\n".join([*screen.scrolled_off(), *map(str.rstrip, screen.display)]).strip()


class _KeepsEverything(pyte.HistoryScreen):
    """It keeps each screen that is cleared, and never forgets its scrollback, as iTerm2 may."""

    def erase_in_display(self, how=0, *args, **kwargs):
        if how == 2:
            self.history.top.extend(dict(self.buffer[y]) for y in range(self.lines))
        if how != 3:
            super().erase_in_display(how, *args, **kwargs)

    def scrolled_off(self):
        return ["".join(row[x].data for x in sorted(row)).rstrip() for row in self.history.top]


class Tmux:
    """The same as `Lines`, in a tmux server of its own."""

    def __init__(self, home, *arguments, program=program()):  # noqa: B008
        self._home, self._entered = home, None
        command = shlex.join([sys.executable, *program, *arguments])
        self._tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", ROOT, f"{command}; cat")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tmux("kill-server")

    def write(self, text):
        self._entered = self.seen()
        self._tmux("send-keys", "-H", *(f"{byte:x}" for byte in text.encode()))

    def until(self, words):
        def found():
            seen = self.seen()
            return seen != self._entered and words in seen.rpartition("\n")[2] and seen

        return eventually(found)

    def seen(self):
        return self._tmux("capture-pane", "-p", "-S", "-").strip()

    def _tmux(self, *arguments):
        env = {name: value for name, value in os.environ.items() if name not in ("TMUX", "STY")}
        # A socket's path may be only so long, so this one is relative.
        command = ["tmux", "-u", "-f", os.devnull, "-S", "tmux-socket", *map(str, arguments)]
        env["DRAFTOSAURUS_HOME"] = str(self._home)
        return subprocess.check_output(command, env=env, cwd=self._home, encoding="utf-8")


class GnuScreen(Tmux):
    """The same in GNU Screen, which ignores a request to forget its scrollback."""

    def __init__(self, home, *arguments, program=program()):  # noqa: B008
        self._home, self._entered = home, None
        (home / "screens").mkdir(mode=0o700)
        self._screen("-dm", sys.executable, *program, *arguments)

    def __exit__(self, *_):
        self._screen("-X", "quit")

    def write(self, text):
        self._entered = self.seen()
        self._screen("-X", "stuff", "".join(f"\\{byte:03o}" for byte in text.encode()))

    def seen(self):
        (copy := self._home / "copy").unlink(missing_ok=True)
        self._screen("-X", "hardcopy", "-h", copy)
        # Commands are obeyed in order, so the copy is whole once this one is answered.
        self._screen("-Q", "number")
        return copy.read_text(encoding="latin-1").strip() if copy.exists() else ""

    def _screen(self, *arguments):
        env = os.environ | {
            "DRAFTOSAURUS_HOME": str(self._home),
            "SCREENDIR": str(self._home / "screens"),
        }
        command = ["screen", "-c", os.devnull, "-S", "twin", *map(str, arguments)]
        subprocess.run(command, env=env, cwd=ROOT, check=False, capture_output=True)
