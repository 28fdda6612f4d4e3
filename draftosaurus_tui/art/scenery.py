"""Trees, grass, snow and ripples: the things that make a board look like a park."""

import re
from functools import cache, lru_cache

from textual.color import Color
from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, Picture, coloured, drawings
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink
from rules.pens import Terrain
from rules.sides import Side

# The drawings are a leafy tree and a bush for summer, and then a fir under snow and a snowdrift for
# winter.
_SHEET = """
..###.. ....... ...s... .......
.#####. ....... ..s#s.. .......
####### ....... ..###.. .......
.#####. ..y.y.. .s###s. ..ss...
...t... y.y.y.y ####### .ssss.s
...t... .yyyyy. ...t... sssssss
"""
# A shut pen's ground is blended this far towards the palette's `shut` colour.
_DIMMING = 0.45


def scattered(x: int, y: int, one_in: int) -> bool:
    """Whether (x, y) is one of an even, random-looking scatter of one cell in `one_in`.

    The answer depends only on the arguments, so a screen looks the same each time it is painted.
    """
    mixed = (x * 0x9E3779B1 + y * 0x85EBCA77) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 13) % one_in == 0


def scatter(canvas: Canvas, region: Region, marks: str, ink: Ink, one_in: int) -> None:
    """Sprinkle the characters of `marks` on about one in `one_in` of a region's blank cells."""
    for x, y in _spots(region.intersection(canvas.region), one_in):
        canvas.mark(x, y, marks[(x + y) % len(marks)], ink)


def hatch_shut_pen(canvas: Canvas, region: Region, look: Look, ground: str | None) -> None:
    """Hatch the blank cells of a shut pen, on a terminal whose colours cannot be dimmed.

    With 256 colours, the hatching is in `ground`, the pen's usual colour. With fewer, it is in one
    fixed colour, and leaves a blank cell on each side of any text.
    """
    gaps, sign, ink = r"(?<!\S) {2,}(?!\S)", "░", Ink(look.palette.peak)
    if look.tinted:
        gaps, sign, ink = r" +", "▒", Ink(ground)
    for y in region.line_range:
        drawn = "".join(
            " " if letter == " " and beneath.bg == look.palette.shut else "#"
            for letter, beneath in canvas.rows[y][region.x : region.right]
        )
        for gap in re.finditer(gaps, drawn):
            canvas.write(region.x + gap.start(), y, sign * len(gap[0]), ink)


@lru_cache(maxsize=256)
def _spots(region: Region, one_in: int) -> list[tuple[int, int]]:
    columns = region.column_range
    return [(x, y) for y in region.line_range for x in columns if scattered(x, y, one_in)]


def ground_colour(look: Look, side: Side, terrain: Terrain) -> str | None:
    ground = look.palette.ground(side)
    return ground.woods if terrain is Terrain.WOODLANDS else ground.grass


@cache
def dimmed(look: Look, colour: str | None) -> str | None:
    """The background of a shut pen whose ground is usually `colour`.

    With true colour, this is a darker shade of the same colour. Otherwise it is the palette's
    `shut` colour, and the caller should hatch the pen with `hatch_shut_pen`.
    """
    if not (look.blends and colour and look.palette.shut):
        return look.palette.shut
    return Color.parse(colour).blend(Color.parse(look.palette.shut), _DIMMING).hex


def undergrowth(canvas: Canvas, region: Region, look: Look, side: Side, terrain: Terrain) -> None:
    """Scatter small plants, or snowflakes in winter, on the blank cells of a region."""
    ground = look.palette.ground(side)
    if terrain is Terrain.WOODLANDS:
        scatter(canvas, region, "♣" if side is Side.SUMMER else "▲*", Ink(ground.leaves), 11)
    else:
        scatter(canvas, region, 'ψ"' if side is Side.SUMMER else "*", Ink(ground.tufts), 11)


@cache
def terrain_picture(look: Look, side: Side, terrain: Terrain) -> Picture:
    """A picture of a tree for woodlands, or of a bush or a snowdrift for grasslands."""
    palette, ground = look.palette, look.palette.ground(side)
    first_of_side = 2 if side is Side.WINTER else 0
    index = first_of_side + 1 if terrain is Terrain.GRASSLANDS else first_of_side
    snow = palette.snow if look.dark or terrain is Terrain.WOODLANDS else ground.tufts
    key = {"#": ground.leaves, "y": ground.tufts, "t": palette.timber, "s": snow}
    return coloured(drawings(_SHEET)[index], key)


@lru_cache(maxsize=8)
def parkland(look: Look, side: Side, region: Region) -> Canvas:
    """A canvas of trees and bushes, to fill a part of the screen that would be empty."""
    canvas = Canvas(*region.size, Ink(bg=ground_colour(look, side, Terrain.WOODLANDS)))
    for row, y in enumerate(range(1, region.height - 3, 4) if look.sprites else ()):
        for x in range(1 + row % 2 * 5, region.width - 7, 10):
            bush = scattered(region.x + x, y, 3)
            canvas.draw(
                x, y, terrain_picture(look, side, Terrain.GRASSLANDS if bush else Terrain.WOODLANDS)
            )
    undergrowth(canvas, canvas.region, look, side, Terrain.WOODLANDS)
    return canvas


def shore(canvas: Canvas, water: Region, colour: str, banks: Region) -> None:
    """Draw waves on the land just above and just below one stretch of `water`.

    `banks` is the region that encloses all the stretches. Waves are drawn only where this stretch
    touches the top or the bottom of that region.
    """
    waves = [colour if scattered(x // 4, water.y, 2) else None for x in water.column_range]
    if water.y == banks.y:
        canvas.draw(water.x, water.y - 1, Picture.of([[None], waves]))
    if water.bottom == banks.bottom:
        canvas.draw(water.x, water.bottom, Picture.of([waves[::-1]]))


@lru_cache(maxsize=8)
def peak(look: Look, width: int, height: int) -> Picture:
    """A picture of a snow-capped mountain with craggy slopes, `width` cells wide at its foot."""
    palette, tall = look.palette, 2 * height
    snow = palette.snow if look.dark else palette.peak

    def pixel(x: int, y: int) -> str | None:
        slope = width * (y + 1) / (2 * tall) - abs(x + 0.5 - width / 2)
        if slope <= 0:
            return None
        if y < 2 or (y == 2 and height > 4 and x % 4 < 2):
            return snow
        edge = slope < (width / tall / 2 + 1 + scattered(x // 2, y, 2) if look.tinted else 2)
        return palette.peak if edge else palette.rock

    return Picture.of([[pixel(x, y) for x in range(width)] for y in range(tall)])
