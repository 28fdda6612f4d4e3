"""The layout of a ring: the zoos as boards round the middle, or as one grid above it."""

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
# A board can make use of this many rows beyond its minimum, when its dinosaurs are chips and when
# they are sprites.
_SPARE_FOR_CHIPS, _SPARE_FOR_SPRITES = 7, 16
# A middle between two boards needs this width, for the longest name and for the die's picture.
_NARROWEST_MIDDLE = 24
# A single row of boards above the middle takes no spare rows until the middle has `_ROOMY_MIDDLE`
# rows. `_TALLEST_MIDDLE` is the most rows that a middle has a use for.
_ROOMY_MIDDLE, _TALLEST_MIDDLE = 18, 27
# A middle gives up room to parkland only if it is wider than `_WIDE_ENOUGH` or taller than
# `_TALLEST_MIDDLE`.
_WIDE_ENOUGH = 100
# A verge is a strip of parkland at the edge of the middle. One smaller than this is left out.
_NARROWEST_VERGE, _LOWEST_VERGE = 12, 5

# A function of this type says how many rows the middle needs at a given width.
Rows = Callable[[int], int]


class Boards(NamedTuple):
    """A layout in which each zoo is drawn as a board.

    The seats go clockwise from the top left, which is the way that the hands are passed.
    """

    # Each seat has a region, whose top `head` rows are for the player's name and other details. The
    # rest of the region is for the zoo.
    seats: tuple[Region, ...]
    head: int
    middle: Region
    # These strips of parkland fill the edges of a middle that would otherwise be very large.
    verges: tuple[Region, ...] = ()

    def zoo(self, seat: int) -> Region:
        """The region of a seat's zoo, without the head above it."""
        return self.seats[seat].shrink((self.head, 0, 0, 0))


class Gridded(NamedTuple):
    """A layout in which the zoos are one grid, which starts at row `top`, above the middle."""

    grid: Grid
    top: int
    middle: Region


RingPlan = Boards | Gridded


def as_boards(
    zoos: Sequence[Zoo], size: Size, heads: Callable[[int], Sequence[int]], needs: Rows, wants: int
) -> Boards | None:
    """Lay out the zoos as boards round the middle, or return `None` if they do not fit.

    `heads` is given a board's width, and returns the heights to try for the head above each board,
    best first. The first height that leaves the middle `wants` rows is used. Failing that, the last
    height is used, as long as the middle still has the rows that it `needs` at its width.
    """
    for across, wide in _widths(len(zoos), size.width):
        choices = heads(wide)
        for head in choices:
            plan = _laid_out(zoos, size, across, wide, head, needs)
            if plan and (plan.middle.height >= wants or head == choices[-1]):
                return _with_verges(plan, needs)
    return None


def as_grid(grid: Grid, size: Size) -> Gridded:
    """Lay out the grid with the middle under it, and centre the two vertically."""
    used = min(size.height, grid.height + _TALLEST_MIDDLE)
    top = (size.height - used) // 2
    return Gridded(grid, top, Region(0, top + grid.height, size.width, max(0, used - grid.height)))


def _widths(seats: int, width: int) -> Iterator[tuple[int, int]]:
    """Yield the ways to arrange the boards, each as the places in a row and a board's width."""
    # Four boards lie two on each side of the middle, so a row has three places. Three boards lie in
    # one row, or else two above one, with the middle in the fourth corner.
    for across in {3: (3, 2), 4: (3,), 5: (3,)}.get(seats, (seats,)):
        wide = min((width + 1) // across - 1, _WIDEST_BOARD)
        if seats == 4 and wide < NARROWEST:
            wide = min(NARROWEST, (width - _NARROWEST_MIDDLE) // 2 - 1)
        if wide >= NARROWEST:
            yield across, wide


def _laid_out(
    zoos: Sequence[Zoo], size: Size, across: int, wide: int, head: int, needs: Rows
) -> Boards | None:
    """Place the boards and the middle for one arrangement and one height of head.

    `across` is the number of places in a row, and `wide` is a board's width. Returns `None` if the
    boards or the middle would have too few rows.
    """
    seats, (width, height), least = len(zoos), size, head + least_rows(zoos[0])
    most = least + (_SPARE_FOR_SPRITES if wide >= LEAST[Scale.SMALL].width else _SPARE_FOR_CHIPS)
    columns = _columns(width, across, wide)
    if seats <= across:
        tall = max(least, min(most, height - max(needs(width), _ROOMY_MIDDLE)))
        used = min(height, tall + _TALLEST_MIDDLE)
    else:
        tall = min(most, height // 2)
        if seats != 4:
            # With three or five boards the middle lies under the upper row, so the boards give up
            # their spare rows if the middle needs them.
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
    """The x at which each place in a row begins.

    If the three places of a row cannot all be `wide` cells wide, the outer two are, and the central
    one has what is left.
    """
    if across * (wide + 1) > width + 1:
        return [0, wide + 1, width - wide]
    return [each.x for each in side_by_side(Region(0, 0, width + 1, 1), across, wide + 1)]


def _with_verges(plan: Boards, needs: Rows) -> Boards:
    """Shrink an oversized middle, and give its sides or its top and bottom to parkland."""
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
