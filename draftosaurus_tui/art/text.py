"""Styled text, and functions that measure, wrap and cut it in terminal cells.

Here and in the widgets, a number called `room` is a width in cells.
"""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from string import Formatter
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, split_graphemes
from rich.style import Style


class Ink(NamedTuple):
    """The colours and the style that text is painted in."""

    fg: str | None = None
    # Text with no background of its own takes the background of the cell that it is painted on.
    bg: str | None = None
    bold: bool = False
    reverse: bool = False
    underline: bool = False


class Span(NamedTuple):
    """A piece of text in one ink."""

    words: str
    ink: Ink = Ink()
    # If the words can be clicked, this is the target that a click on them reports.
    target: Hashable = None


Line = list[Span]
Text = str | Sequence[Span | str]
AnyText = TypeVar("AnyText", bound=Text)


def spans(text: Text, ink: Ink | None = None) -> Line:
    """Convert text to a list of spans, giving `ink` to each part that is a bare string."""
    parts = (text,) if isinstance(text, str) else text
    return [part if isinstance(part, Span) else Span(part, ink or Ink()) for part in parts]


def fill(message: str, **fields: Text | Span | int) -> list[Span | str]:
    """Fill in a message's named fields, as `str.format` does, but with styled text.

    Each field's inks are preserved. Format specifications and conversions are ignored.
    """
    line: list[Span | str] = []
    for literal, name, _spec, _conversion in Formatter().parse(message):
        line += [literal] if literal else []
        if name is not None:
            given = fields[name]
            field = str(given) if isinstance(given, int) else given
            line += [field] if isinstance(field, str | Span) else field
    return line


def unstyled(text: Text) -> str:
    return "".join(span.words for span in spans(text))


@lru_cache(maxsize=4096)
def style_of(ink: Ink) -> Style:
    """Convert an ink to a Rich style."""
    return Style(
        color=None if ink.fg == "default" else ink.fg,
        bgcolor=ink.bg,
        # Black is never bold, because terminals that brighten bold text turn black into an
        # unreadable grey.
        bold=False if ink.fg == "black" else ink.bold or None,
        reverse=ink.reverse or None,
        underline=ink.underline or None,
    )


def fitting(room: int, *candidates: AnyText, rows: int = 1) -> AnyText:
    """The first candidate that fits in `rows` rows of `room` cells, or else the last one."""
    for text in candidates[:-1]:
        if width_of(text) <= room or (rows > 1 and len(wrapped(spans(text), room)) <= rows):
            return text
    return candidates[-1]


def width_of(text: Text) -> int:
    parts = (text,) if isinstance(text, str) else text
    return sum(cell_len(part if isinstance(part, str) else part.words) for part in parts)


def joined(parts: Iterable[Text], between: Span | str = " ") -> list[Span | str]:
    """Join texts with `between`, as `str.join` does, but preserving their inks."""
    line: list[Span | str] = []
    for part in parts:
        line += [between] if line else []
        line += [part] if isinstance(part, str) else part
    return line


def graphemes(words: str) -> Iterable[str]:
    """Split a string into letters, each together with the accents that share its cell."""
    return words if words.isascii() else [words[a:b] for a, b, _ in split_graphemes(words)[0]]


def clipped(line: Line, room: int) -> Line:
    """The line cut down to `room` cells, ending in an ellipsis if anything was cut."""
    if width_of(line) <= room:
        return line
    start = _split(line, room - 1)[0]
    return [*start, (start or line)[-1]._replace(words="…")] if room > 0 else []


def wrapped(line: Line, room: int) -> list[Line]:
    """Break a line into lines of at most `room` cells.

    Lines are broken at spaces. A word is split only if it is too long for a line of its own.
    """
    if width_of(line) <= room:
        return [list(line)]
    lines: list[Line] = [[]]
    used = 0
    for gap, word in _words(line):
        used += width_of(gap + word)
        if lines[-1] and used <= room:
            lines[-1] += gap + word
            continue
        lines[-1:] = [lines[-1], word] if lines[-1] else [word]
        while (used := width_of(lines[-1])) > room > 1:
            lines[-1:] = _split(lines[-1], room)
    return lines


def paragraphs(text: Text, room: int) -> list[Line]:
    """Wrap text to `room` cells, starting a new line at each part that is just a newline.

    A newline inside a longer part is not noticed. Empty text, or no room, gives no lines.
    """
    parts = groupby(spans(text) if text and room > 0 else [], lambda span: span.words != "\n")
    return [line for words, part in parts if words for line in wrapped([*part], room)]


def _words(line: Line) -> list[tuple[Line, Line]]:
    """Split a line into words, as pairs of the gap before a word and the word itself.

    One word may run over several spans.
    """
    words: list[tuple[Line, Line]] = [([], [])]
    for span in line:
        # A span with its own background is a chip or a button, so it is not broken at its spaces.
        whole = bool(span.ink.bg or span.ink.reverse)
        for piece in [span.words] if whole else re.findall(r" +|[^ ]+", span.words):
            if piece.isspace() and not whole:
                words.append(([span._replace(words=piece)], []))
            else:
                words[-1][1].append(span._replace(words=piece))
    return [(gap, word) for gap, word in words if word]


def _split(line: Line, room: int) -> tuple[Line, Line]:
    """Split a line into as much as fits in `room` cells, and the rest."""
    for index, span in enumerate(line):
        if cell_len(span.words) > room:
            head = ""
            for letter in graphemes(span.words):
                if cell_len(head + letter) > room:
                    break
                head += letter
            tail = span._replace(words=span.words[len(head) :])
            return [*line[:index], span._replace(words=head)], [tail, *line[index + 1 :]]
        room -= cell_len(span.words)
    return line, []
