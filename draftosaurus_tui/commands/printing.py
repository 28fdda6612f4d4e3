"""Helpers for the commands that print text: grids, wrapped paragraphs and a progress bar."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from draftosaurus_tui.art.text import Span, unstyled, width_of, wrapped

WIDTH = 80


def grid(
    rows: Sequence[Sequence[str]], *, margin: int = 0, least: int = 0, gap: int = 2
) -> list[str]:
    """Lay rows out in columns, and return the lines.

    The first column holds labels, aligned left and at least `margin` cells wide. The others hold
    figures, aligned right. Each is at least `least` cells wide, with `gap` more cells before it.
    """
    labels, *columns = zip_longest(*(map(_as_printed, row) for row in rows), fillvalue="")
    margin = max(margin, *map(width_of, labels))
    lines = [label + " " * (margin - width_of(label)) for label in labels]
    for column in columns:
        width = gap + max(least, *map(width_of, column))
        padded = (" " * (width - width_of(cell)) + cell for cell in column)
        lines = [line + cell for line, cell in zip(lines, padded, strict=True)]
    return [line.rstrip() for line in lines]


def paragraph(*sentences: str, indent: int = 0) -> str:
    """Join the sentences that are not empty, and wrap them to `WIDTH` with every line indented."""
    lines = wrapped([Span(_as_printed(" ".join(filter(None, sentences))))], WIDTH - indent)
    return "\n".join(" " * indent + unstyled(line) for line in lines)


def _as_printed(text: str) -> str:
    """The text as standard output will print it, so that its width can be measured.

    A character that the output's encoding lacks is replaced by others, which may take more room.
    """
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, sys.stdout.errors or "strict").decode(encoding)


@contextmanager
def progress_bar(steps: int, doing: str) -> Iterator[Callable[[], None]]:
    """Show a progress bar labelled `doing`, and yield a function to call after each step.

    The bar is drawn on standard error, and only if that is a terminal.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    # Imported here so that scripts do not load Rich's console.
    from rich import console, progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    screen = console.Console(stderr=True)
    with progress.Progress(
        doing, *columns, console=screen, transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("", total=steps)
        yield lambda: bar.advance(task)
