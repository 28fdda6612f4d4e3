"""Styled text, measured in terminal cells."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from string import Formatter
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, split_graphemes
from rich.style import Style


class Ink(NamedTuple):
    fg: str | None = None
    # With no background of its own, text keeps the one beneath it.
    bg: str | None = None
    bold: bool = False
    reverse: bool = False
    underline: bool = False


class Span(NamedTuple):
    words: str
    ink: Ink = Ink()
    # What a click on these words is aimed at.
    target: Hashable = None


Line = list[Span]
Text = str | Sequence[Span | str]
AnyText = TypeVar("AnyText", bound=Text)


def spans(text: Text, ink: Ink | None = None) -> Line:
    """The text as spans, with the ink given to any part that has none."""
    parts = (text,) if isinstance(text, str) else text
    return [part if isinstance(part, Span) else Span(part, ink or Ink()) for part in parts]


def fill(message: str, **fields: Text | Span | int) -> list[Span | str]:
    """As `str.format`, for fields that have inks of their own."""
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
    return Style(
        color=None if ink.fg == "default" else ink.fg,
        bgcolor=ink.bg,
        # Terminals that brighten bold text turn black to an unreadable grey.
        bold=False if ink.fg == "black" else ink.bold or None,
        reverse=ink.reverse or None,
        underline=ink.underline or None,
    )


def fitting(room: int, *candidates: AnyText, rows: int = 1) -> AnyText:
    """The first that fits in so many rows of this width, or else the last."""
    for text in candidates[:-1]:
        if width_of(text) <= room or (rows > 1 and len(wrapped(spans(text), room)) <= rows):
            return text
    return candidates[-1]


def width_of(text: Text) -> int:
    parts = (text,) if isinstance(text, str) else text
    return sum(cell_len(part if isinstance(part, str) else part.words) for part in parts)


def joined(parts: Iterable[Text], between: Span | str = " ") -> list[Span | str]:
    line: list[Span | str] = []
    for part in parts:
        line += [between] if line else []
        line += [part] if isinstance(part, str) else part
    return line


def graphemes(words: str) -> Iterable[str]:
    """Each letter with its accents, which share its cell."""
    return words if words.isascii() else [words[a:b] for a, b, _ in split_graphemes(words)[0]]


def clipped(line: Line, room: int) -> Line:
    if width_of(line) <= room:
        return line
    start = _split(line, room - 1)[0]
    return [*start, (start or line)[-1]._replace(words="…")] if room > 0 else []


def wrapped(line: Line, room: int) -> list[Line]:
    """Lines broken at spaces, or inside a word that has no room on any line."""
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
    """The text wrapped, with a new line at each part that is only a line break."""
    parts = groupby(spans(text) if text and room > 0 else [], lambda span: span.words != "\n")
    return [line for words, part in parts if words for line in wrapped([*part], room)]


def _words(line: Line) -> list[tuple[Line, Line]]:
    """Each word, which may run over several spans, with the gap before it."""
    words: list[tuple[Line, Line]] = [([], [])]
    for span in line:
        # A chip or a button has its own background, and stays in one piece.
        whole = bool(span.ink.bg or span.ink.reverse)
        for piece in [span.words] if whole else re.findall(r" +|[^ ]+", span.words):
            if piece.isspace() and not whole:
                words.append(([span._replace(words=piece)], []))
            else:
                words[-1][1].append(span._replace(words=piece))
    return [(gap, word) for gap, word in words if word]


def _split(line: Line, room: int) -> tuple[Line, Line]:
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
