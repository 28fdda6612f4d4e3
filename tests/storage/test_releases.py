"""Data folders that the releases wrote. The files are never written again."""

import shutil
from pathlib import Path

import pytest

from draftosaurus_tui.records.careers import hall_of_fame
from draftosaurus_tui.records.habits import habits
from draftosaurus_tui.records.tries import Tries, Try
from draftosaurus_tui.storage.daily import par_file
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import last_table_file, note_firsts
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.storage.settings import settings_file
from draftosaurus_tui.storage.taught import taught_to
from tests.support.careers import DAY
from tests.support.games import played, sitting

STORED = Path(__file__).parents[1] / "stored"


def listed(home):
    games = History(home).games
    return sorted((game.file, game.final and game.final.totals) for game in games)


def figures(home):
    games = History(home).games
    careers = (career for _rank, career in hall_of_fame(games))
    return len(games), [(each.player.name, each.games, each.wins, each.best) for each in careers]


def merge_with_a_copy(home):
    for path in [*home.rglob("*.json")]:
        shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))


@pytest.mark.parametrize("merged", [False, True])
@pytest.mark.parametrize(
    ("release", "games", "counted"),
    [("release-1", 2, 2), ("release-2", 9, 5), ("release-3", 5, 4), ("release-4", 6, 6)],
)
def test_every_game_and_pad_is_listed_opens_and_can_be_finished(
    home, release, games, counted, merged
):
    shutil.copytree(STORED / release, home)
    before = figures(home)
    if merged:
        merge_with_a_copy(home)
    history = History(home)
    assert (figures(home), before[0], history.broken, history.problems) == (before, games, [], [])
    assert (settings_file(home).value.dark, last_table_file(home).problem) == (False, None)
    for game in history.games:
        if game.box and (home / game.file).exists():
            save, sheet = PadSave.open(home, history.files_of_pad(game))
            assert sheet.names == tuple(player.name for player in game.players)
            save.count(sheet)
        elif not game.box:
            save, opened = GameSave.open(home, home / game.file)
            assert opened.players == game.players
            assert not game.final or opened.match.result().totals == game.final.totals
            save.update(played(opened))
    # A waiting correction has replaced its pad, and a game that went on as two counts once.
    finished = History(home).games
    assert (all(game.final for game in finished), sum(game.counts for game in finished)) == (
        True,
        counted,
    )


def test_the_third_releases_rename_reaches_its_games_its_table_and_its_first_tries(home):
    shutil.copytree(STORED / "release-3", home, copy_function=shutil.copy)
    # As that release counted them.
    assert figures(home)[1][:3] == [("Zoë", 3, 1, 31), ("Dad", 1, 0, 1), ("Mum", 1, 0, 17)]
    assert last_table_file(home).value.people == ["Mum", "Zoë"]
    assert [*map(Tries(home, DAY, []).next_try, ("Zoë", "Zoe"))] == [Try.PRACTICE, Try.FIRST]


def test_the_fourth_releases_rename_review_and_lessons_are_read(home):
    shutil.copytree(STORED / "release-4", home)
    _rank, career = hall_of_fame(History(home).games)[0]
    assert (career.player.name, career.games, career.wins, career.best) == ("Zoë", 3, 1, 12)
    assert len(habits(home, career.appearances).puzzles) == 7
    assert {"goal", "trio"} <= taught_to(home, "Zoë")
    assert last_table_file(home).value.people == ["Mum", "Zoë"]
    assert Tries(home, DAY, []).next_try("Zoë") is Try.PRACTICE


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
