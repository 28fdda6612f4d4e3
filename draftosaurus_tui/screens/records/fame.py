"""The hall of fame, a set of boards at a time."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widgets import DataTable, Select

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.records.careers import Career, boards_played, hall_of_fame
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.player import PlayerScreen, boards_choice
from draftosaurus_tui.storage.games import Boards
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.names import player_name
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.names import decimal
from draftosaurus_tui.words.records import WIN
from rules.species import BASE_SPECIES


class FameScreen(Page[None]):
    AUTO_FOCUS = "Figures"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", N_("Other boards"), key_display="←→", priority=True),
        Binding("tab", "turn(1)", show=False),
        Binding("left", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self, window: Window, history: History) -> None:
        super().__init__()
        self.window = window
        self._history, self._played = history, boards_played(history.games)
        # It opens at the boards of the last game.
        latest = next(iter(self._played), Boards("summer"))
        self._boards = boards_choice(self._played or [latest], latest)
        self._table = Figures(choosable=True, left=2)
        self._hall: list[Career] = []

    def heading(self) -> Text:
        return _("Hall of fame")

    def compose_body(self) -> ComposeResult:
        yield Headline(_("Hall of fame"), self.look.palette.bodies[:6])
        if self._played:
            yield Center(self._boards)
            yield Center(self._table, id="hall")
            advice = _("Choose a player with ↑ ↓, then press Enter for their page.")
            yield Prompt(advice, classes="prompt")
        else:
            yield Parade(BASE_SPECIES)
            yield Words(_("Nobody has finished a game yet."), classes="centred soft")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._played) > 1

    def action_turn(self, by: int) -> None:
        self._boards.action_turn(by)

    @on(Select.Changed)
    def _show(self) -> None:
        self._hall = hall_of_fame(self._played[self._boards.option.value])
        # Translators: the columns of the hall of fame. Mean and Best are scores.
        headings = ("", _("Player"), _("Games"), _("Wins"), _("Mean"), _("Best"))
        rows = (
            (
                f"{place:>2}." if place > 1 else [Span(f" {WIN}", self.look.accent)],
                [Span(player_name(career.player), self.look.strong)],
                *(str(career.games), str(career.wins), decimal(career.mean), str(career.best)),
            )
            for place, career in enumerate(self._hall, 1)
        )
        self._table.fill_in(headings, rows, None, 24)
        self._table.focus()

    @on(DataTable.RowSelected)
    @on(Figures.RowClicked)
    @on(Prompt.Pressed)
    def _open(self) -> None:
        if self._hall and self.is_active:
            player = self._hall[self._table.cursor_row].player
            self.app.push_screen(
                PlayerScreen(self.window, self._history, player, self._boards.option.value)
            )
