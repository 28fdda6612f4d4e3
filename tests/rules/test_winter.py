"""The Winter pens, and the Quarantine move."""

from itertools import combinations

import pytest

from rules import IllegalMove, Move, Reason
from rules.quarantine import best_rehousing
from tests.rules import positions
from tests.rules.positions import BRA, PAR, REX, STE, TRI, before_quarantine, places, zoo

TOUCHING = {(0, 1), (1, 2), (3, 4), (0, 3), (1, 3), (1, 4), (2, 4), (3, 5), (4, 5)}


def view(text):
    return positions.view(text, side="winter")


def points(*texts):
    return positions.points(*texts, side="winter")


def slots(inside, species):
    found = places(view(f"pyramid: {inside}"), species)
    return {int(place[-1]) for place in found if place.startswith("pyramid:")}


def test_the_wood_scores_along_its_track():
    row = ["PAR", "TRI"] * 3
    track = [points("wood: " + " ".join(row[:count]))["wood"] for count in range(7)]
    assert track == [0, 2, 4, 8, 12, 18, 24]


@pytest.mark.parametrize(
    ("inside", "species", "reason"),
    [
        ("PAR", TRI, None),
        ("PAR", PAR, Reason.OUT_OF_ORDER),
        ("PAR TRI", PAR, None),
        ("PAR TRI", TRI, Reason.OUT_OF_ORDER),
        ("PAR TRI", REX, Reason.OUT_OF_ORDER),
        ("PAR TRI PAR TRI PAR", TRI, None),
        ("PAR TRI PAR TRI PAR TRI", PAR, Reason.PEN_FULL),
    ],
)
def test_the_wood_takes_two_species_in_turn(inside, species, reason):
    assert view(f"wood: {inside}").refusal(Move(species, "wood")) is reason


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("PAR PAR", "", 0),
        ("PAR", "TRI", 0),
        ("PAR", "PAR", 6),
        ("PAR", "PAR PAR", 6),
        ("PAR PAR TRI", "TRI PAR PAR", 18),
    ],
)
def test_the_bridge_scores_pairs_across_it_and_none_twice(left, right, expected):
    assert points(f"bridge-left: {left}; bridge-right: {right}")["bridge"] == expected


def test_each_bank_is_a_pen_of_its_own_for_the_die_and_the_trex_bonus():
    assert points("bridge-left: REX; bridge-right: REX")["trex"] == 2
    for die in ("empty-pen", "no-trex"):
        allowed = places(positions.view("bridge-left: REX", die=die, side="winter"), PAR)
        assert allowed & {"bridge-left", "bridge-right"} == {"bridge-right"}


@pytest.mark.parametrize("bank", ["bridge-left", "bridge-right"])
def test_ruling_the_banks_have_no_limit(bank):
    assert bank in places(view(f"{bank}: " + "PAR " * 11), PAR)


@pytest.mark.parametrize("pen", ["lookout", "quarantine"])
def test_the_lookout_and_the_quarantine_take_one(pen):
    assert view("").refusal(Move(PAR, pen)) is None
    assert view(f"{pen}: TRI").refusal(Move(PAR, pen)) is Reason.PEN_FULL


def test_the_lookout_counts_the_zoo_on_its_right_alone():
    left, right = "bridge-left: TRI TRI TRI", "wood: TRI PAR TRI"
    assert points("lookout: TRI; wood: TRI", left, right)["lookout"] == 4


def test_ruling_the_lookout_counts_the_river():
    assert points("lookout: TRI", "river: TRI; quarantine: TRI")["lookout"] == 4


def test_the_pyramid_scores_by_row():
    row = ["PAR", "TRI", "PAR", "STE", "BRA", "TRI"]
    track = [points("pyramid: " + " ".join(row[:count]))["pyramid"] for count in range(7)]
    assert track == [0, 2, 4, 6, 10, 14, 21]


def test_ruling_any_free_slot_of_the_open_row_may_be_taken():
    assert slots("", REX) == {0, 1, 2}
    assert slots("- - PAR", REX) == {0, 1}
    assert slots("PAR TRI PAR", REX) == {3, 4}
    assert slots("PAR TRI PAR - STE", REX) == {3}
    assert slots("PAR TRI PAR BRA STE", REX) == {5}
    assert slots("PAR TRI PAR BRA STE TRI", REX) == set()


def test_a_row_opens_only_when_the_whole_row_beneath_is_full():
    assert view("pyramid: PAR TRI").refusal(Move(REX, "pyramid:3")) is Reason.ROW_NOT_OPEN
    assert view("pyramid: PAR TRI PAR STE").refusal(Move(REX, "pyramid:5")) is Reason.ROW_NOT_OPEN


def test_a_move_names_a_free_slot():
    seen = view("pyramid: PAR")
    assert seen.refusal(Move(REX, "pyramid:0")) is Reason.SLOT_TAKEN
    assert seen.refusal(Move(REX, "pyramid")) is Reason.NO_SUCH_PLACE
    assert seen.refusal(Move(REX, "pyramid:6")) is Reason.NO_SUCH_PLACE


@pytest.mark.parametrize(("lower", "upper"), list(combinations(range(6), 2)))
def test_only_touching_slots_must_differ(lower, upper):
    inside = ["TRI", "STE", "PAR", "SPI", "BRA"][:upper]
    inside[lower] = "REX"
    reason = view("pyramid: " + " ".join(inside)).refusal(Move(REX, f"pyramid:{upper}"))
    assert reason is (Reason.TOUCHES_SAME_SPECIES if (lower, upper) in TOUCHING else None)


def test_slots_touch_leftwards_too():
    assert slots("- PAR", PAR) == set()
    assert slots("PAR TRI PAR - STE", STE) == set()


def test_the_quarantine_scores_nothing_but_the_trex_bonus():
    assert sum(points("quarantine: PAR").values()) == 0
    assert sum(points("quarantine: REX").values()) == 1


def test_only_seats_with_a_dinosaur_in_quarantine_move_before_scoring():
    game = before_quarantine("", "quarantine: TRI; bridge-left: TRI", "")
    assert (game.waiting, game.is_over) == ((1,), False)
    with pytest.raises(IllegalMove) as refused:
        game.play(0, Move(TRI, "river"))
    assert refused.value.reason is Reason.NOTHING_TO_PICK
    game = game.play(1, Move(TRI, "bridge-right")).reveal()
    assert game.is_over
    assert game.public.zoos[1].quarantined() is None
    assert game.result().totals == (1, 7, 1)


def test_with_every_quarantine_empty_the_game_just_ends():
    assert before_quarantine("", "").is_over


def test_ruling_the_quarantine_move_obeys_the_pens_but_not_the_die_and_may_stay():
    text = "quarantine: TRI; wood: TRI; lookout: PAR; pyramid: TRI"
    game = before_quarantine(text, text)
    for seat in (0, 1):
        assert set(game.view(seat).moves()) == {
            Move(TRI, place)
            for place in ("bridge-left", "bridge-right", "pyramid:2", "river", "quarantine")
        }
    game = game.play(0, Move(TRI, "quarantine")).play(1, Move(TRI, "river")).reveal()
    assert [each.quarantined() for each in game.public.zoos] == [TRI, None]
    assert game.public.zoos[1].river == (BRA, TRI)


def test_the_best_rehousing_is_the_one_that_scores_most():
    zoos = [zoo(text, "winter") for text in ("quarantine: STE", "river: STE STE STE")]
    assert best_rehousing(zoos, 0) == Move(STE, "lookout")
    assert best_rehousing(zoos, 1) is None
