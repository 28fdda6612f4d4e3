"""Our changes to how Textual suspends, changes screen, exits and reports a crash."""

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
    """A scroll bar drawn in whole cells, as the Windows console's font has no eighth blocks."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]
    HORIZONTAL_BARS: ClassVar[list[str]] = [" "]


def _forget_old_widgets(_screen: object) -> None:
    """Clear a Textual cache that would otherwise hold on to the widgets of closed screens.

    Textual caches `get_inner_outer` by its `self`, which leaves the rendered lines of up to a
    thousand dead widgets in memory.
    """
    StylesCache.get_inner_outer.cache_clear()


class TerminalApp(App[None]):
    """A Textual app that never leaves a hand visible when it suspends, exits or crashes.

    It also handles signals and the loss of the terminal. A subclass supplies `hide_hand` and
    `retry_saves`.
    """

    # Textual's command palette is turned off because it could save a screenshot of a hand.
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        ScrollBar.renderer = _WholeCells
        # The unexpected error that ended the app, if any. It goes to a log and is never shown on
        # the screen.
        self.failure: Exception | None = None
        # When the app last came back from being suspended. It is infinity during a suspension.
        self._back_at = -inf
        # The screen that was drawn most recently.
        self._drawn: Screen[Any] | None = None

    def hide_hand(self) -> None:
        """Hide any hand that is on show. A subclass overrides this.

        It is called before and after a suspension, since whoever resumes the app may not be the
        person who suspended it.
        """

    def retry_saves(self) -> None:
        """Try once more to write any save that has failed. A subclass overrides this.

        It is called when the process is about to end, with no time for any other clean-up.
        """

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, _forget_old_widgets)
        if sys.platform != "win32" and not self.is_headless:
            on_signal = asyncio.get_running_loop().add_signal_handler
            watch_for_the_end(self.exit, self._hang_up, on_signal)
            # These replace Textual's handlers, which neither stop the whole job nor redraw the
            # screen afterwards.
            on_signal(signal.SIGTSTP, self._step_away, self._stopper(whole_job=False))
            on_signal(signal.SIGCONT, self._step_away, lambda: None)

    def action_suspend_process(self) -> None:
        self._step_away(self._stopper(whole_job=True))

    def is_stale(self, event: events.InputEvent) -> bool:
        """Whether a key or click was made before the app last came back from being suspended.

        Such input is to be dropped: a key typed just after ctrl+z must not show a hand after `fg`.
        """
        return event.time < self._back_at

    def _stopper(self, *, whole_job: bool) -> Callable[[], None]:
        return partial(stop_until_fg, whole_job=whole_job, before_ending=self.retry_saves)

    def _step_away(self, meanwhile: Callable[[], None]) -> None:
        """Hide the hand, give the terminal back, call `meanwhile`, and then retake the terminal."""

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
        """Handle SIGHUP: retry any failed saves, and then exit."""
        self.retry_saves()
        if not os.isatty(0):
            # The terminal has gone, so there is nothing to restore before exiting.
            os._exit(HUNG_UP)
        self.exit(return_code=HUNG_UP)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Draw an update, but never a partial update of a screen that is not yet on show.

        When a reused screen comes back, Textual first draws only its changed parts, over the screen
        that is leaving. The leaving screen may show a hand, so a full redraw is requested instead.
        """
        if isinstance(renderable, ChopsUpdate) and screen is not self._drawn:
            screen.refresh()
            return
        # During a batch of changes Textual discards the update, so the screen does not count as
        # drawn.
        if renderable is not None and not self._batch_count:
            self._drawn = screen
        super()._display(screen, renderable)

    # Textual's report of a crash would print local variables, and with them the hands. Textual has
    # no public way to change that, so the next three methods override its own.

    def _handle_exception(self, error: Exception) -> None:
        if isinstance(error, NoMatches) and (self._exit or not self.is_running):
            # A screen that was opening as the app quit never got its widgets, so failing to find
            # one of them is not a crash.
            return
        self.failure = self.failure or error
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        self.failure = self.failure or RuntimeError("Textual's terminal driver gave up")
        super().panic()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()
