"""Aerial Show.

Ridge: 1a and 2a hatch, 1b scores 3, 2b ignores the die, 3 scores 7.
Crater: 1b scores 2 for each Pterodactyl on the left, 2a scores 2 for each Triceratops.
"""

import pytest

from rules import Face, Hatch, Move, Reason, Result, Step, new_match
from tests.rules import positions
from tests.rules.positions import PAR, PLE, PTE, REX, TRI, places, points, table


def view(text="", hand="PTE PAR", die=None):
    return positions.view(text, hand, die, mountain="ridge")


def test_each_player_draws_two_face_up_eggs_before_the_expansion_pieces_go_in():
    for seed in range(20):
        zoos = new_match(5, marina="fork", aerial_show="ridge", seed=seed).view(0).public.zoos
        assert all(len(zoo.eggs) == 2 and not {PLE, PTE} & set(zoo.eggs) for zoo in zoos)
    assert new_match(2).view(0).zoo.eggs == ()


@pytest.mark.parametrize("die", [None, *Face])
def test_a_pterodactyl_goes_only_to_an_open_nest_whatever_the_die_shows(die):
    assert places(view(die=die), PTE) == {"nest:1a", "nest:1b"}


@pytest.mark.parametrize(
    ("species", "place", "reason"),
    [
        (PTE, "trio", Reason.NEST_ONLY),
        (PTE, "river", Reason.NEST_ONLY),
        (PTE, "nest:1b", Reason.NEST_TAKEN),
        (PTE, "nest:3", Reason.NEST_NOT_OPEN),
        (PTE, "nest:9", Reason.NO_SUCH_PLACE),
        (PTE, "box", Reason.A_NEST_IS_FREE),
        (PAR, "nest:1a", Reason.PTERODACTYLS_ONLY),
        (PAR, "box", Reason.PTERODACTYLS_ONLY),
    ],
)
def test_a_barred_place_says_why(species, place, reason):
    assert view("nests: 1b").refusal(Move(species, place)) is reason


def test_ruling_a_nest_opens_once_any_nest_that_leads_to_it_is_occupied():
    assert places(view("nests: 1b"), PTE) == {"nest:1a", "nest:2b"}
    assert places(view("nests: 1b 2b"), PTE) == {"nest:1a", "nest:3"}


def test_with_no_nest_left_it_goes_back_in_the_box():
    seen = view("nests: 1a 1b 2a 2b 3", hand="PTE")
    assert seen.moves() == [Move(PTE, "box")]
    assert seen.zoo_after(Move(PTE, "box")) == seen.zoo


def test_a_hatch_nest_places_one_egg_at_once():
    seen = view("eggs: REX TRI")
    assert seen.step(Move(PTE, "nest:1a")) is Step.HATCH
    assert seen.refusal(Move(PTE, "nest:1a")) is Reason.STEP_MISSING
    after = seen.zoo_after(Move(PTE, "nest:1a", Hatch(TRI, "king")))
    assert (after.by_pen()["king"], after.eggs, after.nests) == ((TRI,), (REX,), ("1a",))


def test_ruling_a_hatch_obeys_the_pens_but_not_the_die():
    seen = view("eggs: TRI; forest: REX", die="grasslands")
    hatched = {move.hatch.to for move in seen.options(Move(PTE, "nest:1a"))}
    assert hatched == {"king", "trio", "meadow", "prairie", "island", "river"}
    assert seen.refusal(Move(PTE, "nest:1a", Hatch(TRI, "forest"))) is Reason.NOT_THE_SAME_SPECIES


def test_only_ones_own_egg_hatches_and_only_on_a_hatch_nest():
    seen = view("eggs: TRI")
    assert seen.refusal(Move(PTE, "nest:1a", Hatch(REX, "trio"))) is Reason.NO_SUCH_EGG
    assert seen.refusal(Move(PTE, "nest:1b", Hatch(TRI, "trio"))) is Reason.NOTHING_TO_HATCH
    assert seen.refusal(Move(PAR, "trio", Hatch(TRI, "trio"))) is Reason.NOTHING_TO_HATCH


def test_ruling_with_no_egg_left_nothing_happens():
    assert view().refusal(Move(PTE, "nest:1a")) is None


def test_ruling_the_die_no_longer_binds_once_the_ignore_die_nest_is_taken():
    move = Move(PAR, "prairie")
    assert view("nests: 1b", die="woodlands").refusal(move) is Reason.WRONG_TERRAIN
    assert view("nests: 1b 2b", die="woodlands").refusal(move) is None


def test_ruling_a_pterodactyl_scores_only_its_nests_effect():
    assert table("nests: 1a 2a 2b", mountain="ridge")[0].total == 0
    assert table("nests: 1b 2b 3", mountain="ridge")[0].total == 10


def test_a_per_species_nest_counts_that_species_in_the_zoo():
    text = "nests: 1a 2a; trio: TRI PAR TRI; river: TRI; eggs: TRI"
    assert points(text, "trio: TRI", mountain="crater")["mountain"] == 6


def test_a_neighbour_nest_counts_the_pterodactyls_on_the_left():
    assert points("nests: 1b", "nests: 1a 2a 3", "nests: 1a", mountain="crater")["mountain"] == 6
    assert table("nests: 1a 2a", "", "nests: 1b", mountain="crater")[2].total == 4


def test_ruling_an_unhatched_egg_counts_for_nothing():
    assert points("island: TRI; eggs: TRI", mountain="ridge")["island"] == 7
    assert points("king: TRI", "eggs: TRI TRI", mountain="ridge")["king"] == 7
    assert points("lookout: TRI", "eggs: TRI", side="winter", mountain="ridge")["lookout"] == 0
    assert Result((table("eggs: REX REX", "", mountain="ridge"),)).winners == (0, 1)
