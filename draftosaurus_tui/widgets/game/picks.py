"""The zoos at a reveal, with every player's pick landing in its zoo at the same time."""

import math

from textual.geometry import Offset, Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Text, fitting, joined, width_of
from draftosaurus_tui.table.scene import Reveal, Scene, filled_by
from draftosaurus_tui.widgets.board.park import area_region
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.game.pick_card import PickCard
from draftosaurus_tui.widgets.ring.grid import Band, Grid, head_bands, zoo_bands, zoo_columns
from draftosaurus_tui.widgets.ring.middle import Middle
from draftosaurus_tui.widgets.ring.plan import Boards, RingPlan, as_boards, as_grid
from draftosaurus_tui.widgets.ring.ring import Ring
from draftosaurus_tui.words.playing.standing import running_score, standing_in
from rules.places import BOX, NEST, area_of
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE

# A dinosaur rises this many rows as it leaps to its pen.
_HOP = 2
# The middle wants this many rows, for a line or two of news and the die's picture.
_MIDDLE_ROWS = DIE_HEIGHT + 3


class PicksRing(Ring[Scene]):
    """The ring of zoos at a reveal, with each player's pick shown above their zoo.

    Its `Scene` is the public state after the reveal. While the dinosaurs are still leaping to their
    pens, the boards show the zoos as they were before the reveal.
    """

    def __init__(self, scene: Scene, reveal: Reveal, middle: Middle) -> None:
        super().__init__(scene, middle)
        self._reveal = reveal
        self._cards = [PickCard(self.look, scene, reveal, seat) for seat in range(len(scene.names))]
        # This is how far the dinosaurs have leapt from the heads above the boards to their pens,
        # from 0 to 1.
        self._leap = 1.0

    def leap(self, gone: float) -> None:
        """Set how far the dinosaurs have leapt towards their pens, from 0 to 1."""
        if gone != self._leap:
            self._leap = gone
            self.redraw()

    def lay_out(self, size: Size) -> RingPlan:
        zoos = self._reveal.after.zoos
        boards = as_boards(zoos, size, self._heads, self.middle.least_rows, _MIDDLE_ROWS)
        return boards or as_grid(self._grid(size), size)

    def board(self, seat: int) -> ZooPicture:
        if self._leap < 1:
            before = self.shown._replace(public=self._reveal.before)
            standing = standing_in(before, seat)._replace(shows_scores=self.shown.shows_scores)
            return zoo_at_rest(standing)
        filled = filled_by(self._reveal.moves[seat])
        landed = zoo_at_rest(standing_in(self.shown, seat))
        return landed._replace(fresh=filled, lit=tuple(map(area_of, filled)))

    def paint_head(self, canvas: Canvas, head: Region, seat: int) -> None:
        if head.height <= Scale.SMALL.height:
            self._cards[seat].paint_in_words(canvas, head)
            return
        scales = (s for s in reversed(Scale) if self._head_rows(head.width, s) <= head.height)
        scale = next(scales, Scale.SMALL)
        figures = all(card.has_room_for_figures(head.size, scale) for card in self._cards)
        self._cards[seat].paint_beside(canvas, head, scale, figures=figures)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if isinstance(plan := self.plan(canvas.region.size), Boards) and self._leap < 1:
            for seat in range(len(self._cards)):
                self._paint_leap(canvas, plan, seat)

    def _heads(self, wide: int) -> list[int]:
        """The heights to try for the heads above boards of this width, from the tallest.

        The last height has no picture of the pick, because it is better to lose the picture than to
        fall back from boards to a grid. It is one row, or two if any move has a further step.
        """
        whole = [self._head_rows(wide, scale) for scale in reversed(Scale)]
        in_words = 2 if any(card.further_steps(wide) for card in self._cards) else 1
        return [*whole, 1 + Scale.SMALL.height, in_words]

    def _head_rows(self, wide: int, scale: Scale) -> int:
        return max(card.rows_beside(wide, scale) for card in self._cards)

    def _grid(self, size: Size) -> Grid:
        """The zoos and the picks as one grid, for a screen that has no room for boards.

        If rows are short, the picks lose first their pictures and then their further steps.
        """
        look, scene, zoos = self.look, self.shown, self._reveal.after.zoos
        columns = zoo_columns(look, zoos, size.width)
        room, spare = columns.room, size.height - self.middle.least_rows(size.width)
        heads = head_bands(
            look, scene.names, room, [self._total(each, room) for each in self._cards]
        )
        places = zoo_bands(look, zoos, room, [self._filled(card.seat) for card in self._cards])
        placed = [card.placement(room, together=True) for card in self._cards]
        steps = [card.further_steps(room) for card in self._cards]
        whole = Band("", [[*first, *rest] for first, rest in zip(placed, steps, strict=True)])
        spare -= Grid(columns, [*heads, whole, *places]).height
        picks = [whole if spare >= 0 else Band("", placed)]
        scales = (Scale.MEDIUM, Scale.SMALL) if look.sprites else ()
        if scale := next((each for each in scales if each.height + DIE_HEIGHT - 1 <= spare), None):
            picks.insert(0, self._pictures(scale))
        return Grid(columns, [*heads, *picks, *places])

    def _pictures(self, scale: Scale) -> Band:
        def paint(canvas: Canvas, cell: Region, seat: int) -> None:
            self._cards[seat].paint_dinosaur(canvas, cell, scale)

        return Band("", [[""] * scale.height for _card in self._cards], picture=paint)

    def _total(self, card: PickCard, room: int) -> Text:
        """The badges for a pick's points, followed by the player's new total."""
        if not self.shown.shows_scores:
            return ""
        totals = running_score(self.shown, card.seat), str(self.shown.total(card.seat))
        return fitting(room, *(joined([card.badges(room - width_of(t) - 1), t]) for t in totals))

    def _filled(self, seat: int) -> set[str]:
        """The places that this seat's move changed, named as `zoo_bands` expects."""
        move = self._reveal.moves[seat]
        areas = {MOUNTAIN_LINE if area == NEST else area for area in map(area_of, filled_by(move))}
        return areas | {MARINA_LINE} if move and move.swim else areas

    def _paint_leap(self, canvas: Canvas, plan: Boards, seat: int) -> None:
        """Paint a seat's dinosaur in mid-leap, between the head above its zoo and its pen."""
        look, move, room = self.look, self._reveal.moves[seat], plan.zoo(seat)
        if not move or move.to == BOX:
            return
        pen = area_region(look, self.board(seat), room.size, area_of(move.to))
        start = plan.seats[seat].offset + Offset(1, 1)
        end = room.offset + pen.offset + Offset(min(2, (pen.width - Scale.SMALL.width) // 2), 0)
        x, y = start.blend(end, self._leap) - (0, round(_HOP * math.sin(math.pi * self._leap)))
        if look.sprites:
            canvas.draw(x, y, sprite(look, move.dinosaur, Scale.SMALL), plan.seats[seat])
        else:
            canvas.write(x + 2, max(y + 1, room.y), [look.chip(move.dinosaur)])
