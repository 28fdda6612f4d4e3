"""The painting of one pen: its ground, its dinosaurs and its score track, inside its fence."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import DASHED, Canvas
from draftosaurus_tui.art.look import CHIP_WIDTH, Look, chip_letters
from draftosaurus_tui.art.scenery import (
    dimmed,
    ground_colour,
    hatch_shut_pen,
    terrain_picture,
    undergrowth,
)
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Line, Span, fitting, spans, width_of, wrapped
from draftosaurus_tui.widgets.board.fence import PenPicture, paint_fence
from draftosaurus_tui.widgets.board.herd import fitted, grouped, sorted_by_species, trex_point
from draftosaurus_tui.widgets.board.marks import gain_badge
from draftosaurus_tui.widgets.targets import Area, Place
from draftosaurus_tui.words.playing.pen_rules import what_loses_it
from rules.pens import Island, King, Pyramid, Track
from rules.species import TREX, Species

# This is the width of a chip with a space on each side, and of a T-Rex's chip with its "+1".
_WIDE_CHIP = 5
# Each of the Pyramid's slots has a column (0 to 4) and a level (0 at the top), which place it when
# the dinosaurs are drawn as sprites.
_STACKED = ((0, 2), (2, 2), (4, 2), (1, 1), (3, 1), (2, 0))


def paint_pen(canvas: Canvas, look: Look, shown: PenPicture, scale: Scale | None) -> None:
    """Paint a pen over the whole canvas, with sprites of this `scale`, or chips if `None`."""
    _PenPainter(look, shown, scale).paint(canvas)


class _PenPainter:
    def __init__(self, look: Look, shown: PenPicture, scale: Scale | None) -> None:
        self.look, self.shown, self.scale = look, shown, scale

    def paint(self, canvas: Canvas) -> None:
        shown, look, pen = self.shown, self.look, self.shown.pen
        ground = ground_colour(look, shown.side, pen.terrain)
        canvas.fill(canvas.region, dimmed(look, ground) if shown.barred else ground)
        canvas.hotspot(canvas.region, Area(pen.id))
        paint_fence(canvas, look, shown)
        inner = canvas.region.shrink((1, 1, 1, 1))
        if isinstance(pen, Pyramid):
            self._pyramid(canvas, inner, pen)
        else:
            self._in_a_row(canvas, inner)
        if shown.barred and not look.blends:
            hatch_shut_pen(canvas, inner, look, ground)

    def _in_a_row(self, canvas: Canvas, inner: Region) -> None:
        """Paint the inside of any pen but the Pyramid: a row of dinosaurs, and scenery."""
        shown, look, pen = self.shown, self.look, self.shown.pen
        # The score track takes one row under the dinosaurs. Any spare rows are shared between the
        # top and the bottom of the pen.
        tall = self.scale.height if self.scale else 1
        margin = max(0, inner.height - tall - 1)
        row = inner.shrink(((margin + 1) // 2, 0, margin // 2, 0))
        free = self._slots(canvas, row, pen.capacity) if pen.capacity else self._herd(canvas, row)
        self._furnish(canvas, Region.from_corners(free, row.y, row.right, row.bottom))
        if shown.barred:
            return
        for strip in (
            Region(1, 1, inner.width, row.y - 1),
            Region(1, row.bottom, inner.width, margin // 2),
        ):
            undergrowth(canvas, strip, look, shown.side, pen.terrain)

    def _slots(self, canvas: Canvas, row: Region, capacity: int) -> int:
        """Paint the slots of a pen that has a fixed capacity, with its score track under them.

        Returns the first free column after the slots.
        """
        shown, look = self.shown, self.look
        wide = self.scale.width if self.scale else _WIDE_CHIP if row.width >= 36 else CHIP_WIDTH
        gap = min(2, row.width // capacity - wide) if wide > CHIP_WIDTH else 1
        slots = [*shown.inside, *[None] * (capacity - len(shown.inside))]
        last = len(shown.inside) - 1
        fresh, marked = last if shown.fresh else None, self._marked(slots)
        spots = _spots(row, slots, wide, gap, marked, fresh)
        for slot, (species, spot) in enumerate(zip(slots, spots, strict=True)):
            number = shown.pen.track[slot] if isinstance(shown.pen, Track) else 0
            ink = look.accent if slot == last else look.faint if shown.barred else look.soft
            track = [Span(str(number), ink)] if number else []
            self._dinosaur(
                canvas, spot, self.scale, species, track, fresh=slot == fresh, marked=slot == marked
            )
        return spots[-1].right + 1

    def _herd(self, canvas: Canvas, row: Region) -> int:
        """Paint the dinosaurs of a pen that has no limit, sorted by species.

        As the pen fills, the dinosaurs are grouped with a count, drawn smaller, and at last written
        as letters. Returns the first free column after them.
        """
        shown, look, herd = self.shown, self.look, sorted_by_species(self.shown.inside)
        singles = [(species, 1) for species in herd]
        for scale in (self.scale, self.scale and Scale.SMALL):
            wide = scale.width if scale else CHIP_WIDTH
            for_the_mark = _WIDE_CHIP - CHIP_WIDTH if shown.bonus and not scale else 0
            most = (row.width - for_the_mark) // (wide + 1)
            labelled = scale is not None and row.height > scale.height
            drawn = grouped(herd) if labelled and len(singles) > most else singles
            if len(drawn) > most:
                continue
            kinds = [species for species, _count in drawn]
            newest = [slot for slot, species in enumerate(kinds) if species == shown.inside[-1]]
            fresh, marked = newest[-1] if shown.fresh else None, self._marked(kinds)
            spots = _spots(row, kinds, wide, 1, marked, fresh)
            for slot, ((species, count), spot) in enumerate(zip(drawn, spots, strict=True)):
                times = [Span(f"×{count}", look.strong)] if count > 1 else []
                self._dinosaur(
                    canvas, spot, scale, species, times, fresh=slot == fresh, marked=slot == marked
                )
            return spots[-1].right + 1 if spots else row.x + 1
        # A herd that is too large for even the most compact letters spills onto the fence, so that
        # no dinosaur is hidden.
        lines = fitted(look, herd, row.width, row.height, bonus=shown.bonus)
        margin = int(max(map(width_of, lines)) < row.width)
        for y, line in enumerate(lines, row.y + max(0, row.height - len(lines)) // 2):
            canvas.write(row.x + margin, y, line, room=row.width)
        return row.right

    def _marked(self, slots: Sequence[Species | None]) -> int | None:
        """The slot of the T-Rex that is marked with the pen's extra point, or `None`."""
        return slots.index(TREX) if self.shown.bonus else None

    def _dinosaur(
        self,
        canvas: Canvas,
        spot: Region,
        scale: Scale | None,
        species: Species | None,
        label: Line,
        *,
        fresh: bool,
        marked: bool,
    ) -> None:
        """Paint one dinosaur, or a dot for an empty slot, with `label` under it if that fits.

        A `fresh` dinosaur has just been placed, and gets an arrow. A `marked` one is the T-Rex that
        shows the pen's extra point.
        """
        look = self.look
        tall = scale.height if scale else 1
        has_label = spot.height > tall
        middle = spot.y + tall // 2
        if not species:
            canvas.centre(middle, "·", look.soft, spot)
        elif scale and (has_label or look.tinted):
            self._sprite(canvas, spot, scale, species, marked=marked)
            name = Span(chip_letters(species), look.lit if fresh else look.species(species))
            label = [name, Span(" "), *label] if label else [name]
        else:
            canvas.centre(middle, self._chip(species, spot.width, marked=marked), span=spot)
        if fresh:
            canvas.write(spot.x - 1, middle, "►", look.accent)
        if has_label:
            canvas.centre(spot.y + tall, label, span=spot)

    def _sprite(
        self, canvas: Canvas, spot: Region, scale: Scale, species: Species, *, marked: bool
    ) -> None:
        canvas.draw(spot.x, spot.y, sprite(self.look, species, scale))
        if marked:
            # The extra point is written over the T-Rex's back, just behind its head.
            point = trex_point(self.look).words
            canvas.write(spot.x + scale.width // 2 - 3, spot.y, point, self.look.strong)

    def _chip(self, species: Species, room: int, *, marked: bool) -> Line:
        if marked:
            return [self.look.chip(species), trex_point(self.look)]
        return [self.look.chip(species, chip_letters(species).center(min(room, _WIDE_CHIP)))]

    def _furnish(self, canvas: Canvas, free: Region) -> None:
        """Fill the free part of the pen with any warning, then a tree and some undergrowth."""
        shown, look, pen = self.shown, self.look, self.shown.pen
        room = min(free.width - 1, 20)
        warning = fitting(room, *self._warnings(), "", rows=free.height)
        lines = wrapped(spans(warning, look.soft if shown.barred else look.accent), room)
        if warning:
            for y, line in enumerate(lines, free.y + (free.height - len(lines)) // 2):
                canvas.write(free.x, y, line)
            free = free.shrink((0, 0, 0, max(map(width_of, lines)) + 1))
        if shown.barred:
            return
        tree = terrain_picture(look, shown.side, pen.terrain)
        if self.scale and look.tinted and free.width >= tree.width + 2:
            canvas.draw(free.right - tree.width - 1, free.bottom - tree.height, tree)
            free = free.shrink((0, tree.width + 1, 0, 0))
        undergrowth(canvas, free.shrink((0, 0, 0, 3)), look, shown.side, pen.terrain)

    def _warnings(self) -> list[str]:
        """Wordings, from long to short, of what would lose the King's or the Island's points.

        There are none if the points are safe. There are also none while the cursor is on the pen,
        because the caption under the zoo then gives the warning.
        """
        shown = self.shown
        species = next(iter(shown.inside), None)
        if shown.cursor or not (species and shown.at_risk and isinstance(shown.pen, King | Island)):
            return []
        return what_loses_it(shown.pen, species)

    def _pyramid(self, canvas: Canvas, inner: Region, pen: Pyramid) -> None:
        shown, look = self.shown, self.look
        scale = self.scale if look.tinted else None
        marked = self._marked(shown.inside)
        for slot, place in enumerate(pen.places):
            spot = _stacked(inner, slot, scale, pen) if scale else _tiered(inner, slot, pen)
            species, gain = shown.inside[slot], shown.offers.get(place)
            middle = spot.y + spot.height // 2
            canvas.hotspot(spot, Place(place))
            if species and scale:
                self._sprite(canvas, spot, scale, species, marked=slot == marked)
            elif species:
                chip = self._chip(species, spot.width, marked=slot == marked)
                canvas.centre(middle, chip, span=spot)
            elif gain is not None:
                canvas.centre(
                    middle, gain_badge(look, gain, chosen=place == shown.cursor), span=spot
                )
            else:
                if scale:
                    canvas.box(spot.shrink((0, 1, 0, 0)), Ink(look.palette.faint), DASHED)
                words = str(pen.slot_points[slot])
                canvas.centre(middle, words if scale else f"[ {words} ]", look.soft, spot)
            if place == shown.fresh:
                canvas.write(max(spot.x - 1, 1), middle, "►", look.accent)


def _spots(
    row: Region,
    slots: Sequence[Species | None],
    wide: int,
    gap: int,
    marked: int | None,
    fresh: int | None,
) -> list[Region]:
    """The region of each slot in a row, for slots that are `wide` cells wide and `gap` apart.

    The `marked` T-Rex is wider than a chip because of its "+1". If that makes the row too long,
    some gaps are closed, starting with those that will be missed least.
    """
    numbers = range(len(slots))
    widths = [max(wide, _WIDE_CHIP) if slot == marked else wide for slot in numbers]
    gaps_before = [gap if slot else 1 for slot in numbers]
    if marked is not None and wide < _WIDE_CHIP:
        empty = [slot for slot in reversed(numbers) if not slots[slot]]
        least_missed = dict.fromkeys([*empty, marked + 1, 0, marked, *numbers])
        # The gap before a newly placed piece is never closed, because the piece's arrow is drawn
        # there.
        closable = [slot for slot in least_missed if slot in numbers and slot != fresh]
        for slot in closable[: max(0, sum(widths) + sum(gaps_before) - row.width)]:
            gaps_before[slot] = 0
    spots, x = [], row.x
    for width, before in zip(widths, gaps_before, strict=True):
        spots.append(Region(x + before, row.y, width, row.height))
        x = spots[-1].right
    return spots


def _stacked(inner: Region, slot: int, scale: Scale, pen: Pyramid) -> Region:
    """The region of one of the Pyramid's slots, when the dinosaurs are sprites.

    If the pen is tall enough, each level stands on top of the one below. Otherwise each level is
    only half a sprite higher, and stands in the gaps between the sprites below.
    """
    column, level = _STACKED[slot]
    if inner.height >= len(pen.rows) * scale.height:
        x = inner.x + (inner.width - 3 * scale.width - 4) // 2 + column * (scale.width + 2) // 2
        return Region(x, inner.bottom - (3 - level) * scale.height, scale.width, scale.height)
    pitch = min(scale.width + 1, inner.width // 5)
    x = inner.x + (inner.width - 4 * pitch - scale.width) // 2 + column * pitch
    y = inner.bottom - 2 * scale.height + level * scale.height // 2
    return Region(x, y, scale.width, scale.height)


def _tiered(inner: Region, slot: int, pen: Pyramid) -> Region:
    """The region of one of the Pyramid's slots, when the dinosaurs are chips."""
    level, row = next((level, row) for level, row in enumerate(pen.rows) if slot in row)
    rise = 2 if inner.height >= 5 else 1
    x = inner.x + (inner.width - 6 * len(row)) // 2 + 6 * row.index(slot) + 1
    return Region(x, inner.y + (inner.height - 1) // 2 + rise * (1 - level), 5, 1)
