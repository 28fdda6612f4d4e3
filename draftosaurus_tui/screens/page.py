"""What every screen shares: a centred frame, a header, a line on what to do, and the keys."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import ClassVar, Protocol, cast

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Text, clipped, spans, wrapped
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.widgets.controls import Key, footer
from draftosaurus_tui.widgets.painted import Painted, Panel, Regions, Themed, arrangement

Action = Callable[[], object]

SMALLEST = Size(80, 24)
# From each size of terminal up, the most that the frame grows to.
_FRAMES = {Size(140, 42): Size(150, 46), Size(120, 30): Size(132, 38), SMALLEST: Size(100, 30)}
_ANIMATION_SECONDS = 1.1


class Host(Themed, Protocol):
    """What a screen may ask of the app."""

    notice: str | None

    @property
    def settings(self) -> Settings: ...
    def show(self, page: "Page") -> None: ...
    def open(self, page: "Page") -> None: ...
    def close(self) -> None: ...
    def when_on_top(self, page: "Page", action: Action) -> None: ...
    def tell(self, notice: str | None) -> None: ...
    def press(self, key: str) -> None: ...
    def soon(self, action: Action) -> None: ...
    def change_settings(self, settings: Settings) -> None: ...
    def leave(self) -> None: ...


def frame_in(size: Size) -> Region | None:
    """The part of the terminal that is drawn in, or `None` if it is too small."""
    for least, most in _FRAMES.items():
        if size.width >= least.width and size.height >= least.height:
            width, height = min(size.width, most.width), min(size.height, most.height)
            return Region((size.width - width) // 2, (size.height - height) // 2, width, height)
    return None


class Page(Screen[None]):
    """A plain, opaque screen, made anew each time, so nothing of another can show through it.

    Keys and clicks both arrive at `press`, and only while this is the screen on top.
    """

    DEFAULT_CSS = "Page { overflow: hidden hidden; }"
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    # Whether letters reach `press` as typed, rather than in lower case.
    TAKES_TEXT: ClassVar[bool] = False
    # Whether the page is itself a question, so that quitting from it does not ask another.
    ASKS: ClassVar[bool] = False
    # Whether Enter does something here that cannot be undone.
    ENTER_COMMITS: ClassVar[bool] = False

    def __init__(self, *parts: Painted) -> None:
        super().__init__()
        self._sheet = Panel(self._paint_sheet)
        self._banner = Panel(self._paint_notice)
        self._parts = parts
        self._clicked = False
        self._hovered: str | None = None
        self._animation: Timer | None = None
        # How far the opening animation has got, from 0 to 1.
        self.progress = 1.0

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def look(self) -> Look:
        return self.host.look

    def heading(self) -> Text:
        return ""

    def status(self, room: int) -> Text:
        """The far end of the header."""
        return ""

    def prompt(self) -> Text:
        """What to do next, in one line."""
        return ""

    def controls(self) -> Sequence[Key]:
        return ()

    def paint(self, canvas: Canvas, body: Region) -> None:
        """Paint between the header and the prompt."""

    def regions(self, body: Region) -> Regions:
        """Where the page's own widgets lie in the body."""
        return {}

    def press(self, key: str) -> None:
        """Act on a key, or on the command of a click."""

    def paste(self, text: str) -> None:
        """Take pasted text. It never counts as keys."""

    def hover(self, command: str | None) -> None:
        """The mouse has come to rest where a click would give this command."""

    def update(self) -> None:
        """Show the page's widgets what they should show now."""

    def before_quitting(self, then: Action) -> None:
        then()

    def redraw(self, *, layout: bool = False) -> None:
        self.update()
        self._sheet.redraw()
        if layout:
            self._banner.forget()
            self.refresh(layout=True)

    def play_animation(self) -> None:
        """Run `progress` from 0 to 1. Keys work throughout."""
        if not self.host.settings.animations:
            return
        start, self.progress = monotonic(), 0.0

        def frame() -> None:
            self.progress = min(1.0, (monotonic() - start) / _ANIMATION_SECONDS)
            if self.progress == 1 and self._animation:
                self._animation.stop()
            self.redraw()

        self._animation = self.set_interval(1 / 30, frame)

    def compose(self) -> ComposeResult:
        return (self._sheet, *self._parts, self._banner)

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        frame = frame_in(size)
        if not frame:
            return arrangement({self._sheet: size.region})
        regions: Regions = {self._sheet: frame, **self.regions(_body_of(frame))}
        if self.host.notice:
            rows = min(len(wrapped(spans(self.host.notice), frame.width - 4)), 4)
            regions[self._banner] = Region(frame.x, frame.bottom - rows - 1, frame.width, rows)
        return arrangement({widget: area for widget, area in regions.items() if widget.is_attached})

    def render_lines(self, crop: Region) -> list[Strip]:
        return [Strip.blank(crop.width, Style(bgcolor=self.look.palette.page))] * crop.height

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # No style ever changes, and applying them again is a tenth of the time to show a hand.
        event.refresh_styles = False

    def _screen_resized(self, size: Size) -> None:
        # Textual tells a new screen the size that it was just drawn at, and would draw it again.
        if size != self.outer_size:
            super()._screen_resized(size)

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """No toasts and no tooltips: either could outlive the hand that it spoke of."""

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click must not act on the screen that the first half opened.
        self._clicked = self._clicked or event.chain == 1
        command = self._command_under(event)
        if command and event.button == 1 and self._clicked and self.app.screen is self:
            self.host.press(command)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        command = self._command_under(event)
        if command != self._hovered and self.app.screen is self:
            self._hovered = command
            self.hover(command)
            self.redraw()

    def _command_under(self, event: events.MouseEvent) -> str | None:
        widget = event.widget
        if isinstance(widget, Painted) and widget.is_attached:
            return widget.command_at(event.screen_x, event.screen_y)
        return None

    def _paint_sheet(self, canvas: Canvas) -> None:
        look = self.look
        if not frame_in(Size(canvas.width, canvas.height)):
            words = (
                f"Please make this window bigger. Draftosaurus needs"
                f" {SMALLEST.width}x{SMALLEST.height}, and this is {canvas.width}x{canvas.height}."
            )
            middle = canvas.region.shrink((max(0, canvas.height // 2 - 2), 0, 0, 0))
            canvas.paragraph(middle, words, look.strong, centred=True)
            return
        self.paint(canvas, _body_of(canvas.region))
        canvas.fill(Region(0, 0, canvas.width, 1), look.palette.bar)
        end = canvas.write(1, 0, self.heading(), look.strong)
        room = canvas.width - end - 3
        canvas.right(canvas.width - 1, 0, clipped(spans(self.status(room), look.text), room))
        canvas.centre(canvas.height - 2, self.prompt(), look.strong)
        footer(canvas, look, [*self.controls(), *self.help_key()])

    def help_key(self) -> Sequence[Key]:
        return [Key("?", "help")]

    def _paint_notice(self, canvas: Canvas) -> None:
        ink = self.look.badge(self.look.palette.bad)
        for y, line in enumerate(wrapped(spans(self.host.notice or ""), canvas.width - 4)):
            words = "".join(span.words for span in line)
            canvas.write(0, y, " " * canvas.width, ink)
            canvas.write(0, y, f"{' ' if y else '!'} {words}", ink)


def _body_of(frame: Region) -> Region:
    return frame.shrink((1, 0, 2, 0))
