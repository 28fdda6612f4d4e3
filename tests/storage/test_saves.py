"""Saves, on a disk that may be full, forbidden or shared."""

import errno
import os
import re
import shutil
import warnings
from pathlib import Path
from unittest.mock import Mock

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import files_in
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.resume import last_finished, last_unfinished
from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.storage.shelf import find_marina, read_shelf
from draftosaurus_tui.table.seating import rematch, sit_down
from rules.sitting import Player
from tests.support.directing import lobby_in, make_moves
from tests.support.games import played, sitting, stored

BOARDS = Path(__file__).parents[2] / "rules" / "boards"
STORED = Path(__file__).parents[1] / "stored"


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def on_disk(home, path):
    return GameSave.open(home, path)[1]


def test_a_full_disk_is_said_once_and_the_last_good_save_survives(home, monkeypatch):
    lobby, game = lobby_in(home), sitting()
    lobby.play(game)
    save, notices = lobby.director.save, lobby._switchboard.display.notices
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        make_moves(lobby.director, 4)
    assert ["not being saved: no space left" in each for each in notices] == [True]
    assert on_disk(home, save.path) == game
    assert list(save.path.parent.iterdir()) == [save.path]
    lobby.watch()
    assert ["works again" in each for each in notices] == [False, True]
    assert on_disk(home, save.path) == lobby.director.flow.sitting


def test_a_game_finished_on_a_full_disk_is_saved_before_a_rematch_is_called_safe(home, monkeypatch):
    lobby = lobby_in(home)
    lobby.play(played(sitting(2), 11))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        make_moves(lobby.director)
        lobby.play(rematch(lobby.director.flow.sitting))
    make_moves(lobby.director, 1)
    assert "works again" in lobby._switchboard.display.notices[-1]
    assert [game.counts for game in History(home).games] == [False, True]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize("code", [errno.ENOTSUP, errno.ENOLCK, errno.ENOSYS])
def test_a_disk_with_no_locks_saves_and_deletes(home, monkeypatch, code):
    monkeypatch.setattr("fcntl.flock", Mock(side_effect=OSError(code, os.strerror(code))))
    lobby = lobby_in(home)
    with warnings.catch_warnings(action="ignore"):
        lobby.play(sitting(2))
        make_moves(lobby.director)
        lobby.saves.close()
        history = History(home)
        assert (lobby._switchboard.display.notices, [game.counts for game in history.games]) == (
            [],
            [True],
        )
        history.delete(history.games[0])
    assert not [*home.glob("*/*.json"), *home.glob("open/*")]


def test_the_next_save_clears_up_after_a_kill_in_mid_write(home):
    path = stored(home, sitting())
    path.with_name(f".{path.name}.1.tmp").write_bytes(b'{"form')
    save, game = GameSave.open(home, path)
    save.update(played(game, 1))
    assert list(path.parent.iterdir()) == [path]


def test_a_data_folder_that_cannot_be_made_is_used_once_it_can(home):
    home.write_bytes(b"a file in the way")
    save = GameSave(home)
    save.update(sitting())
    assert f"{home} is a file" in save.failure
    with pytest.raises(UserError, match="is a file"):
        last_unfinished(History(home))
    assert settings_file(home).remember(Settings()).startswith("Cannot save")
    home.unlink()
    save.update(played(sitting(), 1))
    assert on_disk(home, last_unfinished(History(home)).path).match.game.public.turn == 1


@pytest.mark.parametrize("turns", [2, None])
def test_two_windows_with_no_hold_never_write_over_each_other(home, turns):
    path = stored(home, sitting())
    (first, game), (second, _), (third, _) = (GameSave.open(home, path) for _ in range(3))
    first.update(played(game, turns, "easy"))
    third.is_open = True
    third.check()
    second.update(played(game, 3, "random"))
    assert (first.is_taken_over, third.is_taken_over) == (False, True)
    found = {on_disk(home, home / each.file) for each in History(home).games}
    assert found == {played(game, turns, "easy"), played(game, 3, "random")}


def test_the_unfinished_file_stays_until_the_finished_one_is_written(home, monkeypatch):
    path = stored(home, played(sitting(), 11))
    save, game = GameSave.open(home, path)
    fill_the_disk(monkeypatch)
    save.update(played(game))
    assert save.failure and on_disk(home, path) == game


def test_a_newer_versions_file_is_not_written_over_in_play(home):
    path = stored(home, sitting())
    save, game = GameSave.open(home, path)
    newer = path.read_bytes().replace(b'"format": 4', b'"format": 5')
    path.write_bytes(newer)
    save.update(played(game, 1))
    assert (path.read_bytes(), on_disk(home, save.path)) == (newer, played(game, 1))


def test_moves_that_had_shown_are_written_though_another_window_now_has_the_game(home, monkeypatch):
    path = stored(home, sitting())
    (first, game), (second, _) = (GameSave.open(home, path) for _ in range(2))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        first.update(played(game, 2))
    assert second.hold() is None
    first.check()
    second.let_go()
    assert first.is_taken_over and on_disk(home, path) == played(game, 2)


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.write_bytes(b"\0" * 99)])
def test_a_save_that_vanishes_or_is_damaged_in_play_is_written_again(home, mishap):
    save, game = GameSave.open(home, stored(home, sitting()))
    mishap(save.path)
    save.update(played(game, 1))
    assert [on_disk(home, each) for each in home.glob("*/*.json")] == [played(game, 1)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:200], "cut off"),
        (lambda data: data.replace(b'"format": 4', b'"format": 5'), "newer version"),
        (lambda data: data.replace(b'"to": "', b'"to": "x', 1), "illegal move"),
        (lambda data: data + b" " * 1_000_000, "over 1 MB"),
    ],
)
def test_a_bad_record_is_named_and_left_alone_and_blocks_no_other(home, spoil, cause):
    good, bad = stored(home, sitting(2)), stored(home, played(sitting(), 2), day=1)
    bad.write_bytes(spoiled := spoil(bad.read_bytes()))
    found = last_unfinished(History(home))
    assert found.path == good
    assert re.search(f"{bad.name}.*{cause}", found.notice)
    good.unlink()
    with pytest.raises(UserError, match=f"{bad.name}.*{cause}"):
        last_unfinished(History(home))
    assert bad.read_bytes() == spoiled


def test_a_saved_game_outlives_its_board_file(home, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(
        (BOARDS / "marina-fork.toml").read_bytes().replace(b"ocean = 9", b"ocean = 11")
    )
    path = stored(home, sit_down([Player("A"), Player("B")], marina=find_marina(str(file))))
    file.unlink()
    assert on_disk(home, path).match.game.public.setup.marina.points("ocean") == 11


def test_the_games_and_boards_of_a_format_1_data_folder_open_and_go_on(home):
    shutil.copytree(STORED / "release-1", home)
    finished = on_disk(home, last_finished(History(home)).path)
    assert finished.players == (
        Player("❤️" * 20),
        Player("\u3164"),
        Player("Easy bot", "easy"),
        Player("Easy bot 2", "easy"),
    )
    shelf = read_shelf(home)
    assert not shelf.problems
    assert finished.match.game.public.setup.marina == shelf.marinas["boards/delta.toml"]
    save, game = GameSave.open(home, last_unfinished(History(home)).path)
    assert [player.stand_in for player in game.players] == [False, True, False]
    save.update(played(game))
    assert on_disk(home, last_finished(History(home)).path) == played(game)
    assert len(files_in(home / "finished", ".json")) == 2


def test_a_save_waits_for_a_program_that_holds_its_file(home, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def held(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    save = GameSave(home)
    save.update(sitting())
    assert (refusals, save.failure) == ([], None)
