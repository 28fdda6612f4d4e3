"""What a command asks the program to open with."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from draftosaurus_tui.program.program import Program

if TYPE_CHECKING:
    from draftosaurus_tui.program.lobby import Lobby
    from rules.sitting import Sitting


class Launch(NamedTuple):
    """What to open when the program starts. With no field set, it opens on its main menu."""

    # A function that starts a new game or resumes a saved one.
    open_game: "Callable[[Lobby], object] | None" = None
    # A finished game to open in the replay.
    replay: "Sitting | None" = None
    # Whether to ask who plays the deal of `day`, which is today's unless it is given.
    daily: bool = False
    day: date | None = None
    # Messages to show the player at the start. Any that is None is skipped.
    notices: Sequence[str | None] = ()

    def begin(self, program: Program) -> None:
        """Show the notices, and open the game if there is one.

        `replay` and `daily` are left to the caller, since each display opens those in its own way.
        """
        for notice in self.notices:
            program.switchboard.warn(notice)
        if self.open_game:
            self.open_game(program.open_lobby())
