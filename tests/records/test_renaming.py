"""Renaming and joining players, across games, pads and streaks."""

import errno
import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from draftosaurus_tui.records.careers import career_of
from draftosaurus_tui.records.renaming import have_met, people, rename, undo, would_join
from draftosaurus_tui.records.tries import Tries, Try
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import LastTable, last_table_file
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.storage.renames import with_names
from rules.sitting import Player
from rules.species import Species
from tests.support.careers import DAY, finished_deal, known_games
from tests.support.games import played, sitting, stored
from tests.support.sheets import sheet_with


def games_of(home, name):
    return career_of(Player(name), History(home).games).games


def test_a_rename_reaches_every_game_and_pad_and_rewrites_none(home):
    known_games(home)
    seats = [{"name": name, "bot": None} for name in ("Ana", "Bo")]
    last_table_file(home).remember(LastTable(players=seats))
    history, files = History(home), {path: path.read_bytes() for path in home.glob("*/*.json")}
    assert rename(history, "ana", "Anna") is None
    assert (games_of(home, "Anna"), games_of(home, "Ana")) == (6, 0)
    assert last_table_file(home).value.people == ["Anna", "Bo"]
    assert files == {path: path.read_bytes() for path in files}
    assert undo(history, history.renames.undoable("Anna")) is None
    assert (games_of(home, "Anna"), games_of(home, "Ana")) == (0, 6)


def test_a_join_mends_a_streak_and_earns_no_second_try(home):
    finished_deal(home, "Zoë", DAY - timedelta(days=1))
    finished_deal(home, "Zoe")
    Tries(home, DAY, []).begin("Zoe")
    history = History(home)
    assert (would_join(history, "Zoe", "zoë"), have_met(history, "Zoe", "Zoë")) == ("Zoë", False)
    rename(history, "Zoe", "Zoë")
    tries = Tries(home, DAY, history.games)
    assert (tries.people(), tries.streak("Zoë")) == (["Zoë"], 2)
    history.delete(history.games[0])
    assert Tries(home, DAY, history.games).next_try("Zoë") is Try.PRACTICE


def test_the_old_name_is_free_for_someone_else_whatever_the_clock_said(home):
    stored(home, played(sitting(["Ana", "Bo"])), day=9000)
    rename(History(home), "Ana", "Anna")
    stored(home, played(sitting(["Ana", "Bo"])), day=-9000)
    assert (games_of(home, "Anna"), games_of(home, "Ana")) == (1, 1)


def test_a_name_corrected_in_play_or_on_a_pad_stays_as_it_was_typed(home):
    stored(home, played(sitting(["Sam", "Bo"])))
    path = stored(home, sitting(["Smm", "Ana"]))
    PadSave(home, datetime.now(UTC)).count(sheet_with(Species.TREX)._replace(names=("Smm", "Ana")))
    rename(History(home), "Sam", "Samuel")
    rename(History(home), "Ana", "Anna")
    save, game = GameSave.open(home, path)
    save.update(replace(game, players=with_names(game.players, ["Sam", "Ana"])))
    pad, sheet = PadSave.open(home, [each.file for each in History(home).games if each.box])
    assert (game.players[1].name, sheet.names[1]) == ("Anna", "Anna")
    pad.count(sheet._replace(names=("Sam", "Ana")))
    names = sorted(tuple(each.name for each in game.players) for game in History(home).games)
    assert names == [("Sam", "Ana"), ("Sam", "Ana"), ("Samuel", "Bo")]
    assert [each.name for each in GameSave.open(home, path)[1].players] == ["Sam", "Ana"]


def test_set_up_follows_a_rename_in_a_copied_folder_until_someone_takes_the_name(home, tmp_path):
    table = LastTable(players=[{"name": name, "bot": None} for name in ("Ana", "Bo")])
    last_table_file(home).remember(table)
    rename(History(home), "Ana", "Anna")
    copy = shutil.copytree(home, tmp_path / "copy", copy_function=shutil.copy)
    assert last_table_file(copy).value.people == ["Anna", "Bo"]
    last_table_file(copy).remember(table)
    assert last_table_file(copy).value.people == ["Ana", "Bo"]


def test_two_lists_of_renames_are_merged_and_an_old_one_brings_back_nothing_undone(home):
    stored(home, played(sitting(["Ana", "Bo"])))
    history = History(home)
    rename(history, "Ana", "Anna")
    (home / "renames.json").rename(home / "renames (conflicted copy).json")
    rename(history, "Bo", "Bob")
    assert people(history) == ["Anna", "Bob"]
    undo(history, history.renames.undoable("Anna"))
    assert people(History(home)) == ["Ana", "Bob"]


def test_a_game_and_a_pad_go_on_under_the_new_name_and_still_follow_an_undo(home):
    known_games(home)
    path, history = stored(home, sitting(["Ana", "Bo"]), day=30), History(home)
    rename(history, "Ana", "Anna")
    save, game = GameSave.open(home, path)
    save.update(replace(played(game), played=datetime(2999, 1, 1, tzinfo=UTC)))
    pad, sheet = PadSave.open(home, [each.file for each in history.games if each.box])
    pad.count(sheet._replace(names=(sheet.names[0], "Bob")))
    assert (game.players[0].name, sheet.names[0], games_of(home, "Anna")) == ("Anna", "Anna", 7)
    undo(history, history.renames.undoable("Anna"))
    assert (games_of(home, "Ana"), games_of(home, "Bob")) == (7, 1)


def test_two_players_can_swap_names_and_are_never_made_one(home):
    stored(home, played(sitting(["Ana", "Bo"])))
    history = History(home)
    assert have_met(history, "Ana", "bo")
    for old, new in (("Ana", "Bo"), ("Ana", "X"), ("Bo", "Ana"), ("X", "Bo")):
        rename(history, old, new)
    assert [player.name for player in history.games[0].players] == ["Bo", "Ana"]
    assert (history.renames.undoable("Ana"), history.renames.undoable("Bo").old) == (None, "X")


def test_a_rename_that_cannot_be_saved_says_so_and_changes_nothing(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    stored(home, played(sitting(["Ana", "Bo"])))
    history = History(home)
    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in rename(history, "Ana", "Anna")
    assert people(history) == ["Ana", "Bo"]


def test_a_list_of_format_1_opens_and_a_damaged_one_is_named_and_left_alone(home):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "release-3", home)
    # The rename is for the games that were there, however early a new one seems to have begun.
    stored(home, played(sitting(["Zoe", "Bo"])), day=-9000)
    assert people(History(home)) == ["Bo", "Dad", "Mum", "Zoe", "Zoë"]
    (home / "renames.json").write_text("{")
    history = History(home)
    assert "renames.json" in history.problems[0] and rename(history, "Bo", "Bob")
    assert (home / "renames.json").read_text() == "{"
