"""The painting of the River, and of the ground between a zoo's pens."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import SIGNS, Look
from draftosaurus_tui.art.scenery import ground_colour, scatter, undergrowth
from draftosaurus_tui.art.sprites import sprite
from draftosaurus_tui.art.text import Ink, Span, fitting, width_of
from draftosaurus_tui.language import _, current_language
from draftosaurus_tui.widgets.board.herd import chip_count, grouped, sorted_by_species
from draftosaurus_tui.widgets.board.marks import gain_badge, point_at
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.board.zoo_plan import ZooPlan
from draftosaurus_tui.widgets.targets import Area
from draftosaurus_tui.words.names import face_name, short_place
from draftosaurus_tui.words.phrases import pts
from rules.die import Face
from rules.marina import RIVER_POINTS
from rules.pens import LoversBank
from rules.places import RIVER
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import Species


class RiverPicture(NamedTuple):
    """The values that the River is painted from, taken from a `ZooPicture`."""

    side: Side
    river: tuple[Species, ...]
    points: int | None
    # These are the points of the Lovers' Bridge, which are written where it crosses the River.
    bridge: int | None
    # These are the points that the picked piece would add in the River.
    gain: int | None
    # This is whether the River refuses the picked piece, as it refuses a Pterodactyl.
    barred: bool
    # This is whether the River is lit or under the cursor.
    chosen: bool
    keys: bool
    pointed_at: bool

    @classmethod
    def of(cls, shown: ZooPicture) -> "RiverPicture":
        return cls(
            shown.zoo.side,
            shown.zoo.river,
            shown.points.get(RIVER),
            shown.points.get(PENS_BY_ID[LoversBank.ends[0]].line),
            shown.offers.get(RIVER),
            bool(shown.offers) and RIVER not in shown.offers,
            RIVER in (shown.cursor, *shown.lit),
            shown.keys,
            shown.pointer == RIVER,
        )


def paint_river(canvas: Canvas, look: Look, shown: RiverPicture, plan: ZooPlan) -> None:
    """Paint the ground of the whole zoo and the River on it. The pens go on top afterwards."""
    canvas.paste(_landscape(look, shown.side, canvas.region.size, plan, current_language()))
    for water in (*plan.reaches, *plan.bends):
        canvas.hotspot(water, Area(RIVER))
    top, colour = plan.reaches[0], look.palette.ground(shown.side).water
    lit = look.faint if shown.barred else look.lit
    name = Span(short_place(RIVER), lit if shown.chosen or shown.barred else look.strong)
    gap = Span(" ", name.ink)
    keys = [[Span(key, lit)] for key in (" r ", "r")] if shown.keys else [[]]
    heading = [fitting(top.width, *([*key, gap, name] if key else [name] for key in keys))]
    if width_of(heading[0]) > top.width:
        heading = [keys[0], [name]]
    if width_of([name]) > top.width and not shown.keys:
        # In a read-only zoo, a River that is too narrow for its name is easy enough to recognise
        # from its ripples.
        heading = [[Span("≈" * top.width, name.ink)]]
    if shown.gain is not None:
        heading.append(gain_badge(look, shown.gain, chosen=shown.chosen))
    elif shown.points:
        heading.append([Span(fitting(top.width, pts(shown.points), str(shown.points)), look.text)])
    else:
        # Translators: what each dinosaur in the River scores, in at most 7 cells.
        each = _("{points} each").format(points=RIVER_POINTS)
        heading.append([Span(fitting(top.width, each, pts(RIVER_POINTS), ""), look.text)])
    for y, line in enumerate(heading, top.y):
        _label(canvas, colour, top, y, line)
    if shown.bridge is not None:
        deck, ink = plan.reaches[1], look.text._replace(bg=look.palette.page)
        bridge = fitting(deck.width, pts(shown.bridge), str(shown.bridge))
        canvas.centre(deck.y, bridge, ink, deck)
    _dinosaurs(canvas, look, shown, plan, len(heading))
    if shown.pointed_at:
        for water in (top.shrink((len(heading), 0, 0, 0)), *plan.reaches[1:]):
            point_at(canvas, look, water)


def _dinosaurs(
    canvas: Canvas, look: Look, shown: RiverPicture, plan: ZooPlan, heading: int
) -> None:
    """Paint the dinosaurs in the River, below the `heading` rows that its label takes up."""
    river, colour = shown.river, look.palette.ground(shown.side).water
    top, middle, bottom = plan.reaches
    under_bridge = middle.shrink((int(shown.side is Side.WINTER), 0, 0, 0))
    pools = [top.shrink((heading, 0, 0, 0)), under_bridge, bottom]
    rows = [Region(pool.x, y, pool.width, 1) for pool in pools for y in pool.line_range]
    groups = grouped(river)
    singles = [(species, 1) for species in sorted_by_species(river)]
    if plan.scale and len(groups) <= len(pools):
        drawn = singles if len(singles) <= len(pools) else groups
        rows = []
        for pool, (species, _) in zip(pools, drawn, strict=False):
            picture = sprite(look, species, plan.scale)
            canvas.fill(pool.shrink((0, 1, 0, 1)), colour)
            canvas.draw(pool.x + (pool.width - picture.width) // 2, pool.y, picture)
            rows.append(Region(pool.x, pool.y + picture.height, pool.width, 1))
    else:
        # Where there is room, a row of water is left between the chips to separate them.
        rows = rows[1::2] if len(groups) <= len(rows) // 2 else rows
        drawn = singles if len(singles) <= len(rows) else groups
    lines = [chip_count(look, species, count) for species, count in drawn]
    widest = 0 if plan.scale else max(map(width_of, lines), default=0)
    for row, line in zip(rows, lines, strict=False):
        _label(canvas, colour, row, row.y, [*line, Span(" " * (widest - width_of(line)))])


def _label(canvas: Canvas, colour: str | None, water: Region, y: int, line: list[Span]) -> None:
    """Clear the ripples from row `y` of the water, and write a centred line there."""
    canvas.fill(Region(water.x, y, water.width, 1), colour)
    canvas.centre(y, line, span=water)


@lru_cache(maxsize=8)
def _landscape(look: Look, side: Side, size: Size, plan: ZooPlan, language: str) -> Canvas:
    """The zoo's fixed background: the ground between the pens, the water, bridge and signs.

    `language` is only part of the cache key, because the signs are translated.
    """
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
        # Translators: the sign under one side of the zoo; {face} is Food Court or Restrooms.
        sign = _("{face} side")
        food, rest = (sign.format(face=face_name(f)) for f in (Face.FOOD_COURT, Face.RESTROOMS))
        for region, face, words in ((left, Face.FOOD_COURT, food), (right, Face.RESTROOMS, rest)):
            parts = [SIGNS[face], fitting(region.width - 4, words, face_name(face))]
            line = " ".join(parts if region is left else reversed(parts))
            canvas.centre(plan.signs, f" {line} ", look.soft, region)
    for water in waters:
        canvas.fill(water, ground.water)
    for water in waters:
        # Where the water has no background colour, it takes more ripples to look like a river.
        marks = "≈~" if side is Side.SUMMER else "≈~*"
        scatter(canvas, water, marks, Ink(ground.ripples), 7 if look.tinted else 1)
    if side is Side.WINTER:
        span = plan.reaches[1]
        planks = Ink(look.palette.on_chip, look.palette.timber) if look.coloured else Ink()
        canvas.write(span.x, span.y, ("╪═" * span.width)[: span.width], planks)
    return canvas
