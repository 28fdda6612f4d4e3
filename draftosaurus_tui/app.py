"""The Textual app: its theme, its global keys, and the link from the program to the screens."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from draftosaurus_tui.art.look import Look, look_for
from draftosaurus_tui.art.palette import Depth
from draftosaurus_tui.art.theme import theme_for
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.screens.home import HomeScreen
from draftosaurus_tui.screens.keyboard import Repeats, key_name
from draftosaurus_tui.screens.page import Appearance, Page, TooSmallScreen, is_too_small
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.terminal.app import TerminalApp

if TYPE_CHECKING:
    from draftosaurus_tui.screens.game_screens import GameScreens
    from draftosaurus_tui.table.director import Director
    from draftosaurus_tui.table.question import Question
    from rules.sitting import Sitting

# A function that opens whatever the command line asked for, once the app is running. Any screen
# that it returns is opened over the home screen.
Start = Callable[[Program], Screen[Any] | None]

# How often the app checks whether another window has taken its game over. It also checks before
# every key press and click.
_WATCH_SECONDS = 1
_DEPTHS: dict[str | None, Depth] = {"truecolor": "truecolor", "256": "256"}


class Draftosaurus(TerminalApp, inherit_bindings=False):
    """The full-screen app, which is the `Display` that shows the program on Textual's screens.

    Every key press and click passes through `on_event`, which drops those that were meant for an
    earlier screen. `depth` overrides the colour depth that is detected from the terminal.
    """

    TITLE = "Draftosaurus"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 12
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
        Binding("ctrl+l", "redraw", show=False, priority=True),
    ]

    def __init__(
        self, program: Program, start: Start | None = None, depth: Depth | None = None
    ) -> None:
        super().__init__()
        self.program, self._start = program, start
        program.switchboard.connect(self)
        # Whether the app has exited only so that a player who uses plain mode can have the terminal
        # for their turn. A new app is started afterwards.
        self.gave_way = False
        self.game: GameScreens | None = None
        self._depth: Depth = depth or _DEPTHS.get(self.console.color_system, "16")
        self._repeats = Repeats(self.CLICK_CHAIN_TIME_THRESHOLD)
        # The theme is set without notifying Textual's watchers, because an ordinary assignment
        # would make Textual parse the stylesheet a second time.
        self.set_reactive(App.theme, self._theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def settings(self) -> Settings:
        return self.program.preferences.settings

    @property
    def look(self) -> Look:
        """The colours and drawing style that the settings and the terminal's abilities call for."""
        depth = "none" if self.no_color else self._depth
        return look_for(depth, self.settings.dark, self.settings.sprites)

    def get_default_screen(self) -> Screen[Any]:
        return HomeScreen(self.program)

    def get_key_display(self, binding: Binding) -> str:
        return binding.key_display or key_name(binding.key) or super().get_key_display(binding)

    def on_mount(self) -> None:
        self.set_interval(_WATCH_SECONDS, self._watch)
        if self._start and (screen := self._start(self.program)):
            self.push_screen(screen)
        self._cover_if_too_small()
        self.wake()

    def on_resize(self, event: events.Resize) -> None:
        if self.is_mounted(self.screen):
            covered = isinstance(self.screen, TooSmallScreen)
            if is_too_small(event.size) and not covered:
                self.push_screen(TooSmallScreen())
            elif covered and not is_too_small(event.size):
                self.pop_screen()

    def on_page_look_changed(self) -> None:
        self.theme = self._theme()

    async def on_event(self, event: events.Event) -> None:
        """Filter the player's keys and clicks before Textual handles them.

        Input is dropped if it dates from before a suspension, if the app is exiting for plain mode,
        or if another window turns out to have taken the game over.
        """
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if self.is_stale(event) or self.gave_way:
                return
            if isinstance(event, events.Key | events.MouseUp) and self._watch():
                return
            if isinstance(page := self.screen, Page):
                if not (let_through := await self._guarded(event, page)):
                    return
                event = let_through
        await super().on_event(event)

    async def _guarded(self, event: events.InputEvent, page: Page[Any]) -> events.Event | None:
        """Return the event for Textual to handle, or None if it should go no further.

        An event goes no further if it was meant for an earlier screen, if it only skipped an
        animation, or if the page has already acted on it.
        """
        if isinstance(event, events.MouseEvent):
            return event if self._is_meant(event, page) else None
        if not isinstance(event, events.Key):
            return event
        if not (key := page.meant_by(event)):
            return None
        held = self._repeats.is_held(key, page.appearance)
        # A ctrl key, such as those that quit and suspend, must do its own job, so it never counts
        # as the "any key" that skips an animation.
        shown = page.appearance
        if not (held or key.key.startswith("ctrl+")) and self._skip(page, key.key):
            self._repeats.note_skip(key, shown)
            return None
        key = await page.guard(key, held=held)
        return None if key and await page.act_in_order(key) else key

    def _is_meant(self, event: events.MouseEvent, page: Page[Any]) -> bool:
        """Whether a mouse event should be passed on to the page.

        A click is held back if it is left over from the previous screen, or if it only skipped an
        animation.
        """
        unmoved = self._repeats.is_where_it_clicked(event, page.appearance)
        if self._repeats.is_stray_click(event, page.appearance):
            return False
        if not isinstance(event, events.MouseDown | events.MouseUp):
            return True
        if unmoved and page.WARY_OF_CLICKS:
            page.refuse_click(event.screen_offset)
            return False
        self._repeats.note_click(event, page.appearance)
        return not (isinstance(event, events.MouseDown) and self._skip(page, None))

    def _skip(self, page: Page[Any], key: str | None) -> bool:
        """Let a key, or a click if `key` is None, skip an animation. Returns whether it did."""
        if skipped := page.skip(key):
            # A new `Appearance` makes the page count as a new screen, so that the rest of the
            # click, or the repeats of a held key, do not act on what the skip has uncovered.
            page.appearance = Appearance()
        return skipped

    def wake(self) -> None:
        self.call_later(self._catch_up)

    def _catch_up(self) -> None:
        # While the app is exiting for plain mode, background results stay queued for the next
        # display.
        if not self.gave_way:
            self.program.switchboard.catch_up()

    def check_playable(self, sitting: "Sitting") -> None:
        """Accept every game, since the screens can always hide a hand."""

    def warn(self, notice: str) -> None:
        self.notify(notice, severity="warning", markup=False)

    def show_game(self, director: "Director") -> None:
        """Show a game directly over the home screen, so that leaving the game leads home."""
        from draftosaurus_tui.screens.game_screens import GameScreens

        self.go_home()
        self.game = GameScreens(self, self.program.open_lobby(), director, self._give_way)

    def follow_game(self) -> None:
        if self.game:
            self.game.follow()

    def _give_way(self) -> None:
        """Exit the app so that a player who uses plain mode can have the terminal."""
        self.gave_way = True
        self.exit()

    def go_home(self) -> None:
        while self.screen_stack[1:]:
            self.pop_screen()
        if self.game:
            self.game.close()
            self.game = None

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        from draftosaurus_tui.screens.menus.confirm import ask

        ask(self, question, on_yes)

    def action_guide(self) -> None:
        from draftosaurus_tui.screens.guide.guide import GuideScreen

        if isinstance(self.screen, Page):
            self.push_screen(GuideScreen(self.screen.setup_in_play()))

    def action_redraw(self) -> None:
        self.screen.refresh(layout=True)

    def retry_saves(self) -> None:
        if lobby := self.program.lobby:
            lobby.saves.retry()

    def hide_hand(self) -> None:
        if self.game:
            self.game.hide_hand()
            self._cover_if_too_small()

    def _watch(self) -> bool:
        """Go home if another window has taken over the open game or pad. Returns whether so."""
        lobby = self.program.lobby
        if sent_home := bool(lobby and lobby.watch()):
            self._cover_if_too_small()
        return sent_home

    def _cover_if_too_small(self) -> None:
        if is_too_small(self.size) and not isinstance(self.screen, TooSmallScreen):
            self.push_screen(TooSmallScreen())

    def _theme(self) -> str:
        """Register the theme for the current look with Textual, and return the theme's name."""
        theme = theme_for(self.look)
        self.register_theme(theme)
        return theme.name
