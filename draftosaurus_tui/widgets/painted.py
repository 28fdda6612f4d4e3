"""The base of the board's widgets: it paints a canvas, and repaints only the cells that changed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, cast
from weakref import WeakKeyDictionary

from textual import events
from textual.dom import DOMNode
from textual.geometry import Offset, Region, Spacing
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.language import current_language
from draftosaurus_tui.storage.settings import Settings

# The home screen has nothing to click on a canvas, and starts sooner without these.
if TYPE_CHECKING:
    from draftosaurus_tui.widgets.targets import Target

Shown = TypeVar("Shown")

# What the mouse is over. Kept by screen: leaving one widget may be told after entering the next.
_hovered: WeakKeyDictionary[DOMNode, Target | None] = WeakKeyDictionary()


class Themed(Protocol):
    @property
    def look(self) -> Look: ...

    @property
    def settings(self) -> Settings: ...


def look_of(widget: Widget) -> Look:
    return cast(Themed, widget.app).look


def settings_of(widget: Widget) -> Settings:
    return cast(Themed, widget.app).settings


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
    DEFAULT_CSS = "Painted { width: 1fr; height: 1fr; }"

    @dataclass
    class Clicked(Message):
        target: Target
        # 2 for the second click of a double click.
        chain: int

    @dataclass
    class Hovered(Message):
        target: Target | None

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children)
        self._canvas: Canvas | None = None
        self._painted_for: object = None
        self._strips: dict[int, Strip] = {}

    @property
    def look(self) -> Look:
        return look_of(self)

    def paint(self, canvas: Canvas) -> None:
        """A widget that only holds others leaves its canvas blank."""

    def target_at(self, x: int, y: int) -> Target | None:
        return cast("Target | None", self._painted().target_at(x, y))

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or self._painted_for != self._conditions():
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

    def render_line(self, y: int) -> Strip:
        return self._strip(self._painted(), y)

    def render_lines(self, crop: Region) -> list[Strip]:
        if any(self.styles.gutter):
            return super().render_lines(crop)
        # With no border or padding, Textual's pass for those is skipped.
        canvas = self._painted()
        return [self._strip(canvas, y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and event.button == 1 and (target := self._under(event)):
            self.post_message(self.Clicked(target, event.chain))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.widget is self:
            self._hover(self._under(event))

    def on_leave(self) -> None:
        if not isinstance(self.app.mouse_over, Painted):
            self._hover(None)

    def _hover(self, target: Target | None) -> None:
        if self.is_attached and target != _hovered.get(self.screen):
            _hovered[self.screen] = target
            self.post_message(self.Hovered(target))

    def _under(self, event: events.MouseEvent) -> Target | None:
        spot = event.get_content_offset(self)
        return None if spot is None else self.target_at(*spot)

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)
        return self._strips[y]

    def _conditions(self) -> object:
        """All that the picture depends on, besides what the widget shows."""
        return self.size, self.look, current_language()

    def _painted(self) -> Canvas:
        conditions = self._conditions()
        if self._canvas is None or self._painted_for != conditions:
            self._canvas = Canvas(*self.size, Ink(bg=self.look.palette.page))
            self._painted_for, self._strips = conditions, {}
            if self.size:
                self.paint(self._canvas)
        return self._canvas


class Showing(Painted, Generic[Shown]):
    """A widget that depends on one value alone, and so repaints only when that changes."""

    def __init__(self, shown: Shown, *children: Widget) -> None:
        super().__init__(*children)
        self.shown = shown

    def show(self, shown: Shown) -> None:
        if shown != self.shown:
            self.shown = shown
            self.redraw()
