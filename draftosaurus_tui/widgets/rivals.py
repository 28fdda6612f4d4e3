"""The other zoos beside one's own, and what each player did last."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, width_of
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.summary import (
    WHOLE_WIDTH,
    name_bar,
    species_counts,
    species_heads,
    whole_zoo,
)
from draftosaurus_tui.words.moves import in_brief
from draftosaurus_tui.words.names import pts

_MOST_ROWS = 18


class RivalsScene(NamedTuple):
    scene: Scene
    seat: int
    scores: bool


class Rivals(Showing[RivalsScene]):
    def paint(self, canvas: Canvas) -> None:
        (scene, own, scores), look = self.shown, self.look
        public, setup = scene.public, scene.public.setup
        canvas.fill(canvas.region, look.palette.panel)
        canvas.hotspot(canvas.region, "o")
        seats = [(own + step) % setup.players for step in range(1, setup.players)]
        top = 0
        for wrap in (True, False):
            zoos = {s: whole_zoo(look, public.zoos[s], canvas.width, wrap=wrap) for s in seats}
            if max(map(len, zoos.values())) + 2 <= min(canvas.height // len(seats), _MOST_ROWS):
                break
        else:
            pitch, top = 4 if canvas.width >= WHOLE_WIDTH else 3, 1
            canvas.write(1, 0, species_heads(look, pitch))
            zoos = {s: [[Span(" "), *species_counts(look, public.zoos[s], pitch)]] for s in seats}
        rows = min((canvas.height - top) // len(seats), _MOST_ROWS)
        for index, seat in enumerate(seats):
            y = top + index * rows
            # The arrows are short for "you pass to" and "passes to you".
            way = "→" * (seat == setup.left_of(own)) + "←" * (seat == setup.right_of(own))
            aside = f" {pts(public.score(seat).total)}" if scores else ""
            name: Text = [Span(way.replace("→←", "↔").ljust(1), look.accent), scene.name(seat), " "]
            name_bar(canvas, look, Region(0, y, canvas.width, 1), name, aside)
            room = Size(canvas.width, rows - 1 - len(zoos[seat]))
            lines = [*zoos[seat], *self._last_move(seat, room)]
            for row, line in enumerate(lines, y + 1):
                canvas.write(0, row, line, look.text)

    def _last_move(self, seat: int, room: Size) -> list[Text]:
        moves = self.shown.scene.public.moves
        if not moves:
            return []
        first, *further = in_brief(self.look, moves[-1][seat])
        if len(further) >= room.height:
            first, further = [*first, "…"], []
        labelled: Text = [Span("last ", self.look.soft), *first]
        lines = [labelled if width_of(labelled) <= room.width else [" ", *first]]
        return lines + [[" ", *step] for step in further]
