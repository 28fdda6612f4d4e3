"""What a command asks a window to open with, on the screens or in lines of text."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from draftosaurus_tui.table.window import Window

if TYPE_CHECKING:
    from rules.sitting import Sitting


class Launch(NamedTuple):
    """With nothing given, it is the main menu."""

    new_game: "Sitting | None" = None
    # Opens a game that may be on disk already.
    go_on: Callable[[Window], object] | None = None
    replay: "Sitting | None" = None
    # Whether to ask who plays the deal of `day`, which is today's unless it is given.
    daily: bool = False
    day: date | None = None
    notices: Sequence[str | None] = ()

    def begin(self, window: Window) -> None:
        """All of it that is the same in both ways to play."""
        for notice in self.notices:
            window.warn(notice)
        if self.new_game:
            window.play(self.new_game)
        if self.go_on:
            self.go_on(window)
