"""The link between a game's director and the screens.

It shows a screen for each of the director's cues, and passes the players' choices back.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.game.base import GameScreen
from draftosaurus_tui.screens.game.halfway import OpeningScreen, StandingScreen
from draftosaurus_tui.screens.game.handover import AllPickedScreen, HandoverScreen
from draftosaurus_tui.screens.game.players import ChangeHelpScreen, PlayersScreen, RenameScreen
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
    """Shows one game, changing the screen as the game goes from stage to stage.

    When a cue is for a seat that plays in plain mode, `give_way` is called instead. It must end the
    app, so that plain mode can have the terminal.
    """

    def __init__(
        self, app: App[Any], lobby: Lobby, director: Director, give_way: Callable[[], object]
    ) -> None:
        self._app, self._lobby, self._director, self._give_way = app, lobby, director, give_way
        self.screen: GameScreen | None = None
        # Building a screen is the slowest part of a turn, so the screens that can be reused are
        # cached here, under the names that `GameScreen.reused_as` gives.
        self._reusable: dict[str, GameScreen] = {}
        self._show()
        app.call_after_refresh(director.warm_up)

    def hide_hand(self) -> None:
        """Hide a secret hand, if one is showing, by going back to its hand-over.

        Any screens that were opened over the turn are closed first.
        """
        if not self._director.left and Offer.HIDE_HAND in self._director.offers():
            while self._app.screen is not self.screen:
                self._app.pop_screen()
            self._take(Offer.HIDE_HAND)

    def close(self) -> None:
        """Remove the cached screens. Call it only when none of them is on the screen stack."""
        for name in [*self._reusable]:
            self._discard(name)

    def _show(self) -> None:
        """Show the screen for the director's current cue."""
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
        """Pass a screen's choice on to the director, after asking any question that it needs."""
        if offer in SEAT_CHANGES:
            self._app.push_screen(PlayersScreen(self._director.cue()), self._change_chosen)
        elif question := self._director.question(offer):
            ask(self._app, question, partial(self._answered, self.screen, offer))
        else:
            self._take(offer, answer)

    def _change_chosen(self, change: tuple[Offer, int] | None) -> None:
        """Act on the change chosen on `PlayersScreen`, first asking for any new name or help."""
        match change:
            case Offer.RENAME, seat:
                answered = partial(self._answered, self.screen, Offer.RENAME)
                self._app.push_screen(RenameScreen(self._director.cue().scene, seat), answered)
            case Offer.CHANGE_HELP, seat:
                answered = partial(self._answered, self.screen, Offer.CHANGE_HELP)
                self._app.push_screen(ChangeHelpScreen(self._director.cue().scene, seat), answered)
            case offer, seat:
                self._answered(self.screen, offer, seat)

    def _answered(self, asker: GameScreen | None, offer: Offer, answer: Answer) -> None:
        """Take an offer once its question is answered, unless the game has moved on meanwhile.

        `asker` is the game screen that was showing when the question was asked. An `answer` of None
        means that the player declined.
        """
        if answer is not None and self._app.screen is asker and offer in self._director.offers():
            self._take(offer, answer)

    def _take(self, offer: Offer, answer: Answer = None) -> None:
        """Have the director take an offer, and then show whatever follows from it."""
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
        """Catch up with a cue that has changed, as when a bot has picked or hints have arrived.

        If the stage is the same, the current screen is updated in place. Otherwise the new stage's
        screen is shown, as soon as nothing is open over the current one.
        """
        if screen := self.screen:
            cue = self._director.cue()
            if cue.stage is screen.cue.stage:
                screen.follow(cue)
            else:
                screen.when_on_top(self._show)
