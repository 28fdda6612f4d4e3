"""Each player's score over the turns, as a row of bars apiece so that no colour is needed."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Ink, Span, Text
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.summary import name_bar
from rules.species import BASE_SPECIES

_HEIGHTS = " ▁▂▃▄▅▆▇█"
STEP, SEAT = "step:", "seat:"


class ChartScene(NamedTuple):
    names: tuple[str, ...]
    # By step of the replay, and then by seat.
    totals: dict[int, tuple[int, ...]]
    step: int
    seat: int


class Chart(Showing[ChartScene]):
    def paint(self, canvas: Canvas) -> None:
        scene, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        rows = min((canvas.height - 1) // len(scene.names), 8)
        pitch = max(1, (canvas.width - 2) // len(scene.totals))
        left = (canvas.width - pitch * len(scene.totals)) // 2
        top = max(1, *(total for totals in scene.totals.values() for total in totals))
        for seat, name in enumerate(scene.names):
            bar = Region(0, seat * rows, canvas.width, 1)
            title: Text = [Span("▶" if seat == scene.seat else " ", look.accent), name]
            name_bar(canvas, look, bar, title, f" {scene.totals[scene.step][seat]} pts")
            canvas.hotspot(bar, f"{SEAT}{seat}")
            for column, (step, totals) in enumerate(scene.totals.items()):
                past = step <= scene.step
                ink = Ink(look.body(BASE_SPECIES[seat])) if past else Ink(look.palette.peak)
                eighths = max(1, round(8 * (rows - 1) * totals[seat] / top))
                for level in range(rows - 1):
                    block = _HEIGHTS[max(0, min(8, eighths - 8 * level))]
                    span = Span(block * pitch, ink, f"{STEP}{step}")
                    canvas.write(left + column * pitch, bar.y + rows - 1 - level, [span])
        axis = [
            Span("▲".center(pitch, "─"), look.accent)
            if step == scene.step
            else Span("─" * pitch, look.faint, f"{STEP}{step}")
            for step in scene.totals
        ]
        canvas.write(left, rows * len(scene.names), axis)
