"""Naming the players, the boards and the day of a game that was played on a real table."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual.app import ComposeResult

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.menus.seats import EMPTY, PERSON, SeatsPage
from draftosaurus_tui.table.pad import Pad, PadSetup, days_on_offer, on_day
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.pad import day_told, dropping, swapping
from draftosaurus_tui.words.questions import Option
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sheet import Sheet
from rules.sides import SEASONS
from rules.sitting import Player


class PadSetupScreen(SeatsPage[None]):
    FEWEST = 1

    def __init__(self, sheet: Sheet, played: datetime) -> None:
        """It opens at this sheet's table."""
        kinds = [
            # Translators: someone sits in this seat.
            Option(PERSON, _("Playing"), _("Go clockwise round the table: the Lookout needs it.")),
            Option(EMPTY, _("Empty"), _("Type a name to fill this seat.")),
        ]
        super().__init__(kinds, [Player(name) for name in sheet.names])
        about = _("The side that you played on, or both as one match.")
        self._zoo = Choice([Option(zoo, season_name(zoo), about) for zoo in SEASONS], sheet.zoo)
        abouts = {
            MARINA_LINE: _("You read each Plesiosaur's points off the printed board."),
            MOUNTAIN_LINE: _("You read each nest's points off the printed board."),
        }
        self._boards = {
            line: Choice(
                [Option(False, _("Off"), about), Option(True, _("On"), about)], line in sheet.lines
            )
            for line, about in abouts.items()
        }
        about = _("The day that you played. Press ← for the day before.")
        days = [Option(day, day_told(day), about) for day in days_on_offer(played)]
        self._day = Choice(days, played.astimezone().date())
        self._played = played

    def lay_out(self, layout: PadSetup) -> None:
        raise NotImplementedError

    def heading(self) -> Text:
        return _("Score pad")

    def status(self, room: int) -> Text:
        return _("for a game played with the box")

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
    """It asks before any zoo changes hands or is dropped."""

    def __init__(self, pad: Pad) -> None:
        super().__init__(pad.sheet, pad.played)
        self._pad = pad

    def lay_out(self, layout: PadSetup) -> None:
        if names := self._pad.swapped(layout):
            self.app.push_screen(Confirm(*swapping(names)), partial(self._swap, layout))
        else:
            self._swap(layout, "move")

    def _swap(self, layout: PadSetup, answer: str | None) -> None:
        layout = layout._replace(zoos_stay=answer == "stay")
        if answer and any(losses := self._pad.losses(layout)):
            self.app.push_screen(Confirm(*dropping(losses)), partial(self._change, layout))
        else:
            self._change(layout, answer)

    def _change(self, layout: PadSetup, agreed: str | None) -> None:
        if agreed:
            self._pad.lay_out(layout)
            self.dismiss()
