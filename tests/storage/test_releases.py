"""Data folders that the releases wrote. The files are never written again."""

import shutil
from pathlib import Path

import pytest

from draftosaurus_tui.records.tries import Tries, Try
from draftosaurus_tui.storage.daily import par_file
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import last_table_file, note_firsts
from draftosaurus_tui.storage.pads import PadSave
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.storage.settings import settings_file
from tests.support.careers import DAY
from tests.support.games import played, sitting

STORED = Path(__file__).parents[1] / "stored"


def listed(home):
    games = History(home).games
    return sorted((game.file, game.final and game.final.totals) for game in games)


@pytest.mark.parametrize(("release", "games"), [("release-1", 2), ("release-2", 9)])
def test_every_game_and_pad_is_listed_opens_and_can_be_finished(home, release, games):
    shutil.copytree(STORED / release, home)
    history = History(home)
    assert (len(history.games), history.broken, history.problems) == (games, [], [])
    assert (settings_file(home).value.dark, last_table_file(home).problem) == (False, None)
    for game in history.games:
        if game.box:
            save, sheet = PadSave.open(home, game.file)
            assert sheet.names == tuple(player.name for player in game.players)
            save.count(sheet)
        else:
            save, opened = Save.open(home, home / game.file)
            assert opened.players == game.players
            assert not game.final or opened.match.result().totals == game.final.totals
            save.keep(played(opened))
    # The second release's counted pad had a correction waiting, which has now replaced it.
    assert [game.counts or game.kind for game in History(home).games].count(True) == (
        2 if release == "release-1" else 7
    )


def test_the_second_releases_small_files_are_read(home):
    shutil.copytree(STORED / "release-2", home)
    assert last_table_file(home).value.people == ["Mum", "Zoë"]
    assert note_firsts(home, sitting(zoo="winter")) == ()
    assert Tries(home, DAY, []).next_try("Mum") is Try.PRACTICE


@pytest.mark.parametrize("row", range(9))
def test_deleting_a_row_leaves_its_twin(home, row):
    """That folder has a game and a pad that each went on as two, in two windows."""
    shutil.copytree(STORED / "release-2", home)
    before, history = listed(home), History(home)
    gone = history.games[row]
    history.delete(gone)
    assert listed(home) == [each for each in before if each[0] != gone.file]


def test_a_par_of_format_1_opens():
    assert len(par_file(STORED / "format-3", DAY).value) == 8
