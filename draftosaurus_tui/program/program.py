"""The object at the root of one run of the program."""

from pathlib import Path
from typing import TYPE_CHECKING

from draftosaurus_tui.background import Background
from draftosaurus_tui.program.display import Switchboard
from draftosaurus_tui.program.preferences import Preferences

if TYPE_CHECKING:
    from draftosaurus_tui.program.lobby import Lobby


class Program:
    """What one run of the program shares: its data folder, settings, workers and display.

    At first it holds only what the home screen needs, so that starting is quick. Everything to do
    with games is in the `Lobby`, which is created later.
    """

    def __init__(self, home: Path) -> None:
        # The data folder.
        self.home = home
        self.switchboard = Switchboard()
        self.preferences = Preferences(home, self.switchboard.warn)
        self.background = Background(self.switchboard.deliver)
        # This is None until `open_lobby` is called. Until then no game has been opened, so there is
        # nothing to save, to watch for a take-over or to mention on exit.
        self.lobby: Lobby | None = None

    def open_lobby(self) -> "Lobby":
        """Return the lobby, which is created on first use as the rules and pydantic load slowly."""
        from draftosaurus_tui.program.lobby import Lobby

        if not self.lobby:
            self.lobby = Lobby(self.home, self.switchboard, self.preferences, self.background)
        return self.lobby

    def close(self) -> None:
        self.background.close()
        if self.lobby:
            self.lobby.saves.close()
