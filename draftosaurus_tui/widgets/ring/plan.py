"""Where everyone's zoos lie round the middle of a shared screen: as real boards, or as one grid."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import side_by_side
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.widgets.board.park import least_rows
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, NARROWEST
from draftosaurus_tui.widgets.ring.grid import Grid
from rules.zoo import Zoo

_WIDEST_BOARD = 120
# The rows that a board can put to use beyond its least, with chips and with sprites.
_SPARE_FOR_CHIPS, _SPARE_FOR_SPRITES = 7, 16
# A middle between two boards has room for the longest name, and for the die's picture.
_NARROWEST_MIDDLE = 24
# Boards over the middle take no spare rows until it is roomy.
_ROOMY_MIDDLE, _TALLEST_MIDDLE = 18, 27
# Only a middle that is wider than this, or taller than the tallest, gives any room to parkland.
_WIDE_ENOUGH = 100
_NARROWEST_VERGE, _LOWEST_VERGE = 12, 5

# How many rows the middle needs at a given width.
Rows = Callable[[int], int]


class Boards(NamedTuple):
    """Real boards, clockwise from the top left, as the hands go."""

    # Each seat's place, which has a head of so many rows over its zoo.
    seats: tuple[Region, ...]
    head: int
    middle: Region
    # The parkland beside a middle that would otherwise be very large.
    verges: tuple[Region, ...] = ()

    def zoo(self, seat: int) -> Region:
        return self.seats[seat].shrink((self.head, 0, 0, 0))


class Gridded(NamedTuple):
    """One grid, over the middle."""

    grid: Grid
    top: int
    middle: Region


RingPlan = Boards | Gridded


def as_boards(
    zoos: Sequence[Zoo], size: Size, heads: Callable[[int], Sequence[int]], needs: Rows, wants: int
) -> Boards | None:
    """Boards under the first of the `heads` for their width that leaves the middle what it `wants`.

    Failing that, they have the last head, and the middle has only the rows that it `needs`.
    """
    for across, wide in _widths(len(zoos), size.width):
        choices = heads(wide)
        for head in choices:
            plan = _laid_out(zoos, size, across, wide, head, needs)
            if plan and (plan.middle.height >= wants or head == choices[-1]):
                return _with_verges(plan, needs)
    return None


def as_grid(grid: Grid, size: Size) -> Gridded:
    used = min(size.height, grid.height + _TALLEST_MIDDLE)
    top = (size.height - used) // 2
    return Gridded(grid, top, Region(0, top + grid.height, size.width, max(0, used - grid.height)))


def _widths(seats: int, width: int) -> Iterator[tuple[int, int]]:
    """The ways to seat the boards: how many places there are in a row, and how wide a board is."""
    # Four have the middle between them. Three may lie two over one, with the middle as a fourth.
    for across in {3: (3, 2), 4: (3,), 5: (3,)}.get(seats, (seats,)):
        wide = min((width + 1) // across - 1, _WIDEST_BOARD)
        if seats == 4 and wide < NARROWEST:
            wide = min(NARROWEST, (width - _NARROWEST_MIDDLE) // 2 - 1)
        if wide >= NARROWEST:
            yield across, wide


def _laid_out(
    zoos: Sequence[Zoo], size: Size, across: int, wide: int, head: int, needs: Rows
) -> Boards | None:
    seats, (width, height), least = len(zoos), size, head + least_rows(zoos[0])
    most = least + (_SPARE_FOR_SPRITES if wide >= LEAST[Scale.SMALL].width else _SPARE_FOR_CHIPS)
    columns = _columns(width, across, wide)
    if seats <= across:
        tall = max(least, min(most, height - max(needs(width), _ROOMY_MIDDLE)))
        used = min(height, tall + _TALLEST_MIDDLE)
    else:
        tall = min(most, height // 2)
        if seats != 4:
            # The middle has only the lower row, and may take some of the boards' spare rows.
            tall = min(tall, max(least, height - needs(wide)))
        used = min(height, tall + max(tall, _TALLEST_MIDDLE))
    top = (height - used) // 2
    upper = [Region(x, top, wide, tall) for x in columns]
    lower = [Region(x, top + used - tall, wide, tall) for x in columns]
    middle = Region(0, top + tall, width, used - tall)
    if seats <= across:
        places = upper
    elif seats == 3:
        places, middle = [*upper, lower[1]], middle._replace(x=columns[0], width=wide)
    elif seats == 4:
        places = [upper[0], upper[2], lower[2], lower[0]]
        middle = Region.from_corners(upper[0].right + 1, top, upper[2].x - 1, top + used)
    else:
        places, middle = [*upper, lower[2], lower[0]], middle._replace(x=columns[1], width=wide)
    fits = tall >= least and middle.height >= max(1, needs(middle.width))
    return Boards(tuple(places), head, middle) if fits else None


def _columns(width: int, across: int, wide: int) -> list[int]:
    """Where each place begins. If they cannot all be so wide, the one between has what is left."""
    if across * (wide + 1) > width + 1:
        return [0, wide + 1, width - wide]
    return [each.x for each in side_by_side(Region(0, 0, width + 1, 1), across, wide + 1)]


def _with_verges(plan: Boards, needs: Rows) -> Boards:
    middle = plan.middle
    side = min(middle.width // 5, (middle.width - _WIDE_ENOUGH) // 2)
    end = (middle.height - max(_TALLEST_MIDDLE, needs(middle.width))) // 2
    if side >= _NARROWEST_VERGE and needs(middle.width - 2 * side) <= middle.height:
        verges = middle.split_vertical(side)[0], middle.split_vertical(-side)[1]
        return plan._replace(middle=middle.shrink((0, side, 0, side)), verges=verges)
    if end >= _LOWEST_VERGE:
        verges = middle.split_horizontal(end)[0], middle.split_horizontal(-end)[1]
        return plan._replace(middle=middle.shrink((end, 0, end, 0)), verges=verges)
    return plan
