"""The canvas, a grid of terminal cells to paint text and pixel pictures on.

Text is written exactly as it is given: nothing in it is read as markup.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from draftosaurus_tui.art.text import Ink, Text, clipped, graphemes, spans, style_of, width_of

# Each of these box styles gives its four corners, clockwise from the top left, and then its
# horizontal line and its vertical line.
THIN, DOUBLE, DASHED = "┌┐┘└─│", "╔╗╝╚═║", "┌┐┘└-¦"

# A picture with no colours draws a solid cell as this no-break space in reverse video. An ordinary
# space would look blank to the scenery code, which would scatter plants over it.
_SOLID = "\u00a0"

# A cell holds one character and the ink that the character is painted in.
Cell = tuple[str, Ink]
# A drawing is pixel art written as text, with a string for each row and a character for each pixel.
# `coloured` turns a drawing into a `Picture`.
Drawing = tuple[str, ...]


class Picture(NamedTuple):
    """A pixel image for `Canvas.draw`, with two pixels to a cell, one above the other.

    `width` and `height` are in cells. Each entry of `cells` is a cell's x and y, and the colours of
    its upper and lower pixels. A colour of `None` is transparent.
    """

    width: int
    height: int
    cells: tuple[tuple[int, int, str | None, str | None], ...]

    @classmethod
    def of(cls, pixels: Sequence[Sequence[str | None]]) -> "Picture":
        """Make a picture from rows of pixel colours. Short rows are padded with `None`."""
        width = max(map(len, pixels))
        rows = [[*row, *[None] * (width - len(row))] for row in (*pixels, [])]
        cells = tuple(
            (x, y // 2, upper, lower)
            for y in range(0, len(rows) - 1, 2)
            for x, (upper, lower) in enumerate(zip(rows[y], rows[y + 1], strict=True))
            if upper or lower
        )
        return cls(width, len(rows) // 2, cells)


class Canvas:
    """A grid of cells to paint on, which also records what a click on each cell means."""

    def __init__(self, width: int, height: int, ink: Ink) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(" ", ink)] * width for _ in range(height)]
        self._hotspots: list[tuple[Region, Hashable]] = []

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def hotspot(self, region: Region, target: Hashable) -> None:
        """Make a region clickable as `target`. Where hotspots overlap, the latest one wins."""
        self._hotspots.append((region, target))

    def target_at(self, x: int, y: int) -> Hashable:
        """The target of the latest hotspot that covers this cell, or `None`."""
        return next((what for area, what in reversed(self._hotspots) if area.contains(x, y)), None)

    def fill(self, region: Region, colour: str | None) -> None:
        """Erase the cells of a region and give them this background colour."""
        x, y, width, height = region.intersection(self.region)
        for row in self.rows[y : y + height]:
            row[x : x + width] = [(" ", Ink(bg=colour))] * width

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Copy another canvas onto this one, with its top left corner at (x, y).

        Cells beyond the right or bottom edge are left out. Hotspots are not copied.
        """
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = cells[: max(0, self.width - x)]

    def underline(self, x: int, y: int, width: int) -> None:
        cells = self.rows[y][x : x + width]
        self.rows[y][x : x + width] = [(each, ink._replace(underline=True)) for each, ink in cells]

    def mark(self, x: int, y: int, sign: str, ink: Ink) -> None:
        """Write a one-cell sign, but only if its cell and the cells on each side are blank."""
        row = self.rows[y]
        if row[max(x - 1, 0)][0] == row[x][0] == row[min(x + 1, self.width - 1)][0] == " ":
            _put(row, x, (sign,), ink)

    def write(self, x: int, y: int, text: Text, ink: Ink | None = None, room: int = 999) -> int:
        """Write one line of text from (x, y), and return the column after its end.

        `ink` is for the parts of the text that have no ink of their own. A line that is wider than
        `room`, or that passes the right edge, is cut short with an ellipsis. A span that has a
        target becomes a hotspot.
        """
        line = clipped(spans(text, ink), min(room, self.width - x))
        if not 0 <= y < self.height:
            return x + width_of(line)
        row = self.rows[y]
        for words, own, target in line:
            letters = _cells(words)
            if letters and 0 <= x < self.width:
                _put(row, x, letters, own)
            if target:
                self.hotspot(Region(x, y, len(letters), 1), target)
            x += len(letters)
        return x

    def centre(self, y: int, text: Text, ink: Ink | None = None, span: Region | None = None) -> int:
        """Write a line on row `y`, centred on the canvas or within the columns of `span`.

        Returns the column after the line's end.
        """
        x, _, width, _ = self.region if span is None else span
        line = clipped(spans(text, ink), width)
        return self.write(x + (width - width_of(line)) // 2, y, line)

    def right(self, x: int, y: int, text: Text, ink: Ink | None = None) -> int:
        """Write a line that ends just before column `x`, and return its first column."""
        line = spans(text, ink)
        self.write(x - width_of(line), y, line)
        return x - width_of(line)

    def box(self, region: Region, ink: Ink, lines: str = THIN) -> None:
        """Draw a frame on the region's outermost cells. `lines` is a style such as `THIN`."""
        x, y, width, height = region
        level = lines[4] * (width - 2)
        self.write(x, y, lines[0] + level + lines[1], ink)
        self.write(x, y + height - 1, lines[3] + level + lines[2], ink)
        for row in self.rows[max(y + 1, 0) : max(y + height - 1, 0)]:
            for side in (x, x + width - 1):
                if 0 <= side < self.width:
                    _put(row, side, (lines[5],), ink)

    def draw(self, x: int, y: int, picture: Picture, within: Region | None = None) -> None:
        """Draw a picture with its top left corner at (x, y), cropped to `within` if given."""
        left, top, right, bottom = self.region.intersection(within or self.region).corners
        for dx, dy, upper, lower in picture.cells:
            if left <= x + dx < right and top <= y + dy < bottom:
                row = self.rows[y + dy]
                _clear_wide(row, x + dx)
                row[x + dx] = _half_blocks(row[x + dx], upper, lower)

    def strip(self, y: int) -> Strip:
        """Row `y` as a `Strip`, the form in which Textual renders a line."""
        runs = groupby(self.rows[y], itemgetter(1))
        segments = [Segment("".join(map(itemgetter(0), run)), style_of(ink)) for ink, run in runs]
        return Strip(segments, self.width)


@lru_cache(maxsize=2048)
def _cells(words: str) -> tuple[str, ...]:
    """Split text into one string for each cell. A wide letter's second cell is `""`."""
    return tuple(cell for each in graphemes(words) for cell in (each, "")[: cell_len(each)])


def _put(row: list[Cell], x: int, letters: tuple[str, ...], ink: Ink) -> None:
    """Write letters into a row from column `x`.

    If the ink has no background, each letter takes the background that is already in its cell.
    """
    end = min(x + len(letters), len(row))
    _clear_wide(row, x)
    _clear_wide(row, end - 1)
    row[x:end] = [
        (letter, ink if ink.bg else _on(ink, beneath.bg))
        for letter, (_, beneath) in zip(letters, row[x:end], strict=False)
    ]


def _clear_wide(row: list[Cell], x: int) -> None:
    """Blank both halves of the wide letter that covers column `x`, if there is one.

    This is done before painting over a cell, because half of a wide letter left behind would change
    the width of the row.
    """
    if not row[x][0]:
        row[x - 1] = row[x] = (" ", row[x][1])
    elif x + 1 < len(row) and not row[x + 1][0]:
        row[x] = row[x + 1] = (" ", row[x][1])


@lru_cache(maxsize=4096)
def _on(ink: Ink, background: str | None) -> Ink:
    return ink._replace(bg=background)


@lru_cache(maxsize=4096)
def _half_blocks(beneath: Cell, upper: str | None, lower: str | None) -> Cell:
    """The cell that results from painting two pixels over the cell `beneath`.

    A pixel of `None` shows what was there before. The upper pixel is always drawn as the cell's
    background, because fonts leave a hairline along the top of a block character.
    """
    letter, ink = beneath
    if "default" in (upper, lower):
        # On a terminal with no colours, reverse video is the only way to fill a background.
        high = upper or (ink.reverse and letter in (_SOLID, "▄"))
        low = lower or letter == _SOLID or (letter == "▄" and not ink.reverse)
        return _SOLID if high and low else "▄", Ink(reverse=bool(high))
    upper = upper or ink.bg
    lower = lower or (ink.fg if letter == "▄" else ink.bg)
    return "█" if upper == lower else "▄", Ink(lower, upper)


def side_by_side(region: Region, count: int, most: int = 999) -> Iterable[Region]:
    """Split a region into `count` equal columns, centred, each at most `most` cells wide."""
    width = min(most, region.width // count)
    left = region.x + (region.width - width * count) // 2
    return [Region(left + index * width, region.y, width, region.height) for index in range(count)]


def drawings(sheet: str) -> list[Drawing]:
    """Split a sheet of pixel art into its drawings, in reading order.

    On the sheet, drawings stand side by side with spaces between them, and a blank line starts a
    new row of drawings.
    """
    return [
        drawing
        for block in sheet.strip().split("\n\n")
        for drawing in zip(*(line.split() for line in block.splitlines()), strict=True)
    ]


def coloured(drawing: Drawing, key: Mapping[str, str | None]) -> Picture:
    """Turn a drawing into a picture, with `key` giving the colour for each character.

    A character that is not in the key becomes a transparent pixel.
    """
    return Picture.of([[key.get(mark) for mark in row] for row in drawing])
