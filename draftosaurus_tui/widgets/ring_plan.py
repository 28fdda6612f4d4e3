"""Where everyone's zoos lie round the middle of the table, for a screen of a given size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import side_by_side
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.language import current_language
from draftosaurus_tui.widgets.board.park import least_rows
from draftosaurus_tui.widgets.board.summary import whole_zoo
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, NARROWEST
from rules.zoo import Zoo

_WIDEST_BOARD = 120
_NARROWEST_CHIPS, _WIDEST_CHIPS = 15, 44
# The rows that a board can put to use beyond its least, with chips and with sprites.
_SPARE_FOR_CHIPS, _SPARE_FOR_SPRITES = 7, 16
_TALLEST_MIDDLE = 27
# A middle keeps this width, or so many rows more than it asked for, before any goes to parkland.
_WIDE_ENOUGH, _AIR = 80, 8
_NARROWEST_VERGE, _LOWEST_VERGE = 12, 5


class RingPlan(NamedTuple):
    # Each seat's place, which has a head of so many rows over its zoo.
    seats: tuple[Region, ...]
    middle: Region
    head: int = 0
    # Whether the zoos are real boards, or else lists of chips.
    boards: bool = False
    empty_pens: bool = True
    # The parkland on each side of a middle that would otherwise be very wide.
    verges: tuple[Region, ...] = ()

    def zoo(self, seat: int) -> Region:
        return self.seats[seat].shrink((self.head, 0, 0, 0))


def as_boards(zoos: Sequence[Zoo], size: Size, head: int, middle_rows: int) -> RingPlan | None:
    """Clockwise from the top left, as the hands go, with the middle at the foot or between."""
    count, (width, height) = len(zoos), size
    across, wide, least = min(count, 3), board_width(size, count), head + least_rows(zoos[0])
    spare = _SPARE_FOR_SPRITES if wide >= LEAST[Scale.SMALL].width else _SPARE_FOR_CHIPS
    # With four, the middle is a column of its own. With four or five, there are two rows of zoos.
    room = min(height - middle_rows * (count != 4), height // (1 + (count > across)))
    tall = min(room, least + spare)
    if not wide or tall < least:
        return None
    used = min(height, tall + max(tall * (count > 3), _TALLEST_MIDDLE))
    top = (height - used) // 2
    row = _row(Region(0, top, width, tall), across, wide)
    below = Region(0, top + tall, width, used - tall)
    if count <= across:
        return _with_verges(RingPlan(row, below, head, boards=True), middle_rows)
    lower = (each._replace(y=below.bottom - tall) for each in (row[2], row[0]))
    if count > 4:
        middle = row[1]._replace(y=below.y, height=below.height)
        return RingPlan((*row, *lower), _apart(middle, middle_rows), head, boards=True)
    column, seats = row[1]._replace(height=used), (row[0], row[2], *lower)
    verge = (used - middle_rows - _AIR) // 2
    if verge < _LOWEST_VERGE:
        return RingPlan(seats, column, head, boards=True)
    verges = column.split_horizontal(verge)[0], column.split_horizontal(-verge)[1]
    return RingPlan(seats, column.shrink((verge, 0, verge, 0)), head, True, verges=verges)


def as_chips(
    look: Look, zoos: tuple[Zoo, ...], size: Size, head: int, middle_rows: int
) -> RingPlan | None:
    """Side by side over the middle, without their empty pens if that is what it takes."""
    wide = chips_width(size, len(zoos))
    for empty_pens in (True, False) if wide >= _NARROWEST_CHIPS else ():
        tall = head + _chip_rows(look, zoos, wide, empty_pens, current_language())
        if tall + middle_rows <= size.height:
            plan = over_the_middle(size, tall)
            seats = _row(plan.seats[0], len(zoos), wide)
            return _with_verges(RingPlan(seats, plan.middle, head, False, empty_pens), middle_rows)
    return None


def board_width(size: Size, seats: int) -> int:
    """Nothing, if there is no room for boards."""
    wide = min((size.width + 1) // min(seats, 3) - 1, _WIDEST_BOARD)
    return wide if wide >= NARROWEST else 0


def chips_width(size: Size, seats: int) -> int:
    return min((size.width + 1) // seats - 1, _WIDEST_CHIPS)


def over_the_middle(size: Size, rows: int) -> RingPlan:
    """One place for all the seats, with no zoos in it."""
    used = min(size.height, rows + _TALLEST_MIDDLE)
    whole = Region(0, (size.height - used) // 2, size.width, used)
    place, middle = whole.split_horizontal(rows)
    return RingPlan((place,), middle)


def _with_verges(plan: RingPlan, middle_rows: int) -> RingPlan:
    whole = _apart(plan.middle, middle_rows)
    verge = min(whole.width // 5, (whole.width - _WIDE_ENOUGH) // 2)
    if verge < _NARROWEST_VERGE:
        return plan._replace(middle=whole)
    verges = whole.split_vertical(verge)[0], whole.split_vertical(-verge)[1]
    return plan._replace(middle=whole.shrink((0, verge, 0, verge)), verges=verges)


def _apart(middle: Region, rows: int) -> Region:
    """With a blank row under the zoos, if it has one to spare."""
    return middle.shrink((int(middle.height > rows), 0, 0, 0))


def _row(region: Region, count: int, wide: int) -> tuple[Region, ...]:
    """Places of this width, with a cell between each two."""
    columns = side_by_side(region.grow((0, 1, 0, 0)), count, wide + 1)
    return tuple(column._replace(width=wide) for column in columns)


@lru_cache(maxsize=16)
def _chip_rows(look: Look, zoos: tuple[Zoo, ...], wide: int, empty_pens: bool, _code: str) -> int:
    return max(len(whole_zoo(look, zoo, wide, empty_pens=empty_pens)) for zoo in zoos)
