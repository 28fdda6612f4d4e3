"""Each player's score over the turns, as a row of bars apiece so that no colour is needed."""

from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Ink, Span, Text
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.summary import name_bar
from draftosaurus_tui.words.names import pts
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
        # Where each step's bar begins, spread as evenly as whole cells allow.
        edges = [
            1 + (canvas.width - 2) * n // len(scene.totals) for n in range(len(scene.totals) + 1)
        ]
        columns = dict(zip(scene.totals, pairwise(edges), strict=True))
        top = max(1, *(total for totals in scene.totals.values() for total in totals))
        for seat, name in enumerate(scene.names):
            bar = Region(0, seat * rows, canvas.width, 1)
            title: Text = [Span("▶" if seat == scene.seat else " ", look.accent), name]
            name_bar(canvas, look, bar, title, f" {pts(scene.totals[scene.step][seat])}")
            canvas.hotspot(bar, f"{SEAT}{seat}")
            for step, (left, right) in columns.items():
                ink = Ink(
                    look.body(BASE_SPECIES[seat]) if step <= scene.step else look.palette.peak
                )
                eighths = max(1, round(8 * (rows - 1) * scene.totals[step][seat] / top))
                for level in range(rows - 1):
                    block = _HEIGHTS[max(0, min(8, eighths - 8 * level))] * (right - left)
                    canvas.write(
                        left, bar.y + rows - 1 - level, [Span(block, ink, f"{STEP}{step}")]
                    )
        axis = rows * len(scene.names)
        canvas.write(1, axis, "─" * (canvas.width - 2), look.faint)
        canvas.write(columns[scene.step][0], axis, "▲", look.accent)
