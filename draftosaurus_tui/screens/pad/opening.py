"""The ways into the score pad."""

from textual.screen import Screen

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.screens.pad.pad import PadScreen
from draftosaurus_tui.screens.pad.setup import PadSetupScreen
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.pads import PadSave, half_filled
from draftosaurus_tui.table.names import unnamed
from draftosaurus_tui.table.seating import now
from draftosaurus_tui.table.window import Window
from rules.sheet import Sheet


def pad_screen(window: Window) -> Screen[None]:
    """The half-filled pad, or else the set-up of a new one."""
    problem = None
    try:
        if file := half_filled(window.home):
            return stored_pad(window, file)
    except UserError as error:
        problem = str(error)
    names = last_table_file(window.home).value.people
    return NewPadScreen(window, Sheet.blank(names or [unnamed(1), unnamed(2)], "summer"), problem)


def stored_pad(window: Window, file: str, *, counted: bool = False) -> PadScreen:
    """With `counted`, it opens at the count. Raises UserError."""
    return PadScreen(window, *PadSave.open(window.home, file), counted=counted)


class NewPadScreen(PadSetupScreen):
    def __init__(self, window: Window, like: Sheet, problem: str | None = None) -> None:
        super().__init__(like, self._begin)
        self.window, self._problem = window, problem

    def on_mount(self) -> None:
        self.window.warn(self._problem)

    def _begin(self, sheet: Sheet) -> None:
        self.app.switch_screen(PadScreen(self.window, PadSave(self.window.home, now()), sheet))
