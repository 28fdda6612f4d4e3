"""The charts: the scores and the chances through one game, and a player's last scores."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, Picture
from draftosaurus_tui.art.text import Span, Text, width_of
from draftosaurus_tui.widgets.board.summary import name_bar
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.score.plot import Plot, seat_badge
from draftosaurus_tui.widgets.targets import ChartPoint, Seat
from draftosaurus_tui.words.looking_back.records import WIN
from draftosaurus_tui.words.looking_back.verdicts import FOR_THE_WIN
from draftosaurus_tui.words.phrases import pts

# In a lower chart, the rivals' dotted lines only hide the player's own.
_ROWS_FOR_RIVALS = 16


class ChartPicture(NamedTuple):
    names: tuple[str, ...]
    # By step of the replay, and then by seat.
    totals: dict[int, tuple[int, ...]]
    step: int
    seat: int


class ScoreChart(Showing[ChartPicture]):
    def paint(self, canvas: Canvas) -> None:
        scene, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        top = max(1, *(total for totals in scene.totals.values() for total in totals))
        plot = Plot(canvas.region.shrink((len(scene.names), 1, 1, 1)), [*scene.totals], top)
        plot.paint(canvas, look, scene.totals, scene.seat)
        for seat, name in enumerate(scene.names):
            bar, mark = Region(0, seat, canvas.width, 1), "►" if seat == scene.seat else " "
            title: Text = [Span(mark, look.accent), seat_badge(look, seat), " ", name]
            name_bar(canvas, look, bar, title, f" {pts(scene.totals[scene.step][seat])}")
            canvas.hotspot(bar, Seat(seat))
        canvas.write(1, canvas.height - 1, "─" * (canvas.width - 2), look.faint)
        canvas.write(plot.x[scene.step], canvas.height - 1, "▲", look.accent)


class ChancePicture(NamedTuple):
    title: str
    # What to write under each step.
    ticks: tuple[str, ...]
    # From 0 to 1, by step and then by seat, as far as they have been worked out.
    chances: Mapping[int, tuple[float, ...]]
    seat: int
    # That seat's marked turns, by step.
    marks: Mapping[int, str]
    step: int | None
    # In a match, the step at which the second game begins.
    divide: int | None


class ChanceChart(Showing[ChancePicture]):
    def paint(self, canvas: Canvas) -> None:
        scene, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        plot = Plot(canvas.region.shrink((1, 4, 1, 6)), range(len(scene.ticks)), 1)
        canvas.write(plot.region.x, 0, scene.title, look.strong)
        for percent in (0, 50, 100):
            canvas.right(5, plot.y(percent / 100), f"{percent}%", look.faint)
        if scene.divide:
            for y in plot.region.line_range:
                canvas.write(plot.x[scene.divide] - 1, y, "│", look.faint)
        plot.paint(
            canvas, look, scene.chances, scene.seat, rivals=canvas.height >= _ROWS_FOR_RIVALS
        )
        self._ticks(canvas, plot)
        for step, mark in scene.marks.items():
            if step in scene.chances:
                # Just over the line, or under it where it is at the top.
                y = plot.y(scene.chances[step][scene.seat])
                y += -1 if y > plot.region.y else 1
                colour = look.palette.good if mark == FOR_THE_WIN else look.palette.bad
                ink = look.lit if step == scene.step else look.badge(colour)
                canvas.write(plot.x[step], y, [Span(mark, ink, ChartPoint(step))])

    def _ticks(self, canvas: Canvas, plot: Plot) -> None:
        """As many as there is room for: the chosen turn's first, and then from the end."""
        scene, look, y = self.shown, self.look, canvas.height - 1
        ticks = [(plot.x[step], Span(tick, look.faint)) for step, tick in enumerate(scene.ticks)]
        if scene.step is not None:
            ticks.append((plot.x[scene.step] - 1, Span(f"►{scene.ticks[scene.step]}◄", look.lit)))
        taken: set[int] = set()
        for start, tick in reversed(ticks):
            x = min(start, canvas.width - width_of([tick]))
            if taken.isdisjoint(range(x - 1, x + width_of([tick]) + 1)):
                taken.update(range(x, canvas.write(x, y, [tick])))


class Scored(NamedTuple):
    total: int
    won: bool


class RecentScores(Showing[tuple[Scored, ...]]):
    """Bars, as many as fit, from the oldest to the latest. It is given the latest first."""

    def paint(self, canvas: Canvas) -> None:
        if not self.shown:
            return
        look = self.look
        step = 1 + max(2, *(len(str(each.total)) for each in self.shown))
        scores = self.shown[: canvas.width // step][::-1]
        top, rows = max([1, *(each.total for each in scores)]), canvas.height - 2
        for index, (total, won) in enumerate(scores):
            column = Region(1 + index * step, 0, step - 1, canvas.height)
            colour = look.palette.accent if won else look.palette.faint
            pixels = max(1, round(2 * rows * total / top))
            bar = [[colour if y < pixels else None] * column.width for y in range(2 * rows)]
            canvas.draw(column.x, 1, Picture.of(bar[::-1]))
            if won:
                canvas.centre(rows - (pixels + 1) // 2, WIN, look.accent, column)
            canvas.right(column.right, rows + 1, str(total), look.strong if won else look.soft)
