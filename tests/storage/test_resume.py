"""Which game opens when none is named."""

import errno
import os

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.resume import (
    has_finished_a_game,
    last_finished,
    last_unfinished,
    may_have_unfinished_game,
)
from tests.support.games import played, sitting, stored

KINDS = pytest.mark.parametrize(("last", "turns"), [(last_unfinished, 1), (last_finished, None)])


@KINDS
def test_the_game_left_last_opens_though_another_is_dated_in_the_future(home, last, turns):
    future = stored(home, played(sitting(2), turns), day=9_000)
    os.utime(future, (2**31 - 1, 2**31 - 1))
    left = stored(home, played(sitting(3), turns))
    assert (last(History(home)).path, last(History(home)).notice) == (left, None)


@KINDS
def test_an_older_game_that_was_opened_and_left_without_a_move_opens_again(home, last, turns):
    older, _ = (stored(home, played(sitting(), turns), day) for day in (1, 2))
    before = older.read_bytes()
    GameSave.open(home, older)[0].touch()
    assert last(History(home)).path == older
    assert older.read_bytes() == before


@pytest.mark.parametrize("recent", [b"", b"[]", b'{"games": [1, "..", "\\u0000", "gone.json"]}'])
def test_with_no_note_of_the_last_game_the_one_played_latest_opens(home, recent):
    later, _ = stored(home, sitting(2), day=2), stored(home, sitting(3), day=1)
    stored(home, played(sitting(4)), day=3)
    (home / "recent.json").write_bytes(recent)
    assert last_unfinished(History(home)).path == later


def test_home_knows_what_to_offer_and_a_macos_shadow_file_is_no_save(home):
    (home / "unfinished").mkdir(parents=True)
    (home / "unfinished" / "._game.json").write_bytes(b"\0\5\x16\7")
    assert (may_have_unfinished_game(home), has_finished_a_game(home)) == (False, False)
    with pytest.raises(UserError, match="no unfinished game"):
        last_unfinished(History(home))
    stored(home, sitting())
    assert (may_have_unfinished_game(home), has_finished_a_game(home)) == (True, False)
    stored(home, played(sitting()))
    assert has_finished_a_game(home)


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(home, monkeypatch):
    def forbidden(folder):
        raise PermissionError(errno.EACCES, "Permission denied", str(folder))

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", forbidden)
        assert may_have_unfinished_game(home)
        with pytest.raises(UserError, match="folder unfinished: permission denied"):
            last_unfinished(History(home))
