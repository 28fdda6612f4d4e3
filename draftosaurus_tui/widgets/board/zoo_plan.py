"""Where the pens and the River lie in a zoo of a given size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.sprites import Scale
from rules.sides import Side

# The least room that a zoo needs, by the size of its dinosaurs. `None` is chips.
LEAST = {Scale.MEDIUM: Size(115, 23), Scale.SMALL: Size(95, 19), None: Size(57, 12)}
_RIVER_WIDTH = {Scale.MEDIUM: 12, Scale.SMALL: 10, None: 7}
# Where the River bends with no spare row, its two parts overlap by at least this many cells.
_NECK = 4
# A pen of six chips, with its fence.
_TRACK_WIDTH = 26
# A zoo that is only looked at may be this narrow, and its River then needs a row to bend in.
NARROWEST, _STRAIGHT_ENOUGH = 46, 56


class ZooPlan(NamedTuple):
    scale: Scale | None
    pens: tuple[Region, ...]
    # The River between each row's pens, and where it runs sideways between two rows.
    reaches: tuple[Region, ...]
    bends: tuple[Region, ...]
    # The row under the pens for the Food Court and Restrooms signs, if there is one to spare.
    signs: int | None


@lru_cache(maxsize=32)
def zoo_plan(side: Side, size: Size, sprites: bool) -> ZooPlan:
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
    """The height of each row of pens, how many bends have a row, and whether the signs do."""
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
    """As `_rows`. Summer's last row of pens has no track, and can give its row to a bend."""
    heights, wanted = ([4, 4, 3], 2) if side is Side.SUMMER else ([4, 3, 5], 1)
    spare = max(0, height - sum(heights))
    bends = min(spare, wanted)
    signs = spare > bends + 1
    for extra in range(spare - bends - signs):
        heights[(2 if side is Side.SUMMER else 1) - extra % 3] += 1
    return heights, bends, signs


def _river_course(side: Side, scale: Scale | None, land: int) -> tuple[int, int, int]:
    """The width of each row's left pen. The River winds to give the long pens their room."""
    if not scale:
        long = max(land // 2, min(_TRACK_WIDTH, land))
        return long, land - long if side is Side.SUMMER else land // 2, land // 2
    pitch = scale.width + 1
    long = 6 * pitch + 2 + (land - 9 * pitch - 4) // 2
    if side is Side.SUMMER:
        return long, land - long, long - pitch
    return long, land // 2, land - long + pitch
