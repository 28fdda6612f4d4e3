"""Rows and columns of text: `Figures` for names and numbers, and `columns` for text that wraps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import ClassVar

from rich.console import JustifyMethod
from rich.table import Table
from rich.text import Text as RichText
from textual import events
from textual.message import Message
from textual.widgets import DataTable

from draftosaurus_tui.art.text import Ink, Text, spans, style_of


class Figures(DataTable[RichText]):
    """A `DataTable` of styled text, with columns of words and then columns of numbers.

    The first `left` columns are aligned to the left, and the rest as `JUSTIFY` says.
    """

    JUSTIFY: ClassVar[JustifyMethod] = "right"

    @dataclass
    class RowClicked(Message):
        row: int

    def __init__(
        self, *, choosable: bool = False, left: int = 1, focus: bool = True, id: str | None = None
    ) -> None:
        """Make an empty grid, which has a row cursor if it is `choosable`.

        With `focus=False` the grid never takes the focus, and the screen must move the cursor.
        """
        super().__init__(show_cursor=choosable, cursor_type="row", id=id)
        self.can_focus, self._left = choosable and focus, left

    def fill_in(
        self,
        headings: Sequence[str],
        rows: Iterable[Sequence[Text]],
        *widths: int | None,
        shades: Sequence[Ink] = (),
    ) -> None:
        """Replace all the headings and rows.

        `widths` are the columns' widths, and a column that is given none is as wide as its widest
        cell. `shades` gives each row, from the first, a base ink for all of its cells.
        """
        self.clear(columns=True)
        cells = [[self._cell(*each) for each in enumerate(row)] for row in (headings, *rows)]
        for row, shade in zip(cells[1:], shades, strict=False):
            for cell in row:
                cell.style = style_of(shade)
        for column, width in zip_longest(zip_longest(*cells, fillvalue=RichText()), widths):
            # The column is measured here, because `DataTable` measures only when it is idle, and
            # may have drawn the rows by then.
            self.add_column(column[0], width=width or max(1, *(cell.cell_len for cell in column)))
        self.add_rows(cells[1:])

    def on_click(self, event: events.Click) -> None:
        """Post `RowClicked` for any click on a row. `DataTable` reports only a second click."""
        if 0 <= (row := event.style.meta.get("row", -1)) < self.row_count:
            self.post_message(self.RowClicked(row))

    def _cell(self, column: int, text: Text) -> RichText:
        # Bold is dropped if the cursor recolours the text of its row, because the result would be
        # bold black, which xterm draws as grey.
        bold = not self.show_cursor or self.cursor_foreground_priority == "renderable"
        return RichText.assemble(
            *((s.words, style_of(s.ink._replace(bold=s.ink.bold and bold))) for s in spans(text)),
            justify="left" if column < self._left else self.JUSTIFY,
            no_wrap=True,
            overflow="ellipsis",
        )


def columns(inks: Sequence[Ink], rows: Iterable[Sequence[str]]) -> Table:
    """Lay out rows of text as a Rich grid, with one ink for each column.

    Only the last column wraps. The columns between the first and the last are for numbers, and are
    aligned to the right.
    """
    grid = Table.grid(padding=(0, 1))
    for index, ink in enumerate(inks):
        last = index == len(inks) - 1
        justify: JustifyMethod = "right" if index and not last else "left"
        grid.add_column(style=style_of(ink), no_wrap=not last, justify=justify, overflow="fold")
    for row in rows:
        grid.add_row(*map(RichText, row))
    return grid
