"""What the screens of a game have in common: above all, the guard on their keys."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Span, Text, fitting
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.game.titles import table_titles
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import CalmFooter, Prompt
from draftosaurus_tui.words.names import when
from rules.setup import Setup

Action = Callable[[], object]


class Exits(NamedTuple):
    """What the table allows from a screen. Each leads to another screen."""

    onward: Action | None = None
    # Enter or Space: whichever did not lead here.
    onward_key: str = "space"
    hide: Action | None = None
    take_back: Action | None = None
    undo: Action | None = None
    give_seat: Action | None = None
    leave: bool = True


class GameScreen(Page[None]):
    """Its keys are acted on as they arrive, before the app looks at the next one.

    Textual would queue them through the screen, where they could wait while it was replaced.
    """

    AUTO_FOCUS = ""
    # A breakpoint's class comes after the first layout, and would cost every hand a second one.
    HORIZONTAL_BREAKPOINTS = VERTICAL_BREAKPOINTS = []  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o", "zoos", N_("Zoos")),
        Binding("u", "take_back", N_("Take back")),
        Binding("u", "undo", N_("Undo")),
        Binding("l", "leave", N_("Leave")),
    ]

    def __init__(self, scene: Scene, exits: Exits) -> None:
        super().__init__()
        self.scene, self.exits = scene, exits
        self._postponed: Action | None = None

    def heading(self) -> Text:
        return when(self.scene.public)

    def status(self, room: int) -> Text:
        return fitting(room, *table_titles(self.scene))

    def footer(self) -> CalmFooter:
        # Nothing here takes the focus, so the keys are known in time for the first frame.
        footer = super().footer()
        footer.bindings_changed(self)
        return footer

    def setup_in_play(self) -> Setup:
        return self.scene.public.setup

    def answer(self, key: str) -> None:
        """Say what would work, for a key that does not."""
        raise NotImplementedError

    async def take(self, event: events.Key, *, held: bool) -> events.Key | None:
        active = self.active_bindings.get(event.key)
        if active and not held:
            await self.app.run_action(active.binding.action, active.node)
        elif event.is_printable or event.key in ("enter", "space"):
            self.answer(event.key)
        return None

    def when_on_top(self, action: Action) -> None:
        """Act now, or when whatever has been opened over this screen is closed."""
        self._postponed = None if self.app.screen is self else action
        if not self._postponed:
            action()

    def on_screen_resume(self, _event: events.ScreenResume) -> None:
        if self._postponed:
            self.when_on_top(self._postponed)

    def on_resize(self, event: events.Resize) -> None:
        # Textual tells a new screen the size that it was just drawn at, and would draw it again.
        if event.size == self.outer_size:
            event.prevent_default()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(getattr(self.exits, action, action != "back"))

    def action_zoos(self) -> None:
        from draftosaurus_tui.screens.game.zoos import ZoosScreen

        self.app.push_screen(ZoosScreen(self.scene))

    def action_take_back(self) -> None:
        self.follow(self.exits.take_back)

    def action_undo(self) -> None:
        self.follow(self.exits.undo)

    def action_give_seat(self) -> None:
        self.follow(self.exits.give_seat)

    def action_leave(self) -> None:
        self.dismiss()

    def follow(self, exit_: Action | None) -> None:
        # A click comes as a message, which a screen that has just been replaced may still get.
        if exit_ and self.app.screen is self:
            exit_()


class Interlude(GameScreen):
    """A screen with no secret on it, and one way on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "onward('space')", N_("Go on")),
        Binding("enter", "onward('enter')", N_("Go on")),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        wrong_key = action == "onward" and parameters != (self.exits.onward_key,)
        return not wrong_key and super().check_action(action, parameters)

    def answer(self, key: str) -> None:
        if not self.exits.onward:
            return
        if key == "enter":
            words = _("Not Enter this time: press Space.")
        elif key == "space":
            words = _("Not Space this time: press Enter.")
        elif self.exits.onward_key == "space":
            words = _("Press Space to go on, or one of the keys below.")
        else:
            words = _("Press Enter to go on, or one of the keys below.")
        # An Enter that is the right key was only held down, and needs no answer.
        if key != self.exits.onward_key:
            self.query_one(".prompt", Prompt).say([Span(words, self.look.lit)])

    def onward_prompt(self) -> str:
        if self.exits.onward_key == "space":
            return _("Have a good look, then press Space to go on.")
        return _("Have a good look, then press Enter to go on.")

    def action_onward(self, _key: str) -> None:
        self.follow(self.exits.onward)

    def on_prompt_pressed(self) -> None:
        self.follow(self.exits.onward)
