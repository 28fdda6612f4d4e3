"""The Textual app: it hands each key to the page on top, and changes pages when asked."""

import asyncio
import gc
import re
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic
from typing import cast

from rich.console import RenderableType
from textual import events
from textual.app import App

from draftosaurus_tui.art.look import Look, look_for
from draftosaurus_tui.art.palette import Depth
from draftosaurus_tui.routes import Routes
from draftosaurus_tui.screens.page import Action, Page, frame_in
from draftosaurus_tui.storage.settings import Settings, settings_file

# The longest that a keyboard waits before it repeats a held key.
_REPEAT_SECONDS = 0.7
_MODIFIER = re.compile(r"(.*\+)?((left|right|iso)_\w+|\w+_lock)")
_DEPTHS: dict[str | None, Depth] = {"truecolor": "truecolor", "256": "256"}


@cache
def _spare_imports_from_sweeps(modules: int) -> None:
    """Modules live for ever, and the collector would stall a key for 70 ms going through them."""
    gc.freeze()


class Draftosaurus(App[None], inherit_bindings=False):
    TITLE = "Draftosaurus"
    # The palette could save a screenshot of a hand.
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        home: Path,
        start: Callable[[Routes], None] = Routes.home,
        depth: Depth | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        self.routes = Routes(self, home)
        self._start = start
        self._settings = settings_file(home)
        self._depth: Depth = depth or _DEPTHS.get(self.console.color_system, "16")
        self._deferred: tuple[Page, Action] | None = None
        self._entered_at: float | None = None
        self.notice = self._settings.problem
        self.failure: Exception | None = None

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def look(self) -> Look:
        depth = "none" if self.no_color else self._depth
        return look_for(depth, self.settings.dark, self.settings.sprites)

    @property
    def page(self) -> Page | None:
        top = self.screen_stack[-1:]
        return top[0] if top and isinstance(top[0], Page) else None

    def on_mount(self) -> None:
        # Windows has no such handlers, and a closed terminal needs none: the game is on disk.
        with suppress(NotImplementedError, RuntimeError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)
            asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self.exit)
        self._start(self.routes)

    def on_unmount(self) -> None:
        self.routes.close()

    async def on_event(self, event: events.Event) -> None:
        # Keys are handled here, in the order typed, so none is lost or reaches a stale page.
        if isinstance(event, events.Key):
            printable = event.character if event.is_printable else None
            # Some terminals report Shift and its like as keys of their own.
            if printable or not _MODIFIER.fullmatch(event.key):
                self.press(printable if printable and event.key != "space" else event.key)
        elif isinstance(event, events.Paste):
            if self.page:
                self.page.paste(event.text)
                self.page.redraw()
        else:
            await super().on_event(event)

    def press(self, key: str) -> None:
        page = self.page
        if key in ("ctrl+q", "ctrl+c"):
            self.leave()
        elif page and frame_in(self.size) and not self._exit and not self._is_held(key, page):
            self.tell(None)
            if key in ("?", "f1"):
                if page.help_key():
                    self.routes.guide()
            else:
                page.press(key if page.TAKES_TEXT or len(key) > 1 else key.lower())
            if page is self.page:
                page.redraw()
            self._entered_at = monotonic() if key == "enter" and page is not self.page else None

    def _is_held(self, key: str, page: Page) -> bool:
        """Whether this Enter is the one that opened the page from a menu, still repeating."""
        if key != "enter" or self._entered_at is None or not page.ENTER_COMMITS:
            return False
        since, self._entered_at = monotonic() - self._entered_at, monotonic()
        return since < _REPEAT_SECONDS

    def show(self, page: Page) -> None:
        _spare_imports_from_sweeps(len(sys.modules))
        if self.page:
            self.switch_screen(page)
        else:
            self.push_screen(page)

    def open(self, page: Page) -> None:
        self.push_screen(page)

    def close(self) -> None:
        self.pop_screen()
        if self.page:
            self.page.redraw(layout=True)
        if self._deferred:
            self.when_on_top(*self._deferred)

    def when_on_top(self, page: Page, action: Action) -> None:
        """Act now, or when whatever has been opened over the page is closed."""
        self._deferred = None if page is self.page else (page, action)
        if page is self.page:
            action()

    def tell(self, notice: str | None) -> None:
        """Say something above the keys, until the next one is pressed."""
        if notice != self.notice:
            self.notice = notice
            if self.page:
                self.page.redraw(layout=True)

    def soon(self, action: Action) -> None:
        """Act on the app's own thread. Any thread may ask."""
        self.post_message(events.Callback(cast(Callable[[], None], action)))

    def change_settings(self, settings: Settings) -> None:
        self.tell(self._settings.remember(settings))

    def leave(self) -> None:
        """Quit, once any page with something to lose has asked."""
        pages = [screen for screen in self.screen_stack if isinstance(screen, Page)]
        if pages and frame_in(self.size) and not pages[-1].ASKS:
            pages[0].before_quitting(self.exit)
        else:
            self.exit()

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report would print local variables, and with them the hands.
        self.failure = self.failure or error
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        self.failure = self.failure or RuntimeError("Textual's terminal driver gave up")
        super().panic()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()
