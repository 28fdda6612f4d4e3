"""The placement die."""

import pytest

from rules import Face, Move, Reason, new_match
from tests.rules.positions import PAR, REX, places, view

SUMMER = {"forest", "king", "trio", "meadow", "prairie", "island"}


def pens(seen, species=PAR):
    return {place.partition(":")[0] for place in places(seen, species)} - {"river"}


@pytest.mark.parametrize(
    ("side", "die", "allowed"),
    [
        ("summer", "woodlands", "forest king trio"),
        ("summer", "grasslands", "meadow prairie island"),
        ("summer", "food-court", "forest trio prairie"),
        ("summer", "restrooms", "king meadow island"),
        ("winter", "woodlands", "wood lookout bridge-left"),
        ("winter", "grasslands", "bridge-right quarantine pyramid"),
        ("winter", "food-court", "wood bridge-left quarantine"),
        ("winter", "restrooms", "lookout bridge-right pyramid"),
    ],
)
def test_a_terrain_or_a_side_of_the_river_allows_three_pens(side, die, allowed):
    assert pens(view(die=die, side=side)) == set(allowed.split())


def test_empty_pen_allows_the_pens_with_nothing_in_them():
    assert pens(view("forest: PAR; trio: REX", die="empty-pen")) == SUMMER - {"forest", "trio"}
    assert "pyramid" in pens(view(die="empty-pen", side="winter"))
    assert "pyramid" not in pens(view("pyramid: - - TRI", die="empty-pen", side="winter"))


def test_watch_out_allows_the_pens_with_no_trex_even_for_a_trex():
    seen = view("trio: TRI REX; prairie: PAR", die="no-trex")
    assert pens(seen, PAR) == pens(seen, REX) == SUMMER - {"trio"}


@pytest.mark.parametrize(
    ("die", "reason"),
    [
        ("grasslands", Reason.WRONG_TERRAIN),
        ("restrooms", Reason.WRONG_BANK),
        ("empty-pen", Reason.PEN_NOT_EMPTY),
        ("no-trex", Reason.PEN_HAS_TREX),
    ],
)
def test_a_barred_pen_says_why(die, reason):
    assert view("trio: REX", die=die).refusal(Move(PAR, "trio")) is reason


@pytest.mark.parametrize("die", Face)
def test_the_river_is_always_open(die):
    assert view("river: REX", die=die).refusal(Move(PAR, "river")) is None


def test_the_die_binds_everyone_but_the_roller():
    match = next(
        match
        for seed in range(99)
        if (match := new_match(4, seed=seed)).view(0).public.die is Face.WOODLANDS
    )
    views = [match.view(seat) for seat in range(4)]
    assert [len(pens(seen, seen.hand[0])) for seen in views] == [6, 3, 3, 3]


def test_the_roller_still_obeys_the_pens():
    assert pens(view("forest: REX; king: TRI")) == SUMMER - {"forest", "king"}


def test_every_face_comes_up():
    rolled = {face for seed in range(9) for face in new_match(2, seed=seed).game.deal.dice}
    ids = {"woodlands", "grasslands", "food-court", "restrooms", "empty-pen", "no-trex"}
    assert rolled == ids
