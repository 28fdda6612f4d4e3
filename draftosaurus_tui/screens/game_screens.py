"""Puts up the screen for each of the director's cues, and carries each offer taken back to it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.game.base import GameScreen
from draftosaurus_tui.screens.game.halfway import OpeningScreen, StandingScreen
from draftosaurus_tui.screens.game.handover import AllPickedScreen, HandoverScreen
from draftosaurus_tui.screens.game.players import HelpScreen, PlayersScreen, RenameScreen
from draftosaurus_tui.screens.game.reveal import RevealScreen
from draftosaurus_tui.screens.game.turn import TurnScreen
from draftosaurus_tui.screens.menus.confirm import ask
from draftosaurus_tui.screens.review.results import ResultsScreen
from draftosaurus_tui.table.cue import SEAT_CHANGES, Answer, Cue, Offer
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.table.flow import Stage

_SCREENS: dict[Stage, type[GameScreen]] = {
    Stage.HANDOVER: HandoverScreen,
    Stage.TURN: TurnScreen,
    Stage.ALL_PICKED: AllPickedScreen,
    Stage.WAITING: AllPickedScreen,
    Stage.REVEAL: RevealScreen,
    Stage.STANDING: StandingScreen,
    Stage.OPENING: OpeningScreen,
}


class GameScreens:
    """One game on the screens. `give_way` ends the app, for a cue that is for a plain seat."""

    def __init__(
        self, app: App[Any], lobby: Lobby, director: Director, give_way: Callable[[], object]
    ) -> None:
        self._app, self._lobby, self._director, self._give_way = app, lobby, director, give_way
        self.screen: GameScreen | None = None
        # Building a screen takes longer than all else, so those that can be are used again.
        self._reusable: dict[str, GameScreen] = {}
        self._show()
        app.call_after_refresh(director.warm_up)

    def hide_hand(self) -> None:
        """Go back behind the hand-over, from the turn or from anything opened over it."""
        if not self._director.left and Offer.HIDE_HAND in self._director.offers():
            while self._app.screen is not self.screen:
                self._app.pop_screen()
            self._take(Offer.HIDE_HAND)

    def close(self) -> None:
        """Once none of its screens is on the stack."""
        for name in [*self._reusable]:
            self._discard(name)

    def _show(self) -> None:
        app, cue = self._app, self._director.cue()
        go_to = app.switch_screen if self.screen else app.push_screen
        if cue.in_lines:
            self._give_way()
        elif cue.stage is Stage.RESULTS:
            self.screen = None
            go_to(ResultsScreen(self._lobby, self._director.sitting, just_played=True))
            self.close()
        else:
            self.screen = self._screen_for(cue)
            go_to(self.screen)

    def _screen_for(self, cue: Cue) -> GameScreen:
        kind = _SCREENS[cue.stage]
        if (name := kind.reused_as(cue)) in self._reusable:
            self._reusable[name].begin(cue)
            return self._reusable[name]
        screen = kind(cue, self._offer_taken)
        if name:
            self._reusable[name] = screen
            self._app.install_screen(screen, name)
        return screen

    def _discard(self, name: str) -> None:
        self._app.uninstall_screen(name)
        self._reusable.pop(name).remove()

    def _offer_taken(self, offer: Offer, answer: Answer) -> None:
        if offer in SEAT_CHANGES:
            self._app.push_screen(PlayersScreen(self._director.cue()), self._change_chosen)
        elif question := self._director.question(offer):
            ask(self._app, question, partial(self._answered, self.screen, offer))
        else:
            self._take(offer, answer)

    def _change_chosen(self, change: tuple[Offer, int] | None) -> None:
        match change:
            case Offer.RENAME, seat:
                answered = partial(self._answered, self.screen, Offer.RENAME)
                self._app.push_screen(RenameScreen(self._director.cue().scene, seat), answered)
            case Offer.CHANGE_HELP, seat:
                answered = partial(self._answered, self.screen, Offer.CHANGE_HELP)
                self._app.push_screen(HelpScreen(self._director.cue().scene, seat), answered)
            case offer, seat:
                self._answered(self.screen, offer, seat)

    def _answered(self, asker: GameScreen | None, offer: Offer, answer: Answer) -> None:
        if answer is not None and self._app.screen is asker and offer in self._director.offers():
            self._take(offer, answer)

    def _take(self, offer: Offer, answer: Answer = None) -> None:
        self._director.take(offer, answer)
        if self._lobby.watch():
            # Another window took the game over first, so this choice must not show as made.
            return
        if offer is Offer.LEAVE:
            self._app.pop_screen()
            self.close()
        elif offer in (Offer.HINT, Offer.NOTEBOOK):
            self.follow()
        else:
            self._show()

    def follow(self) -> None:
        """Show a cue that has changed without leaving the screen's turn."""
        if screen := self.screen:
            cue = self._director.cue()
            if cue.stage is screen.cue.stage:
                screen.follow(cue)
            else:
                screen.when_on_top(self._show)
