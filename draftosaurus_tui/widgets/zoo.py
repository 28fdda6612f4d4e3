"""A zoo: a grid of six pen widgets, with the River painted between them."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import SIGNS
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import ground_colour, scatter, undergrowth
from draftosaurus_tui.art.sprites import sprite
from draftosaurus_tui.art.text import Ink, Span, width_of
from draftosaurus_tui.widgets.herd import grouped, tally
from draftosaurus_tui.widgets.painted import Showing, arrangement
from draftosaurus_tui.widgets.pen import PenScene, PenWidget
from draftosaurus_tui.widgets.zoo_plan import ZooPlan, zoo_plan
from draftosaurus_tui.widgets.zoo_scene import ZooScene
from draftosaurus_tui.words.moves import gained
from draftosaurus_tui.words.names import FACES
from rules.die import Face
from rules.marina import RIVER_POINTS
from rules.places import RIVER
from rules.sides import PENS, Side
from rules.species import Species


class RiverScene(NamedTuple):
    side: Side
    river: tuple[Species, ...]
    gain: int | None
    chosen: bool
    keys: bool

    @classmethod
    def of(cls, scene: ZooScene) -> "RiverScene":
        zoo, gain = scene.zoo, (scene.offers or {}).get(RIVER)
        return cls(zoo.side, zoo.river, gain, scene.cursor == RIVER, scene.keys)


class ZooGrid(Showing[RiverScene]):
    def __init__(self, scene: ZooScene) -> None:
        self.pens = [PenWidget(PenScene.of(scene, index)) for index in range(len(scene.zoo.pens))]
        super().__init__(RiverScene.of(scene), *self.pens)

    def show_zoo(self, scene: ZooScene) -> None:
        if scene.zoo.side is not self.shown.side:
            self.refresh(layout=True)
        self.show(RiverScene.of(scene))
        for index, pen in enumerate(self.pens):
            pen.show(PenScene.of(scene, index))

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        plan = self._plan(size)
        for index, pen in enumerate(self.pens):
            layout = plan.scale, plan.signs is None and index >= len(self.pens) - 2
            if layout != (pen.scale, pen.names_its_bank):
                pen.scale, pen.names_its_bank = layout
                pen.forget()
        return arrangement(dict(zip(self.pens, plan.pens, strict=True)))

    def paint(self, canvas: Canvas) -> None:
        scene, look, plan = self.shown, self.look, self._plan(self.size)
        canvas.paste(_landscape(look, scene.side, self.size, plan))
        for water in (*plan.reaches, *plan.bends):
            canvas.hotspot(water, "r")
        top = plan.reaches[0]
        chosen = scene.chosen
        title = [Span("River", look.lit if chosen else look.strong)]
        key = [Span(" r " if top.width > 9 else "r", look.lit), Span(" ", title[0].ink)]
        self._label(canvas, top, top.y, key + title if scene.keys else title)
        if scene.gain is not None:
            badge = look.lit if chosen else look.gain
            self._label(canvas, top, top.y + 1, [Span(f" {gained(scene.gain)} ", badge)])
        else:
            self._label(canvas, top, top.y + 1, [Span(f"{RIVER_POINTS} each", look.text)])
        self._bathers(canvas, plan)

    def _bathers(self, canvas: Canvas, plan: ZooPlan) -> None:
        scene, look = self.shown, self.look
        river = scene.river
        top, middle, bottom = plan.reaches
        under_bridge = middle.shrink((int(scene.side is Side.WINTER), 0, 0, 0))
        pools = [top.shrink((2, 0, 0, 0)), under_bridge, bottom]
        rows = [Region(pool.x, y, pool.width, 1) for pool in pools for y in pool.line_range]
        groups = grouped(river)
        singles = [(species, 1) for species, count in groups for _ in range(count)]
        if plan.scale and len(groups) <= len(pools):
            shown = singles if len(singles) <= len(pools) else groups
            rows = []
            for pool, (species, _) in zip(pools, shown, strict=False):
                picture = sprite(look, species, plan.scale)
                canvas.fill(pool.shrink((0, 1, 0, 1)), look.palette.ground(scene.side).water)
                canvas.draw(pool.x + (pool.width - picture.width) // 2, pool.y, picture)
                rows.append(Region(pool.x, pool.y + picture.height, pool.width, 1))
        else:
            # A row of water between the chips, where there is room, keeps them apart.
            rows = rows[1::2] if len(groups) <= len(rows) // 2 else rows
            shown = singles if len(singles) <= len(rows) else groups
        lines = [tally(look, species, count) for species, count in shown]
        widest = 0 if plan.scale else max(map(width_of, lines), default=0)
        for row, line in zip(rows, lines, strict=False):
            self._label(canvas, row, row.y, [*line, Span(" " * (widest - width_of(line)))])

    def _label(self, canvas: Canvas, water: Region, y: int, line: list[Span]) -> None:
        colour = self.look.palette.ground(self.shown.side).water
        canvas.fill(Region(water.x, y, water.width, 1), colour)
        canvas.centre(y, line, span=water)

    def _plan(self, size: Size) -> ZooPlan:
        return zoo_plan(self.shown.side, size, self.look.sprites)


@lru_cache(maxsize=4)
def _landscape(look: Look, side: Side, size: Size, plan: ZooPlan) -> Canvas:
    """All that never changes: the ground between the pens, the water, the bridge and the signs."""
    canvas = Canvas(*size, Ink(bg=look.palette.page))
    ground = look.palette.ground(side)
    waters = [*plan.reaches, *plan.bends]
    for index, (pen, region) in enumerate(zip(PENS[side], plan.pens, strict=True)):
        reach = plan.reaches[index // 2]
        verge = region.union(reach)._replace(y=region.bottom, height=1)
        canvas.fill(verge, ground_colour(look, side, pen.terrain))
        undergrowth(canvas, verge, look, side, pen.terrain)
    if plan.signs is not None:
        waters.append(Region(plan.reaches[-1].x, plan.signs, plan.reaches[-1].width, 1))
        left, right = (Region(p.x, plan.signs, p.width, 1) for p in plan.pens[-2:])
        for region, words in (
            (left, f" {SIGNS[Face.FOOD_COURT]} {FACES[Face.FOOD_COURT]} side "),
            (right, f" {FACES[Face.RESTROOMS]} side {SIGNS[Face.RESTROOMS]} "),
        ):
            canvas.centre(plan.signs, words, look.soft, region)
    for water in waters:
        canvas.fill(water, ground.water)
    for water in waters:
        # Without a tint, it takes more ripples to make a river.
        marks = "≈~" if side is Side.SUMMER else "≈~*"
        scatter(canvas, water, marks, Ink(ground.ripples), 7 if look.tinted else 1)
    if side is Side.WINTER:
        span = plan.reaches[1]
        planks = Ink(look.palette.on_chip, look.palette.timber) if look.coloured else Ink()
        canvas.write(span.x, span.y, ("╪═" * span.width)[: span.width], planks)
    return canvas
