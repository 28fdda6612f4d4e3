"""The screen that lists every legal move of a turn, with its chance of winning and its points."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import DataTable

from draftosaurus_tui.art.text import Span, Text, clipped, spans, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.words.looking_back.story import thinking
from draftosaurus_tui.words.looking_back.verdicts import (
    move_figures,
    move_headings,
    move_label,
    move_legend,
    turn_name,
)
from draftosaurus_tui.words.moves import in_brief
from rules.bots.forecast import Forecast
from rules.moves import Move
from rules.review.verdicts import Judged, every_move
from rules.sitting import Sitting


class EveryMoveScreen(Page[Move]):
    """Lists a reviewed turn's legal moves, and returns the one chosen to be seen on the board.

    The list gives the best move away, so the review stops hiding this turn's answer.
    """

    AUTO_FOCUS = "Figures"

    def __init__(self, lobby: Lobby, sitting: Sitting, turn: Judged) -> None:
        super().__init__()
        self._lobby, self._sitting, self._turn = lobby, sitting, turn
        self._forecasts: Sequence[Forecast] = ()
        self._figures = Figures(choosable=True, left=2)
        self._figures.cursor_foreground_priority = "renderable"
        self._prompt = Words(thinking(), classes="prompt")

    def heading(self) -> Text:
        name = Span(f" {player_names(self._sitting.players)[self._turn.seat]} ", self.look.lit)
        return [name, " ", turn_name(self._turn, len(self._sitting.match.games))]

    def compose_body(self) -> ComposeResult:
        yield Center(self._figures)
        yield Words(move_legend(), id="legend", classes="centred faint")
        yield self._prompt

    def on_mount(self) -> None:
        # The job is not urgent, because an urgent job replaces any other that is queued, and the
        # screen beneath may be waiting for such a job's verdict.
        self._lobby.background.ask(partial(every_move, self._turn), self._answered)

    def on_resize(self) -> None:
        row = self._figures.cursor_row
        self._show()
        self._figures.move_cursor(row=row)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self.is_active:
            self.dismiss(self._forecasts[event.cursor_row].move)

    def _answered(self, forecasts: Sequence[Forecast]) -> None:
        if self.is_attached:
            self._lobby.review(self._sitting).show_answer(self._turn)
            self._forecasts = forecasts
            self._show()
            self._prompt.say(_("Pick a move with ↑ ↓, and press Enter to see it on the board."))

    def _show(self) -> None:
        look, turn, headings = self.look, self._turn, move_headings()
        labels = [move_label(turn, each.move) for each in self._forecasts]
        figures = [move_figures(each) for each in self._forecasts]
        # The moves are clipped to the width that the other columns leave. Each column has a cell of
        # padding on either side, and the scroll bar needs room too.
        taken = [max(map(width_of, column)) for column in zip(headings[1:], *figures, strict=True)]
        room = self.size.width - sum(taken) - max(map(width_of, ["", *labels])) - 12
        moves = (in_brief(look, each.move, slots=True) for each in self._forecasts)
        rows: Iterable[list[Text]] = (
            [[Span(label, look.accent)], clipped(spans(move), room), *cells]
            for label, move, cells in zip(labels, moves, figures, strict=True)
        )
        self._figures.fill_in(["", *headings], rows)
