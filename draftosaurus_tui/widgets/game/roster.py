"""A row for each player between turns: who has picked, and what each zoo holds."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.summary import species_counts, species_heads
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.words.standing import running_score
from rules.formats.names import MAX_NAME_CELLS


class RosterScene(NamedTuple):
    scene: Scene
    # The seat that picks next.
    seat: int | None
    scores: bool


class Roster(Showing[RosterScene]):
    def paint(self, canvas: Canvas) -> None:
        (scene, next_seat, scores), look = self.shown, self.look
        seats, heads = range(len(scene.names)), species_heads(look)
        states = [self._state(seat) for seat in seats]
        points = [
            running_score(scene, seat, 22) if scores else self._carried(seat) for seat in seats
        ]
        state_room, points_room = (
            max(width_of([each]) for each in states),
            max(map(width_of, points)),
        )
        rest = 2 + state_room + 2 + width_of(heads) + 2 + points_room + 1
        names = 2 + min(
            MAX_NAME_CELLS, max(8, *map(width_of, scene.names)), canvas.width - rest - 2
        )
        x = (canvas.width - names - rest) // 2
        counts = x + names + 2 + state_room + 2
        canvas.write(counts, 0, heads)
        for y, seat in enumerate(seats, 1):
            canvas.fill(Region(x, y, names + rest, 1), look.palette.panel)
            mark = Span("► " if seat == next_seat else "  ", look.accent)
            canvas.write(x, y, [mark, scene.name(seat)], look.strong, names)
            canvas.write(x + names + 2, y, [states[seat]])
            canvas.write(counts, y, species_counts(look, scene.public.zoos[seat]))
            canvas.right(x + names + rest - 1, y, points[seat], look.text)

    def _carried(self, seat: int) -> str:
        carried = self.shown.scene.carried
        # Translators: the points kept from a match's first game. At most 12 cells.
        return _("Summer {points}").format(points=carried[seat]) if carried else ""

    def _state(self, seat: int) -> Span:
        look, scene = self.look, self.shown.scene
        # Translators: how far a player is with this turn. At most 11 cells each.
        states = _("bot"), _("is next"), _("to pick"), _("no move"), _("√ picked")
        bot, is_next, to_pick, no_move, picked = states
        if scene.players[seat].bot:
            # Not whether it has picked: how long a bot thinks could tell on its hand.
            return Span(bot, look.faint)
        if seat in scene.waiting:
            return (
                Span(is_next, look.accent) if seat == self.shown.seat else Span(to_pick, look.soft)
            )
        if not scene.public.die and not scene.public.zoos[seat].quarantined():
            return Span(no_move, look.faint)
        return Span(picked, look.good)
