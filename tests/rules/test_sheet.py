"""Counting a game that was played with the box."""

from itertools import product

import pytest

from rules import Species, new_match
from rules.doubts import Miscount, Surplus, doubts
from rules.formats.scoresheet import sheet_data, sheet_of
from rules.sides import Side
from tests.rules.positions import played
from tests.support.sheets import copied


@pytest.mark.parametrize(
    ("players", "marina", "mountain"),
    [*product((2, 3, 4, 5), (None, "fork"), (None, "ridge", "crater"))],
)
def test_a_real_game_scores_as_it_did_and_raises_no_doubt(players, marina, mountain):
    for seed in range(3):
        match = played(
            new_match(players, zoo="both", marina=marina, aerial_show=mountain, seed=seed)
        )
        sheet = copied(match)
        assert sheet.result().totals == match.result().totals
        assert sheet.result().ranks == match.result().ranks
        assert doubts(sheet) == []
    assert sheet_of(sheet_data(sheet)) == sheet


def with_change(sheet, game, seat, change):
    return sheet.with_column(game, seat, change(sheet.games[game][seat]))


def test_one_dinosaur_too_many_is_noticed_in_its_zoo_and_in_the_bag():
    sheet = copied(played(new_match(3, zoo="both", seed=1)))
    more = with_change(
        sheet, 1, 2, lambda c: c._replace(zoo=c.zoo.with_piece(Species.TREX, "river"))
    )
    assert doubts(more) == [
        Surplus(Side.WINTER, Species.TREX, 7, 6),
        Miscount(Side.WINTER, 2, 13, 12),
    ]


def test_a_plesiosaur_left_out_or_added_is_noticed():
    sheet = copied(played(new_match(3, marina="fork", seed=1)))
    seat = next(seat for seat, column in enumerate(sheet.games[0]) if column.marina)
    fewer = with_change(sheet, 0, seat, lambda column: column._replace(marina=column.marina[1:]))
    assert doubts(fewer) == [Miscount(Side.SUMMER, seat, 13, 14)]
    more = with_change(sheet, 0, seat, lambda column: column._replace(marina=(*column.marina, 2)))
    assert doubts(more)[0] == Surplus(Side.SUMMER, Species.PLESIOSAUR, 7, 6)


def test_points_added_up_by_hand_excuse_the_pieces_that_they_stand_for():
    sheet = copied(played(new_match(4, marina="fork", aerial_show="ridge", seed=1)))
    columns = (c._replace(marina=(), mountain=(), extra=sum(c.marina)) for c in sheet.games[0])
    assert doubts(sheet._replace(games=(tuple(columns),), lines=("extra",))) == []
