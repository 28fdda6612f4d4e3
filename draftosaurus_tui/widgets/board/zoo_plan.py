"""Where the pens and the River lie in a zoo of a given size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.sprites import Scale
from rules.sides import Side

# This is the smallest size that a zoo needs for each scale of sprite, from the largest scale. The
# key `None` is for a zoo whose dinosaurs are chips.
LEAST = {Scale.MEDIUM: Size(115, 23), Scale.SMALL: Size(95, 19), None: Size(57, 12)}
_RIVER_WIDTH = {Scale.MEDIUM: 12, Scale.SMALL: 10, None: 7}
# Where the River has no spare row to bend in, the stretches above and below the bend overlap by at
# least this many cells, so that they still join.
_NECK = 4
# This is the width of a pen of six chips, including its fence.
_TRACK_WIDTH = 26
# A read-only zoo may be as narrow as `NARROWEST`. In a zoo that is narrower than
# `_STRAIGHT_ENOUGH`, the River shifts so far between rows of pens that it needs a row to bend in.
NARROWEST, _STRAIGHT_ENOUGH = 46, 56


class ZooPlan(NamedTuple):
    """The layout of a zoo: three rows of two pens, with the River running down between them.

    `scale` is the size of the sprites, or `None` for chips. `pens` is in reading order.
    """

    scale: Scale | None
    pens: tuple[Region, ...]
    # `reaches` are the stretches of the River between the two pens of each row, and `bends` are the
    # stretches that run sideways between two rows.
    reaches: tuple[Region, ...]
    bends: tuple[Region, ...]
    # This is the y of the row under the pens that has the Food Court and Restrooms signs, or `None`
    # if there is no row to spare.
    signs: int | None


@lru_cache(maxsize=32)
def zoo_plan(side: Side, size: Size, sprites: bool) -> ZooPlan:
    """Lay out a zoo of this size, with the largest sprites that fit if `sprites` is set."""
    width, height = size
    fitting = (s for s, least in LEAST.items() if width >= least.width and height >= least.height)
    scale = next(fitting, None) if sprites else None
    narrow = size.width < _STRAIGHT_ENOUGH
    heights, bends, signs = (
        _narrow_rows(side, size.height) if narrow else _rows(side, scale, size.height)
    )
    river = _RIVER_WIDTH[scale] + (2 if not scale and size.width > 70 else 0) - narrow
    lefts = _river_course(side, scale, size.width - river)
    pens: list[Region] = []
    reaches: list[Region] = []
    turns: list[Region] = []
    y = 0
    for row, (left, height) in enumerate(zip(lefts, heights, strict=True)):
        if row and row <= bends:
            turns.append(Region(left, y, river, 1).union(Region(reaches[-1].x, y, river, 1)))
            y += 1
        elif row:
            reach = river - _NECK + narrow
            left = max(reaches[-1].x - reach, min(left, reaches[-1].x + reach))
        if scale and side is Side.WINTER and row == 2:
            # The Pyramid's five columns cannot be squeezed.
            left = min(left, size.width - river - 5 * scale.width - 2)
        reaches.append(Region(left, y, river, height))
        pens += [
            Region(0, y, left, height),
            Region(left + river, y, size[0] - left - river, height),
        ]
        y += height
    return ZooPlan(scale, tuple(pens), tuple(reaches), tuple(turns), y if signs else None)


def _rows(side: Side, scale: Scale | None, height: int) -> tuple[list[int], int, bool]:
    """Share out a zoo's height between its pens, the River's bends and the signs.

    Returns the height of each row of pens, how many of the bends get a row of their own, and
    whether the signs get a row.
    """
    tall = scale.height if scale else 1
    pyramid = 2 * tall + 2 if scale else 5
    heights = [tall + 3] * 3 if side is Side.SUMMER else [tall + 3, tall + 2, pyramid]
    spare = max(0, height - sum(heights))
    signs = height > LEAST[scale].height
    bends = min(spare - signs, 2) if scale and side is Side.SUMMER else 0
    for extra in range(spare - bends - signs):
        heights[(extra + 1) % 3] += 1
    return heights, bends, signs


def _narrow_rows(side: Side, height: int) -> tuple[list[int], int, bool]:
    """Share out the height of a narrow zoo, returning the same three values as `_rows`.

    In summer the last row of pens has no score track, so it gives up that line to a bend.
    """
    heights, wanted = ([4, 4, 3], 2) if side is Side.SUMMER else ([4, 3, 5], 1)
    spare = max(0, height - sum(heights))
    bends = min(spare, wanted)
    signs = spare > bends + 1
    for extra in range(spare - bends - signs):
        heights[(2 if side is Side.SUMMER else 1) - extra % 3] += 1
    return heights, bends, signs


def _river_course(side: Side, scale: Scale | None, land: int) -> tuple[int, int, int]:
    """The width of the left pen in each row, which is where the River starts in that row.

    `land` is the zoo's width without the River. The River winds to give the long pens their room.
    """
    if not scale:
        long = max(land // 2, min(_TRACK_WIDTH, land))
        return long, land - long if side is Side.SUMMER else land // 2, land // 2
    pitch = scale.width + 1
    long = 6 * pitch + 2 + (land - 9 * pitch - 4) // 2
    if side is Side.SUMMER:
        return long, land - long, long - pitch
    return long, land // 2, land - long + pitch
