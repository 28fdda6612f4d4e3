"""A screen looks the same when a process opens it first as when it is reached later."""

import asyncio
import json
import pkgutil
import shutil
import subprocess
import sys
from importlib import import_module
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from draftosaurus_tui import screens
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.review.results import ResultsScreen
from tests.support.gallery import GALLERY, app_for, arrive, showing
from tests.support.games import played, sitting
from tests.support.screens import settle, started, strips
from tests.support.tiers import sampled

# Below every breakpoint: crossing one styles a screen again, which would hide a fault.
SIZE = (80, 24)
# An exhibit of the gallery for each kind of screen.
FIRST_LOOKS = {
    "HomeScreen": "home",
    "LanguagesScreen": "languages",
    "SettingsScreen": "settings",
    "SetupScreen": "setup-open",
    "Confirm": "give-seat",
    "PlayersScreen": "players",
    "ChangeHelpScreen": "help",
    "RenameScreen": "rename",
    "GuideScreen": "guide-2",
    "HandoverScreen": "handover",
    "TurnScreen": "open-hands",
    "AllPickedScreen": "all-picked",
    "RevealScreen": "reveal",
    "StandingScreen": "standing",
    "OpeningScreen": "opening",
    "ZoosScreen": "zoos-summer",
    "ResultsScreen": "results",
    "ReplayScreen": "replay-crowded",
    "ReviewScreen": "review",
    "RetryScreen": "review-retry",
    "EveryMoveScreen": "review-moves",
    "MomentScreen": "review-turn",
    "PuzzleVerdictScreen": "puzzle-verdict",
    "HistoryScreen": "history",
    "FameScreen": "fame",
    "RenamePlayerScreen": "player-rename",
    "PlayerScreen": "player",
    "DailyScreen": "daily-first",
    "ShareScreen": "daily-share",
    "ChangePadScreen": "pad-change",
    "NewPadScreen": "pad-setup",
    "PadScreen": "pad-full",
    "PadCountScreen": "pad-count",
}
IN_EVERY_GAME = ["SetupScreen", "HandoverScreen", "TurnScreen", "RevealScreen", "ResultsScreen"]


def named_alike():
    """History shows a game's file, whose name is partly random."""
    numbers = count()
    return patch("secrets.token_hex", lambda _size: f"{next(numbers):08x}")


def picture(app):
    cells = [[[text, str(style)] for text, style, _ in row.simplify()] for row in strips(app)]
    return [type(app.screen).__name__, cells]


async def opened_first(name, home):
    async with showing(name, home, SIZE) as pilot:
        return picture(pilot.app)


async def reached_later(name, home):
    """After another screen has come and gone."""
    app = app_for(name, home, start=False)
    async with started(app, SIZE) as pilot:
        await app.push_screen(ResultsScreen(app.program.open_lobby(), played(sitting())))
        await settle(pilot)
        await app.pop_screen()
        if (start := GALLERY[name].start) and (screen := start(app.program.open_lobby())):
            await app.push_screen(screen)
        await arrive(name, pilot)
        return picture(app)


@pytest.mark.parametrize("kind", sampled(FIRST_LOOKS, IN_EVERY_GAME))
def test_a_screen_opened_first_looks_as_it_does_later(home, kind):
    name = FIRST_LOOKS[kind]
    command = [sys.executable, "-m", "tests.screens.test_first_look", name, str(home)]
    root = Path(__file__).parents[2]
    first = json.loads(subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout)
    shutil.rmtree(home)
    assert first[0] == kind
    with named_alike():
        assert first == asyncio.run(reached_later(name, home))


def test_every_kind_of_screen_has_a_first_look():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)

    def shown(kind):
        """Those that are no other's base."""
        below = [each for each in kind.__subclasses__() if screens.__name__ in each.__module__]
        return {name for each in below for name in shown(each)} or {kind.__name__}

    assert shown(Page) <= FIRST_LOOKS.keys()


if __name__ == "__main__":
    with named_alike():
        print(json.dumps(asyncio.run(opened_first(sys.argv[1], Path(sys.argv[2])))))
