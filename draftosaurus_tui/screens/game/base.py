"""What the screens of a game have in common: above all, the guard on their keys."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Span, Text, fitting
from draftosaurus_tui.language import N_
from draftosaurus_tui.screens.game.zoos import ZoosScreen
from draftosaurus_tui.screens.page import Appearance, Page
from draftosaurus_tui.table.cue import SEAT_CHANGES, Answer, Cue, Offer, Take
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import CalmFooter, Words
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.playing.between_turns import game_titles, wrong_key
from rules.setup import Setup

_ONWARD = {Offer.SHOW_HAND, Offer.REVEAL, Offer.GO_ON}


class GameScreen(Page[None]):
    """Its keys are acted on as they arrive, before the app looks at the next one.

    Textual would queue them through the screen, where they could wait while it was replaced.
    """

    AUTO_FOCUS = ""
    # No style of a game screen depends on these.
    HORIZONTAL_BREAKPOINTS = VERTICAL_BREAKPOINTS = []  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o", "zoos", N_("Zoos")),
        Binding("u", "take('TAKE_BACK')", N_("Take back")),
        Binding("u", "take('UNDO')", N_("Undo")),
        # Translators: in the footer: someone is back at the table, or a name or help is to change.
        Binding("p", "players", N_("Players")),
        Binding("l", "take('LEAVE')", N_("Leave")),
    ]

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__()
        self.cue, self._take = cue, take
        self._postponed: Callable[[], object] | None = None

    @classmethod
    def reused_as(cls, cue: Cue) -> str:
        """A screen with a name is kept, and shows every later cue that gives the same name."""
        return ""

    @property
    def scene(self) -> Scene:
        return self.cue.scene

    def begin(self, cue: Cue) -> None:
        """Show another cue, just as a new screen would."""
        self.cue, self._postponed, self.appearance = cue, None, Appearance()
        self.show_title()
        self.refresh_bindings()

    def follow(self, cue: Cue) -> None:
        """The stage is the same, but a bot has picked or the hints have come."""
        self.cue = cue

    def heading(self) -> Text:
        return when(self.scene.public)

    def status(self, room: int) -> Text:
        return fitting(room, *game_titles(self.scene))

    def footer(self) -> CalmFooter:
        # Nothing here takes the focus, so the keys are known in time for the first frame.
        footer = super().footer()
        footer.bindings_changed(self)
        return footer

    def setup_in_play(self) -> Setup:
        return self.scene.public.setup

    def refuse(self, key: str) -> None:
        """Say what would work, for a key that does not."""
        raise NotImplementedError

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        active = self.active_bindings.get(event.key)
        if active and not held:
            await self.app.run_action(active.binding.action, active.node)
        elif event.is_printable or event.key in ("enter", "space"):
            self.refuse(event.key)
        return None

    def when_on_top(self, action: Callable[[], object]) -> None:
        """Act now, or when whatever has been opened over this screen is closed."""
        self._postponed = None if self.is_active else action
        if not self._postponed:
            action()

    def on_screen_resume(self) -> None:
        if self._postponed:
            self.when_on_top(self._postponed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "players":
            return bool(SEAT_CHANGES & self.cue.offers)
        return Offer[str(*parameters)] in self.cue.offers if action == "take" else action != "back"

    def action_zoos(self) -> None:
        self.app.push_screen(ZoosScreen(self.scene))

    def action_players(self) -> None:
        """Any of these offers, taken with no answer, opens the list of them all."""
        self.take(next(iter(SEAT_CHANGES & self.cue.offers)))

    def action_take(self, offer: str) -> None:
        self.take(Offer[offer])

    def take(self, offer: Offer, answer: Answer = None) -> None:
        # A click comes as a message, which a screen that has just been replaced may still get.
        if offer in self.cue.offers and self.is_active:
            self._take(offer, answer)


class Interlude(GameScreen):
    """A screen with no secret on it, and at most one way on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        # The screen's own prompt names the key.
        Binding("enter", "onward('enter')", show=False),
        Binding("space", "onward('space')", show=False),
    ]

    @property
    def onward(self) -> Offer | None:
        return next(iter(_ONWARD & self.cue.offers), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "onward":
            return bool(self.onward) and str(*parameters) in self.cue.onward_keys
        return super().check_action(action, parameters)

    def refuse(self, key: str) -> None:
        # The right key was only held down, and needs no answer.
        if self.onward and key not in self.cue.onward_keys:
            words = wrong_key(key, self.cue.onward_key)
            self.query_one(".prompt", Words).say([Span(words, self.look.lit)])

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.target, Seat) and self.is_active:
            self.app.push_screen(ZoosScreen(self.scene, event.target.seat))

    def action_onward(self, _key: str) -> None:
        self.on_prompt_pressed()

    def on_prompt_pressed(self) -> None:
        if self.onward:
            self.take(self.onward)
