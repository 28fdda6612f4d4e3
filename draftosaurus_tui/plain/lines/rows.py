"""Breaking a long line where a voice would pause anyway, since it pauses at the end of each row."""

import re
from collections.abc import Sequence

from draftosaurus_tui.art.text import Span, unstyled, width_of, wrapped

# From the longest pause to the shortest.
_PAUSES = [re.compile(f"(?<=[{signs}]) ") for signs in (".!?", ";", ":", ",")]


def rows(line: str, width: int, pauses: Sequence[re.Pattern[str]] = _PAUSES) -> list[str]:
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
