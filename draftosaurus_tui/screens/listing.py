"""A page with a list that may be longer than the screen."""

from textual import events
from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.screens.page import Page
from rules.species import Species

_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}


class ListPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0

    def count(self) -> int:
        raise NotImplementedError

    def paint_row(self, canvas: Canvas, row: Region, index: int) -> None:
        raise NotImplementedError

    def paint_rows(self, canvas: Canvas, region: Region) -> None:
        """The screenful of rows that the cursor is in."""
        look, first = self.look, self.cursor - self.cursor % region.height
        for y, index in zip(region.line_range, range(first, self.count()), strict=False):
            row = Region(region.x, y, region.width, 1)
            canvas.hotspot(row, f"row:{index}")
            if index == self.cursor:
                canvas.fill(row, look.palette.bar)
                canvas.write(row.x, y, "▶", look.accent)
            self.paint_row(canvas, row.shrink((0, 2, 0, 2)), index)
        for more, y, sign, to in (
            (first > 0, region.y, "▲", first - 1),
            (first + region.height < self.count(), region.bottom - 1, "▼", first + region.height),
        ):
            if more:
                canvas.write(region.right - 1, y, sign, look.accent)
                canvas.hotspot(Region(region.right - 2, y, 2, 1), f"row:{to}")

    def paint_nothing(self, canvas: Canvas, region: Region, words: str) -> None:
        picture = sprite(self.look, Species.BRACHIOSAURUS, Scale.LARGE)
        y = region.y + (region.height - picture.height - 2) // 2
        if self.look.sprites:
            canvas.draw(region.x + (region.width - picture.width) // 2, y, picture)
        canvas.centre(y + picture.height + 1, words, self.look.text, region)

    def press(self, key: str) -> None:
        command, _, number = key.partition(":")
        wanted = int(number) if command == "row" else self.cursor + _MOVES.get(key, 0)
        self.cursor = max(0, min(wanted, self.count() - 1))

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.host.press("down")

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.host.press("up")
