"""The layout of the turn screen, for any terminal from 80x24 up.

The layout is the same whether or not the seat has the coach.
"""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.widgets.board.summary import WHOLE_WIDTH
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.rivals import BOARDS_WIDTH

# The panel beside the park is at least as wide as six chips with gaps between them.
_NARROWEST_SIDE = 23
# The tray has one of three heights: enough for small sprites, for the sprites under a title, or for
# the die's picture too.
_BARE_TRAY, _TITLED_TRAY, _WHOLE_TRAY = 4, 5, 6
_LEAST_CAPTION = 3
# From this height, on a screen that is wide enough for medium sprites, the rivals run down the
# whole side, past the tray and the caption.
_TALL = 36


class TurnPlan(NamedTuple):
    """The regions of the turn screen. `beside` is for the rivals and any panel such as the hint."""

    park: Region
    beside: Region
    tray: Region
    caption: Region

    @property
    def tray_has_title(self) -> bool:
        return self.tray.height >= _TITLED_TRAY


def turn_plan(size: Size, board_rows: tuple[int, int]) -> TurnPlan:
    """Lay out the turn screen's body in this size.

    `board_rows` is the number of rows that the Mountain and the Marina each need as text.
    """
    medium, small, chips = (LEAST[scale] for scale in (Scale.MEDIUM, Scale.SMALL, None))
    boards = sum(board_rows)
    large = size.width >= medium.width + WHOLE_WIDTH and size.height >= _TALL
    if large:
        roomy = size.width >= medium.width + BOARDS_WIDTH + 1
        beside = BOARDS_WIDTH + 3 if roomy else WHOLE_WIDTH + (size.width - 140) // 2
        beside = min(beside, size.width - medium.width)
        caption, tray = _LEAST_CAPTION + (size.height > 40 or not boards), _WHOLE_TRAY
    else:
        if size.width >= small.width + WHOLE_WIDTH:
            beside = WHOLE_WIDTH + (size.width - 120) // 3
        else:
            beside = WHOLE_WIDTH if size.width >= chips.width + WHOLE_WIDTH else _NARROWEST_SIDE
        spare = size.height - boards - _LEAST_CAPTION - _BARE_TRAY
        sprites = size.width - beside >= small.width and spare >= small.height
        spare -= (small if sprites else chips).height
        # Spare rows go first to the tray's title, then to the die's picture if the screen is wide
        # enough for it, and then to the caption.
        tray = min(_BARE_TRAY + max(0, spare), _WHOLE_TRAY if size.width >= 120 else _TITLED_TRAY)
        caption = _LEAST_CAPTION + 1 if spare > tray - _BARE_TRAY else _LEAST_CAPTION
    park = Region(0, 0, size.width - beside, max(0, size.height - caption - tray))
    width = park.width if large else size.width
    return TurnPlan(
        park,
        Region(park.right, 0, beside, size.height if large else park.height),
        Region(0, park.bottom, width, tray),
        Region(1, park.bottom + tray, width - 2, caption),
    )
