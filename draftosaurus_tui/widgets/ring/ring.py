"""Everyone's zoos round the middle of a shared screen, where it puts what it has to say."""

from functools import lru_cache

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import parkland
from draftosaurus_tui.art.text import Text, width_of
from draftosaurus_tui.language import current_language
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.board.park import area_region, park_picture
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
    """A name in the colour that its seat has on its turn. Returns the column after the name."""
    name_bar(canvas, look, row, "", aside)
    room = row.width - width_of(aside) - 2
    return canvas.write(row.x, row.y, [look.seat(seat, f" {name} ")], room=room)


class Ring(Showing[Shown]):
    """A subclass lays out the zoos, and says what each seat's board and its head show."""

    def __init__(self, shown: Shown, middle: Middle) -> None:
        super().__init__(shown, middle)
        self.middle = middle
        self._planned: tuple[object, RingPlan] | None = None

    def lay_out(self, size: Size) -> RingPlan:
        raise NotImplementedError

    def board(self, seat: int) -> ZooPicture:
        raise NotImplementedError

    def paint_head(self, canvas: Canvas, head: Region, seat: int) -> None:
        raise NotImplementedError

    def plan(self, size: Size) -> RingPlan:
        """The layout for this size, which is worked out once for each thing that is shown."""
        conditions = size, self.look, current_language()
        if not self._planned or self._planned[0] != conditions:
            self._planned = conditions, self.lay_out(size)
        return self._planned[1]

    def show(self, shown: Shown) -> None:
        """Call it after any change to the middle, whose needs are part of the layout."""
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
    """A board that is only looked at, made fit to be a key of the cache below."""

    def __init__(self, board: ZooPicture) -> None:
        self.board = board

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Still) and self.board == other.board

    def __hash__(self) -> int:
        return hash(self.board.zoo)


# A zoo changes only at a reveal, and every screen until the next one shows the same pictures.
@lru_cache(maxsize=2 * MAX_PLAYERS)
def _picture(look: Look, still: _Still, size: Size, _language: str) -> Canvas:
    picture = park_picture(look, still.board, size)
    # An expansion's board has no fence to light.
    for area in {NEST, MARINA_LINE}.intersection(still.board.lit):
        point_at(picture, look, area_region(look, still.board, size, area), gaps_only=True)
    return picture
