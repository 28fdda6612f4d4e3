"""The forms that set a score pad's players, its boards and the date of its game."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual.app import ComposeResult

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.pad import Pad, PadSetup, on_day
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.menus.seats import SeatsPage
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.words.looking_back.pad import (
    dropping_question,
    pad_boards,
    pad_days,
    pad_seats,
    pad_zoos,
    swapping_question,
)
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sheet import BOARD_LINES, Sheet
from rules.sitting import Player


class PadSetupScreen(SeatsPage[None]):
    """The base of the score pad's set-up forms. A subclass provides `lay_out`."""

    TITLE = N_("Score pad")
    SUB_TITLE = N_("for a game played with the box")
    FEWEST = 1

    def __init__(self, sheet: Sheet, played: datetime) -> None:
        """Fill the form in with the players and the boards of `sheet`, and the date `played`."""
        super().__init__(pad_seats(), [Player(name) for name in sheet.names])
        self._zoo = Choice(pad_zoos(), sheet.zoo)
        self._boards = {line: Choice(pad_boards(line), line in sheet.lines) for line in BOARD_LINES}
        self._day, self._played = Choice(pad_days(played), played.astimezone().date()), played

    def lay_out(self, layout: PadSetup) -> None:
        """Create or change the pad to match the completed form."""
        raise NotImplementedError

    def compose_fields(self) -> ComposeResult:
        yield from self.seats
        yield Field(_("Date"), self._day, classes="apart")
        yield Field(_("Zoo"), self._zoo)
        yield Field(_("Marina"), self._boards[MARINA_LINE])
        yield Field(_("Aerial Show"), self._boards[MOUNTAIN_LINE])

    def start(self, players: Sequence[Player]) -> None:
        if self.is_active:
            lines = [line for line, choice in self._boards.items() if choice.option.value]
            names = [player.name for player in players]
            blank = Sheet.blank(names, self._zoo.option.value, lines)
            rows = [row for row, seat in enumerate(self.seats) if seat.player]
            self.lay_out(PadSetup(blank, rows, on_day(self._played, self._day.option.value)))


class ChangePadScreen(PadSetupScreen):
    """Changes an existing pad's set-up, after asking if a zoo would change owner or be lost."""

    def __init__(self, pad: Pad) -> None:
        super().__init__(pad.sheet, pad.played)
        self._pad = pad

    def lay_out(self, layout: PadSetup) -> None:
        if names := self._pad.swapped(layout):
            self.app.push_screen(Confirm(*swapping_question(names)), partial(self._swap, layout))
        else:
            self._swap(layout, "move")

    def _swap(self, layout: PadSetup, answer: str | None) -> None:
        """Act on the answer about swapped names, and then ask about anything that would be lost.

        `answer` is "move" if the zoos follow their players, "stay" if the zoos stay in their seats,
        or None to go back to the form.
        """
        layout = layout._replace(zoos_stay=answer == "stay")
        if answer and any(losses := self._pad.losses(layout)):
            self.app.push_screen(Confirm(*dropping_question(losses)), partial(self._change, layout))
        else:
            self._change(layout, answer)

    def _change(self, layout: PadSetup, agreed: str | None) -> None:
        if agreed:
            self._pad.lay_out(layout)
            self.dismiss()
