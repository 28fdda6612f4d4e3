"""A known set of games. Four were written by the release, and have no points by line."""

import shutil
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from draftosaurus_tui.program.daily import daily_sitting
from draftosaurus_tui.storage.daily import par_file
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.storage.pad_save import PadSave
from rules.formats.scoresheet import sheet_of
from rules.sitting import Kind
from tests.support.games import played, sitting, stored

RELEASED = Path(__file__).parents[1] / "stored" / "careers"
DAY = date(2026, 3, 10)
RULEBOOK_ZOO = {
    "forest": "green, green, green",
    "trio": "orange, orange, blue",
    "prairie": "pink, pink",
    "meadow": "yellow, blue, red, orange",
}


def known_games(home):
    """Ana's Summer games that count, with no expansion, are these.

    release-1   Ana 30, Bo 29, easy 34
    release-2   Ana 30, Bo 30 with more T-Rexes, easy 30 and easy 33
    release-3   Ana 33, and 39 for a bot in Bo's seat
    format 2    ANA 27, random 36, with open hands
    the box     Ana 31, Bo 1
    """
    shutil.copytree(RELEASED, home / "finished")
    stored(home, replace(played(sitting(["ANA", "bot:random"], seed=7)), open_hands=True))
    for day, kind in ((1, Kind.GUIDED), (2, Kind.PRACTICE)):
        stored(home, replace(played(sitting(["Ana", "Bo"], seed=9)), kind=kind), day)
    players = [{"name": "Ana", **RULEBOOK_ZOO}, {"name": "Bo", "river": "red"}]
    box = PadSave(home, datetime(2026, 3, 5, 18, 30, tzinfo=UTC))
    box.count(sheet_of({"zoo": "summer", "players": players}))


def known_par(home, day=DAY):
    """Spare a test the eight games. Par is 40."""
    par_file(home, day).remember((38, 42) * 4)


def finished_deal(home, name, day=DAY, *, first_try=True, bot="easy"):
    """A deal of the day, played on its day. Returns the sitting as it was saved."""
    game = played(daily_sitting(day, name, first_try=first_try), bot=bot)
    when = datetime(day.year, day.month, day.day, 18, len(name), tzinfo=UTC)
    game = replace(game, played=when, begun=when)
    GameSave(home).update(game)
    return game


def settled(home):
    history = History(home)
    waiting = [game.file for game in history.games if game.final and not game.final.points]
    history.apply_replays(replayed(home, waiting))
    history.write_cache()
    return history
