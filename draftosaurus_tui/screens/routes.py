"""Where the home screen's menu leads. None of it is needed to draw that screen."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.screen import Screen

from draftosaurus_tui.screens.daily import DailyScreen
from draftosaurus_tui.screens.menus.settings import LanguagesScreen, SettingsScreen
from draftosaurus_tui.screens.menus.setup import SetupScreen
from draftosaurus_tui.screens.records.history import HistoryScreen
from draftosaurus_tui.table.guided import guided_game
from draftosaurus_tui.table.window import Window

_SCREENS: dict[str, Callable[[Window], Screen[Any]]] = {
    "new_game": SetupScreen,
    "daily": DailyScreen,
    "history": HistoryScreen,
    "settings": SettingsScreen,
    "language": LanguagesScreen,
}


def follow(app: App[Any], window: Window, route: str) -> None:
    # So that History lists whatever can be saved by now.
    window.retry_saves()
    match route:
        case "learn":
            window.play(guided_game())
        case "pad":
            # It alone draws a board, which the menus need not wait for.
            from draftosaurus_tui.screens.pad.pad import open_pad

            open_pad(app, window)
        case _:
            app.push_screen(_SCREENS[route](window))
