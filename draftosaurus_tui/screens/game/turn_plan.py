"""Where the parts of a turn lie, from 80x24 up."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.widgets.summary import WHOLE_WIDTH
from draftosaurus_tui.widgets.zoo_plan import LEAST

# Four rivals at three rows each, under a row of headings.
_BESIDE_ROWS = 13


class TurnPlan(NamedTuple):
    park: Region
    beside: Region
    tray: Region
    guide: Region


def turn_plan(body: Region, boards: int) -> TurnPlan:
    """`boards` is how many expansion boards there are. The guide takes in the prompt's row."""
    body = body.grow((0, 0, 1, 0))
    large = body.width >= LEAST[Scale.MEDIUM].width + WHOLE_WIDTH and body.height >= 40
    medium = body.width >= LEAST[Scale.SMALL].width + WHOLE_WIDTH
    if large:
        beside, guide, tray = WHOLE_WIDTH + (body.width - 140) // 2, 3, 6
    elif medium:
        spare = body.height - LEAST[Scale.SMALL].height - boards - 7
        beside, guide, tray = (
            WHOLE_WIDTH + (body.width - 120) // 3,
            2 + (spare > 2),
            5 + (spare > 0),
        )
    else:
        spare = body.height - max(LEAST[None].height + boards, _BESIDE_ROWS) - 8
        beside = WHOLE_WIDTH if body.width >= LEAST[None].width + WHOLE_WIDTH else 21
        guide, tray = 4, 4 + (spare > 0)
    park = Region(body.x, body.y, body.width - beside, body.height - guide - tray)
    # A large screen has the width to run the other zoos down its whole side.
    width = park.width if large else body.width
    rows = body.height if large else park.height if medium else max(_BESIDE_ROWS, park.height - 1)
    return TurnPlan(
        park,
        Region(park.right, body.y, beside, rows if boards == 2 or large else park.height),
        Region(body.x, park.bottom, width, tray),
        Region(body.x + 1, park.bottom + tray, width - 2, guide),
    )
