"""The players between turns: who has picked, and each zoo as it was last shown."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, fitting, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.summary import species_counts, species_heads
from draftosaurus_tui.widgets.board.zoo_scene import plain_scene
from draftosaurus_tui.widgets.ring import Ring, seat_bar
from draftosaurus_tui.widgets.ring_plan import (
    RingPlan,
    as_boards,
    as_chips,
    chips_width,
    over_the_middle,
)
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.standing import running_score, standing_in
from rules.formats.names import MAX_NAME_CELLS

# A name, and under it the count of each species.
_COUNTED_HEAD = 3
# What the middle needs for a name in big letters, its button and the die: at least, and at best.
_LEAST_MIDDLE, _ROOMY_MIDDLE = 9, 18
# A narrower name bar gives its total as a bare number.
_ROOM_FOR_PTS = 22


class RosterScene(NamedTuple):
    scene: Scene
    # The seat that picks next.
    seat: int | None
    scores: bool
    # The rows that tips and notices add to the middle.
    said: int = 0


class Roster(Ring[RosterScene]):
    """Boards if there is room; or else chips; or else a row for each player."""

    def plan(self, size: Size) -> RingPlan:
        zoos, least = self.shown.scene.public.zoos, _LEAST_MIDDLE + self.shown.said
        counts_fit = chips_width(size, len(zoos)) >= width_of(species_heads(self.look))
        return (
            as_boards(zoos, size, _COUNTED_HEAD, max(least, _ROOMY_MIDDLE))
            or as_boards(zoos, size, 1, least + 3)
            or (counts_fit and as_chips(self.look, zoos, size, _COUNTED_HEAD, least + 3))
            or as_chips(self.look, zoos, size, 1, least)
            or over_the_middle(size, 1 + len(zoos))
        )

    def paint(self, canvas: Canvas) -> None:
        look, scene, plan = self.look, self.shown.scene, self.plan(canvas.region.size)
        if not plan.head:
            self._as_rows(canvas, plan.seats[0])
            return
        self.paint_verges(canvas, plan, scene.public.setup.side)
        for seat, place in enumerate(plan.seats):
            zoo = plain_scene(standing_in(scene, seat), scores=self._scores)
            self.paint_zoo(canvas, plan, seat, zoo)
            self._name_bar(canvas, place._replace(height=1), seat)
            if plan.head == _COUNTED_HEAD:
                x = place.x + plan.boards * (place.width - width_of(species_heads(look))) // 2
                canvas.write(x, place.y + 1, species_heads(look))
                canvas.write(x, place.y + 2, species_counts(look, zoo.zoo))

    @property
    def _scores(self) -> bool:
        return self.shown.scores and not self.shown.scene.points_kept_back

    def _name_bar(self, canvas: Canvas, row: Region, seat: int) -> None:
        name, mark = self.shown.scene.name(seat), self._mark(seat)
        state: Text = [" ", mark, self._state(seat), " "]
        points = self._points(seat, row.width - width_of(name) - width_of(state) - 4)
        if row.width < _ROOM_FOR_PTS and self._scores:
            points = str(self.shown.scene.total(seat))
        end = seat_bar(canvas, self.look, row, seat, name, points)
        room, bare = row.right - end - width_of(points) - 1, mark._replace(words=mark.words[:1])
        shorter: list[Text] = [[" ", bare], [bare], ""]
        canvas.write(end, row.y, fitting(room, state, *shorter))

    def _as_rows(self, canvas: Canvas, place: Region) -> None:
        look, scene = self.look, self.shown.scene
        seats, heads = range(len(scene.names)), species_heads(look)
        states = [self._state(seat) for seat in seats]
        points = [self._points(seat, place.width // 4) for seat in seats]
        state_room = max(width_of([each]) for each in states)
        rest = 2 + state_room + 2 + width_of(heads) + 2 + max(map(width_of, points)) + 1
        longest = max(8, *map(width_of, scene.names))
        names = 2 + min(MAX_NAME_CELLS, longest, place.width - rest - 2)
        x = (place.width - names - rest) // 2
        counts = x + names + 2 + state_room + 2
        canvas.write(counts, place.y, heads)
        for y, seat in enumerate(seats, place.y + 1):
            row = Region(x, y, names + rest, 1)
            canvas.fill(row, look.palette.panel)
            canvas.hotspot(row, Seat(seat))
            canvas.write(x, y, [self._mark(seat)])
            canvas.write(x + 2, y, scene.name(seat), look.strong, names - 2)
            canvas.write(x + names + 2, y, [states[seat]])
            canvas.write(counts, y, species_counts(look, scene.public.zoos[seat]))
            canvas.right(row.right - 1, y, points[seat], look.text)

    def _points(self, seat: int, room: int) -> str:
        scene = self.shown.scene
        if self._scores:
            return running_score(scene, seat, room)
        # Translators: the points kept from a match's first game. At most 12 cells.
        kept = _("Summer {points}").format(points=scene.carried[seat]) if scene.carried else ""
        return fitting(room, kept, "")

    def _mark(self, seat: int) -> Span:
        if seat == self.shown.seat:
            return Span("► ", self.look.accent)
        return Span("√ ", self.look.good) if self._has_picked(seat) else Span("")

    def _has_picked(self, seat: int) -> bool:
        scene = self.shown.scene
        # Never said of a bot: how long it thinks could tell on its hand.
        has_a_move = scene.public.die or scene.public.zoos[seat].quarantined()
        return bool(has_a_move and not (scene.players[seat].bot or seat in scene.waiting))

    def _state(self, seat: int) -> Span:
        look, scene = self.look, self.shown.scene
        # Translators: how far a player is with this turn. At most 11 cells each.
        states = _("bot"), _("is next"), _("to pick"), _("no move"), _("has picked")
        bot, is_next, to_pick, no_move, picked = states
        if scene.players[seat].bot:
            return Span(bot, look.faint)
        if seat == self.shown.seat:
            return Span(is_next, look.accent)
        if seat in scene.waiting:
            return Span(to_pick, look.soft)
        return Span(picked, look.good) if self._has_picked(seat) else Span(no_move, look.faint)
