"""Keeping a secret turn on one screen, since a terminal may keep for good whatever scrolls off."""

import os
import shutil
from collections.abc import Iterable

from draftosaurus_tui.art.text import width_of

# The question's row, and the one that the cursor goes to after the answer.
_QUESTION_ROWS = 2
# Some line editors wrap a long answer, which takes up to this many more rows.
_SPARE_ROWS = 2
_COACH_ROWS = 6


def terminal_size() -> os.terminal_size:
    """The size as the terminal itself gives it, since LINES may be out of date."""
    try:
        size = os.get_terminal_size()
    except OSError:
        return shutil.get_terminal_size()
    return size if size.lines and size.columns else shutil.get_terminal_size()


def erasure() -> str:
    """What blanks the screen, row by row: some terminals keep a screen that is cleared at once."""
    return "".join(f"\x1b[{row};1H\x1b[2K" for row in range(terminal_size().lines, 0, -1))


def _room() -> int:
    lines = terminal_size().lines
    return max(1, lines - _QUESTION_ROWS - min(_SPARE_ROWS, lines // 8))


class SecretPage:
    """The rows of a secret turn. It begins on a blank screen, and blanks it again when it is full.

    Rows are held until a question is due, so the screen is blanked before a reply and not in one.
    """

    def __init__(self) -> None:
        self._held: list[str] = []
        self._used = 0

    @property
    def has_more(self) -> bool:
        return bool(self._held)

    @property
    def fits(self) -> bool:
        """Whether the held rows can be shown now, with room below for the coach's few."""
        return self._used + len(self._held) + _COACH_ROWS <= _room()

    def add(self, rows: Iterable[str]) -> None:
        self._held += rows

    def skip_the_rest(self) -> None:
        self._held.clear()

    def next_text(self) -> str:
        """What to write now: as many of the held rows as leave room for a question."""
        text, room = "", _room()
        if self._used and self._used + len(self._held) > room:
            text, self._used = erasure(), 0
        rows, self._held = self._held[:room], self._held[room:]
        self._used += len(rows)
        return text + "".join(f"{row}\n" for row in rows)

    def note_answer(self, prompt: str, answer: str) -> None:
        self._used += 1 + width_of(prompt + answer) // terminal_size().columns
