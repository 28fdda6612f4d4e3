"""The other zoos beside one's own, and what each player did last."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, joined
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
        zoos = {seat: whole_zoo(look, public.zoos[seat], canvas.width) for seat in seats}
        whole = (
            canvas.width >= WHOLE_WIDTH and canvas.height // len(seats) > len(zoos[seats[0]]) + 1
        )
        pitch, top = 4 if canvas.width >= WHOLE_WIDTH else 3, int(not whole)
        if not whole:
            canvas.write(1, 0, species_heads(look, pitch))
        rows = min((canvas.height - top) // len(seats), 15)
        for index, seat in enumerate(seats):
            y = top + index * rows
            # The arrows are short for "you pass to" and "passes to you".
            way = "→" * (seat == setup.left_of(own)) + "←" * (seat == setup.right_of(own))
            aside = f" {public.score(seat).total} pts" if scores else ""
            name: Text = [Span(way.replace("→←", "↔").ljust(1), look.accent), scene.name(seat), " "]
            name_bar(canvas, look, Region(0, y, canvas.width, 1), name, aside)
            lines: list[Text] = [[" ", *species_counts(look, public.zoos[seat], pitch)]]
            lines = [*zoos[seat]] if whole else lines
            last = in_brief(look, public.moves[-1][seat]) if public.moves else []
            if len(lines) + len(last) < rows:
                lines += [[" ", *step] for step in last]
            else:
                lines.append([" ", *joined(last[:1]), *(["+"] if last[1:] else [])])
            if seat == public.roller and public.die and len(lines) + 1 < rows:
                lines.append([Span(" rolled the die", look.soft)])
            for row, line in enumerate(lines[: rows - 1], y + 1):
                canvas.write(0, row, line, look.text)
