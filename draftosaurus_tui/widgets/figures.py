"""A `DataTable` of names and numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.style import Style
from rich.text import Text as RichText
from textual import events
from textual.message import Message
from textual.widgets import DataTable

from draftosaurus_tui.art.text import Text, spans


class Figures(DataTable[RichText]):
    """The first `left` columns are words, and the rest are set to the right."""

    @dataclass
    class RowClicked(Message):
        row: int

    def __init__(self, *, choosable: bool = False, left: int = 1, id: str | None = None) -> None:
        super().__init__(show_cursor=choosable, cursor_type="row", id=id)
        self.can_focus, self._left = choosable, left

    def fill_in(
        self, headings: Sequence[str], rows: Iterable[Sequence[Text]], name_cells: int | None = None
    ) -> None:
        """`name_cells` fixes the width of the last column of words."""
        self.clear(columns=True)
        for column, heading in enumerate(headings):
            width = name_cells if column == self._left - 1 else None
            self.add_column(self._cell(column, heading), width=width)
        self.add_rows([self._cell(*each) for each in enumerate(row)] for row in rows)

    def on_click(self, event: events.Click) -> None:
        """`DataTable` itself tells only of a second click on a row."""
        if 0 <= (row := event.style.meta.get("row", -1)) < self.row_count:
            self.post_message(self.RowClicked(row))

    def _cell(self, column: int, text: Text) -> RichText:
        # Under the cursor, bold would be bold black, which xterm draws as grey.
        bold = not self.show_cursor
        return RichText.assemble(
            *(
                (span.words, Style(color=span.ink.fg, bold=(bold and span.ink.bold) or None))
                for span in spans(text)
            ),
            justify="left" if column < self._left else "right",
            no_wrap=True,
            overflow="ellipsis",
        )
