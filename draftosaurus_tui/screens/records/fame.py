"""The hall of fame, which ranks the players over every game or over those on one set of boards."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widgets import DataTable, Select

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.records.careers import Placed, hall_of_fame
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.player import PlayerScreen, boards_choice
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.looking_back.careers import hall_grid, nobody_yet
from rules.species import BASE_SPECIES


class FameScreen(Page[None]):
    TITLE = N_("Hall of fame")
    AUTO_FOCUS = "Figures"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "change_boards(1)", N_("Other boards"), key_display="←→", priority=True),
        Binding("tab", "change_boards(1)", show=False),
        Binding("left", "change_boards(-1)", show=False, priority=True),
    ]

    def __init__(self, lobby: Lobby, history: History) -> None:
        super().__init__()
        self.lobby, self._history = lobby, history
        self._played = {game.boards for game in history.games if game.counts}
        self._boards = boards_choice(self._played, None)
        self._figures = Figures(choosable=True, left=2)
        self._hall: list[Placed] = []
        self._listed: list[StoredGame] = history.games

    def compose_body(self) -> ComposeResult:
        yield Headline(_("Hall of fame"), self.look.palette.bodies[:6])
        if self._played:
            yield Center(self._boards)
            yield Center(self._figures, id="hall")
            advice = _("Choose a player with ↑ ↓, then press Enter for their page.")
            yield Prompt(advice, classes="prompt")
        else:
            yield Parade(BASE_SPECIES)
            yield Words(nobody_yet(), classes="centred soft")

    def on_screen_resume(self) -> None:
        """Rebuild the list if the games have changed, as they do when a player is renamed."""
        if self._listed is not self._history.games:
            row = self._figures.cursor_row
            self._show()
            self._figures.move_cursor(row=row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or bool(self._played)

    def action_change_boards(self, by: int) -> None:
        """Choose the next or the previous set of boards."""
        self._boards.action_change(by)

    @on(Select.Changed)
    def _show(self) -> None:
        self._listed, boards = self._history.games, self._boards.option.value
        self._hall = hall_of_fame(self._listed, boards)
        self._figures.fill_in(*hall_grid(self.look, self._hall, scores=bool(boards)), None, 24)
        self._figures.focus()

    @on(DataTable.RowSelected)
    @on(Figures.RowClicked)
    @on(Prompt.Pressed)
    def _open(self) -> None:
        if self._hall and self.is_active:
            player = self._hall[self._figures.cursor_row].career.player
            self.app.push_screen(
                PlayerScreen(self.lobby, self._history, player, self._boards.option.value)
            )
