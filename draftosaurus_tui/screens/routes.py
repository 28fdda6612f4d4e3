"""The screens that the home screen's menu opens.

They are imported here, so that the home screen can be drawn without loading them.
"""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.screen import Screen

from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.daily import DailyScreen
from draftosaurus_tui.screens.menus.settings import LanguagesScreen, SettingsScreen
from draftosaurus_tui.screens.menus.setup import SetupScreen
from draftosaurus_tui.screens.records.history import HistoryScreen

_SCREENS: dict[str, Callable[[Lobby], Screen[Any]]] = {
    "new_game": SetupScreen,
    "daily": DailyScreen,
    "history": HistoryScreen,
    "settings": SettingsScreen,
    "language": LanguagesScreen,
}


def follow(app: App[Any], lobby: Lobby, route: str) -> None:
    """Open what a line of the home screen's menu leads to. `route` is the line's id in `MENU`."""
    # Any saves that failed are tried again first, so that History lists every game that it can.
    lobby.saves.retry()
    match route:
        case "learn":
            lobby.play(guided_game())
        case "pad":
            # The score pad is imported late because it is the only one of these screens that draws
            # a zoo, and the others should not wait for that code to load.
            from draftosaurus_tui.screens.pad.pad import open_pad

            open_pad(app, lobby)
        case _:
            app.push_screen(_SCREENS[route](lobby))
