"""What a finished game meant for its players, in a row or two of the results."""

import asyncio

from textual import work

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import _
from draftosaurus_tui.records.careers import Honour, honours
from draftosaurus_tui.screens.daily.par import par_of, streak_after
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.daily import SEAT
from draftosaurus_tui.table.names import bot_name
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.names import listed
from draftosaurus_tui.words.records import against_par, streak_told
from rules.sitting import Sitting


class Honours(Words):
    """Only a game that is in History has any: a record sent by a friend is not this table's."""

    def __init__(self, window: Window, sitting: Sitting) -> None:
        super().__init__(classes="centred")
        self.window = window
        self._sitting = sitting
        self.display = False

    def on_mount(self) -> None:
        self._work_out()

    @work
    async def _work_out(self) -> None:
        sitting, look = self._sitting, look_of(self)
        games = (await asyncio.to_thread(History, self.window.home)).games
        this = (
            each
            for each in games
            if (each.played, each.players) == (sitting.played, sitting.players)
        )
        game = next(this, None)
        found = await asyncio.to_thread(honours, game, games) if game else []
        news = [Span(announced([player.name for player in sitting.players], found), look.good)]
        if not sitting.daily:
            self._show(news if found else "")
            return
        streak = streak_after(sitting, games)
        counted = streak_told(streak) if streak else _("A practice try.")
        more: list[Span | str] = ["\n", *news] if found else []
        self._show([f"{_('Working out par…')} {counted}", *more])
        total = sitting.match.result().totals[SEAT]
        par = await par_of(self.window, sitting.daily)
        self._show([Span(against_par(total, par), look.strong), f" {counted}", *more])

    def _show(self, text: Text) -> None:
        self.display = bool(text)
        self.say(text)


def announced(names: list[str], found: list[Honour]) -> str:
    """Players share a sentence, so that the most news there can be still fits."""
    bests = [each for each in found if each.old_best is not None]
    said = []
    if len(bests) == 1:
        words = _("A personal best for {name}, up from {score}!")
        said.append(words.format(name=names[bests[0].seat], score=bests[0].old_best))
    elif bests:
        words = _("Personal bests for {names}!")
        said.append(words.format(names=listed([names[each.seat] for each in bests])))
    if wins := [each for each in found if each.beaten]:
        winners = dict.fromkeys(names[each.seat] for each in wins)
        bots = dict.fromkeys(bot_name(each.beaten) for each in wins if each.beaten)
        # Translators: {names} is one or more players; {bots} is such as "Hard bot and Easy bot".
        words = _("A first win for {names} against {bots}!")
        said.append(words.format(names=listed([*winners]), bots=listed([*bots])))
    return " ".join(said)
