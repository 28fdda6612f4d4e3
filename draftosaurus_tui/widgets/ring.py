"""Everyone's zoos round the middle of the table, where a screen puts what it has to say."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import parkland
from draftosaurus_tui.art.text import Span, Text, width_of
from draftosaurus_tui.language import current_language
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.board.park import area_region, park_picture
from draftosaurus_tui.widgets.board.summary import name_bar, whole_zoo
from draftosaurus_tui.widgets.board.zoo_scene import PenPoints, ZooScene
from draftosaurus_tui.widgets.painted import Showing, Shown, arrangement
from draftosaurus_tui.widgets.ring_plan import RingPlan
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.names import short_place
from rules.places import NEST, RIVER
from rules.scoring import MARINA_LINE
from rules.setup import MAX_PLAYERS
from rules.sides import Side
from rules.species import BASE_SPECIES
from rules.zoo import Zoo


def seat_bar(canvas: Canvas, look: Look, row: Region, seat: int, name: str, aside: Text) -> int:
    """A name in the colour that its seat has on its turn. Returns the column after the name."""
    name_bar(canvas, look, row, "", aside)
    room = row.width - width_of(aside) - 2
    pad = " " * (width_of(name) + 2 <= room)
    return canvas.write(row.x, row.y, [look.chip(BASE_SPECIES[seat], pad + name + pad)], room=room)


class Ring(Showing[Shown]):
    def __init__(self, shown: Shown, middle: Widget) -> None:
        super().__init__(shown, middle)
        self.middle = middle
        self._arranged: tuple[Size, Region] | None = None

    def plan(self, size: Size) -> RingPlan:
        raise NotImplementedError

    def show(self, shown: Shown) -> None:
        super().show(shown)
        if self._arranged and self.plan(self._arranged[0]).middle != self._arranged[1]:
            self.refresh(layout=True)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        self._arranged = size, self.plan(size).middle
        return arrangement({self.middle: self._arranged[1]})

    def paint_verges(self, canvas: Canvas, plan: RingPlan, side: Side) -> None:
        for verge in plan.verges:
            canvas.paste(parkland(self.look, side, verge), *verge.offset)

    def paint_zoo(self, canvas: Canvas, plan: RingPlan, seat: int, scene: ZooScene) -> None:
        """A seat's place, with its head left blank."""
        canvas.fill(plan.seats[seat], self.look.palette.panel)
        canvas.hotspot(plan.seats[seat], Seat(seat))
        room = plan.zoo(seat)
        if plan.boards:
            picture = _picture(self.look, _StillBoard.of(scene), room.size, current_language())
            canvas.paste(picture, *room.offset)
            return
        lit = {short_place(area) for area in scene.lit if area in (*scene.zoo.by_pen(), RIVER)}
        lines = whole_zoo(self.look, scene.zoo, room.width, empty_pens=plan.empty_pens)
        for y, line in zip(room.line_range, lines, strict=False):
            canvas.write(room.x, y, line, room=room.width)
            if (label := line[0].words.strip()) in lit:
                canvas.write(room.x, y, [Span(label, self.look.lit)])


class _StillBoard(NamedTuple):
    """All of a `ZooScene` that a board which is only looked at depends on, to cache it by."""

    zoo: Zoo
    points: tuple[tuple[str, PenPoints], ...]
    on_right: str
    placements_left: int
    fresh: tuple[str, ...]
    lit: tuple[str, ...]

    @classmethod
    def of(cls, scene: ZooScene) -> "_StillBoard":
        points = tuple((scene.points or {}).items())
        return cls(scene.zoo, points, scene.on_right, scene.placements_left, scene.fresh, scene.lit)


# A zoo changes only at a reveal, and every screen until the next one shows the same pictures.
@lru_cache(maxsize=2 * MAX_PLAYERS)
def _picture(look: Look, board: _StillBoard, size: Size, _language: str) -> Canvas:
    zoo, points, on_right, placements_left, fresh, lit = board
    scene = ZooScene(zoo, dict(points), on_right, placements_left, fresh, lit=lit)
    picture = park_picture(look, scene, size)
    # An expansion's board has no fence to light.
    for area in {NEST, MARINA_LINE}.intersection(scene.lit):
        point_at(picture, look, area_region(look, scene, size, area), gaps_only=True)
    return picture
