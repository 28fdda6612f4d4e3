"""The History screen, which lists every saved game to continue, look back on, correct or delete."""

from functools import partial
from typing import ClassVar, Literal

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.records.fame import FameScreen
from draftosaurus_tui.screens.records.reading import HistoryReadingPage
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import Broken, History, Listed
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.widgets.scrolling import LongList
from draftosaurus_tui.words.looking_back.records import (
    about_game,
    deleting_question,
    games_counted,
    history_prompt,
    marks_of,
    moment_name,
    no_games,
    players_of,
    state_of,
)
from rules.formats.spelling import printable
from rules.species import BASE_SPECIES


class HistoryScreen(HistoryReadingPage):
    TITLE = N_("History")
    DEFAULT_CSS = """
    HistoryScreen {
        #problems { display: none; padding: 0 1; color: $error; text-style: bold; }
        #about {
            height: 5;
            margin: 0 1 1 1;
            border-top: solid $border-blurred;
        }
        Parade, .soft { display: none; }
        &.-empty #body { align-vertical: middle; }
        &.-empty Parade, &.-empty .soft { display: block; margin-bottom: 1; }
        &.-empty LongList, &.-empty #about { display: none; }
        &.-empty #problems { text-align: center; margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "fame", N_("Hall of fame"), priority=True),
        Binding("tab", "fame", show=False),
        Binding("r", "open('results')", N_("Results")),
        Binding("v", "open('review')", N_("Review")),
        Binding("d,delete", "delete", N_("Delete")),
        # The Help key is hidden, because the footer has no room for it.
        Binding("question_mark,f1", "help", show=False),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._history: History | None = None
        self._list = LongList[Listed](self._row, 2)
        self._nothing = Words(_("Reading your games…"), classes="centred soft")
        self._problems = Words(id="problems")
        self._about, self._prompt = Words(id="about"), Prompt(classes="prompt")

    def status(self, room: int) -> Text:
        return games_counted(self._history) if self._history else ""

    def compose_body(self) -> ComposeResult:
        yield from (self._problems, self._list, Parade(BASE_SPECIES), self._nothing)
        yield from (self._about, self._prompt)

    def on_mount(self) -> None:
        self.add_class("-empty")

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        """Make any key but those that leave wait until the games are read, and drop a held key."""
        if event.key not in ("escape", "ctrl+c", "ctrl+q"):
            await self.wait_for_history()
        return None if held else event

    def show_history(self, history: History) -> None:
        self._history, games = history, history.listed
        was, at = self._list.chosen, self._list.highlighted or 0
        if isinstance(was, StoredGame):
            # The highlighted game is found again by its id, because a score pad's file moves to
            # another folder when it is counted. Among copies, the same file is preferred.
            rows = [n for n, game in enumerate(history.games) if game.id == was.id]
            at = min(rows, key=lambda row: games[row].file != was.file, default=at)
        self.set_class(not games, "-empty")
        self._problems.display = bool(history.problems)
        self._problems.say("\n".join(history.problems))
        self._nothing.say("" if history.problems else no_games())
        self._list.list_items(games, at)
        self.set_focus(self._list)
        self.refresh_title()
        self._describe()

    def _row(self, game: Listed, chosen: bool) -> Content:
        look = self.look
        if isinstance(game, Broken):
            when, right = "", [content(printable(game.file), look.soft), Content()]
        else:
            when, marks = moment_name(game.played), " · ".join(marks_of(game))
            right = [content(players_of(look, game)), content(marks, look.faint)]
        left = [state_of(look, game), Span(when, look.faint)]
        width = max(16, *(content([each]).cell_length for each in left)) + 4
        pointer = (Span("► " if chosen else "  ", look.accent), Span("  "))
        return Content("\n").join(
            content([mark, words]).truncate(width, pad=True) + rest
            for mark, words, rest in zip(pointer, left, right, strict=True)
        )

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        """Show the details of the highlighted game, and update the prompt and the keys for it."""
        game = self._list.chosen
        path = game and Span(printable(str(self.lobby.home / game.file)), self.look.faint)
        self._about.say([*about_game(self.look, game), "\n", path] if game and path else "")
        self._prompt.say(history_prompt(game))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self._list.chosen
        if action == "open":
            if not (isinstance(game, StoredGame) and game.final):
                return False
            return parameters == ("results",) or not game.box
        return action != "delete" or game is not None

    @on(OptionList.OptionSelected)
    @on(Prompt.Pressed)
    def _open(self) -> None:
        if self._list.chosen:
            self.action_open("replay")
        elif self.is_active:
            self.dismiss()

    def action_open(self, at: Literal["replay", "results", "review"]) -> None:
        from draftosaurus_tui.screens.records.routes import open_game

        if isinstance(game := self._list.chosen, StoredGame) and self.is_active:
            open_game(self.app, self.lobby, game, at)
            if game.box:
                self.forget_history()

    def action_fame(self) -> None:
        if self._history:
            self.app.push_screen(FameScreen(self.lobby, self._history))
            self.forget_history()

    def action_delete(self) -> None:
        if game := self._list.chosen:
            self.app.push_screen(Confirm(*deleting_question(game)), partial(self._delete, game))

    def _delete(self, game: Listed, agreed: str | None) -> None:
        if agreed and self._history:
            try:
                self._history.delete(game)
            except UserError as error:
                self.lobby.warn(str(error))
            self.show_history(self._history)
