"""What every screen shares: a title bar, a body, and a footer that lists the keys."""

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Offset, Size
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input, Static

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.keyboard import unshifted_key
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.widgets.bars import CalmFooter, TitleBar
from draftosaurus_tui.widgets.painted import look_of, settings_of

if TYPE_CHECKING:
    from rules.setup import Setup

_SMALLEST = Size(80, 24)

Returned = TypeVar("Returned")

# tmux sends the keypad's Enter as a line feed, and Windows sends Shift alone as ctrl+@.
_LINE_FEED, _SHIFT = "ctrl+j", "ctrl+@"


class Appearance:
    """One showing of a screen, which the guards on held keys and double clicks go by."""


class Page(Screen[Returned]):
    """Always opaque, so that nothing of another screen can show through it."""

    HORIZONTAL_BREAKPOINTS = [(120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the footer's labels share one row of 80 cells, so keep each to a word.
        Binding("escape", "back", N_("Back")),
        Binding("question_mark,f1", "help", N_("Help")),
    ]

    # Whether a click does nothing in the spot of the click that led here, however late it comes.
    WARY_OF_CLICKS: ClassVar[bool] = False

    class LookChanged(Message):
        """The settings now ask for another theme."""

    def __init__(self) -> None:
        super().__init__()
        # Left to Textual, these come after the first layout, and everything is styled again.
        breakpoints = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for room, along in zip(self.app.size, breakpoints, strict=True):
            self.add_class(*(name for least, name in along if room >= least), update=False)
        self.appearance = Appearance()
        self._title_bar = TitleBar(self.heading, self.status)

    @property
    def look(self) -> Look:
        return look_of(self)

    @property
    def settings(self) -> Settings:
        return settings_of(self)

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
        return _(self.TITLE) if self.TITLE else ""

    def status(self, room: int) -> Text:
        """The far end of the title bar, in at most so many cells."""
        return _(self.SUB_TITLE) if self.SUB_TITLE else ""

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

    def show_title(self) -> None:
        self._title_bar.refresh()

    def meant_by(self, event: events.Key) -> events.Key | None:
        """The key that the player meant, on any keyboard; or `None` if it was no key."""
        if event.key == _SHIFT:
            return None
        if event.key == _LINE_FEED:
            event = events.Key("enter", "\r")
        elif (key := unshifted_key(event)) != event.key and not isinstance(self.focused, Input):
            bound = self.active_bindings
            if key in bound and event.key not in bound:
                event = events.Key(key, None)
        return event

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        """The key for Textual to handle, if any. `held` is for the key that opened the screen."""
        return event

    @property
    def takes_typing(self) -> bool:
        return isinstance(self.focused, Input)

    async def act_in_order(self, event: events.Key) -> bool:
        """Act on a key such as Backspace or Enter, between the letters typed before and after it.

        Textual gives a letter straight to its box, while any other key goes the long way round.
        """
        if event.is_printable or not (self.takes_typing and self.focused):
            return False
        # The box, and then its row, which may follow what is typed.
        for node in self.focused.ancestors_with_self[:2]:
            if node.call_later((caught_up := asyncio.Event()).set):
                await caught_up.wait()
        active = self.active_bindings.get(event.key)
        return bool(active and await self.app.run_action(active.binding.action, active.node))

    def skip(self, key: str | None) -> bool:
        """Cut short whatever this key, or with none a click, cuts short. Returns whether it did."""
        return False

    def refuse_click(self, spot: Offset) -> None:
        """Answer a click that was dropped because the page is `WARY_OF_CLICKS`."""

    def action_back(self) -> None:
        self.dismiss()

    async def action_help(self) -> None:
        await self.app.run_action("guide")


def is_too_small(size: Size) -> bool:
    return size.width < _SMALLEST.width or size.height < _SMALLEST.height


class TooSmallScreen(Screen[None]):
    """It covers every other screen while the terminal is too small for them."""

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        words = _("Please make this window bigger. Draftosaurus needs {least}, and this is {size}.")
        least, size = ("{}x{}".format(*each) for each in (_SMALLEST, self.app.size))
        self.query_one(Static).update(words.format(least=least, size=size))
