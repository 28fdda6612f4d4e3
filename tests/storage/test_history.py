"""What History finds in the data folder, and what it makes of each player."""

import errno
import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from draftosaurus_tui.records.careers import (
    career_of,
    hall_of_fame,
)
from draftosaurus_tui.records.honours import Honour, honours
from draftosaurus_tui.storage import history as history_module
from draftosaurus_tui.storage.cache import CACHE
from draftosaurus_tui.storage.games import Boards
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.storage.saves import load_game
from draftosaurus_tui.words.records import marks_of, moment_name
from rules.formats.boards import shipped_marina
from rules.marina import Segment
from rules.new import new_match
from rules.sitting import Help, Kind, Player
from tests.support.careers import known_games
from tests.support.games import played, sitting, stored

ANA, SUMMER = Player("ana"), Boards("summer")


def settled(home):
    history = History(home)
    waiting = [game.file for game in history.games if game.final and not game.final.points]
    history.settle(replayed(home, waiting))
    history.write_cache()
    return history


def test_a_players_page_holds_to_a_known_set_of_games(home):
    known_games(home)
    assert len(career_of(ANA, History(home).games).by_boards()[SUMMER].unsettled()) == 3
    careers = career_of(ANA, settled(home).games).by_boards()
    ana, with_marina = careers.values()
    assert (ana.player.name, ana.games, ana.wins, ana.best, ana.mean) == ("Ana", 5, 1, 33, 30.2)
    assert [each.total for each in ana.appearances] == [31, 27, 33, 30, 30]
    assert [(rival.bot or rival.name, *counts) for rival, *counts in ana.rivalries()] == [
        ("Bo", 3, 0, 0),
        ("random", 0, 0, 1),
        ("easy", 0, 0, 2),
    ]
    pens = {"forest": 6.8, "king": 4.2, "trio": 1.4, "meadow": 9.8, "prairie": 1, "island": 2.8}
    assert ana.by_line() == pens | {"river": 3, "trex": 1.2}
    assert (with_marina.games, with_marina.wins, with_marina.best) == (1, 1, 43)


def test_the_hall_of_fame_counts_bots_by_level_and_people_by_name(home):
    known_games(home)
    stored(home, played(sitting(["Hard bot", "bot:hard"], seed=8)), 9)
    hall = hall_of_fame(History(home).games, SUMMER)
    assert [(n, c.player.bot or c.player.name, c.games, c.wins, c.best) for n, c in hall] == [
        (1, "Ana", 5, 1, 33),
        (2, "Hard bot", 1, 0, 30),
        (3, "Bo", 3, 0, 30),
        (None, "hard", 1, 1, 36),
        (None, "easy", 3, 2, 34),
        (None, "random", 1, 1, 36),
    ]


def test_the_hall_of_all_boards_ranks_by_wins_and_lists_equals_as_a_dictionary_would(home):
    known_games(home)
    for day, names in enumerate([["Zed", "Émile", "Łucja"], ["Eve", "dora", "Mia"]]):
        stored(home, played(sitting([*names, "bot:easy"], "winter", seed=3), bot="random"), day)
    hall = [
        (rank, career.player.name, career.wins)
        for rank, career in hall_of_fame(History(home).games)
        if rank
    ]
    assert hall[0] == (1, "Ana", 2)
    assert [name for _rank, name, wins in hall if not wins] == [
        name
        for name in ("Bo", "dora", "Émile", "Eve", "Łucja", "Mia", "Zed")
        if (hall[-1][0], name, 0) in hall
    ]
    assert all(rank == 1 + sum(w > wins for _, _, w in hall) for rank, _name, wins in hall)
    assert len({rank for rank, *_ in hall}) < len(hall) == 8


def test_two_boards_of_one_name_are_not_mixed(home):
    fork = shipped_marina("fork")
    richer = replace(fork, segments=tuple(Segment(id, points + 1) for id, points in fork.segments))
    for day, board in enumerate((fork, richer, fork)):
        stored(home, played(replace(sitting(2), match=new_match(2, marina=board, seed=1))), day)
    assert sorted(Counter(game.boards for game in History(home).games).values()) == [1, 2]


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
    (home / "unfinished").rmdir()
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


def test_a_personal_best_and_a_first_win_are_each_announced_once(home):
    def game(day, seed, **changes):
        table = sitting(["bot:normal", "Ana"], seed=seed)
        path = stored(home, replace(played(table), **changes), day)
        return honours(load_game(home, path), History(home).games)

    # Ana wins with 35 points at seed 9, and with 36 at seed 8.
    assert game(0, 8, kind=Kind.PRACTICE) == []
    assert game(1, 9) == [Honour(1, beaten="normal")]
    assert game(2, 9) == []
    assert game(3, 8) == [Honour(1, old_best=35)]
    assert game(4, 8) == []


@pytest.mark.parametrize("help", [{"hints_seen": 1}, {"help": Help.COACH}, {"came_back": True}])
def test_a_helped_game_counts_and_is_marked_and_leaves_the_honour_to_be_won(home, help):
    game = played(sitting(["bot:normal", "Ana"], seed=9))
    helped = replace(game, players=(game.players[0], game.players[1]._replace(**help)))
    first, second = (load_game(home, stored(home, *each)) for each in ((helped, 0), (game, 1)))
    games = History(home).games
    assert (honours(first, games), honours(second, games)) == ([], [Honour(1, beaten="normal")])
    career = career_of(ANA, games)
    assert (career.games, career.wins, career.helped) == (2, 2, 1)
    assert ["help for Ana" in marks_of(each) for each in games] == [False, True]


def test_a_passing_read_error_is_forgotten(home, monkeypatch):
    known_games(home)
    history, games = History(home), len(History(home).games)

    def failing(*_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        history.settle(replayed(home, ["finished/release-1.json"]))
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
