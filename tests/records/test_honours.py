"""Personal bests and first wins."""

from dataclasses import replace

import pytest

from draftosaurus_tui.records.careers import career_of
from draftosaurus_tui.records.honours import Honour, honours
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.words.looking_back.records import marks_of
from rules.sitting import Help, Kind, Player
from tests.support.games import played, sitting, stored

ANA = Player("ana")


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
