"""Shows the screen for each stage of a table, and carries each choice back to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from draftosaurus_tui.language import _
from draftosaurus_tui.screens.game.base import Action, Exits, GameScreen
from draftosaurus_tui.screens.game.handover import AllPickedScreen, HandoverScreen
from draftosaurus_tui.screens.game.opening import OpeningScreen, StandingScreen
from draftosaurus_tui.screens.game.reveal import RevealScreen
from draftosaurus_tui.screens.game.tips import tips
from draftosaurus_tui.screens.game.turn import TurnScreen
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.storage.last_table import note_firsts
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.table.flow import Stage, Table
from draftosaurus_tui.words.players import bot_name
from rules.bots import BOTS, decide
from rules.bots.hints import hints
from rules.moves import Move
from rules.sitting import Kind, Sitting
from rules.view import View

if TYPE_CHECKING:
    from draftosaurus_tui.app import Draftosaurus

# Long enough for the first screen to be drawn.
_WARM_UP_SECONDS = 0.3


class Director:
    def __init__(self, app: "Draftosaurus", sitting: Sitting, save: Save | None) -> None:
        if save is None:
            save, sitting = Save(app.home), replace(sitting, firsts=note_firsts(app.home, sitting))
            save.keep(sitting)
        else:
            save.touch()
        self.table, self.save = Table(sitting, save.keep), save
        self._app = app
        self._asked: list[View] = []
        self._screen: GameScreen | None = None
        if sitting.hints:
            app.set_timer(_WARM_UP_SECONDS, self._warm_up)

    @property
    def playing(self) -> bool:
        """Whether the game is on screen, or just beneath something opened over it."""
        return self._screen in self._app.screen_stack

    def show(self) -> None:
        app, table = self._app, self.table
        app.warn(self.save.take_notice())
        go_to = app.switch_screen if self.playing else app.push_screen
        if table.stage is Stage.RESULTS:
            from draftosaurus_tui.screens.review.results import ResultsScreen

            go_to(ResultsScreen(table.sitting))
            return
        self._screen = self._screen_for(table.stage)
        go_to(self._screen)
        thinking = table.thinking()
        for bot, view in thinking:
            if view not in self._asked:
                think = partial(decide, bot, view, table.sitting.bot_seed)
                app.background.ask(think, partial(self._bot_picked, view))
        self._asked = [view for _bot, view in thinking]

    def hide_hand(self) -> None:
        """Go back behind the hand-over, from the turn or from anything opened over it."""
        if self.playing and self.table.stage is Stage.TURN and self.table.secret:
            while self._app.screen is not self._screen:
                self._app.pop_screen()
            self._then(self.table.hide_hand)()

    def _screen_for(self, stage: Stage) -> GameScreen:
        table, scene = self.table, self.table.scene()
        take_back = self._then(table.take_back) if table.sitting.confirmed is not None else None
        onward = Exits(self._then(table.carry_on), table.onward_key)
        said = tips(table.sitting) if self._app.settings.tips else []
        if stage is Stage.HANDOVER:
            exits = Exits(self._then(table.show_hand), take_back=take_back, give_seat=self._offer)
            said = [] if scene.public.turn else said
            return HandoverScreen(scene, exits, table.seat, passing=table.passing, tips=said)
        if stage is Stage.TURN:
            return self._turn(said)
        if stage is Stage.ALL_PICKED:
            return AllPickedScreen(scene, Exits(self._then(table.reveal), take_back=take_back))
        if stage is Stage.WAITING:
            return AllPickedScreen(scene, Exits())
        if stage is Stage.REVEAL and table.last_reveal:
            if scene.public.turn == 0:
                # At the end of a match's first game, the table has already moved on to the second.
                scene = scene._replace(public=table.last_reveal.after, waiting=(), carried=())
            # Leaving after the last reveal would skip the count.
            exits = onward._replace(
                undo=self._undo(), leave=bool(scene.public.die or scene.waiting)
            )
            return RevealScreen(scene, exits, table.last_reveal, alone=table.alone)
        if stage is Stage.STANDING:
            return StandingScreen(scene, onward, table.match.games[0].result())
        return OpeningScreen(scene, onward)

    def _turn(self, said: list[str]) -> TurnScreen:
        table, view = self.table, self.table.view()
        shared = not (table.secret or table.alone)
        exits = Exits(
            hide=self._then(table.hide_hand) if table.secret else None,
            undo=self._undo(),
            give_seat=self._offer if shared else None,
        )
        # With no hand-over to hold them all, the tips come one a turn.
        tip = "" if table.secret else "".join(said[view.public.turn :][:1])
        return TurnScreen(
            table.scene(),
            view,
            lambda move: self._then(partial(table.confirm, move))(),
            exits,
            hint_seed=table.sitting.bot_seed if table.sitting.hints else None,
            shared=shared,
            tip=tip,
        )

    def _then(self, step: Action) -> Action:
        def act() -> None:
            step()
            self.show()

        return act

    def _ask(self, question: Confirm[str], then: Callable[[str], object]) -> None:
        def answered(answer: str | None) -> None:
            if answer and self._app.screen is asker:
                self._then(partial(then, answer))()

        asker = self._screen
        # On the app's own queue, so that no key can come between the answer and its effect.
        self._app.push_screen(question, answered)

    def _offer(self) -> None:
        table = self.table
        question = Confirm(
            _("Is {name} leaving the table?").format(name=table.scene().name(table.seat)),
            _("A bot will play that zoo for the rest of this game. This cannot be undone."),
            _("No, keep the seat"),
            {bot: bot_name(bot) for bot in BOTS},
        )
        self._ask(question, table.give_seat)

    def _undo(self) -> Action | None:
        table = self.table
        if not table.can_undo:
            return None
        if table.sitting.kind is not Kind.COUNTED:
            return self._then(table.undo)
        question = partial(
            Confirm,
            _("Undo your last turn?"),
            _("This becomes a practice game, and stays out of the hall of fame."),
            _("No, play on"),
            {"undo": _("Yes, undo it")},
        )
        return lambda: self._ask(question(), lambda _answer: table.undo())

    def _warm_up(self) -> None:
        """Ask for a hint that nobody sees, so that the first real one finds the judge loaded."""
        match = self.table.match
        if self.playing and match.waiting:
            self._app.background.ask(
                partial(hints, match.view(match.waiting[0]), 0), lambda _: None
            )

    def _bot_picked(self, view: View, move: Move) -> None:
        screen, stage = self._screen, self.table.stage
        if not (screen and self.playing):
            return
        self.table.bot_picked(view, move)
        if self.table.stage is not stage:
            screen.when_on_top(self.show)
        elif isinstance(screen, AllPickedScreen):
            screen.follow_the_bots(self.table.scene())
