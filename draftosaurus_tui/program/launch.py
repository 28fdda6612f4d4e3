"""What a command asks the program to open with."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from draftosaurus_tui.program.program import Program

if TYPE_CHECKING:
    from draftosaurus_tui.program.lobby import Lobby
    from rules.sitting import Sitting


class Launch(NamedTuple):
    """With nothing given, the program opens on its main menu."""

    # Begins a game, or goes on with one.
    open_game: "Callable[[Lobby], object] | None" = None
    replay: "Sitting | None" = None
    # Whether to ask who plays the deal of `day`, which is today's unless it is given.
    daily: bool = False
    day: date | None = None
    notices: Sequence[str | None] = ()

    def begin(self, program: Program) -> None:
        """Give the notices and open the game. Each display has its own replay and daily deal."""
        for notice in self.notices:
            program.switchboard.warn(notice)
        if self.open_game:
            self.open_game(program.open_lobby())
