"""Every game in the data folder, to continue, look back on, correct or delete."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.pad.opening import stored_pad
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.fame import FameScreen
from draftosaurus_tui.screens.records.history_rows import Listed, about, names_in, row
from draftosaurus_tui.screens.records.reading import briefly
from draftosaurus_tui.screens.review.results import ReplayScreen, ResultsScreen
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import Broken, History
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.long_list import LongList
from draftosaurus_tui.widgets.parade import Parade
from rules.formats.spelling import printable
from rules.sitting import Sitting
from rules.species import BASE_SPECIES


class HistoryScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "fame", N_("Hall of fame"), priority=True),
        Binding("tab", "fame", show=False),
        Binding("r", "results", N_("Results")),
        Binding("v", "review", N_("Review")),
        Binding("d,delete", "delete", N_("Delete")),
        # The footer has no room for it.
        Binding("question_mark,f1", "help", show=False),
    ]

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window
        self._history: History | None = None
        self._list = LongList[Listed](lambda game, chosen: row(self.look, game, chosen), 2)
        self._nothing = Words(_("Reading your games…"), classes="centred soft")
        self._problems = Words(id="problems")
        self._about, self._prompt = Words(id="about"), Prompt(classes="prompt")
        self._was_read = asyncio.Event()
        self._stale = True

    def heading(self) -> Text:
        return _("History")

    def status(self, room: int) -> Text:
        games = self._history.games if self._history else []
        waiting = sum(not game.final for game in games)
        over, broken = len(games) - waiting, len(self._history.broken if self._history else ())
        counts = (
            # Translators: these three count games.
            (ngettext("{count} unfinished", "{count} unfinished", waiting), waiting),
            (ngettext("{count} finished", "{count} finished", over), over),
            (ngettext("{count} unreadable", "{count} unreadable", broken), broken),
        )
        return ", ".join(words.format(count=count) for words, count in counts if count)

    def compose_body(self) -> ComposeResult:
        yield from (self._problems, self._list, Parade(BASE_SPECIES), self._nothing)
        yield from (self._about, self._prompt)

    def on_mount(self) -> None:
        self.add_class("-empty")

    def on_screen_resume(self, _event: events.ScreenResume) -> None:
        if self._stale and self.is_active:
            self._stale = False
            self._read()

    @work(exclusive=True)
    async def _read(self) -> None:
        self._history = await asyncio.to_thread(History, self.window.home)
        self._show(self._history)
        self._was_read.set()

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        if event.key not in ("escape", "ctrl+c", "ctrl+q"):
            await briefly(self._was_read)
        return None if held else event

    def _show(self, history: History) -> None:
        games: list[Listed] = [*history.games, *history.broken]
        was, at = self._list.chosen, self._list.highlighted or 0
        if was:
            # A pad keeps its file's name when it is counted, and moves to another folder.
            name = f"/{Path(was.file).name}"
            at = next((n for n, game in enumerate(games) if game.file.endswith(name)), at)
        self.set_class(not games, "-empty")
        self._problems.display = bool(history.problems)
        self._problems.say("\n".join(history.problems))
        self._nothing.say(
            "" if history.problems else _("No games yet. Every game is saved here as you play.")
        )
        self._list.list_items(games, at)
        self.set_focus(self._list)
        self.show_title()
        self._describe()

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        game = self._list.chosen
        path = game and Span(printable(str(self.window.home / game.file)), self.look.faint)
        self._about.say([*about(self.look, game), "\n", path] if game and path else "")
        self._prompt.say(_advice(game))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self._list.chosen
        if action in ("results", "review"):
            over = isinstance(game, StoredGame) and game.final
            return bool(
                over and not (action == "review" and isinstance(game, StoredGame) and game.box)
            )
        return action != "delete" or game is not None

    @on(OptionList.OptionSelected)
    @on(Prompt.Pressed)
    def _open(self) -> None:
        if self._list.chosen:
            self._open_with(ReplayScreen)
        elif self.is_active:
            self.dismiss()

    def action_results(self) -> None:
        self._open_with(ResultsScreen, counted=True)

    def action_review(self) -> None:
        self._open_with(ReviewScreen)

    def _open_with(
        self, screen: Callable[[Window, Sitting], Screen[Any]], counted: bool = False
    ) -> None:
        game, app, window = self._list.chosen, self.app, self.window
        if not (isinstance(game, StoredGame) and self.is_active):
            return
        try:
            if game.box:
                app.push_screen(stored_pad(window, game.file, counted=counted))
                self._stale = True
                self._was_read.clear()
                return
            save, sitting = Save.open(window.home, window.home / game.file)
        except UserError as error:
            window.warn(str(error))
            return
        if sitting.match.is_over:
            app.push_screen(screen(window, sitting))
        else:
            window.play(sitting, save)

    def action_fame(self) -> None:
        if self._history:
            self.app.push_screen(FameScreen(self.window, self._history))

    def action_delete(self) -> None:
        if game := self._list.chosen:
            question = (
                _("Delete this file?")
                if isinstance(game, Broken)
                else _("Delete the game of {names}?").format(names=names_in(game))
            )
            answers = {True: _("Yes, delete it")}
            confirm = Confirm(question, _("It cannot be got back."), _("No, keep it"), answers)
            self.app.push_screen(confirm, partial(self._delete, game))

    def _delete(self, game: Listed, agreed: bool | None) -> None:
        if agreed and self._history:
            try:
                self._history.delete(game)
            except UserError as error:
                self.window.warn(str(error))
            self._show(self._history)


def _advice(game: Listed | None) -> str:
    if game is None:
        return _("Press Esc to go back and start a game.")
    if isinstance(game, Broken):
        return _("Choose a game with ↑ ↓, or press d to delete this file.")
    if not game.final:
        return _("Choose a game with ↑ ↓, then press Enter to continue it.")
    if game.box:
        return _("Choose a game with ↑ ↓, then press Enter to correct it.")
    return _("Choose a game with ↑ ↓, then press Enter to replay it.")
