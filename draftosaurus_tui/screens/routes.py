"""Where the home screen's menu leads. None of it is needed to draw that screen."""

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
    # So that History lists whatever can be saved by now.
    lobby.saves.retry()
    match route:
        case "learn":
            lobby.play(guided_game())
        case "pad":
            # It alone draws a board, which the menus need not wait for.
            from draftosaurus_tui.screens.pad.pad import open_pad

            open_pad(app, lobby)
        case _:
            app.push_screen(_SCREENS[route](lobby))
