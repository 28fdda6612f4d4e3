"""Labels with their explanations beside them, for a `Static` to show."""

from collections.abc import Iterable, Sequence

from rich.console import JustifyMethod
from rich.table import Table
from rich.text import Text

from draftosaurus_tui.art.text import Ink, style_of


def columns(inks: Sequence[Ink], rows: Iterable[Sequence[str]]) -> Table:
    """Only the last column wraps. Those between it and the first are numbers."""
    table = Table.grid(padding=(0, 1))
    for index, ink in enumerate(inks):
        last = index == len(inks) - 1
        justify: JustifyMethod = "right" if index and not last else "left"
        table.add_column(style=style_of(ink), no_wrap=not last, justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
