"""Where the parts of a turn lie, from 80x24 up."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.widgets.board.summary import WHOLE_WIDTH
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.rivals import BOARDS_WIDTH

# Six chips with a gap between each two.
_NARROWEST_SIDE = 23
_COACH_ROWS = 2
_CHIP_TRAY = 2
# From this height, the rivals run down the whole side.
_TALL = 36


class TurnPlan(NamedTuple):
    park: Region
    beside: Region
    tray: Region
    caption: Region
    tray_has_title: bool


def turn_plan(size: Size, board_rows: tuple[int, int], *, coached: bool) -> TurnPlan:
    """`board_rows` is what the Mountain and the Marina would like."""
    medium, small, chips = (LEAST[scale] for scale in (Scale.MEDIUM, Scale.SMALL, None))
    coach, boards = _COACH_ROWS * coached, sum(board_rows)
    large = size.width >= medium.width + WHOLE_WIDTH and size.height >= _TALL
    if large:
        roomy = size.width >= medium.width + BOARDS_WIDTH + 1
        beside = BOARDS_WIDTH + 3 if roomy else WHOLE_WIDTH + (size.width - 140) // 2
        beside = min(beside, size.width - medium.width)
        caption, tray = 3 + (size.height > 40 or not boards) + coach, 6
    else:
        if size.width >= small.width + WHOLE_WIDTH:
            beside = WHOLE_WIDTH + (size.width - 120) // 3
        else:
            beside = WHOLE_WIDTH if size.width >= chips.width + WHOLE_WIDTH else _NARROWEST_SIDE
        # A wide caption needs fewer rows, which may be what lets the pens hold sprites.
        caption, tray = (3 if size.width < 120 else 2) + coach, 4
        # The coach speaks of the Food Court and the Restrooms, so their signs have a row.
        spare = size.height - boards - caption - tray - coached
        sprites = size.width - beside >= small.width and spare >= small.height
        spare -= (small if sprites else chips).height
        caption += (spare > 0) + (spare > 3 and size.width >= 120)
        tray += (spare > 1) + (spare > 2 and size.width >= 120)
        # To make room for a coach: a fork's second row, then a row of words or the hand's sprites.
        short = -spare - (board_rows[1] > 1)
        caption, tray = (caption, _CHIP_TRAY) if short > 1 else (caption - (short > 0), tray)
    park = Region(0, 0, size.width - beside, max(0, size.height - caption - tray))
    width = park.width if large else size.width
    return TurnPlan(
        park,
        Region(park.right, 0, beside, size.height if large else park.height),
        Region(0, park.bottom, width, tray),
        Region(1, park.bottom + tray, width - 2, caption),
        tray > 4,
    )
