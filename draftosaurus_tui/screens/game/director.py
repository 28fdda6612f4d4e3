"""Shows the screen for each stage of a table, and carries each choice back to it."""

from collections.abc import Callable, Mapping
from functools import partial

from draftosaurus_tui.screens.game.handover import AllPickedPage, HandoverPage
from draftosaurus_tui.screens.game.opening import OpeningPage
from draftosaurus_tui.screens.game.reveal import RevealPage
from draftosaurus_tui.screens.game.turn import TurnPage
from draftosaurus_tui.screens.page import Action, Host, Page
from draftosaurus_tui.screens.question import QuestionPage
from draftosaurus_tui.screens.results import ResultsPage
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.table.flow import Stage, Table
from draftosaurus_tui.table.thinker import Thinker
from draftosaurus_tui.widgets.controls import Key
from rules.bots import decide
from rules.bots.hints import Advice, hints
from rules.moves import Move
from rules.sitting import Sitting
from rules.view import View

_STAND_INS = ("easy", "normal", "hard")


class Director:
    def __init__(
        self,
        host: Host,
        sitting: Sitting,
        save: Save,
        thinker: Thinker,
        *,
        leave: Action,
        finish: Callable[[Sitting], None],
    ) -> None:
        self.table, self.save = Table(sitting, save.keep), save
        self._host, self._thinker, self._finish = host, thinker, finish
        self._go_home = leave
        self._asked: list[View] = []
        self._page: Page | None = None

    def show(self) -> None:
        table = self.table
        if notice := self.save.take_notice():
            self._host.tell(notice)
        if table.stage is Stage.RESULTS:
            self._page = None
            self._finish(table.sitting)
        else:
            self._page = self._page_for(table.stage)
            self._host.show(self._page)
        thinking = table.thinking()
        for bot, view in thinking:
            if view not in self._asked:
                think = partial(decide, bot, view, table.sitting.bot_seed)
                self._thinker.ask(think, partial(self._bot_picked, view))
        self._asked = [view for _, view in thinking]

    def _page_for(self, stage: Stage) -> Page:
        table, scene = self.table, self.table.scene()
        leave = {Key("l", "leave"): self._leave}
        onward = {Key(table.onward_key, "go on", lit=True): self._then(table.carry_on), **leave}
        if stage is Stage.HANDOVER:
            show = Key("space", "show my hand" if scene.public.die else "make my move", lit=True)
            give = {Key("g", "give seat to a bot"): self._offer_seat}
            ways = {show: self._then(table.show_hand), **self._take_back(), **give, **leave}
            return HandoverPage(scene, table.seat, ways)
        if stage is Stage.TURN:
            view = table.view()
            return TurnPage(
                scene,
                view,
                leave,
                scores=self._host.settings.running_scores,
                confirm=self._confirm,
                hide=None if table.alone else self._then(table.hide_hand),
                advise=partial(self._advise, view) if table.sitting.hints else None,
            )
        if stage is Stage.ALL_PICKED:
            reveal = {Key("space", "show the picks", lit=True): self._then(table.reveal)}
            return AllPickedPage(scene, {**reveal, **self._take_back(), **leave})
        if stage is Stage.WAITING:
            return AllPickedPage(scene, leave)
        if stage is Stage.REVEAL and table.last_reveal:
            # At the end of a match's first game, the table has already moved on to the second.
            over = scene.public.turn == 0
            shown = scene._replace(public=table.last_reveal.after, waiting=()) if over else scene
            ends = not shown.public.die and not shown.waiting
            # Leaving now would skip the count.
            ways = {way: act for way, act in onward.items() if way not in leave or not ends}
            return RevealPage(shown, table.last_reveal, ways)
        if stage is Stage.STANDING:
            names = [player.name for player in scene.players]
            return ResultsPage(names, table.match.games[0].result(), onward, halfway=True)
        return OpeningPage(scene, onward)

    def _then(self, step: Action) -> Action:
        def act() -> None:
            step()
            self.show()

        return act

    def _take_back(self) -> Mapping[Key, Action]:
        possible = self.table.sitting.confirmed is not None
        return {Key("u", "take back"): self._then(self.table.take_back)} if possible else {}

    def _confirm(self, move: Move) -> None:
        self.table.confirm(move)
        self.show()

    def _leave(self) -> None:
        self._page = None
        self._thinker.forget()
        self._go_home()

    def _offer_seat(self) -> None:
        table = self.table
        name = table.sitting.players[table.seat].name
        answers = {
            Key(str(number), f"{bot} bot"): self._then(partial(table.give_seat, bot))
            for number, bot in enumerate(_STAND_INS, 1)
        }
        question = f"Is {name} leaving the table?"
        detail = "A bot will play that zoo for the rest of the game. This cannot be undone."
        self._host.open(QuestionPage(question, detail, answers, "no, keep the seat"))

    def _advise(self, view: View, then: Callable[[list[Advice]], None]) -> None:
        self._thinker.ask(partial(hints, view, self.table.sitting.bot_seed), then, urgent=True)

    def _bot_picked(self, view: View, move: Move) -> None:
        page, stage = self._page, self.table.stage
        if page is None:
            return
        self.table.bot_picked(view, move)
        if self.table.stage is not stage:
            self._host.when_on_top(page, self.show)
        elif isinstance(page, AllPickedPage):
            page.scene = self.table.scene()
            page.redraw()
