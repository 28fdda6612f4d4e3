"""One run of the program. It holds only what the home screen needs, so that starting is quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from draftosaurus_tui.background import Background
from draftosaurus_tui.program.display import Switchboard
from draftosaurus_tui.program.preferences import Preferences

if TYPE_CHECKING:
    from draftosaurus_tui.program.lobby import Lobby


class Program:
    def __init__(self, home: Path) -> None:
        # The data folder.
        self.home = home
        self.switchboard = Switchboard()
        self.preferences = Preferences(home, self.switchboard.warn)
        self.background = Background(self.switchboard.deliver)
        # `None` until `open_lobby`. Until then there is no game to save, watch or say goodbye to.
        self.lobby: Lobby | None = None

    def open_lobby(self) -> "Lobby":
        """The lobby, made when it is first needed: it loads the rules and pydantic."""
        from draftosaurus_tui.program.lobby import Lobby

        if not self.lobby:
            self.lobby = Lobby(self.home, self.switchboard, self.preferences, self.background)
        return self.lobby

    def close(self) -> None:
        self.background.close()
        if self.lobby:
            self.lobby.saves.close()
