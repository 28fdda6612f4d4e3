"""One pen: its dinosaurs and its score track, inside its fence."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import DASHED, Canvas
from draftosaurus_tui.art.look import Look, chip_letters
from draftosaurus_tui.art.scenery import ground_colour, landmark, shade, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Line, Span, fitting, spans, width_of, wrapped
from draftosaurus_tui.widgets.board.fence import PenScene, paint_fence
from draftosaurus_tui.widgets.board.marks import chip_rows, gain_badge, grouped
from draftosaurus_tui.widgets.targets import Area, Place
from draftosaurus_tui.words.pen_rules import what_loses_it
from rules.pens import Island, King, Pyramid, Track
from rules.species import Species

# The Pyramid's slots as sprites: a column, and a height in half-sprites from the top.
_STACKED = ((0, 2), (2, 2), (4, 2), (1, 1), (3, 1), (2, 0))


def paint_pen(canvas: Canvas, look: Look, scene: PenScene, scale: Scale | None) -> None:
    _PenPainter(look, scene, scale).paint(canvas)


class _PenPainter:
    def __init__(self, look: Look, shown: PenScene, scale: Scale | None) -> None:
        self.look, self.shown, self.scale = look, shown, scale

    def paint(self, canvas: Canvas) -> None:
        scene, look, pen = self.shown, self.look, self.shown.pen
        ground = look.palette.shut if scene.barred else ground_colour(look, scene.side, pen.terrain)
        canvas.fill(canvas.region, ground)
        canvas.hotspot(canvas.region, Area(pen.id))
        paint_fence(canvas, look, scene)
        inner = canvas.region.shrink((1, 1, 1, 1))
        if isinstance(pen, Pyramid):
            self._pyramid(canvas, inner, pen)
        else:
            self._in_a_row(canvas, inner)
        if scene.barred and not look.tinted:
            shade(canvas, inner, Ink(look.palette.peak))

    def _in_a_row(self, canvas: Canvas, inner: Region) -> None:
        scene, look, pen = self.shown, self.look, self.shown.pen
        # One row for the track; any more is split above and below.
        tall = self.scale.height if self.scale else 1
        margin = max(0, inner.height - tall - 1)
        row = inner.shrink(((margin + 1) // 2, 0, margin // 2, 0))
        free = self._slots(canvas, row, pen.capacity) if pen.capacity else self._herd(canvas, row)
        self._furnish(canvas, Region.from_corners(free, row.y, row.right, row.bottom))
        if scene.barred:
            return
        for strip in (
            Region(1, 1, inner.width, row.y - 1),
            Region(1, row.bottom, inner.width, margin // 2),
        ):
            undergrowth(canvas, strip, look, scene.side, pen.terrain)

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
            ink = look.faint if scene.barred else look.accent if counts else look.soft
            track = [Span(str(number), ink)] if number else []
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
            name = Span(chip_letters(species), look.lit if fresh else look.species(species))
            label = [name, Span(" "), *label] if label else [name]
        else:
            canvas.centre(
                middle,
                [look.chip(species, chip_letters(species).center(min(spot[2], 5)))],
                span=spot,
            )
        if fresh:
            canvas.write(spot.x - 1, middle, "►", look.accent)
        if has_label:
            canvas.centre(spot.y + tall, label, span=spot)

    def _furnish(self, canvas: Canvas, free: Region) -> None:
        """Use the room left over for what would lose the points, a tree and some undergrowth."""
        scene, look, pen = self.shown, self.look, self.shown.pen
        room = min(free.width - 1, 20)
        warning = fitting(room, *self._warnings(), "", rows=free.height)
        lines = wrapped(spans(warning, look.soft if scene.barred else look.accent), room)
        if warning:
            for y, line in enumerate(lines, free.y + (free.height - len(lines)) // 2):
                canvas.write(free.x, y, line)
            free = free.shrink((0, 0, 0, max(map(width_of, lines)) + 1))
        if scene.barred:
            return
        tree = landmark(look, scene.side, pen.terrain)
        if self.scale and look.tinted and free.width >= tree.width + 2:
            canvas.draw(free.right - tree.width - 1, free.bottom - tree.height, tree)
            free = free.shrink((0, tree.width + 1, 0, 0))
        undergrowth(canvas, free.shrink((0, 0, 0, 3)), look, scene.side, pen.terrain)

    def _warnings(self) -> list[str]:
        scene = self.shown
        species = next(iter(scene.inside), None)
        gain = scene.offers.get(scene.fresh or "")
        unsure = (scene.points and scene.points.unsure) or (gain and gain.unsure)
        if not (species and unsure and isinstance(scene.pen, King | Island)):
            return []
        return what_loses_it(scene.pen, species)

    def _pyramid(self, canvas: Canvas, inner: Region, pen: Pyramid) -> None:
        scene, look = self.shown, self.look
        scale = self.scale if look.tinted else None
        for slot, place in enumerate(pen.places):
            spot = _stacked(inner, slot, scale, pen) if scale else _tiered(inner, slot, pen)
            species, gain = scene.inside[slot], scene.offers.get(place)
            middle = spot.y + spot.height // 2
            canvas.hotspot(spot, Place(place))
            if species and scale:
                canvas.draw(spot.x, spot.y, sprite(look, species, scale))
            elif species:
                canvas.centre(middle, [look.chip(species, f" {chip_letters(species)} ")], span=spot)
            elif gain is not None:
                canvas.centre(
                    middle, gain_badge(look, gain, chosen=place == scene.cursor), span=spot
                )
            else:
                if scale:
                    canvas.box(spot.shrink((0, 1, 0, 0)), Ink(look.palette.faint), DASHED)
                words = str(pen.slot_points[slot])
                canvas.centre(middle, words if scale else f"[ {words} ]", look.soft, spot)
            if place == scene.fresh:
                canvas.write(max(spot.x - 1, 1), middle, "►", look.accent)


def _stacked(inner: Region, slot: int, scale: Scale, pen: Pyramid) -> Region:
    """Row upon row where there is the height; or else each row half a sprite up, in the gaps."""
    column, level = _STACKED[slot]
    if inner.height >= len(pen.rows) * scale.height:
        x = inner.x + (inner.width - 3 * scale.width - 4) // 2 + column * (scale.width + 2) // 2
        return Region(x, inner.bottom - (3 - level) * scale.height, scale.width, scale.height)
    pitch = min(scale.width + 1, inner.width // 5)
    x = inner.x + (inner.width - 4 * pitch - scale.width) // 2 + column * pitch
    y = inner.bottom - 2 * scale.height + level * scale.height // 2
    return Region(x, y, scale.width, scale.height)


def _tiered(inner: Region, slot: int, pen: Pyramid) -> Region:
    level, row = next((level, row) for level, row in enumerate(pen.rows) if slot in row)
    rise = 2 if inner.height >= 5 else 1
    x = inner.x + (inner.width - 6 * len(row)) // 2 + 6 * row.index(slot) + 1
    return Region(x, inner.y + (inner.height - 1) // 2 + rise * (1 - level), 5, 1)
