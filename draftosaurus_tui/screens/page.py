"""What every screen shares: a title bar, a body, and a footer that lists the keys."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Input

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.keyboard import plain_key
from draftosaurus_tui.widgets.bars import CalmFooter, TitleBar

if TYPE_CHECKING:
    from draftosaurus_tui.app import Draftosaurus
    from rules.setup import Setup

Result = TypeVar("Result")

# tmux sends the keypad's Enter as a line feed, and Windows sends Shift alone as ctrl+@.
_LINE_FEED, _SHIFT = "ctrl+j", "ctrl+@"


class Page(Screen[Result]):
    """Always opaque and made anew, so that nothing of another screen can show through it."""

    HORIZONTAL_BREAKPOINTS = [(120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the footer's labels share one row of 80 cells, so keep each to a word.
        Binding("escape", "back", N_("Back")),
        Binding("question_mark,f1", "help", N_("Help")),
    ]

    app: "Draftosaurus"

    def __init__(self) -> None:
        super().__init__()
        self._title_bar = TitleBar(self.heading, self.status)

    @property
    def look(self) -> Look:
        return self.app.look

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Bindings are made at import, so their labels are translated as the footer reads them."""
        return {
            key: active._replace(binding=replace(active.binding, description=_(label)))
            if (label := active.binding.description) and active.binding.show
            else active
            for key, active in super().active_bindings.items()
        }

    def heading(self) -> Text:
        return ""

    def status(self, room: int) -> Text:
        """The far end of the title bar, in at most so many cells."""
        return ""

    def compose_body(self) -> ComposeResult:
        return ()

    def footer(self) -> CalmFooter:
        return CalmFooter()

    def setup_in_play(self) -> "Setup | None":
        """The boards that the guide should open at."""
        return None

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Vertical(id="body"):
            yield from self.compose_body()
        yield self.footer()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A new theme reaches covered screens too, so applying the styles again would only be slow.
        event.refresh_styles = False

    def show_title(self) -> None:
        self._title_bar.refresh()

    async def hear(self, event: events.Key) -> events.Key | None:
        """The key as Textual should handle it, or `None` if there is no more to do."""
        if event.key == _SHIFT:
            return None
        if event.key == _LINE_FEED:
            event = events.Key("enter", "\r")
        elif (key := plain_key(event)) != event.key and not isinstance(self.focused, Input):
            bound = self.active_bindings
            if key in bound and event.key not in bound:
                event = events.Key(key, None)
        held = self.app.repeats.is_held_enter(event, self)
        return await self.take(event, held=held)

    async def take(self, event: events.Key, *, held: bool) -> events.Key | None:
        """A screen's chance to guard its keys. `held` is for the Enter that opened it."""
        return event

    def action_back(self) -> None:
        self.dismiss()

    def action_help(self) -> None:
        from draftosaurus_tui.screens.guide.guide import GuideScreen

        self.app.push_screen(GuideScreen(self.setup_in_play()))
