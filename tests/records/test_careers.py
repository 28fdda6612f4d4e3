"""The hall of fame and a player's page, worked out from History."""

from collections import Counter
from dataclasses import replace

from draftosaurus_tui.records.careers import career_of, hall_of_fame
from draftosaurus_tui.storage.games import Boards
from draftosaurus_tui.storage.history import History
from rules.formats.boards import shipped_marina
from rules.marina import Segment
from rules.new import new_match
from rules.sitting import Player
from tests.support.careers import known_games, settled
from tests.support.games import played, sitting, stored

ANA, SUMMER = Player("ana"), Boards("summer")


def test_a_players_page_holds_to_a_known_set_of_games(home):
    known_games(home)
    assert len(career_of(ANA, History(home).games).by_boards()[SUMMER].files_needing_replay()) == 3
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


def test_a_seat_that_nobody_named_has_no_career_in_any_language(home):
    stored(home, played(sitting(["Player 1", "Joueur 2", "Player 12"])))
    (placed,) = hall_of_fame(History(home).games)
    assert (placed.career.player.name, placed.career.rivalries()) == ("Player 12", [])
