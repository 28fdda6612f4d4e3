"""Making the layout hold when a terminal draws a character wider or narrower than expected.

Terminals disagree on the width of some characters, such as emoji and combining marks. After each
run of them the cursor is moved to the column that we expect, which "pins" the rest of the line.
"""

import re
import unicodedata

from rich.cells import cell_len

# This matches any character outside the ranges to which every terminal gives one cell: the Latin,
# Greek and Cyrillic letters, and the symbols of our own drawings.
_UNUSUAL = re.compile(r"[^\x00-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc♣]")
# A run includes the spaces after it, and any `#`, `*` or digit before it that may begin a keycap.
_RUN = re.compile(f"[#*0-9]?{_UNUSUAL.pattern}+ *")
_SAVE, _RESTORE = "\x1b7", "\x1b8"


def pinned(output: str) -> str:
    """Return the output with cursor movements added round each run of doubtful width.

    The cursor ends up past the run by the width that Rich measures, whatever the terminal drew.
    """
    # Every frame passes through here, and searching is much quicker than substituting, so the
    # search comes first.
    return _RUN.sub(_pin, output) if _UNUSUAL.search(output) else output


def _pin(match: re.Match[str]) -> str:
    run = match[0]
    letters, cells = run.rstrip(" "), cell_len(run)
    if not cells or all(map(_is_ordinary, letters)):
        return run
    # The cells are wiped first, since the terminal may draw the letters in fewer of them.
    return f"\x1b[{cells}X{_SAVE}{letters}{_RESTORE}\x1b[{cells}C"


def _is_ordinary(letter: str) -> bool:
    """Whether every terminal agrees on this character's width.

    That holds for a letter, digit or punctuation mark that is as old as Unicode 3.2. It does not
    hold for a symbol or a combining mark.
    """
    return unicodedata.ucd_3_2_0.category(letter)[0] in "LNP"
