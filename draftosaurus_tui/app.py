"""The Textual app: the theme, the keys that work everywhere, and what outlives a screen."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.screen import Screen
from textual.scrollbar import ScrollBar

from draftosaurus_tui.art.look import Look, look_for
from draftosaurus_tui.art.palette import Depth
from draftosaurus_tui.art.theme import theme_for
from draftosaurus_tui.screens.keyboard import Repeats, key_name
from draftosaurus_tui.screens.menus.home import HomeScreen
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.too_small import TooSmallScreen, is_too_small
from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.widgets.scrollbar import WholeCells

if TYPE_CHECKING:
    from draftosaurus_tui.background import Background
    from draftosaurus_tui.screens.game.director import Director
    from draftosaurus_tui.storage.saves import Save
    from rules.sitting import Sitting

_DEPTHS: dict[str | None, Depth] = {"truecolor": "truecolor", "256": "256"}


class Draftosaurus(App[None], inherit_bindings=False):
    TITLE = "Draftosaurus"
    CSS_PATH = "app.tcss"
    # The palette could save a screenshot of a hand.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 12
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+l", "redraw", show=False, priority=True),
    ]

    def __init__(
        self,
        home: Path,
        start: Callable[["Draftosaurus"], object] | None = None,
        depth: Depth | None = None,
        driver_class: type[Driver] | None = None,
    ) -> None:
        """`start` opens whatever the command asked for, over the home screen."""
        super().__init__(driver_class, ansi_color=True)
        ScrollBar.renderer = WholeCells
        self.home, self._start = home, start
        self._settings = settings_file(home)
        self._depth: Depth = depth or _DEPTHS.get(self.console.color_system, "16")
        self.repeats = Repeats(self.CLICK_CHAIN_TIME_THRESHOLD)
        # The game on screen or left last, and any others whose last choices are not yet on disk.
        self.director: Director | None = None
        self._unsaved: list[Save] = []
        self.failure: Exception | None = None
        # Texts to print, once each, when the terminal has been given back.
        self.to_print: dict[str, None] = {}
        # Assigning the theme would have the stylesheet parsed a second time.
        self.set_reactive(App.theme, self._theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def look(self) -> Look:
        depth = "none" if self.no_color else self._depth
        return look_for(depth, self.settings.dark, self.settings.sprites)

    @cached_property
    def background(self) -> "Background":
        from draftosaurus_tui.background import Background

        return Background(self.call_later)

    def get_default_screen(self) -> Screen[Any]:
        return HomeScreen()

    def get_key_display(self, binding: Binding) -> str:
        return binding.key_display or key_name(binding.key) or super().get_key_display(binding)

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _app: self._hide_hand(), immediate=True)
        self.warn(self._settings.problem)
        if self._start:
            self._start(self)
        if is_too_small(self.size):
            self.push_screen(TooSmallScreen())

    def on_unmount(self) -> None:
        self.stop_thinking()

    def on_resize(self, event: events.Resize) -> None:
        if self.is_mounted(self.screen):
            covered = isinstance(self.screen, TooSmallScreen)
            if is_too_small(event.size) and not covered:
                self.push_screen(TooSmallScreen())
            elif covered and not is_too_small(event.size):
                self.pop_screen()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            screen = self.screen
            if isinstance(event, events.Key) and isinstance(screen, Page):
                if not (key := await screen.hear(event)):
                    return
                event = key
            elif self.repeats.is_stray_click(event, screen):
                return
        await super().on_event(event)

    def play(self, sitting: "Sitting", save: "Save | None" = None) -> None:
        """Play a new game or, with its `save`, one from disk. Leaving it leads home."""
        from draftosaurus_tui.screens.game.director import Director

        self.retry_saves()
        # A game whose last choices could not be saved goes on from memory.
        left = self.director
        if left and save and left.save.failure and left.save.path == save.path:
            sitting, save = left.table.sitting, left.save
        while self.screen_stack[1:]:
            self.pop_screen()
        self.director = Director(self, sitting, save)
        self.director.show()

    def warn(self, notice: str | None) -> None:
        """Show a notice, if there is one. It outlives the screen, so it is never a secret."""
        if notice:
            self.notify(notice, severity="warning", markup=False)

    def change_settings(self, settings: Settings) -> None:
        self.warn(self._settings.remember(settings))
        self.theme = self._theme()

    def retry_saves(self) -> list["Save"]:
        """Try again to save whatever is not on disk. Returns the saves that still fail."""
        saves = dict.fromkeys([*self._unsaved, *([self.director.save] if self.director else [])])
        for save in saves:
            save.retry()
        self._unsaved = [save for save in saves if save.failure]
        return self._unsaved

    def stop_thinking(self) -> None:
        if "background" in vars(self):
            self.background.close()

    def action_suspend_process(self) -> None:
        self._hide_hand()
        self.call_later(super().action_suspend_process)

    def action_redraw(self) -> None:
        self.screen.refresh(layout=True)

    def _hide_hand(self) -> None:
        if self.director:
            self.director.hide_hand()

    def _theme(self) -> str:
        theme = theme_for(self.look)
        self.register_theme(theme)
        return theme.name

    def _handle_exception(self, error: Exception) -> None:
        if isinstance(error, NoMatches) and (self._exit or not self.is_running):
            # A screen that was opening as the app quit never got its widgets.
            return
        # Textual's own report would print local variables, and with them the hands.
        self.failure = self.failure or error
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        self.failure = self.failure or RuntimeError("Textual's terminal driver gave up")
        super().panic()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()
