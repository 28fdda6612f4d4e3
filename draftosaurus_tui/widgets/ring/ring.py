"""The base class for widgets that show everyone's zoos round a middle for the screen's messages."""

from functools import lru_cache

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import parkland
from draftosaurus_tui.art.text import Text, width_of
from draftosaurus_tui.language import current_language
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.board.park import area_region, park_canvas
from draftosaurus_tui.widgets.board.summary import name_bar
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.painted import Showing, Shown, arrangement
from draftosaurus_tui.widgets.ring.middle import Middle
from draftosaurus_tui.widgets.ring.plan import Boards, Gridded, RingPlan
from draftosaurus_tui.widgets.targets import Seat
from rules.places import NEST
from rules.scoring import MARINA_LINE
from rules.setup import MAX_PLAYERS


def seat_bar(canvas: Canvas, look: Look, row: Region, seat: int, name: str, aside: Text) -> int:
    """Paint a name bar with the name in its seat's colour, and `aside` on the right.

    Returns the column after the name.
    """
    name_bar(canvas, look, row, "", aside)
    room = row.width - width_of(aside) - 2
    return canvas.write(row.x, row.y, [look.seat(seat, f" {name} ")], room=room)


class Ring(Showing[Shown]):
    """A widget that paints every player's zoo, and places a `Middle` among them.

    A subclass implements `lay_out`, `board` and `paint_head`. The last two are used only when the
    zoos are laid out as boards.
    """

    def __init__(self, shown: Shown, middle: Middle) -> None:
        super().__init__(shown, middle)
        self.middle = middle
        self._planned: tuple[object, RingPlan] | None = None

    def lay_out(self, size: Size) -> RingPlan:
        """Choose the layout for this size, with `as_boards` or `as_grid`."""
        raise NotImplementedError

    def board(self, seat: int) -> ZooPicture:
        """The zoo to paint on this seat's board."""
        raise NotImplementedError

    def paint_head(self, canvas: Canvas, head: Region, seat: int) -> None:
        """Paint the head, which is the region above a seat's board where its name goes."""
        raise NotImplementedError

    def plan(self, size: Size) -> RingPlan:
        """The layout for this size, cached until `show` or a change of size, look or language."""
        conditions = size, self.look, current_language()
        if not self._planned or self._planned[0] != conditions:
            self._planned = conditions, self.lay_out(size)
        return self._planned[1]

    def show(self, shown: Shown) -> None:
        """Show this value, and lay the ring out again even if the value has not changed.

        Call this after any change to the middle too, because the layout depends on the rows that
        the middle needs.
        """
        self.shown, self._planned = shown, None
        self.redraw()
        self.refresh(repaint=False, layout=True)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        return arrangement({self.middle: self.plan(size).middle})

    def paint(self, canvas: Canvas) -> None:
        match self.plan(canvas.region.size):
            case Gridded(grid, top, _middle):
                grid.paint(canvas, self.look, top)
            case Boards() as plan:
                self._paint_boards(canvas, plan)

    def _paint_boards(self, canvas: Canvas, plan: Boards) -> None:
        boards = [self.board(seat) for seat in range(len(plan.seats))]
        for verge in plan.verges:
            canvas.paste(parkland(self.look, boards[0].zoo.side, verge), *verge.offset)
        for seat, (place, board) in enumerate(zip(plan.seats, boards, strict=True)):
            head, room = place.split_horizontal(plan.head)
            canvas.hotspot(place, Seat(seat))
            canvas.fill(head, self.look.palette.panel)
            self.paint_head(canvas, head, seat)
            picture = _picture(self.look, _Still(board), room.size, current_language())
            canvas.paste(picture, *room.offset)


class _Still:
    """A hashable wrapper for a `ZooPicture`, so that it can be a key of `_picture`'s cache."""

    def __init__(self, board: ZooPicture) -> None:
        self.board = board

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Still) and self.board == other.board

    def __hash__(self) -> int:
        return hash(self.board.zoo)


# The pictures are cached because a zoo changes only at a reveal, and every screen until the next
# reveal shows the same pictures.
@lru_cache(maxsize=2 * MAX_PLAYERS)
def _picture(look: Look, still: _Still, size: Size, _language: str) -> Canvas:
    picture = park_canvas(look, still.board, size)
    # The Mountain and the Marina have no fence to light up, so arrows point at them instead.
    for area in {NEST, MARINA_LINE}.intersection(still.board.lit):
        point_at(picture, look, area_region(look, still.board, size, area), gaps_only=True)
    return picture
