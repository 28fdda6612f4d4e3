"""The base of every widget: it paints a canvas, and repaints only the cells that changed."""

from collections.abc import Callable, Mapping
from typing import Generic, Protocol, TypeVar, cast

from textual.geometry import Offset, Region, Size, Spacing
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.strip import Strip
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink

Shown = TypeVar("Shown")
Regions = dict[Widget, Region]


class Themed(Protocol):
    @property
    def look(self) -> Look: ...


def arrangement(regions: Mapping[Widget, Region]) -> DockArrangeResult:
    """Children exactly where they are wanted, later ones on top; the rest are hidden.

    A zoo fills 80x24 to the last cell, so its layout is arithmetic rather than a stylesheet.
    """
    placements = [
        WidgetPlacement(region, Offset(), Spacing(), widget, order)
        for order, (widget, region) in enumerate(regions.items())
    ]
    return DockArrangeResult(placements, set(regions), Spacing())


class Painted(Widget):
    ALLOW_SELECT = False

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children)
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    @property
    def look(self) -> Look:
        return cast(Themed, self.app).look

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def command_at(self, screen_x: int, screen_y: int) -> str | None:
        return self._painted().command_at(screen_x - self.region.x, screen_y - self.region.y)

    def forget(self) -> None:
        """Paint afresh when next drawn."""
        self._canvas = None

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or (old.width, old.height) != self.size:
            self.refresh()
            return
        strips, changed = self._strips, []
        for y, (was, now) in enumerate(zip(old.rows, self._painted().rows, strict=True)):
            if was != now:
                strips.pop(y, None)
                # A cell to spare each side, in case a wide letter straddles the edge.
                differing = [x for x, cell in enumerate(now) if cell != was[x]]
                changed.append(Region(differing[0] - 1, y, differing[-1] - differing[0] + 3, 1))
        self._strips = strips
        if changed:
            self.refresh(*(region.intersection(old.region) for region in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # No border, padding or tint is ever styled, so Textual's pass for those is skipped.
        canvas = self._painted()
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = (
                    canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)
                )
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def _painted(self) -> Canvas:
        size: Size = self.size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != size:
            self._canvas, self._strips = Canvas(*size, Ink(bg=self.look.palette.page)), {}
            if size:
                self.paint(self._canvas)
        return self._canvas


class Panel(Painted):
    """A widget that its screen paints."""

    def __init__(self, painter: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._painter = painter

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas)


class Showing(Painted, Generic[Shown]):
    """A widget that depends on one value alone, and so repaints only when that changes."""

    def __init__(self, shown: Shown, *children: Widget) -> None:
        super().__init__(*children)
        self.shown = shown

    def show(self, shown: Shown) -> None:
        if shown != self.shown:
            self.shown = shown
            self.redraw()
