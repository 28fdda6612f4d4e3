"""The base of the screens that read the saved games in the background, without losing keys."""

import asyncio
from concurrent.futures import Future

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.storage.history import History

# A key waits at most this many seconds for the games, which is enough to read a few thousand.
_PATIENCE = 1.5


class HistoryReadingPage(Page[None]):
    """A page that reads a `History` in the background as it opens, then calls `show_history`."""

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby
        self.forget_history()

    def show_history(self, history: History) -> None:
        """Fill the page in with the games that have just been read."""
        raise NotImplementedError

    def forget_history(self) -> None:
        """Have the games read again when this page next comes to the top."""
        self._reading: Future[History] | None = Future()
        self._asked = False

    def on_screen_resume(self) -> None:
        if (reading := self._reading) and self.is_active and not self._asked:
            self._asked, home = True, self.lobby.home
            self.lobby.background.read(lambda: reading.set_result(History(home)), self._take_in)

    async def wait_for_history(self) -> None:
        """Wait up to `_PATIENCE` seconds for the games to be read, and show them.

        A page's `guard` calls this so that an early key acts on the full page. The app delivers no
        background results while a guard is waiting, so this takes the result directly.
        """
        if self._reading:
            await asyncio.wait([asyncio.wrap_future(self._reading)], timeout=_PATIENCE)
            self._take_in()

    def _take_in(self, _: None = None) -> None:
        if (reading := self._reading) and reading.done() and self.is_attached:
            self._reading = None
            self.show_history(reading.result())
