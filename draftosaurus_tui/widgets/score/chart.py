"""The charts: the scores and chances of winning through one game, and a player's recent scores."""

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

# A chart of chances that has fewer rows than this leaves out the rivals' dotted lines, because they
# would only hide the player's own line.
_ROWS_FOR_RIVALS = 16


class ChartPicture(NamedTuple):
    """The values that a `ScoreChart` is painted from. `step` and `seat` are the chosen ones."""

    names: tuple[str, ...]
    # The totals are keyed by step of the replay, and each entry has a total for every seat.
    totals: dict[int, tuple[int, ...]]
    step: int
    seat: int


class ScoreChart(Showing[ChartPicture]):
    """A line chart of every player's total through a replay, under their names and totals."""

    def paint(self, canvas: Canvas) -> None:
        shown, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        top = max(1, *(total for totals in shown.totals.values() for total in totals))
        plot = Plot(canvas.region.shrink((len(shown.names), 1, 1, 1)), [*shown.totals], top)
        plot.paint(canvas, look, shown.totals, shown.seat)
        for seat, name in enumerate(shown.names):
            bar, mark = Region(0, seat, canvas.width, 1), "►" if seat == shown.seat else " "
            title: Text = [Span(mark, look.accent), seat_badge(look, seat), " ", name]
            name_bar(canvas, look, bar, title, f" {pts(shown.totals[shown.step][seat])}")
            canvas.hotspot(bar, Seat(seat))
        canvas.write(1, canvas.height - 1, "─" * (canvas.width - 2), look.faint)
        canvas.write(plot.x[shown.step], canvas.height - 1, "▲", look.accent)


class ChancePicture(NamedTuple):
    """The values that a `ChanceChart` is painted from. `step` and `seat` are the chosen ones."""

    title: str
    # Each step has a label, which is written under the chart.
    ticks: tuple[str, ...]
    # The chances of winning, from 0 to 1, are keyed by step, and each entry has a chance for every
    # seat. Steps that have not been worked out yet are missing.
    chances: Mapping[int, tuple[float, ...]]
    seat: int
    # This maps each step at which the review marked the chosen seat's move to the mark, such as
    # "!".
    marks: Mapping[int, str]
    step: int | None
    # In a match, this is the step at which the second game begins.
    divide: int | None


class ChanceChart(Showing[ChancePicture]):
    """A line chart of the players' chances of winning, turn by turn, with the review's marks."""

    def paint(self, canvas: Canvas) -> None:
        shown, look = self.shown, self.look
        canvas.fill(canvas.region, look.palette.panel)
        plot = Plot(canvas.region.shrink((1, 4, 1, 6)), range(len(shown.ticks)), 1)
        canvas.write(plot.region.x, 0, shown.title, look.strong)
        for percent in (0, 50, 100):
            canvas.right(5, plot.y(percent / 100), f"{percent}%", look.faint)
        if shown.divide:
            for y in plot.region.line_range:
                canvas.write(plot.x[shown.divide] - 1, y, "│", look.faint)
        plot.paint(
            canvas, look, shown.chances, shown.seat, rivals=canvas.height >= _ROWS_FOR_RIVALS
        )
        self._ticks(canvas, plot)
        for step, mark in shown.marks.items():
            if step in shown.chances:
                # The mark goes just above the line, or just below it if the line is at the top of
                # the chart.
                y = plot.y(shown.chances[step][shown.seat])
                y += -1 if y > plot.region.y else 1
                colour = look.palette.good if mark == FOR_THE_WIN else look.palette.bad
                ink = look.lit if step == shown.step else look.badge(colour)
                canvas.write(plot.x[step], y, [Span(mark, ink, ChartPoint(step))])

    def _ticks(self, canvas: Canvas, plot: Plot) -> None:
        """Write as many of the steps' labels under the chart as fit without touching.

        The chosen step's label is placed first, and then the others from right to left.
        """
        shown, look, y = self.shown, self.look, canvas.height - 1
        ticks = [(plot.x[step], Span(tick, look.faint)) for step, tick in enumerate(shown.ticks)]
        if shown.step is not None:
            ticks.append((plot.x[shown.step] - 1, Span(f"►{shown.ticks[shown.step]}◄", look.lit)))
        taken: set[int] = set()
        for start, tick in reversed(ticks):
            x = min(start, canvas.width - width_of([tick]))
            if taken.isdisjoint(range(x - 1, x + width_of([tick]) + 1)):
                taken.update(range(x, canvas.write(x, y, [tick])))


class Scored(NamedTuple):
    """One player's total in one game, and whether they won it."""

    total: int
    won: bool


class RecentScores(Showing[tuple[Scored, ...]]):
    """A bar chart of a player's most recent scores, as many as fit, with the wins marked.

    The scores are given with the latest first, but are drawn with the latest on the right.
    """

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
