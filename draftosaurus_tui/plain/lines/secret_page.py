"""Fitting a secret turn on one screen, since a terminal may store whatever scrolls off for good."""

import os
import shutil
from collections.abc import Iterable

from draftosaurus_tui.art.text import width_of

# A question needs its own row, and the one that the cursor goes to after the answer.
_QUESTION_ROWS = 2
# Some line editors wrap a long answer, which takes up to this many more rows.
_SPARE_ROWS = 2
# The coach's remark, which comes after a wait, is allowed this many rows.
_COACH_ROWS = 6


def terminal_size() -> os.terminal_size:
    """The terminal's size, asked of the terminal first because $LINES may be out of date."""
    try:
        size = os.get_terminal_size()
    except OSError:
        return shutil.get_terminal_size()
    return size if size.lines and size.columns else shutil.get_terminal_size()


def erasure() -> str:
    """The escape sequences that blank the screen and leave the cursor at the top.

    They erase row by row, because some terminals save a screen that is cleared all at once.
    """
    return "".join(f"\x1b[{row};1H\x1b[2K" for row in range(terminal_size().lines, 0, -1))


def _room() -> int:
    """How many rows a secret turn may fill, leaving enough for a question and its answer."""
    lines = terminal_size().lines
    return max(1, lines - _QUESTION_ROWS - min(_SPARE_ROWS, lines // 8))


class SecretPage:
    """Pages the rows of a secret turn, so that none scrolls off the screen.

    It begins on a blank screen, and blanks it again when it is full. Rows are held until a question
    is due, so that the screen is blanked before a reply and not in the middle of one.
    """

    def __init__(self) -> None:
        self._held: list[str] = []
        self._used = 0

    @property
    def has_more(self) -> bool:
        return bool(self._held)

    @property
    def fits(self) -> bool:
        """Whether the held rows can be shown now, with room below them for the coach's remark."""
        return self._used + len(self._held) + _COACH_ROWS <= _room()

    def add(self, rows: Iterable[str]) -> None:
        self._held += rows

    def skip_the_rest(self) -> None:
        self._held.clear()

    def next_text(self) -> str:
        """Take as many held rows as leave room for a question, and return the text to write.

        The text begins by blanking the screen if the rows would not fit below those already shown.
        """
        text, room = "", _room()
        if self._used and self._used + len(self._held) > room:
            text, self._used = erasure(), 0
        rows, self._held = self._held[:room], self._held[room:]
        self._used += len(rows)
        return text + "".join(f"{row}\n" for row in rows)

    def note_answer(self, prompt: str, answer: str) -> None:
        """Count the rows that a question and its typed answer have taken up on the screen."""
        self._used += 1 + width_of(prompt + answer) // terminal_size().columns
