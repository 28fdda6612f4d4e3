"""The Summer pens."""

import pytest

from rules import Move, Reason
from tests.rules.positions import BRA, PAR, REX, TRI, places, points, table, view

ALL_SIX = ["REX", "TRI", "STE", "PAR", "SPI", "BRA"]


def test_the_rulebook_example_scores_31():
    (score,) = table(
        "forest: PAR PAR PAR; trio: SPI SPI STE; prairie: BRA BRA; meadow: TRI STE REX SPI"
    )
    scoring = {line: value for line, value in score.points.items() if value}
    assert scoring == {"forest": 8, "trio": 7, "prairie": 5, "meadow": 10, "trex": 1}
    assert score.total == 31


def test_the_forest_scores_along_its_track():
    track = [points("forest: " + "PAR " * count)["forest"] for count in range(7)]
    assert track == [0, 2, 4, 8, 12, 18, 24]


def test_the_forest_takes_one_species():
    seen = view("forest: PAR")
    assert seen.refusal(Move(PAR, "forest")) is None
    assert seen.refusal(Move(TRI, "forest")) is Reason.NOT_THE_SAME_SPECIES


def test_the_meadow_scores_along_its_track():
    track = [points("meadow: " + " ".join(ALL_SIX[:count]))["meadow"] for count in range(7)]
    assert track == [0, 1, 3, 6, 10, 15, 21]


def test_the_meadow_takes_no_two_alike():
    seen = view("meadow: PAR REX")
    assert seen.refusal(Move(TRI, "meadow")) is None
    assert seen.refusal(Move(PAR, "meadow")) is Reason.SPECIES_ALREADY_THERE


@pytest.mark.parametrize(
    ("inside", "expected"), [("", 0), ("PAR", 0), ("PAR TRI", 0), ("PAR TRI PAR", 7)]
)
def test_the_trio_scores_with_exactly_three_of_any_species(inside, expected):
    assert points(f"trio: {inside}")["trio"] == expected


@pytest.mark.parametrize(
    ("inside", "expected"),
    [("PAR TRI", 0), ("PAR TRI PAR", 5), ("PAR " * 3, 5), ("PAR " * 4, 10), ("PAR TRI " * 2, 10)],
)
def test_the_prairie_scores_each_pair(inside, expected):
    assert points(f"prairie: {inside}")["prairie"] == expected


@pytest.mark.parametrize(
    ("pen", "almost_full"),
    [
        ("forest", "BRA " * 5),
        ("meadow", "REX TRI STE PAR SPI"),
        ("trio", "REX REX"),
        ("king", ""),
        ("island", ""),
    ],
)
def test_a_full_pen_takes_no_more(pen, almost_full):
    assert view(f"{pen}: {almost_full}").refusal(Move(BRA, pen)) is None
    assert view(f"{pen}: {almost_full} BRA").refusal(Move(BRA, pen)) is Reason.PEN_FULL


def test_ruling_the_prairie_and_the_river_have_no_limit():
    assert "prairie" in places(view("prairie: " + "PAR " * 11), REX)
    assert "river" in places(view("river: " + "PAR " * 11), REX)


@pytest.mark.parametrize(
    ("rival", "expected"), [("trio: TRI", 7), ("trio: TRI TRI", 7), ("trio: TRI TRI TRI", 0)]
)
def test_the_king_scores_unless_another_zoo_has_more(rival, expected):
    own = "king: TRI; forest: TRI"
    assert points(own, rival, "")["king"] == expected
    assert points(own, "", rival)["king"] == expected


def test_the_king_is_measured_against_each_zoo_not_their_sum():
    assert points("king: TRI", "trio: TRI", "trio: TRI")["king"] == 7


def test_the_island_scores_for_the_only_one_in_its_zoo():
    assert points("island: TRI; trio: PAR", "trio: TRI")["island"] == 7
    assert points("island: TRI; trio: TRI")["island"] == 0


def test_ruling_the_river_counts_for_the_king_and_the_island():
    assert points("king: TRI", "river: TRI TRI")["king"] == 0
    assert points("king: TRI; river: TRI", "trio: TRI TRI")["king"] == 7
    assert points("island: TRI; river: TRI")["island"] == 0


def test_an_empty_zoo_scores_nothing():
    assert table("", "")[0].total == 0
