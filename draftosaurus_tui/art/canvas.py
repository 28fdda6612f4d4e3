"""A grid of cells to paint on. Text put here is only ever text: there is no markup."""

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

# Corners from the top left, clockwise; then the level and the upright line.
THIN, DOUBLE, DASHED = "┌┐┘└─│", "╔╗╝╚═║", "┌┐┘└-¦"

# A space that scenery does not take for a blank cell.
_SOLID = "\u00a0"

Cell = tuple[str, Ink]
# Rows of marks, one to a pixel.
Drawing = tuple[str, ...]


class Picture(NamedTuple):
    """Pixels, two to a cell: each entry is a cell's x and y, and its upper and lower colour."""

    width: int
    height: int
    cells: tuple[tuple[int, int, str | None, str | None], ...]

    @classmethod
    def of(cls, pixels: Sequence[Sequence[str | None]]) -> "Picture":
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
    def __init__(self, width: int, height: int, ink: Ink) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(" ", ink)] * width for _ in range(height)]
        self._hotspots: list[tuple[Region, Hashable]] = []

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def hotspot(self, region: Region, target: Hashable) -> None:
        """Make a click on the region aim at this target. Later ones lie on top."""
        self._hotspots.append((region, target))

    def target_at(self, x: int, y: int) -> Hashable:
        return next((what for area, what in reversed(self._hotspots) if area.contains(x, y)), None)

    def fill(self, region: Region, colour: str | None) -> None:
        x, y, width, height = region.intersection(self.region)
        for row in self.rows[y : y + height]:
            row[x : x + width] = [(" ", Ink(bg=colour))] * width

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Copy the cells of a canvas that fits, without its hotspots."""
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = cells[: max(0, self.width - x)]

    def underline(self, x: int, y: int, width: int) -> None:
        cells = self.rows[y][x : x + width]
        self.rows[y][x : x + width] = [(each, ink._replace(underline=True)) for each, ink in cells]

    def mark(self, x: int, y: int, sign: str, ink: Ink) -> None:
        """Put a sign of one cell on a blank, unless it would touch what is beside it."""
        row = self.rows[y]
        if row[max(x - 1, 0)][0] == row[x][0] == row[min(x + 1, self.width - 1)][0] == " ":
            _put(row, x, (sign,), ink)

    def write(self, x: int, y: int, text: Text, ink: Ink | None = None, room: int = 999) -> int:
        """Write one line, cut with an ellipsis if it has no room. Returns the x after it."""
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
        x, _, width, _ = self.region if span is None else span
        line = clipped(spans(text, ink), width)
        return self.write(x + (width - width_of(line)) // 2, y, line)

    def right(self, x: int, y: int, text: Text, ink: Ink | None = None) -> int:
        """Write a line that ends just before x. Returns where it starts."""
        line = spans(text, ink)
        self.write(x - width_of(line), y, line)
        return x - width_of(line)

    def box(self, region: Region, ink: Ink, lines: str = THIN) -> None:
        x, y, width, height = region
        level = lines[4] * (width - 2)
        self.write(x, y, lines[0] + level + lines[1], ink)
        self.write(x, y + height - 1, lines[3] + level + lines[2], ink)
        for row in self.rows[max(y + 1, 0) : max(y + height - 1, 0)]:
            for side in (x, x + width - 1):
                if 0 <= side < self.width:
                    _put(row, side, (lines[5],), ink)

    def draw(self, x: int, y: int, picture: Picture, within: Region | None = None) -> None:
        left, top, right, bottom = self.region.intersection(within or self.region).corners
        for dx, dy, upper, lower in picture.cells:
            if left <= x + dx < right and top <= y + dy < bottom:
                row = self.rows[y + dy]
                _clear_wide(row, x + dx)
                row[x + dx] = _half_blocks(row[x + dx], upper, lower)

    def strip(self, y: int) -> Strip:
        runs = groupby(self.rows[y], itemgetter(1))
        segments = [Segment("".join(map(itemgetter(0), run)), style_of(ink)) for ink, run in runs]
        return Strip(segments, self.width)


@lru_cache(maxsize=2048)
def _cells(words: str) -> tuple[str, ...]:
    """What each cell holds. The second cell of a wide letter holds nothing."""
    return tuple(cell for each in graphemes(words) for cell in (each, "")[: cell_len(each)])


def _put(row: list[Cell], x: int, letters: tuple[str, ...], ink: Ink) -> None:
    end = min(x + len(letters), len(row))
    _clear_wide(row, x)
    _clear_wide(row, end - 1)
    row[x:end] = [
        (letter, ink if ink.bg else _on(ink, beneath.bg))
        for letter, (_, beneath) in zip(letters, row[x:end], strict=False)
    ]


def _clear_wide(row: list[Cell], x: int) -> None:
    """Painting over half of a wide letter blanks the other half, so the row keeps its width."""
    if not row[x][0]:
        row[x - 1] = row[x] = (" ", row[x][1])
    elif x + 1 < len(row) and not row[x + 1][0]:
        row[x] = row[x + 1] = (" ", row[x][1])


@lru_cache(maxsize=4096)
def _on(ink: Ink, background: str | None) -> Ink:
    return ink._replace(bg=background)


@lru_cache(maxsize=4096)
def _half_blocks(beneath: Cell, upper: str | None, lower: str | None) -> Cell:
    """Fonts leave a hairline along a cell's top, so the upper pixel is always the background."""
    letter, ink = beneath
    if "default" in (upper, lower):
        # With no colours, the only background to be had is reverse video.
        high = upper or (ink.reverse and letter in (_SOLID, "▄"))
        low = lower or letter == _SOLID or (letter == "▄" and not ink.reverse)
        return _SOLID if high and low else "▄", Ink(reverse=bool(high))
    upper = upper or ink.bg
    lower = lower or (ink.fg if letter == "▄" else ink.bg)
    return "█" if upper == lower else "▄", Ink(lower, upper)


def side_by_side(region: Region, count: int, most: int = 999) -> Iterable[Region]:
    """Equal columns, each at most so wide, centred in the region."""
    width = min(most, region.width // count)
    left = region.x + (region.width - width * count) // 2
    return [Region(left + index * width, region.y, width, region.height) for index in range(count)]


def drawings(sheet: str) -> list[Drawing]:
    """The drawings that stand side by side in a block of text. A blank line starts a new row."""
    return [
        drawing
        for block in sheet.strip().split("\n\n")
        for drawing in zip(*(line.split() for line in block.splitlines()), strict=True)
    ]


def coloured(drawing: Drawing, key: Mapping[str, str | None]) -> Picture:
    """A mark that the key does not name is left clear."""
    return Picture.of([[key.get(mark) for mark in row] for row in drawing])
