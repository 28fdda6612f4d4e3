"""Everyone's zoos as one grid of text, with a row for each place and a column for each player."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, clipped, spans, unstyled, width_of
from draftosaurus_tui.widgets.board.herd import Run
from draftosaurus_tui.widgets.board.summary import holding_name, holdings
from draftosaurus_tui.widgets.targets import Seat
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.zoo import Zoo

_WIDEST_COLUMN = 32


class Band(NamedTuple):
    """One row of the grid, which is as many lines tall as its tallest cell."""

    label: Text
    # There is one cell for each seat, and each cell is a sequence of lines.
    cells: Sequence[Sequence[Text]]
    # These are the seats whose cells have an arrow before them.
    pointed_at: Collection[int] = ()
    # This is whether the band has a bar's background, as the names and the totals do.
    bar: bool = False
    # In a band of pictures, this is called with the canvas, a cell's region and its seat to paint
    # that cell. The lines in `cells` are then blank, and only set the band's height.
    picture: Callable[[Canvas, Region, int], object] | None = None

    @property
    def height(self) -> int:
        return max(1, *map(len, self.cells))


class Columns(NamedTuple):
    """The horizontal layout of a grid: a column of labels, and then a column for each seat.

    The grid starts at `left`. `margin` is the width of the labels, and `pitch` is the width of a
    seat's column, which begins with a gap of one cell.
    """

    left: int
    margin: int
    pitch: int
    seats: int

    @classmethod
    def of(cls, width: int, seats: int, labels: Iterable[str]) -> "Columns":
        """Fit the labels and a column for each seat into `width`, and centre them."""
        margin = max(map(width_of, labels))
        pitch = min((width - margin) // seats, _WIDEST_COLUMN)
        return cls((width - margin - pitch * seats) // 2, margin, pitch, seats)

    @property
    def room(self) -> int:
        """The width that is available for text in a seat's column."""
        return self.pitch - 1

    def cell(self, seat: int, y: int, height: int) -> Region:
        return Region(self.left + self.margin + seat * self.pitch + 1, y, self.room, height)


class Grid(NamedTuple):
    """A grid that is ready to paint: its columns, and its bands from top to bottom."""

    columns: Columns
    bands: Sequence[Band]

    @property
    def height(self) -> int:
        return sum(band.height for band in self.bands)

    def paint(self, canvas: Canvas, look: Look, top: int) -> None:
        columns, y = self.columns, top
        for index, band in enumerate(self.bands):
            stripe = look.palette.page if index % 2 else look.palette.panel
            row = Region(
                columns.left, y, columns.margin + columns.pitch * columns.seats, band.height
            )
            canvas.fill(row, look.palette.bar if band.bar else stripe)
            canvas.write(row.x, y, band.label, look.soft, columns.margin)
            for seat, lines in enumerate(band.cells):
                cell = columns.cell(seat, y, band.height)
                canvas.hotspot(cell, Seat(seat))
                if band.picture:
                    band.picture(canvas, cell, seat)
                if seat in band.pointed_at:
                    canvas.write(cell.x - 1, y, "►", look.accent)
                for below, line in enumerate(lines):
                    canvas.write(cell.x, y + below, line, look.text, cell.width)
            y = row.bottom


def zoo_columns(look: Look, zoos: Sequence[Zoo], width: int, *other_labels: str) -> Columns:
    """The columns for a grid of these zoos, with room for the places' and the other labels."""
    labels = map(holding_name, holdings(look, zoos[0], tokens=True))
    return Columns.of(width, len(zoos), [*labels, *other_labels])


def head_bands(look: Look, names: Sequence[str], room: int, under: Sequence[Text]) -> list[Band]:
    """The bands at the top of a grid: the names, and then each seat's text from `under`.

    The second band is left out if all of those texts are empty.
    """
    said = [Band("", [[each] for each in under], bar=True)] if any(map(width_of, under)) else []
    return [name_band(look, names, room), *said]


def name_band(look: Look, names: Sequence[str], room: int, label: Text = "") -> Band:
    """A band of the players' names in their seats' colours, each cut to `room` cells."""
    cells = []
    for seat, name in enumerate(names):
        shown = unstyled(clipped(spans(name), room))
        cells.append([[look.seat(seat, shown + " " * (room - width_of(shown)))]])
    return Band(label, cells, bar=True)


def zoo_bands(
    look: Look, zoos: Sequence[Zoo], room: int, filled: Sequence[Collection[str]] = ()
) -> list[Band]:
    """A band for each place in the zoos, which shows what every seat has there.

    `filled` gives, for each seat, the places to mark with an arrow.
    """
    held = uniform_holdings(look, zoos, room)
    return [
        Band(
            holding_name(place),
            [cell_lines(look, each[place], room) for each in held],
            [seat for seat, places in enumerate(filled) if place in places],
        )
        for place in held[0]
    ]


def uniform_holdings(look: Look, zoos: Sequence[Zoo], room: int) -> list[Mapping[str, Run]]:
    """The `holdings` of every zoo, either all in chips or all in tokens.

    Chips are used if every holding then fits on one row. The Marina and the Mountain are left out
    of that test, because they show the names of segments and nests.
    """
    in_chips = [holdings(look, zoo, tokens=False) for zoo in zoos]
    named = (MARINA_LINE, MOUNTAIN_LINE)
    runs = (run for held in in_chips for place, run in held.items() if place not in named)
    tokens = any(len(run.rows(room)) > 1 for run in runs)
    return [holdings(look, zoo, tokens=tokens) for zoo in zoos]


def cell_lines(look: Look, run: Run, room: int) -> list[Line]:
    """The lines of a cell that shows this run, or a dot if the run is empty."""
    return run.even_rows(room) or [[Span("·", look.faint)]]
