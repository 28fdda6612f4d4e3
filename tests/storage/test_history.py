"""What History finds in the data folder."""

import errno
import json
import shutil
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from draftosaurus_tui.storage import history as history_module
from draftosaurus_tui.storage.cache import CACHE
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.words.looking_back.records import moment_name
from tests.support.careers import known_games, settled
from tests.support.games import played, sitting, stored


def test_a_record_copied_in_twice_counts_once_and_is_deleted_whole(home):
    path = stored(home, played(sitting(2)))
    shutil.copy(path, path.with_name("copy.json"))
    path.with_name("mailed.json").write_text(json.dumps(json.loads(path.read_bytes()), indent=1))
    stored(home, played(sitting(2)), day=1)
    history = History(home)
    assert len(history.games) == 2
    history.delete(history.games[1])
    assert len(history.games) == len(History(home).games) == len([*path.parent.iterdir()]) == 1


def test_a_folder_that_cannot_be_read_is_named_and_hides_no_other(home):
    stored(home, played(sitting(2)))
    (home / "unfinished").write_text("in the way")
    history = History(home)
    assert len(history.games) == 1
    assert ["unfinished" in problem for problem in history.problems] == [True]


def test_the_second_reading_opens_only_what_has_changed(home, monkeypatch):
    known_games(home)
    before = settled(home).games
    new = stored(home, played(sitting(2), 3))
    opened, read_file = [], history_module.read_file
    monkeypatch.setattr(
        history_module,
        "read_file",
        lambda path, *more: opened.append(path) or read_file(path, *more),
    )
    assert (History(home).games[1:], opened) == (before, [new])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"[30,29,34]", b"[90,29,34]"),
        lambda data: data.replace(b"1 ", b"7 ", 1) + b"\xff",
    ],
)
def test_a_spoilt_cache_changes_nothing(home, spoil):
    known_games(home)
    before, data = settled(home).games, (home / CACHE).read_bytes()
    assert spoil(data) != data
    (home / CACHE).write_bytes(spoil(data))
    assert settled(home).games == before


def test_a_record_that_fails_its_replay_stops_counting_until_it_is_mended(home):
    known_games(home)
    path = home / "finished" / "release-1.json"
    sound, games = path.read_bytes(), len(History(home).games)
    path.write_bytes(sound.replace(b"[[30, 29, 34]]", b"[[30, 9, 34]]"))
    settled(home)
    history = History(home)
    assert (len(history.games), "edited" in history.broken[0].problem) == (games - 1, True)
    path.write_bytes(sound)
    assert len(History(home).games) == games


def test_a_passing_read_error_is_forgotten(home, monkeypatch):
    known_games(home)
    history, games = History(home), len(History(home).games)

    def failing(*_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        history.apply_replays(replayed(home, ["finished/release-1.json"]))
    history.write_cache()
    assert (len(history.games), "input/output" in history.broken[0].problem) == (games - 1, True)
    assert (len(History(home).games), History(home).broken) == (games, [])


def test_a_record_with_a_misspelt_line_is_listed_as_unreadable(home):
    path = stored(home, played(sitting(2)))
    path.write_bytes(path.read_bytes().replace(b'"forest": ', b'"forast": '))
    history = History(home)
    assert (history.games, 'no line "forast"' in history.broken[0].problem) == ([], True)


def test_a_time_shows_in_the_local_zone():
    here = datetime(2026, 3, 1, 23, 30).astimezone()
    for hours in (-9, 13):
        assert moment_name(here.astimezone(timezone(timedelta(hours=hours)))) == "2026-03-01 23:30"
