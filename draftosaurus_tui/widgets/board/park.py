"""The park: a zoo together with its expansion boards, the Mountain above and the Marina below."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.widgets.board.fence import PenPicture
from draftosaurus_tui.widgets.board.marina import MarinaPicture, branches, paint_marina
from draftosaurus_tui.widgets.board.mountain import MountainPicture, paint_mountain
from draftosaurus_tui.widgets.board.pen import paint_pen
from draftosaurus_tui.widgets.board.river import RiverPicture, paint_river
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, zoo_plan
from draftosaurus_tui.widgets.painted import Painted, Showing, arrangement
from rules.places import NEST, RIVER
from rules.zoo import Zoo

# An expansion board is given one of these heights, tallest first, when there is room to draw it as
# a picture.
_PICTURED = (7, 6, 5, 4)


def board_rows(zoo: Zoo) -> tuple[int, int]:
    """The rows that the Mountain and the Marina need when they are written as text.

    Each needs one row, or none if the zoo does not have it. A Marina that forks needs two.
    """
    return int(bool(zoo.mountain)), min(len(branches(zoo.marina)), 2) if zoo.marina else 0


def least_rows(zoo: Zoo) -> int:
    """The fewest rows that the whole park needs: the zoo in chips and its boards as text."""
    return LEAST[None].height + sum(board_rows(zoo))


def expansion_heights(look: Look, zoo: Zoo, size: Size) -> tuple[int, int]:
    """The rows to give to the Mountain and to the Marina in a park of this size.

    The two boards grow into whatever rows the zoo can spare.
    """
    above, below = board_rows(zoo)
    boards = len([rows for rows in (above, below) if rows])
    scales = (least for scale, least in LEAST.items() if scale and look.sprites)
    spares = [size.height - least.height for least in scales if least.width <= size.width]
    # The zoo gets the largest sprites that leave room for the boards as pictures. Failing that, the
    # sprites must leave room for all the boards' text, or at least for one row each.
    wanted = (_PICTURED[-1] * boards, above + below, boards)
    enough = (spare for rows in wanted for spare in spares if spare >= rows)
    spare = next(enough, size.height - LEAST[None].height)
    if tall := next((rows for rows in _PICTURED if rows * boards <= spare), 0):
        # A Marina that does not fork has no use for more than five rows.
        marina = min(tall, 5) if below == 1 else tall
        return tall if above else 0, marina if below else 0
    if not above:
        return 0, max(1, spare) if below else 0
    below = below if spare > below else min(below, 1)
    return max(1, min(2, spare - below)), below


class _Part(NamedTuple):
    """One part of the park: its region, and the function that paints it.

    `paint` is called with a canvas, the look, and then the `arguments`.
    """

    region: Region
    paint: Callable[..., None]
    arguments: tuple[object, ...]


def _parts(look: Look, shown: ZooPicture, size: Size, notch: int = 0) -> Iterator[_Part]:
    """Lay out a park, and yield its parts in the order in which they must be painted.

    The zoo is `notch` cells narrower than the Mountain and the Marina.
    """
    above, below = expansion_heights(look, shown.zoo, size - (notch, 0))
    zoo = Region(0, above, size.width - notch, max(0, size.height - above - below))
    plan = zoo_plan(shown.zoo.side, zoo.size, look.sprites)
    if above:
        yield _Part(Region(0, 0, size.width, above), paint_mountain, (MountainPicture.of(shown),))
    yield _Part(zoo, paint_river, (RiverPicture.of(shown), plan))
    for index, pen in enumerate(plan.pens):
        yield _Part(pen + zoo.offset, paint_pen, (PenPicture.of(shown, index), plan.scale))
    if below:
        yield _Part(
            Region(0, zoo.bottom, size.width, below), paint_marina, (MarinaPicture.of(shown),)
        )


def park_canvas(look: Look, shown: ZooPicture, size: Size) -> Canvas:
    """Paint the whole park on a new canvas. It is read-only: the canvas has no hotspots."""
    park = Canvas(*size, Ink(bg=look.palette.page))
    for region, paint, arguments in _parts(look, shown, size):
        part = Canvas(*region.size, Ink(bg=look.palette.page))
        paint(part, look, *arguments)
        park.paste(part, *region.offset)
    return park


def zoo_picture(look: Look, shown: ZooPicture, size: Size) -> Canvas:
    """Paint a zoo on a new canvas, as `park_canvas` does, but with no Marina or Mountain."""
    bare = shown.zoo._replace(marina=None, mountain=None)
    return park_canvas(look, shown._replace(zoo=bare), size)


def area_region(look: Look, shown: ZooPicture, size: Size, area: str) -> Region:
    """The region of a pen, the River, the nests or the Marina in a `park_canvas`.

    For the River, this is only the stretch between the middle row of pens.
    """
    above, below = expansion_heights(look, shown.zoo, size)
    plan = zoo_plan(shown.zoo.side, size - (0, above + below), look.sprites)
    regions = dict(zip(shown.zoo.by_pen(), plan.pens, strict=True)) | {RIVER: plan.reaches[1]}
    if area in regions:
        return regions[area].translate((0, above))
    top, rows = (0, above) if area == NEST else (size.height - below, below)
    return Region(0, top, size.width, rows)


class _PartWidget(Showing[_Part | None]):
    def paint(self, canvas: Canvas) -> None:
        if self.shown:
            self.shown.paint(canvas, self.look, *self.shown.arguments)

    def _conditions(self) -> object:
        return super()._conditions(), self.shown and self.shown.region


class Park(Painted):
    """The widget for a park that responds to the mouse.

    Each pen, the River and each expansion board is a child widget of its own, so that it is
    repainted only when it changes.
    """

    def __init__(self, shown: ZooPicture) -> None:
        count = len(shown.zoo.pens) + 1 + sum(map(bool, board_rows(shown.zoo)))
        self._grid = [_PartWidget(None) for _ in range(count)]
        super().__init__(*self._grid)
        # `notch` is how many cells narrower the zoo is than the Mountain and the Marina. It leaves
        # a space between those two boards for the panel beside the zoo.
        self.shown, self.notch, self._room = shown, 0, Size()

    def show(self, shown: ZooPicture) -> None:
        was, self.shown = self.shown, shown
        if self._room:
            self.arrange(self._room)
        if was.zoo.side is not shown.zoo.side:
            self.refresh(layout=True)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        self._room, parts = size, [*_parts(self.look, self.shown, size, self.notch)]
        for widget, part in zip(self._grid, parts, strict=True):
            widget.show(part)
        return arrangement({w: part.region for w, part in zip(self._grid, parts, strict=True)})
