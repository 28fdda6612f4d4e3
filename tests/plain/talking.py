"""Playing in plain mode with no terminal: each line goes in when its question has been asked."""

import io
import re
from random import Random

from draftosaurus_tui.storage.files import data_folder
from draftosaurus_tui.storage.game_save import load_game

# The only escapes that plain mode writes.
ERASING = re.compile(r"\x1b\[(\d+;1H|2K|3J)")
ALONE = "play --players Ana,bot:easy,bot:easy --seed 12"
EVERYTHING = "--zoo winter --marina fork --aerial-show ridge"


class Talk:
    """A standard input. A line may be a function of the talk, which is asked until it has none."""

    def __init__(self, lines):
        self._lines, self.output = [*lines], io.StringIO()
        self._heard = 0
        # What was said before each line was typed. The last line of each is its question.
        self.replies, self.typed = [], []
        self.status, self.errors, self._rest = None, "", b""

    def isatty(self):
        return False

    @property
    def buffer(self):
        return self

    def readline(self, most):
        if not self._rest:
            self.replies.append(self.text[self._heard :].splitlines())
            self._heard = len(self.text)
            self._rest = self._next_line()
        line, self._rest = self._rest[:most], self._rest[most:]
        return line

    def _next_line(self):
        while self._lines:
            line = self._lines[0](self) if callable(self._lines[0]) else self._lines.pop(0)
            if line is not None:
                self.typed.append(line)
                return f"{line}\n".encode(errors="surrogateescape")
            self._lines.pop(0)
        return b""

    @property
    def text(self):
        return self.output.getvalue()

    @property
    def question(self):
        return self.replies[-1][-1]

    def reply_to(self, line):
        """What was said after this line was last typed, without the question that followed."""
        index = max(at for at, each in enumerate(self.typed) if each == line)
        return self.replies[index + 1][:-1]

    def crash_log(self):
        log = data_folder() / "crash.log"
        return log.read_text(encoding="utf-8") if log.exists() else self.errors


class Unhurried:
    """A `Background` with no processes: a job is done when its result is taken in."""

    def __init__(self, deliver):
        self._deliver = deliver

    def ask(self, job, then, urgent=False):
        self._deliver(lambda: then(job()))

    read = ask

    def close(self):
        pass


def games(home):
    paths = [*home.glob("unfinished/*.json"), *home.glob("finished/*.json")]
    return [load_game(home, path) for path in sorted(paths)]


def by_ear(seed=0, asks=()):
    """Plays to the results from what is said in English, and from nothing else."""
    rng = Random(seed)

    def line(talk):
        said, question = "\n".join(talk.replies[-1]), talk.question
        if re.search(r"^Results\.$", said, re.MULTILINE):
            return None
        if "ress Enter" in question:
            return ""
        if seat := re.search(r"type (\d) for your hand", question):
            return seat[1]
        if asks and rng.random() < 0.3:
            return rng.choice(asks)
        if question == "Your move?":
            if talk.typed[-1:] != ["moves"]:
                return "moves"
            species, places = re.match(
                r"([\w-]+).*?: (.*)", ERASING.sub("", rng.choice(talk.replies[-1][:-1]))
            ).groups()
            named = re.findall(r"((?:Left |Right )?\w+ [A-FRN])(?=,| or)", places)
            return f"{species} {rng.choice(named or 'n')}"
        last = re.search(r"from 1 to (\d+)", question)
        return str(rng.randint(1, int(last[1]) if last else 2 if "egg" in question else 8))

    return line
