"""Terminals disagree on some letters' width, so whatever follows them is pinned in its place."""

import re
import unicodedata

from rich.cells import cell_len

# Every terminal gives one cell to the Latin, Greek and Cyrillic letters and to our own drawings.
_UNUSUAL = re.compile(r"[^\x00-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc♣]")
_RUN = re.compile(f"[#*0-9]?{_UNUSUAL.pattern}+ *")
_SAVE, _RESTORE = "\x1b7", "\x1b8"


def pinned(output: str) -> str:
    """The same output, with the cursor moved by our own measure past each doubtful run."""
    # Every frame comes here, and the search is much the quicker.
    return _RUN.sub(_pin, output) if _UNUSUAL.search(output) else output


def _pin(match: re.Match[str]) -> str:
    run = match[0]
    letters, cells = run.rstrip(" "), cell_len(run)
    if not cells or all(map(_is_ordinary, letters)):
        return run
    # The cells are wiped first, since the terminal may draw the letters in fewer of them.
    return f"\x1b[{cells}X{_SAVE}{letters}{_RESTORE}\x1b[{cells}C"


def _is_ordinary(letter: str) -> bool:
    """Whether it is a letter by itself, and old enough for every terminal to know."""
    return unicodedata.ucd_3_2_0.category(letter)[0] in "LNP"
