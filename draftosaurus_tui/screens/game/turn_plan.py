"""Where the parts of a turn lie, from 80x24 up."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.widgets.park import BESIDE_ROWS
from draftosaurus_tui.widgets.summary import WHOLE_WIDTH
from draftosaurus_tui.widgets.zoo_plan import LEAST


class TurnPlan(NamedTuple):
    park: Region
    beside: Region
    tray: Region
    guide: Region
    tray_has_title: bool


def turn_plan(body: Region, boards: tuple[int, int] = (0, 0)) -> TurnPlan:
    """`boards` is the rows wanted above and below the zoo. The guide takes the prompt's row too."""
    body = body.grow((0, 0, 1, 0))
    large = body.width >= LEAST[Scale.MEDIUM].width + WHOLE_WIDTH and body.height >= 40
    if large:
        beside, guide, tray, titled = WHOLE_WIDTH + (body.width - 140) // 2, 3, 6, True
    elif body.width >= LEAST[Scale.SMALL].width + WHOLE_WIDTH:
        spare = body.height - LEAST[Scale.SMALL].height - sum(boards) - 7
        beside = WHOLE_WIDTH + (body.width - 120) // 3
        guide, tray, titled = 2 + (spare > 2), 5 + max(-1, min(spare, 1)), spare > 0
    else:
        spare = body.height - max(LEAST[None].height + boards[0], BESIDE_ROWS) - boards[1] - 7
        beside = WHOLE_WIDTH if body.width >= LEAST[None].width + WHOLE_WIDTH else 21
        guide, tray, titled = 3 + (spare > 1), 4 + (spare > 0), spare > 0
    park = Region(body.x, body.y, body.width - beside, body.height - guide - tray)
    # A large screen runs the other zoos down its whole side.
    width = park.width if large else body.width
    rows = body.height if large else park.height
    return TurnPlan(
        park,
        Region(park.right, body.y, beside, rows),
        Region(body.x, park.bottom, width, tray),
        Region(body.x + 1, park.bottom + tray, width - 2, guide),
        titled,
    )
