"""Reading History without holding up the screen, or losing the key that is typed meanwhile."""

import asyncio
from concurrent.futures import Future

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.storage.history import History

# Longer than it takes to read a few thousand games.
_PATIENCE = 1.5


class ReadingPage(Page[None]):
    """It reads History as it opens, and again on coming back to it after `forget_history`."""

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby
        self.forget_history()

    def show_history(self, history: History) -> None:
        raise NotImplementedError

    def forget_history(self) -> None:
        self._reading: Future[History] | None = Future()
        self._asked = False

    def on_screen_resume(self) -> None:
        if (reading := self._reading) and self.is_active and not self._asked:
            self._asked, home = True, self.lobby.home
            self.lobby.background.read(lambda: reading.set_result(History(home)), self._take_in)

    async def wait_for_history(self) -> None:
        """For a key's guard, which holds up all that the background delivers while it waits."""
        if self._reading:
            await asyncio.wait([asyncio.wrap_future(self._reading)], timeout=_PATIENCE)
            self._take_in()

    def _take_in(self, _: None = None) -> None:
        if (reading := self._reading) and reading.done() and self.is_attached:
            self._reading = None
            self.show_history(reading.result())
