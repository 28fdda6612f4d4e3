"""What the app must do otherwise than Textual: suspending, changing screen, ending and crashing."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, ClassVar

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.scrollbar import ScrollBar, ScrollBarRender

from draftosaurus_tui.terminal import HUNG_UP, stop_until_fg, watch_for_the_end
from draftosaurus_tui.terminal.driver import TerminalDriver


class _WholeCells(ScrollBarRender):
    """The Windows console's font has no eighth blocks."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]
    HORIZONTAL_BARS: ClassVar[list[str]] = [" "]


def _forget_old_widgets(_screen: object) -> None:
    """Textual caches this method by its `self`, and so keeps a thousand dead widgets' pictures."""
    StylesCache.get_inner_outer.cache_clear()


class TerminalApp(App[None]):
    # The palette could save a screenshot of a hand.
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        ScrollBar.renderer = _WholeCells
        # The unexpected error that ended the app, which is for a log and never for the screen.
        self.failure: Exception | None = None
        self._back_at = -inf
        self._drawn: Screen[Any] | None = None

    def hide_hand(self) -> None:
        """Whoever brings the app back may not be the one who left it."""

    def retry_saves(self) -> None:
        """The process is about to end, with no time for more."""

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, _forget_old_widgets)
        if sys.platform != "win32" and not self.is_headless:
            on_signal = asyncio.get_running_loop().add_signal_handler
            watch_for_the_end(self.exit, self._hang_up, on_signal)
            # In place of Textual's handlers, which neither stop the whole job nor draw again.
            on_signal(signal.SIGTSTP, self._step_away, self._stopper(whole_job=False))
            on_signal(signal.SIGCONT, self._step_away, lambda: None)

    def action_suspend_process(self) -> None:
        self._step_away(self._stopper(whole_job=True))

    def is_stale(self, event: events.InputEvent) -> bool:
        """A key that was typed just after ctrl+z must not show a hand after `fg`."""
        return event.time < self._back_at

    def _stopper(self, *, whole_job: bool) -> Callable[[], None]:
        return partial(stop_until_fg, whole_job=whole_job, before_ending=self.retry_saves)

    def _step_away(self, meanwhile: Callable[[], None]) -> None:
        def give_back_and_retake() -> None:
            with self.suspend():
                meanwhile()
            self._back_at = Message().time
            self.hide_hand()

        self.call_next(self.hide_hand)
        # Windows has no job control.
        if sys.platform != "win32" and not self.is_headless:
            self._back_at = inf
            self.call_later(give_back_and_retake)

    def _hang_up(self) -> None:
        self.retry_saves()
        if not os.isatty(0):
            # There is no screen left to restore.
            os._exit(HUNG_UP)
        self.exit(return_code=HUNG_UP)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Textual first draws only what has changed on a kept screen, over the one that is leaving.

        That one may be a hand, so nothing of a screen is drawn until the whole of it is.
        """
        if isinstance(renderable, ChopsUpdate) and screen is not self._drawn:
            screen.refresh()
            return
        # During a batch of changes, Textual throws the picture away.
        if renderable is not None and not self._batch_count:
            self._drawn = screen
        super()._display(screen, renderable)

    # Textual's report of a crash would print local variables, and with them the hands.
    # It has no public way to change that, so these three methods stand in for its own.

    def _handle_exception(self, error: Exception) -> None:
        if isinstance(error, NoMatches) and (self._exit or not self.is_running):
            # A screen that was opening as the app quit never got its widgets.
            return
        self.failure = self.failure or error
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        self.failure = self.failure or RuntimeError("Textual's terminal driver gave up")
        super().panic()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()
