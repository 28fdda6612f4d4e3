"""One pen: its fence, its dinosaurs, its score track, and what it would give."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import DASHED, DOUBLE, HEAVY, THIN, Canvas
from draftosaurus_tui.art.dice import SIGNS
from draftosaurus_tui.art.scenery import ground_colour, landmark, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Line, Span, width_of
from draftosaurus_tui.widgets.herd import chip_rows, grouped
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.zoo_scene import AT, ZooScene, area_keys
from draftosaurus_tui.words.explanations import motto
from draftosaurus_tui.words.moves import gained
from draftosaurus_tui.words.names import FACES
from rules.die import Face
from rules.pens import LoversBank, Occupants, Pen, Pyramid, Track
from rules.sides import PENS, Side
from rules.species import Species

# The Pyramid's slots as sprites: a column, and a height in half-sprites from the top.
_STACKED = ((0, 2), (2, 2), (4, 2), (1, 1), (3, 1), (2, 0))


class PenScene(NamedTuple):
    side: Side
    pen: Pen
    inside: Occupants
    points: tuple[int, int] | None
    fresh: str | None
    offers: Mapping[str, int | None] | None
    cursor: str | None
    keys: bool

    @classmethod
    def of(cls, scene: ZooScene, index: int) -> "PenScene":
        pen = PENS[scene.zoo.side][index]
        return cls(
            scene.zoo.side,
            pen,
            scene.zoo.pens[index],
            None if scene.points is None else scene.points[pen.id],
            next((place for place in scene.fresh if place in pen.places), None),
            scene.offers_in(pen.id),
            scene.cursor_in(pen.id),
            scene.keys,
        )


class PenWidget(Showing[PenScene]):
    # The zoo sets these as it lays its pens out.
    scale: Scale | None = None
    names_its_bank = False

    def paint(self, canvas: Canvas) -> None:
        scene, look, pen = self.shown, self.look, self.shown.pen
        canvas.fill(canvas.region, ground_colour(look, scene.side, pen.terrain))
        canvas.hotspot(canvas.region, area_keys(scene.side)[pen.id])
        self._fence(canvas)
        inner = canvas.region.shrink((1, 1, 1, 1))
        if isinstance(pen, Pyramid):
            self._pyramid(canvas, inner, pen)
            return
        # One row for the track; any more is split above and below.
        tall = self.scale.height if self.scale else 1
        margin = max(0, inner.height - tall - 1)
        row = inner.shrink(((margin + 1) // 2, 0, margin // 2, 0))
        free = self._slots(canvas, row, pen.capacity) if pen.capacity else self._herd(canvas, row)
        self._furnish(canvas, Region.from_corners(free, row.y, row.right, row.bottom))
        for strip in (
            Region(1, 1, inner.width, row.y - 1),
            Region(1, row.bottom, inner.width, margin // 2),
        ):
            undergrowth(canvas, strip, look, scene.side, pen.terrain)

    def _fence(self, canvas: Canvas) -> None:
        scene, look, pen = self.shown, self.look, self.shown.pen
        gains = [gain for gain in (scene.offers or {}).values() if gain is not None]
        barred = scene.offers is not None and not scene.offers
        if scene.cursor:
            lines, ink = DOUBLE, look.bad if barred else look.accent
        elif gains:
            lines, ink = HEAVY, look.good
        else:
            lines, ink = (DASHED, look.faint) if barred else (THIN, look.soft)
        canvas.box(canvas.region, ink, lines)
        pad = " " * (canvas.width > max(len(pen.name) + 7, 28))
        title = [Span(f"{pad}{pen.name}{pad}", look.faint if barred else look.strong)]
        if scene.keys:
            key = area_keys(scene.side)[pen.id]
            title.insert(0, Span(f"{pad}{key}{pad}", look.faint if barred else look.lit))
            title.insert(1, Span("" if pad else " "))
        canvas.write(1, 0, title, room=canvas.width - 2)

        marks: Line = []
        if barred:
            marks = [Span(" ✗ no ", look.bad if scene.cursor else look.faint)]
        elif gains:
            gain = (scene.offers or {}).get(scene.cursor or "")
            badge = look.lit if scene.cursor else look.gain
            marks = [Span(f" {gained(max(gains) if gain is None else gain)} ", badge)]
        if scene.points is not None and (any(scene.inside) or not marks):
            marks.insert(0, Span(self._points(*scene.points, brief=bool(marks)), look.soft))
        start = canvas.right(canvas.width - 1, canvas.height - 1, marks)
        face = Face(pen.bank if self.names_its_bank else pen.terrain)
        signs = SIGNS[Face(pen.terrain)] + SIGNS[Face(pen.bank)] * self.names_its_bank
        canvas.write(1, canvas.height - 1, f"{signs} {FACES[face]} "[: start - 1], look.faint)

    def _points(self, points: int, bonus: int, *, brief: bool) -> str:
        number = f"{points}+{bonus}" if bonus else str(points)
        if brief and not self.scale:
            return f" {number} "
        shared = isinstance(self.shown.pen, LoversBank) and points
        return f" {number} {'in all' if shared else 'pt' if points + bonus == 1 else 'pts'} "

    def _slots(self, canvas: Canvas, row: Region, capacity: int) -> int:
        """A pen with a fixed number of places. Returns the first free column."""
        scene, look = self.shown, self.look
        wide = self.scale.width if self.scale else 5 if row.width >= 36 else 3
        pitch = min(wide + 2, row.width // capacity) if wide > 3 else 4
        for slot in range(capacity):
            species = scene.inside[slot] if slot < len(scene.inside) else None
            fresh = bool(scene.fresh) and slot == len(scene.inside) - 1
            spot = Region(row.x + 1 + slot * pitch, row.y, wide, row.height)
            number = scene.pen.track[slot] if isinstance(scene.pen, Track) else 0
            counts = slot == len(scene.inside) - 1
            track = [Span(str(number), look.accent if counts else look.soft)] if number else []
            self._dinosaur(canvas, spot, self.scale, species, track, fresh=fresh)
        return row.x + (capacity - 1) * pitch + wide + 2

    def _herd(self, canvas: Canvas, row: Region) -> int:
        """A pen with no limit, where pairs stand together. As it fills, they shrink to fit."""
        scene, look = self.shown, self.look
        kept = [species for species in scene.inside if species]
        groups = grouped(kept)
        singles = [(species, 1) for species, count in groups for _ in range(count)]
        for scale in (self.scale, self.scale and Scale.SMALL):
            wide = scale.width if scale else 3
            most = row.width // (wide + 1)
            labelled = scale is not None and row.height > scale.height
            shown = groups if labelled and len(singles) > most else singles
            if len(shown) > most:
                continue
            newest = max((i for i, (kind, _) in enumerate(shown) if kind == kept[-1]), default=None)
            for index, (species, count) in enumerate(shown):
                spot = Region(row.x + 1 + index * (wide + 1), row.y, wide, row.height)
                times = [Span(f"×{count}", look.strong)] if count > 1 else []
                fresh = bool(scene.fresh) and index == newest
                self._dinosaur(canvas, spot, scale, species, times, fresh=fresh)
            return row.x + 1 + len(shown) * (wide + 1)
        lines = chip_rows(look, [species for species, _ in singles], row.width - 1, row.height)
        for y, line in enumerate(lines, row.y + (row.height - len(lines)) // 2):
            canvas.write(row.x + (width_of(line) < row.width), y, line, room=row.width)
        return row.right

    def _dinosaur(
        self,
        canvas: Canvas,
        spot: Region,
        scale: Scale | None,
        species: Species | None,
        label: Line,
        *,
        fresh: bool,
    ) -> None:
        """A dinosaur or its empty place, with a label in the row beneath if there is one."""
        look = self.look
        tall = scale.height if scale else 1
        has_label = spot.height > tall
        middle = spot.y + tall // 2
        if not species:
            canvas.centre(middle, "·", look.soft, spot)
        elif scale and (has_label or look.tinted):
            canvas.draw(spot.x, spot.y, sprite(look, species, scale))
            name = Span(species.chip, look.lit if fresh else look.species(species))
            label = [name, Span(" "), *label] if label else [name]
        else:
            canvas.centre(
                middle, [look.chip(species, species.chip.center(min(spot[2], 5)))], span=spot
            )
        if fresh:
            canvas.write(spot.x - 1, middle, "▸", look.accent)
        if has_label:
            canvas.centre(spot.y + tall, label, span=spot)

    def _furnish(self, canvas: Canvas, free: Region) -> None:
        """Use the room left over for the pen's rule, a tree and some undergrowth."""
        scene, look, pen = self.shown, self.look, self.shown.pen
        words = motto(pen)
        tree = landmark(look, scene.side, pen.terrain)
        if self.scale and look.tinted and free.width >= tree.width + (13 if words else 2):
            canvas.draw(free.right - tree.width - 1, free.bottom - tree.height, tree)
            free = free.shrink((0, tree.width + 1, 0, 0))
        width = min(free.width - 2, 18)
        if words and width >= min(len(words), 16 if free.height < 3 else 11):
            rows = min(free.height, 4)
            used = canvas.paragraph(Region(free.x + 1, free.y, width, rows), words, look.soft)
            free = free.shrink((used - free.y, 0, 0, 0))
        undergrowth(canvas, free, look, scene.side, pen.terrain)

    def _pyramid(self, canvas: Canvas, inner: Region, pen: Pyramid) -> None:
        scene, look = self.shown, self.look
        scale = self.scale if look.tinted else None
        for slot, place in enumerate(pen.places):
            spot = _stacked(inner, slot, scale) if scale else _tiered(inner, slot, pen)
            species, gain = scene.inside[slot], (scene.offers or {}).get(place)
            middle = spot.y + spot.height // 2
            canvas.hotspot(spot, AT + place)
            if species and scale:
                canvas.draw(spot.x, spot.y, sprite(look, species, scale))
            elif species:
                canvas.centre(middle, [look.chip(species, f" {species.chip} ")], span=spot)
            elif gain is not None:
                canvas.centre(middle, gained(gain).center(5), look.gain, spot)
            else:
                if scale:
                    canvas.box(spot.shrink((0, 1, 0, 0)), Ink(look.palette.faint), DASHED)
                words = str(pen.slot_points[slot])
                canvas.centre(middle, words if scale else f"[ {words} ]", look.soft, spot)
            if place == scene.fresh:
                canvas.write(max(spot.x - 1, 1), middle, "▸", look.accent)


def _stacked(inner: Region, slot: int, scale: Scale) -> Region:
    column, level = _STACKED[slot]
    pitch = min(scale.width + 1, inner.width // 5)
    x = inner.x + (inner.width - 4 * pitch - scale.width) // 2 + column * pitch
    y = inner.bottom - 2 * scale.height + level * scale.height // 2
    return Region(x, y, scale.width, scale.height)


def _tiered(inner: Region, slot: int, pen: Pyramid) -> Region:
    level, row = next((level, row) for level, row in enumerate(pen.rows) if slot in row)
    rise = 2 if inner.height >= 5 else 1
    x = inner.x + (inner.width - 6 * len(row)) // 2 + 6 * row.index(slot) + 1
    return Region(x, inner.y + (inner.height - 1) // 2 + rise * (1 - level), 5, 1)
