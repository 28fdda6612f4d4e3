"""The lines of a player's page that come from their reviews."""

from collections.abc import Sequence
from functools import partial

from draftosaurus_tui.art.text import joined
from draftosaurus_tui.records.careers import PlayedSeat
from draftosaurus_tui.records.habits import Habits, habits
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.words.habits import habits_told


class HabitsLines(Words):
    """The rest of the page does not wait while the reviews are read."""

    def __init__(self, window: Window, appearances: Sequence[PlayedSeat]) -> None:
        super().__init__(classes="centred")
        self._window, self._appearances = window, appearances

    def on_mount(self) -> None:
        read = partial(habits, self._window.home, self._appearances)
        self._window.background.read(read, self._show)

    def _show(self, found: Habits | None) -> None:
        if self.is_attached:
            self.say(joined(habits_told(found)))
