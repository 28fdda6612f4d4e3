"""`Page`, the base class of the screens, and the screen that asks for a larger terminal."""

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
    """A token that stands for one showing of a screen.

    The app compares these to tell whether a held key or a double click began on what is showing. A
    page takes a new one when it is reused, or when its count ends or is skipped.
    """


class Page(Screen[Returned]):
    """A screen with a title bar, a body, and a footer that lists the keys.

    A page is always opaque, so that nothing of another screen, such as a hand, can show through.
    The app passes each key to `meant_by`, `skip`, `guard` and `act_in_order`, in that order, before
    Textual handles it.
    """

    HORIZONTAL_BREAKPOINTS = [(120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the footer's labels share one row of 80 cells, so keep each to a word.
        Binding("escape", "back", N_("Back")),
        Binding("question_mark,f1", "help", N_("Help")),
    ]

    # If this is true, a click in the same spot as the click that led to this page is ignored,
    # however much later it comes. The mouse has to move first.
    WARY_OF_CLICKS: ClassVar[bool] = False

    class LookChanged(Message):
        """Posted when the settings have changed, so that the app applies the matching theme."""

    def __init__(self) -> None:
        super().__init__()
        # Textual would add the breakpoints' classes only after the first layout, and then style
        # everything again, so they are added here.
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
        """The keys that work at the moment, with their footer labels translated.

        Bindings are created at import, so their labels cannot be translated until they are read.
        """
        return {
            key: active._replace(binding=replace(active.binding, description=_(label)))
            if (label := active.binding.description) and active.binding.show
            else active
            for key, active in super().active_bindings.items()
        }

    def heading(self) -> Text:
        """The text at the left of the title bar."""
        return _(self.TITLE) if self.TITLE else ""

    def status(self, room: int) -> Text:
        """The text at the right of the title bar, which has `room` cells for it."""
        return _(self.SUB_TITLE) if self.SUB_TITLE else ""

    def compose_body(self) -> ComposeResult:
        """The widgets that go between the title bar and the footer."""
        return ()

    def footer(self) -> CalmFooter:
        return CalmFooter()

    def setup_in_play(self) -> "Setup | None":
        """The set-up of the game on this page, if any, so that the guide can show its boards."""
        return None

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Vertical(id="body"):
            yield from self.compose_body()
        yield self.footer()

    def refresh_title(self) -> None:
        """Redraw the title bar, after `heading` or `status` has changed."""
        self._title_bar.refresh()

    def meant_by(self, event: events.Key) -> events.Key | None:
        """The key that the player meant, whatever their terminal and keyboard layout.

        A character from another layout is replaced only if no text box has the focus, the character
        has no binding, and the English key in its position has one. Returns None for Shift pressed
        alone.
        """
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
        """Filter a key before Textual handles it. Returns the key to handle, or None to drop it.

        `held` says that the key has been held down since an earlier screen.
        """
        return event

    @property
    def takes_typing(self) -> bool:
        """Whether letters may be on their way to a text box, so that `act_in_order` is needed."""
        return isinstance(self.focused, Input)

    async def act_in_order(self, event: events.Key) -> bool:
        """Run the action of a key such as Backspace or Enter, in order with the letters around it.

        Textual gives a letter straight to its text box, while any other key goes through the
        bindings and could be overtaken. This waits for the earlier letters to be handled, and then
        runs the action itself. Returns whether the key has been dealt with.
        """
        if event.is_printable or not (self.takes_typing and self.focused):
            return False
        # Wait for the text box to handle its messages, and then for its row of the form, which may
        # react to what is typed.
        for node in self.focused.ancestors_with_self[:2]:
            if node.call_later((caught_up := asyncio.Event()).set):
                await caught_up.wait()
        active = self.active_bindings.get(event.key)
        return bool(active and await self.app.run_action(active.binding.action, active.node))

    def skip(self, key: str | None) -> bool:
        """Skip whatever is in progress, such as a count, if this key should.

        `key` is None for a click. Returns whether anything was skipped, in which case the key or
        the click does nothing else.
        """
        return False

    def refuse_click(self, spot: Offset) -> None:
        """Tell the player, if need be, that a click was ignored because of `WARY_OF_CLICKS`."""

    def action_back(self) -> None:
        self.dismiss()

    async def action_help(self) -> None:
        await self.app.run_action("guide")


def is_too_small(size: Size) -> bool:
    return size.width < _SMALLEST.width or size.height < _SMALLEST.height


class TooSmallScreen(Screen[None]):
    """Asks for a larger terminal, and covers every other screen until there is room for them."""

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        words = _("Please make this window bigger. Draftosaurus needs {least}, and this is {size}.")
        least, size = ("{}x{}".format(*each) for each in (_SMALLEST, self.app.size))
        self.query_one(Static).update(words.format(least=least, size=size))
