"""Wrapping a long line at its punctuation, since a screen reader pauses at the end of each row."""

import re
from collections.abc import Sequence

from draftosaurus_tui.art.text import Span, unstyled, width_of, wrapped

# These match the spaces at which a line may be broken, from the longest pause to the shortest.
_PAUSES = [re.compile(f"(?<=[{signs}]) ") for signs in (".!?", ";", ":", ",")]


def rows(line: str, width: int, pauses: Sequence[re.Pattern[str]] = _PAUSES) -> list[str]:
    """Break a line into rows of at most `width` cells, at the longest pauses that will do.

    A part that is too long and has no punctuation is wrapped between words.
    """
    if width_of(line) <= width:
        return [line]
    if not pauses:
        return [*map(unstyled, wrapped([Span(line)], width))]
    found: list[str] = []
    for part in pauses[0].split(line):
        first, *rest = rows(part, width, pauses[1:])
        if found and width_of(joined := f"{found[-1]} {first}") <= width:
            found[-1:] = [joined, *rest]
        else:
            found += [first, *rest]
    return found
