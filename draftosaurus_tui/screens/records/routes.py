"""The screens that a row of History opens.

They are imported here, so that History can be drawn without loading them.
"""

from typing import Any, Literal

from textual.app import App

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.pad.pad import open_pad
from draftosaurus_tui.screens.review.results import ReplayScreen, ResultsScreen
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.storage.games import StoredGame
from rules.sitting import Sitting


def open_game(
    app: App[Any], lobby: Lobby, game: StoredGame, at: Literal["replay", "results", "review"]
) -> None:
    """Open one of History's games.

    A finished game opens at the screen that `at` names, and an unfinished one is resumed. A score
    pad opens at its results if `at` asks for them, and otherwise ready to be corrected.
    """

    def look_at(sitting: Sitting) -> None:
        if at == "results":
            app.push_screen(ResultsScreen(lobby, sitting))
        else:
            screen = ReplayScreen if at == "replay" else ReviewScreen
            lobby.saves.look_back(sitting, lambda: app.push_screen(screen(lobby, sitting)))

    if game.box:
        open_pad(app, lobby, game, counted=at == "results")
    else:
        lobby.open_game(game, look_at)
