"""A folder that is copied, synced or restored: each game stays one game, at its latest."""

import json
import os
import shutil
import sys
import tracemalloc
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.cache import CACHE
from draftosaurus_tui.storage.game_save import GameSave, load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.holds import Hold
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.storage.resume import last_unfinished
from draftosaurus_tui.storage.settings import settings_file
from draftosaurus_tui.table.cue import Offer
from rules.species import Species
from tests.support.directing import lobby_in, make_moves
from tests.support.games import played, sitting, stored
from tests.support.sheets import sheet_with

REX, TRI, STE, *_ = Species
WHEN = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)


def playing(home, game):
    lobby = lobby_in(home)
    lobby.play(game)
    return lobby, lobby.director


def resumed(home, **options):
    lobby = lobby_in(home)
    lobby._switchboard.display.ask = lambda _question, on_yes: on_yes("yes")
    lobby.resume(**options)
    return lobby, lobby.director


def counts(home):
    return [game.counts for game in History(home).games]


@pytest.mark.parametrize("then", ["watch", "close"])
def test_an_older_copy_that_arrives_in_mid_game_is_written_over(home, then):
    lobby, director = playing(home, sitting(2))
    older = director.save.path.read_bytes()
    make_moves(director, 12)
    director.save.path.write_bytes(older)
    assert not (lobby.watch() if then == "watch" else lobby.saves.close())
    assert (load_game(home, director.save.path), counts(home)) == (director.flow.sitting, [False])


@pytest.mark.parametrize("name", [None, "elsewhere.json"])
def test_a_stale_copy_of_a_finished_game_is_never_offered_and_goes_with_it(home, name):
    _, director = playing(home, played(sitting(2), 10))
    stale, data = director.save.path, director.save.path.read_bytes()
    make_moves(director)
    stale.with_name(name or stale.name).write_bytes(data)
    history = History(home)
    assert (counts(home), lobby_in(home).saves.names_in_last_unfinished()) == ([True], None)
    history.delete(history.games[0])
    assert not [*home.glob("*/*.json")]


def test_an_undo_makes_the_shorter_copy_the_later_one(home):
    lobby, director = playing(home, played(sitting(["Ana", "bot:easy"]), 5))
    shutil.copy(director.save.path, home / "unfinished" / "a.json")
    director.take(Offer.UNDO)
    lobby.saves.close()
    assert resumed(home)[1].flow.match.game.public.turn == 4


def test_copies_of_an_old_format_are_put_in_order_by_their_moves(home):
    game = replace(sitting(2), bot_seed=2**40)
    for turns, day in ((3, 9), (5, 0)):
        path = stored(home, played(game, turns), day)
        record = json.loads(path.read_bytes())
        del record["id"], record["revision"], record["begun"]
        path.write_text(json.dumps(record | {"format": 2}), encoding="utf-8")
    assert (counts(home), last_unfinished(History(home)).path) == ([False], path)


def test_copies_that_really_differ_are_both_listed_and_the_first_finished_counts(home):
    path = stored(home, played(sitting(2), 8))
    copies = [GameSave.open(home, path) for _ in range(2)]
    for (save, game), bot, year in zip(copies, ("easy", "random"), (2027, 2028), strict=True):
        save.update(replace(played(game, bot=bot), played=WHEN.replace(year=year)))
    history = History(home)
    assert [(game.played.year, game.counts) for game in history.games] == [
        (2028, False),
        (2027, True),
    ]
    history.delete(history.games[1])
    assert counts(home) == [True]


@pytest.mark.parametrize("corrected", [0, 1])
def test_a_pad_with_a_conflicted_copy_is_still_one_pad_once_it_is_corrected(home, corrected):
    PadSave(home, WHEN).count(sheet_with(REX))
    (path,) = home.glob("box/*")
    paths = path, Path(shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)")))
    save, _sheet = PadSave.open(home, [f"box/{paths[corrected].name}"])
    save.update(sheet_with(REX, TRI))
    assert counts(home) == [False, True]
    save.count(sheet_with(REX, TRI))
    assert [game.final.totals[0] for game in History(home).games] == [2]


def test_a_move_that_comes_just_after_a_take_over_is_refused_aloud(home):
    lobby, director = playing(home, sitting(2))
    director.take(Offer.SHOW_HAND)
    _, taker = resumed(home)
    make_moves(director, 1)
    assert lobby.watch() and "came too late" in lobby._switchboard.display.notices[-1]
    assert load_game(home, taker.save.path) == taker.flow.sitting


def test_a_move_made_while_the_other_window_asks_is_there_after_the_take_over(home):
    _, director = playing(home, sitting(2))
    lobby = lobby_in(home)
    lobby._switchboard.display.ask = lambda _question, on_yes: (
        make_moves(director, 1),
        on_yes("yes"),
    )
    lobby.resume()
    assert lobby.director.flow.match.waiting == (1,)


def test_a_suspended_window_that_was_taken_over_blocks_nothing(home):
    suspended, _ = playing(home, sitting(2))
    resumed(home)[0].saves.close()
    third = lobby_in(home)
    assert third.resume() and third.director
    third.saves.close()
    history = History(home)
    history.delete(history.games[0])
    assert suspended.watch() and counts(home) == []


def test_a_hold_that_nobody_has_sends_no_window_home(home):
    lobby, director = playing(home, sitting(2))
    (home / "open" / f"{director.save.id}.9.held").touch()
    make_moves(director, 1)
    assert (lobby.watch(), lobby._switchboard.display.notices) == (False, [])


def test_a_window_says_that_it_could_not_save_without_making_a_file(home, monkeypatch):
    lobby, director = playing(home, sitting(2))
    hold: Hold = director.save._hold
    monkeypatch.setattr(os, "open", None)
    hold.mark_saved(False)
    monkeypatch.undo()
    other = lobby_in(home)
    other.resume()
    assert "could not save it yet" in other._switchboard.display.notices[-1] and not lobby.watch()


def test_a_setting_changed_in_one_window_keeps_another_windows(home):
    first, second = lobby_in(home), lobby_in(home)
    first.preferences.change(bell=True)
    second.preferences.change(dark=False)
    assert (settings_file(home).value.bell, settings_file(home).value.dark) == (True, False)


def test_open_hands_and_a_hint_are_saved_once_across_a_resume(home):
    stored(home, sitting(2))
    for options in ({"open_hands": True}, {}):
        lobby, director = resumed(home, **options)
        assert load_game(home, director.save.path).open_hands
        director.take(Offer.HINT)
        lobby.background.work()
        lobby.saves.close()
    assert History(home).games[0].players[0].hints_seen == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf_8_is_a_game_like_any_other(home):
    path = stored(home, played(sitting(2), 11))
    path.rename(path.with_name(os.fsdecode(b"caf\xe9.json")))
    make_moves(resumed(home)[1])
    assert counts(home) == counts(home) == [True]


@pytest.mark.parametrize("file", ["pads/a.json", "unfinished/a.json", CACHE, "renames 2.json"])
def test_a_huge_file_is_never_read_whole(home, file):
    (home / file).parent.mkdir(parents=True, exist_ok=True)
    with (home / file).open("wb") as huge:
        huge.truncate(50_000_000)
    lobby = lobby_in(home)
    tracemalloc.start()
    with pytest.raises(UserError, match="over 1 MB"):
        load_game(home, home / file)
    lobby.resume()
    lobby.saves.open_pad(None, print)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 25_000_000
