"""The evening's tally of wins, and the rematches that add to it."""

from dataclasses import replace

from draftosaurus_tui.program.evening import Evening
from draftosaurus_tui.table.flow import Flow
from draftosaurus_tui.table.seating import rematch
from rules.formats.record import read_record, write_record
from rules.sitting import Kind
from tests.support.games import played, sitting


def won_by(game):
    return tuple(int(seat in game.match.result().winners) for seat in range(len(game.players)))


def test_the_first_roll_goes_round_the_table_with_each_rematch_and_is_saved():
    game, firsts = played(sitting(3, "both")), []
    for _ in range(4):
        game = read_record(write_record(rematch(game)))
        firsts.append((game.match.game.public.roller, Flow(game, lambda _: None).seat))
    assert firsts == [(1, 1), (2, 2), (0, 0), (1, 1)]


def test_only_a_finished_game_that_counts_is_added_and_only_once():
    evening, game = Evening(), played(sitting())
    for other in (played(sitting(seed=2), 11), replace(played(sitting()), kind=Kind.PRACTICE)):
        evening.note(other)
    assert evening.wins(game) == ()
    evening.note(game), evening.note(game)
    assert (evening.wins(rematch(game)), evening.wins(game)) == (won_by(game), ())


def test_the_tally_follows_the_players_to_other_seats_and_other_spellings():
    evening, game = Evening(), played(sitting(["Ana", "Bo", "Cy"]))
    evening.note(game)
    assert evening.wins(sitting(["Cy", "Bo", "Ana"])) == won_by(game)[::-1]
    assert evening.wins(sitting(["Ana", "Bo"])) == ()
    corrected = sitting(["Anna", "Bob", "Cyd"])
    evening.rename(game.players, corrected.players)
    assert evening.wins(corrected) == won_by(game)


def test_a_bot_that_finishes_for_a_person_wins_them_nothing():
    evening, game = Evening(), played(sitting())
    given_away = [
        player._replace(bot="easy", stand_in=True) if won else player
        for player, won in zip(game.players, won_by(game), strict=True)
    ]
    evening.note(replace(game, players=tuple(given_away)))
    assert evening.wins(rematch(game)) == (0, 0, 0)
