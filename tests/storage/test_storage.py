"""Saves, settings and history, on a disk that may be full, forbidden or shared."""

import errno
import os
import re
import shutil
from pathlib import Path

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import files_in
from draftosaurus_tui.storage.last_table import last_table_file, note_firsts
from draftosaurus_tui.storage.resume import last_finished, last_unfinished
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.storage.shelf import find_marina, read_shelf
from draftosaurus_tui.table.seating import sit_down
from rules.sitting import Help, Player
from tests.support.games import played, sitting, stored

BOARDS = Path(__file__).parents[2] / "rules" / "boards"
STORED = Path(__file__).parents[1] / "stored"


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def on_disk(home, path):
    return Save.open(home, path)[1]


def test_a_full_disk_is_said_once_and_the_last_good_save_survives(home, monkeypatch):
    save, game = Save(home), sitting()
    save.keep(game)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        notices = [save.keep(played(game, turn)) or save.take_notice() for turn in (1, 2, 3)]
    assert "not being saved: no space left" in notices[0]
    assert notices[1:] == [None, None]
    assert on_disk(home, save.path) == game
    assert list(save.path.parent.iterdir()) == [save.path]
    save.retry()
    assert "works again" in save.take_notice()
    assert on_disk(home, save.path) == played(game, 3)


def test_the_next_save_clears_up_after_a_kill_in_mid_write(home):
    path = stored(home, sitting())
    path.with_name(f".{path.name}.1.tmp").write_bytes(b'{"form')
    save, game = Save.open(home, path)
    save.keep(played(game, 1))
    assert list(path.parent.iterdir()) == [path]


def test_a_data_folder_that_cannot_be_made_is_used_once_it_can(home):
    home.write_bytes(b"a file in the way")
    save = Save(home)
    save.keep(sitting())
    assert "not being saved" in save.take_notice()
    assert f"{home} is a file" in save.failure
    with pytest.raises(UserError, match="is a file"):
        last_unfinished(home)
    assert settings_file(home).remember(Settings()).startswith("Cannot save")
    home.unlink()
    save.keep(played(sitting(), 1))
    assert on_disk(home, last_unfinished(home).path).match.game.public.turn == 1


@pytest.mark.parametrize("turns", [2, None])
def test_a_game_that_a_window_with_no_hold_has_played_on_is_not_written_over(home, turns):
    path = stored(home, sitting())
    (first, game), (second, _) = Save.open(home, path), Save.open(home, path)
    first.keep(played(game, turns, "easy"))
    second.keep(played(game, 3, "random"))
    assert (first.is_taken, second.is_taken) == (False, True)
    assert [on_disk(home, each) for each in home.glob("*/*.json")] == [played(game, turns, "easy")]


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.write_bytes(b"\0" * 99)])
def test_a_save_that_vanishes_or_is_damaged_in_play_is_written_again(home, mishap):
    save, game = Save.open(home, stored(home, sitting()))
    mishap(save.path)
    save.keep(played(game, 1))
    assert [on_disk(home, each) for each in home.glob("*/*.json")] == [played(game, 1)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:200], "cut off"),
        (lambda data: data.replace(b'"format": 3', b'"format": 4'), "newer version"),
        (lambda data: data.replace(b'"to": "', b'"to": "x', 1), "illegal move"),
        (lambda data: data + b" " * 1_000_000, "over 1 MB"),
    ],
)
def test_a_bad_record_is_named_and_left_alone_and_blocks_no_other(home, spoil, cause):
    good, bad = stored(home, sitting(2)), stored(home, played(sitting(), 2), day=1)
    bad.write_bytes(spoiled := spoil(bad.read_bytes()))
    found = last_unfinished(home)
    assert found.path == good
    assert re.search(f"{bad.name}.*{cause}", found.notice)
    good.unlink()
    with pytest.raises(UserError, match=f"{bad.name}.*{cause}"):
        last_unfinished(home)
    assert bad.read_bytes() == spoiled


def test_a_saved_game_outlives_its_board_file(home, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(
        (BOARDS / "marina-fork.toml").read_bytes().replace(b"ocean = 9", b"ocean = 11")
    )
    path = stored(home, sit_down([Player("A"), Player("B")], marina=find_marina(str(file))))
    file.unlink()
    assert on_disk(home, path).match.game.public.setup.marina.points("ocean") == 11


def test_boards_in_the_data_folder_are_offered_and_a_bad_one_is_only_named(home):
    (home / "boards").mkdir(parents=True)
    shutil.copy(BOARDS / "marina-fork.toml", home / "river.TOML")
    shutil.copy(BOARDS / "mountain-ridge.toml", home / "boards" / "peak.toml")
    (home / "bad.toml").write_bytes(
        (BOARDS / "marina-fork.toml").read_bytes().replace(b"trex", b"trx")
    )
    shelf = read_shelf(home)
    assert list(shelf.marinas) == ["straight", "fork", "river.TOML"]
    assert list(shelf.mountains) == ["ridge", "crater", "boards/peak.toml"]
    [problem] = shelf.problems
    assert "bad.toml" in problem
    assert 'did you mean "T-Rex"' in problem


def test_a_board_that_is_not_unicode_is_offered_with_a_warning(home):
    home.mkdir()
    board = (BOARDS / "marina-fork.toml").read_text(encoding="utf-8").replace('"Fork"', '"Été"')
    (home / "mine.toml").write_bytes(board.encode("cp1252"))
    shelf = read_shelf(home)
    assert shelf.marinas["mine.toml"].name == "Été"
    [warning] = shelf.problems
    assert re.search("mine.toml.*Windows-1252.*UTF-8", warning)


def test_settings_are_remembered(home):
    assert settings_file(home).value == Settings(bell=False)
    assert settings_file(home).remember(Settings(dark=False, bell=True)) is None
    assert settings_file(home).value == Settings(dark=False, bell=True)


@pytest.mark.parametrize("opener", [settings_file, last_table_file])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "da', "cut off"),
        ('{"format": 9}', "newer"),
        ('{"dark": true}', 'missing its version, as in "format"'),
        ('{"format": 2, "language": ["fr"]}', ""),
        ('{"format": 1, "dark": 3}', ""),
    ],
)
def test_broken_preferences_are_named_and_never_written_over(home, opener, text, cause):
    default = opener(home).value
    home.mkdir()
    for name in ("settings.json", "table.json"):
        (home / name).write_text(text, encoding="utf-8")
    preference = opener(home)
    assert preference.value == default
    assert ".json" in preference.problem
    assert cause in preference.remember(default)
    assert {path.read_text(encoding="utf-8") for path in home.iterdir()} == {text}


def test_preferences_of_format_1_still_open():
    assert settings_file(STORED / "release-1").value == Settings(dark=False, bell=True)
    table = last_table_file(STORED / "release-1").value
    assert [(p.name, p.bot) for p in table.players] == [("Zoë", None), ("Hard bot", "hard")]
    assert (table.zoo, table.marina, table.aerial_show, table.hints) == (
        "both",
        "fork",
        None,
        False,
    )


def test_preferences_of_format_2_open():
    home = STORED / "format-2"
    assert settings_file(home).value == Settings(dark=False, tips=False, language="pt")
    assert last_table_file(home).value.open_hands


def test_preferences_of_format_3_open():
    home = STORED / "format-3"
    assert settings_file(home).value == Settings(details=True)
    assert [seat.help for seat in last_table_file(home).value.seats] == [Help.NONE, Help.COACH]


def test_the_games_and_boards_of_a_format_1_data_folder_open_and_go_on(home):
    shutil.copytree(STORED / "release-1", home)
    finished = on_disk(home, last_finished(home).path)
    assert finished.players == (
        Player("❤️" * 20),
        Player("\u3164"),
        Player("Easy bot", "easy"),
        Player("Easy bot 2", "easy"),
    )
    shelf = read_shelf(home)
    assert not shelf.problems
    assert finished.match.game.public.setup.marina == shelf.marinas["boards/delta.toml"]
    save, game = Save.open(home, last_unfinished(home).path)
    assert [player.stand_in for player in game.players] == [False, True, False]
    save.keep(played(game))
    assert on_disk(home, last_finished(home).path) == played(game)
    assert len(files_in(home / "finished", ".json")) == 2


def test_winter_and_each_expansion_are_met_for_the_first_time_once(home):
    assert note_firsts(home, sitting()) == ()
    assert note_firsts(home, sitting(zoo="both", marina="fork")) == ("winter", "marina")
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ("aerial-show",)
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ()
    shutil.copy(STORED / "format-2/firsts.json", home)
    assert note_firsts(home, sitting(3, "winter", "straight", "ridge")) == ()


def test_a_save_waits_for_a_program_that_holds_its_file(home, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def held(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    save = Save(home)
    save.keep(sitting())
    assert (refusals, save.failure) == ([], None)
