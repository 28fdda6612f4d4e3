"""The base classes of the screens of a game in progress, and how they handle keys."""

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

# These offers move the game on from a screen with no hand on it. A cue has at most one of them.
_ONWARD = {Offer.SHOW_HAND, Offer.REVEAL, Offer.GO_ON}


class GameScreen(Page[None]):
    """A screen that shows one of the director's cues, and passes the player's choices to `take`.

    Each key is acted on as it arrives, before the app looks at the next one. Textual would queue
    keys through the screen, where they could still be waiting when the screen was replaced.
    """

    AUTO_FOCUS = ""
    # The breakpoints are turned off, because no style of a game screen depends on them.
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
        """The name under which to cache the screen for this cue, or "" if it is not to be reused.

        A cached screen is given every later cue that has the same name, through `begin`.
        """
        return ""

    @property
    def scene(self) -> Scene:
        return self.cue.scene

    def begin(self, cue: Cue) -> None:
        """Reuse this screen for another cue, which it must show just as a new screen would."""
        self.cue, self._postponed, self.appearance = cue, None, Appearance()
        self.refresh_title()
        self.refresh_bindings()

    def follow(self, cue: Cue) -> None:
        """Take an updated cue for the same stage, as when a bot has picked or hints have come."""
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
        """Respond to a key that does nothing here, by telling the player what would work."""
        raise NotImplementedError

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        """Run a key's action at once, or refuse a held or unbound key. Textual gets no keys."""
        active = self.active_bindings.get(event.key)
        if active and not held:
            await self.app.run_action(active.binding.action, active.node)
        elif event.is_printable or event.key in ("enter", "space"):
            self.refuse(event.key)
        return None

    def when_on_top(self, action: Callable[[], object]) -> None:
        """Call `action` at once, or when whatever has been opened over this screen is closed."""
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
        """Open the list of changes that can be made to the players.

        `GameScreens` opens that list for any offer in `SEAT_CHANGES`, so any of them will do.
        """
        self.take(next(iter(SEAT_CHANGES & self.cue.offers)))

    def action_take(self, offer: str) -> None:
        self.take(Offer[offer])

    def take(self, offer: Offer, answer: Answer = None) -> None:
        """Take an offer, provided that the cue makes it and this screen is still on top."""
        # A click comes as a message, which a screen that has just been replaced may still get.
        if offer in self.cue.offers and self.is_active:
            self._take(offer, answer)


class Interlude(GameScreen):
    """A game screen with no hand on it, which Enter, Space or a click on the prompt leaves.

    The cue says which of the two keys work. While bots are being waited for, neither does.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        # These keys are left out of the footer, because the screen's prompt names the one to press.
        Binding("enter", "onward('enter')", show=False),
        Binding("space", "onward('space')", show=False),
    ]

    @property
    def onward(self) -> Offer | None:
        """The offer that moves the game on from this screen, or None while waiting for bots."""
        return next(iter(_ONWARD & self.cue.offers), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "onward":
            return bool(self.onward) and str(*parameters) in self.cue.onward_keys
        return super().check_action(action, parameters)

    def refuse(self, key: str) -> None:
        # If one of the onward keys is refused, it was only being held down, and needs no message.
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
