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
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import LastTable, last_table_file
from draftosaurus_tui.storage.pads import PadSave
from draftosaurus_tui.storage.saves import Save
from rules.sitting import Player
from tests.support.careers import DAY, finished_deal, known_games
from tests.support.games import played, sitting, stored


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


def test_the_old_name_is_free_for_someone_else_afterwards(home):
    stored(home, played(sitting(["Player 1", "Bo"])))
    history = History(home)
    rename(history, "Player 1", "Ana")
    later = history.renames.value[0].until + timedelta(seconds=1)
    Save(home).keep(replace(played(sitting(["Player 1", "Bo"])), begun=later))
    assert people(History(home)) == ["Ana", "Bo", "Player 1"]


def test_a_game_and_a_pad_go_on_under_the_new_name_and_still_follow_an_undo(home):
    known_games(home)
    path, history = stored(home, sitting(["Ana", "Bo"]), day=30), History(home)
    rename(history, "Ana", "Anna")
    save, game = Save.open(home, path)
    save.keep(replace(played(game), played=datetime(2999, 1, 1, tzinfo=UTC)))
    pad, sheet = PadSave.open(home, next(each.file for each in history.games if each.box))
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
    stored(home, played(sitting(["Mum", "Bo"])))
    shutil.copy(Path(__file__).parents[1] / "stored" / "format-3" / "renames.json", home)
    assert people(History(home)) == ["Bo", "Zoë"]
    (home / "renames.json").write_text("{")
    history = History(home)
    assert "renames.json" in history.problems[0] and rename(history, "Bo", "Bob")
    assert (home / "renames.json").read_text() == "{"
