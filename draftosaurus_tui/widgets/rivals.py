"""The other zoos beside one's own, and what each player did last."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, fill, fitting, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.marks import point_at
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.summary import (
    WHOLE_WIDTH,
    expansions,
    name_bar,
    score_within,
    species_counts,
    species_heads,
    whole_zoo,
)
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.widgets.zoo import zoo_picture
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import plain_scene
from draftosaurus_tui.words.moves import in_brief
from draftosaurus_tui.words.standing import Standing
from rules.view import PublicView

# With this width, and a board's height for each, the rivals are drawn as real boards.
BOARDS_WIDTH = LEAST[None].width + WHOLE_WIDTH
_MOST_ROWS = 18


class RivalsScene(NamedTuple):
    scene: Scene
    seat: int
    scores: bool
    pointed_at: bool = False


def standing_in(scene: Scene, seat: int) -> Standing:
    names = tuple(map(scene.name, range(scene.public.setup.players)))
    return Standing.of(scene.public, seat, names, rehousing=bool(scene.waiting))


class Rivals(Showing[RivalsScene]):
    def paint(self, canvas: Canvas) -> None:
        look, setup = self.look, self.shown.scene.public.setup
        canvas.fill(canvas.region, look.palette.panel)
        seats = [(self.shown.seat + step) % setup.players for step in range(1, setup.players)]
        room = canvas.region
        if self.shown.pointed_at:
            point_at(canvas, look, room)
            room = room.shrink((0, 1, 0, 0))
        if room.width >= BOARDS_WIDTH - 1 and room.height >= len(seats) * LEAST[None].height:
            self._as_boards(canvas, room, seats)
        else:
            self._as_chips(canvas, room.shrink((0, 0, 0, self.shown.pointed_at)), seats)

    def _as_boards(self, canvas: Canvas, room: Region, seats: list[int]) -> None:
        look, (scene, _own, scores, _pointed_at) = self.look, self.shown
        rows = min(room.height // len(seats), _MOST_ROWS)
        tall = max(rows - 1, LEAST[None].height)
        for index, seat in enumerate(seats):
            card = Region(room.x + 1, room.y + index * rows, room.width - 1, tall)
            canvas.hotspot(card, Seat(seat))
            size = Size(max(card.width - WHOLE_WIDTH, LEAST[None].width), tall)
            plain = plain_scene(standing_in(scene, seat), scores=scores)
            canvas.paste(zoo_picture(look, plain, size), card.right - size.width, card.y)
            notes = card.shrink((0, size.width, 0, 0))
            self._name_bar(canvas, notes, seat)
            counts = [species_heads(look, 4), species_counts(look, plain.zoo, 4)]
            lines = [*counts, *last_move(look, scene.public, seat, notes.width), []]
            lines += expansions(look, plain.zoo, notes.width)
            for y, line in zip(notes.line_range[1:], lines, strict=False):
                canvas.write(notes.x, y, line)

    def _as_chips(self, canvas: Canvas, room: Region, seats: list[int]) -> None:
        """The counts always; then the last moves, and the pens, as far as there is room."""
        look, public = self.look, self.shown.scene.public
        zoos = public.zoos
        pitch = 4 if room.width >= WHOLE_WIDTH - 2 else 3
        text = room.shrink((0, 0, 0, int(room.width > 6 * pitch)))
        rows = min((room.height - 1) // len(seats), _MOST_ROWS)
        last = {seat: last_move(look, public, seat, text.width) for seat in seats}
        pens: dict[int, list[Line]] = {seat: [] for seat in seats}
        for empty_pens in (True, False) if room.width >= WHOLE_WIDTH - 2 else ():
            whole = {s: whole_zoo(look, zoos[s], text.width, empty_pens=empty_pens) for s in seats}
            if all(2 + len(whole[s]) + len(last[s][:1]) <= rows for s in seats):
                pens = whole
                break
        canvas.write(text.x, room.y, species_heads(look, pitch))
        for index, seat in enumerate(seats):
            card = Region(room.x, room.y + 1 + index * rows, room.width, rows)
            canvas.hotspot(card, Seat(seat))
            self._name_bar(canvas, card, seat)
            lines = [species_counts(look, zoos[seat], pitch), *pens[seat], *last[seat]]
            for y, line in zip(card.line_range[1:], lines, strict=False):
                canvas.write(text.x, y, line)

    def _name_bar(self, canvas: Canvas, card: Region, seat: int) -> None:
        look, (scene, own, scores, _pointed_at) = self.look, self.shown
        setup, standing = scene.public.setup, standing_in(scene, seat)
        # The arrows are short for "you pass to" and "passes to you".
        way = "→" * (seat == setup.left_of(own)) + "←" * (seat == setup.right_of(own))
        name: Text = [Span(way.replace("→←", "↔").ljust(1), look.accent), scene.name(seat), " "]
        points = score_within(standing, card.width - width_of(name) - 2)
        name_bar(canvas, look, card._replace(height=1), name, f" {points}" * scores)


def last_move(look: Look, public: PublicView, seat: int, width: int) -> list[Line]:
    if not public.moves:
        return []
    first, *further = in_brief(look, public.moves[-1][seat])
    # Translators: a rival's last move, as in "last: REX → King". At most 8 cells besides it.
    labelled = fill(_("last: {move}"), move=first)
    steps = [fitting(width, labelled, first), *further]
    return [line for step in steps for line in wrapped(spans(step, look.soft), width)]
