"""A player's last scores, as bars from the oldest to the latest."""

from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, Picture
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.words.records import WIN


class Scored(NamedTuple):
    total: int
    won: bool


class RecentScores(Showing[tuple[Scored, ...]]):
    """It is given the latest first, and shows as many as fit."""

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
