"""The base classes for widgets that paint on a canvas, and refresh only the cells that change."""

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

# The targets are imported only for type checking, because the home screen has nothing to click on a
# canvas and starts sooner without them.
if TYPE_CHECKING:
    from draftosaurus_tui.widgets.targets import Target

Shown = TypeVar("Shown")

# This holds the target that the mouse is over. It is stored for each screen and not for each
# widget, because the event for leaving one widget may arrive after the event for entering the next.
_hovered: WeakKeyDictionary[DOMNode, Target | None] = WeakKeyDictionary()


class Themed(Protocol):
    """What the widgets need from the app, whose own class they do not import."""

    @property
    def look(self) -> Look: ...

    @property
    def settings(self) -> Settings: ...


def look_of(widget: Widget) -> Look:
    return cast(Themed, widget.app).look


def settings_of(widget: Widget) -> Settings:
    return cast(Themed, widget.app).settings


def arrangement(regions: Mapping[Widget, Region]) -> DockArrangeResult:
    """A result for `Widget.arrange` that puts each child in exactly the region given.

    Later children lie on top of earlier ones, and a child that is left out is hidden. Layouts are
    calculated like this, and not by a stylesheet, because a zoo fills an 80x24 terminal to the last
    cell.
    """
    placements = [
        WidgetPlacement(region, Offset(), Spacing(), widget, order)
        for order, (widget, region) in enumerate(regions.items())
    ]
    return DockArrangeResult(placements, set(regions), Spacing())


class Painted(Widget):
    """A widget that draws itself on a `Canvas`, and reports the mouse on the canvas's hotspots.

    A subclass overrides `paint`, and calls `redraw` when what it shows has changed. The canvas is
    also painted afresh if the size, the look or the language has changed.
    """

    ALLOW_SELECT = False
    DEFAULT_CSS = "Painted { width: 1fr; height: 1fr; }"

    @dataclass
    class Clicked(Message):
        """Posted when a hotspot is clicked with the left button."""

        target: Target
        # This is 1 for a single click, and 2 for the second click of a double click.
        chain: int

    @dataclass
    class Hovered(Message):
        """Posted when the mouse moves to another target, or to none."""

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
        """Draw the widget on a blank canvas. A widget that only holds others draws nothing."""

    def target_at(self, x: int, y: int) -> Target | None:
        return cast("Target | None", self._painted().target_at(x, y))

    def redraw(self) -> None:
        """Paint the canvas again, and refresh only the stretch of each row that has changed."""
        old, self._canvas = self._canvas, None
        if old is None or self._painted_for != self._conditions():
            self.refresh()
            return
        strips, changed = self._strips, []
        for y, (was, now) in enumerate(zip(old.rows, self._painted().rows, strict=True)):
            if was != now:
                strips.pop(y, None)
                # One more cell is refreshed on each side, in case a wide letter straddles the edge
                # of the change.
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
        # The widget has no border or padding, so Textual's pass that draws them is skipped.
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
        """Everything that the canvas depends on, apart from the value that is shown."""
        return self.size, self.look, current_language()

    def _painted(self) -> Canvas:
        """The canvas, which is painted first if it is missing or out of date."""
        conditions = self._conditions()
        if self._canvas is None or self._painted_for != conditions:
            self._canvas = Canvas(*self.size, Ink(bg=self.look.palette.page))
            self._painted_for, self._strips = conditions, {}
            if self.size:
                self.paint(self._canvas)
        return self._canvas


class Showing(Painted, Generic[Shown]):
    """A painted widget that displays one value, `shown`, and repaints when that value changes."""

    def __init__(self, shown: Shown, *children: Widget) -> None:
        super().__init__(*children)
        self.shown = shown

    def show(self, shown: Shown) -> None:
        if shown != self.shown:
            self.shown = shown
            self.redraw()
