"""Every player's pick, all landing in their zoos at once."""

import math
from collections.abc import Iterator

from textual.geometry import Offset, Size

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import filled_by
from draftosaurus_tui.widgets.board.park import area_region
from draftosaurus_tui.widgets.board.zoo_scene import ZooScene, plain_scene
from draftosaurus_tui.widgets.game.pick_card import LANDED, LEAVING, SHOWN, PickCard, PicksScene
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.ring import Ring
from draftosaurus_tui.widgets.ring_plan import (
    RingPlan,
    as_boards,
    as_chips,
    board_width,
    chips_width,
    over_the_middle,
)
from draftosaurus_tui.words.standing import standing_in
from rules.places import BOX, area_of

# What the middle needs for the roar, the hands and the die: at least, and at best.
_LEAST_MIDDLE, _ROOMY_MIDDLE = 7, 16
# The least that the words need beside a dinosaur, and the most that a card needs.
_LEAST_WORDS, _WIDEST_CARD = 15, 30
_HOP = 2


class PicksRing(Ring[PicksScene]):
    """Boards if there is room; or else chips; or else a card for each pick, with no zoo."""

    def plan(self, size: Size) -> RingPlan:
        return self._layout(size)[0]

    def paint(self, canvas: Canvas) -> None:
        (plan, scale), cards = self._layout(canvas.region.size), self._cards()
        if not plan.head:
            places = side_by_side(plan.seats[0], len(cards), _WIDEST_CARD)
            for card, place in zip(cards, places, strict=True):
                card.paint_above(canvas, place, scale)
            return
        self.paint_verges(canvas, plan, self.shown.reveal.after.setup.side)
        head = plan.seats[0].size.with_height(plan.head)
        figures = all(card.has_room_for_figures(head, scale) for card in cards)
        for seat, (card, place) in enumerate(zip(cards, plan.seats, strict=True)):
            self.paint_zoo(canvas, plan, seat, self._zoo(seat))
            card.paint_beside(canvas, place._replace(height=plan.head), scale, figures=figures)
            if plan.boards and LEAVING <= self.shown.progress < LANDED:
                self._leap(canvas, plan, seat)

    def _cards(self) -> list[PickCard]:
        seats = range(len(self.shown.reveal.moves))
        return [PickCard(self.look, self.shown, seat) for seat in seats]

    def _layout(self, size: Size) -> tuple[RingPlan, Scale]:
        return next((plan, scale) for plan, scale in self._layouts(size) if plan)

    def _layouts(self, size: Size) -> Iterator[tuple[RingPlan | None, Scale]]:
        """From the best to the barest, each with the size of its dinosaurs."""
        zoos, cards, said = self.shown.reveal.after.zoos, self._cards(), self.shown.said
        wide = board_width(size, len(zoos))
        for middle in (_ROOMY_MIDDLE, _LEAST_MIDDLE):
            for scale in reversed(Scale) if wide else ():
                head = max(card.rows_beside(wide, scale) for card in cards)
                # A board is worth more than the last of a move's further steps.
                head = min(head, 1 + scale.height) if middle == _LEAST_MIDDLE else head
                yield as_boards(zoos, size, head, middle + said), scale
        wide = chips_width(size, len(zoos))
        for scale, middle in ((Scale.MEDIUM, _ROOMY_MIDDLE - 4), (Scale.SMALL, _LEAST_MIDDLE)):
            if wide >= scale.width + _LEAST_WORDS:
                head = max(card.rows_beside(wide, scale) for card in cards)
                yield as_chips(self.look, zoos, size, head, middle + said), scale
        wide = min(size.width // len(cards), _WIDEST_CARD)
        words = max(card.rows_above(wide) for card in cards)
        for scale in (Scale.LARGE, Scale.MEDIUM):
            if scale.width + 4 <= wide and scale.height + words + _LEAST_MIDDLE + said <= size[1]:
                yield over_the_middle(size, scale.height + words), scale
        yield over_the_middle(size, Scale.SMALL.height + words), Scale.SMALL

    def _zoo(self, seat: int) -> ZooScene:
        reveal, table, scores, _said, progress = self.shown
        if progress < LANDED:
            return plain_scene(
                standing_in(table._replace(public=reveal.before), seat), scores=scores
            )
        filled = filled_by(reveal.moves[seat])
        landed = plain_scene(standing_in(table, seat), scores=scores)
        return landed._replace(fresh=filled, lit=tuple(map(area_of, filled)))

    def _leap(self, canvas: Canvas, plan: RingPlan, seat: int) -> None:
        """The dinosaur on its way from the head of its zoo to its pen."""
        look, move, room = self.look, self.shown.reveal.moves[seat], plan.zoo(seat)
        if not move or move.to == BOX:
            return
        pen = area_region(look, self._zoo(seat), room.size, area_of(move.to))
        start = plan.seats[seat].offset + Offset(1, 1)
        end = room.offset + pen.offset + Offset(min(2, (pen.width - Scale.SMALL.width) // 2), 0)
        gone = (self.shown.progress - LEAVING) / (LANDED - LEAVING)
        x, y = start.blend(end, gone) - (0, round(_HOP * math.sin(math.pi * gone)))
        if look.sprites:
            canvas.draw(x, y, sprite(look, move.dinosaur, Scale.SMALL), plan.seats[seat])
        else:
            canvas.write(x + 2, max(y + 1, room.y), [look.chip(move.dinosaur)])


class Roar(Showing[float]):
    """It shakes until the picks have landed."""

    def paint(self, canvas: Canvas) -> None:
        if self.shown >= SHOWN and canvas.height >= 3:
            shake = int(self.shown * 32) % 2 * 2 - 1 if self.shown < LANDED else 0
            room = canvas.region.translate((shake, 0))
            # Translators: a dinosaur's roar, drawn in big letters as the picks are shown.
            headline(canvas, self.look, room, _("ROAR!"), self.look.palette.bodies)
