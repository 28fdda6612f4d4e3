"""Marina. Straight is river, harbour (2), lagoon (5), ocean; the Fork splits at its harbour."""

from dataclasses import replace

import pytest

from rules import Crossing, Face, Hatch, Move, Reason, Step
from rules.marina import Bridge
from tests.rules.positions import (
    PAR,
    PLE,
    PTE,
    REX,
    SPI,
    STE,
    TRI,
    before_quarantine,
    places,
    points,
    view,
)


def swimming(species, *crossings, to="trio"):
    return Move(species, to, swim=tuple(Crossing(*each) for each in crossings))


def test_the_rulebook_example_scores_9_and_1_more_in_the_river():
    scored = points("afloat: harbour harbour lagoon; river: PLE", marina="straight")
    assert (scored["marina"], scored["river"], sum(scored.values())) == (9, 1, 10)


@pytest.mark.parametrize("die", [None, *Face])
def test_a_plesiosaur_goes_only_to_the_river(die):
    seen = view(hand="PLE", die=die, marina="straight")
    assert places(seen, PLE) == {"river"}
    assert seen.refusal(Move(PLE, "trio")) is Reason.RIVER_ONLY


def test_a_placement_opens_the_bridges_that_show_its_species():
    seen = view("river: PLE", marina="straight")
    opening = {move.dinosaur for move in seen.options() if seen.step(move) is Step.SWIM}
    assert opening == {REX, SPI}
    assert seen.refusal(swimming(PAR, ("river", "harbour", 1))) is Reason.BRIDGE_CLOSED


def test_a_bridge_opens_for_that_placement_only():
    seen = view("river: PLE; forest: REX", hand="PAR PLE", marina="straight")
    assert {seen.step(move) for move in seen.options()} == {None}


def test_all_some_or_none_may_cross():
    seen = view("river: PLE PAR PLE", marina="straight")
    assert seen.refusal(Move(REX, "trio")) is Reason.STEP_MISSING
    after = [seen.zoo_after(move) for move in seen.options(Move(REX, "trio"))]
    assert [(zoo.river.count(PLE), zoo.downstream) for zoo in after] == [
        (0, ("harbour", "harbour")),
        (1, ("harbour",)),
        (2, ()),
    ]
    assert all(PAR in zoo.river for zoo in after)


@pytest.mark.parametrize("counts", [[3], [0], [-1], [2, 1]])
def test_only_those_waiting_can_cross(counts):
    move = swimming(REX, *(("river", "harbour", count) for count in counts))
    assert view("river: PLE PLE", marina="straight").refusal(move) is Reason.NOT_THAT_MANY_WAITING


def test_nobody_swims_upstream_or_without_a_marina():
    back = swimming(REX, ("harbour", "river", 1))
    assert view("afloat: harbour", marina="straight").refusal(back) is Reason.BRIDGE_CLOSED
    assert view().refusal(swimming(REX, ("river", "harbour", 1))) is Reason.BRIDGE_CLOSED


def test_at_a_fork_the_species_decides_the_branch():
    seen = view("afloat: harbour", marina="fork")
    for species, branch in ((STE, "cove"), (TRI, "lagoon")):
        crossing, waiting = seen.options(Move(species, "trio"))
        assert seen.zoo_after(crossing).downstream == (branch,)
        assert seen.zoo_after(waiting).downstream == ("harbour",)
        assert not seen.zoo.marina.waiting_is_pointless(crossing.swim)
    assert seen.zoo.marina.waiting_is_pointless((Crossing("river", "harbour", 1),))


def test_ruling_one_placement_takes_a_plesiosaur_under_one_bridge_at_most():
    def on_two_trex_bridges(text):
        seen = view(text, marina="straight")
        bridges = (Bridge("river", "harbour", (REX,)), Bridge("harbour", "lagoon", (REX,)))
        zoo = seen.zoo._replace(marina=replace(seen.zoo.marina, bridges=bridges))
        return seen._replace(public=seen.public._replace(zoos=(zoo, *seen.public.zoos[1:])))

    both = swimming(REX, ("river", "harbour", 1), ("harbour", "lagoon", 1))
    assert on_two_trex_bridges("river: PLE").refusal(both) is Reason.NOT_THAT_MANY_WAITING
    seen = on_two_trex_bridges("river: PLE; afloat: harbour")
    assert both in seen.moves()
    assert seen.zoo_after(both).downstream == ("harbour", "lagoon")


def test_ruling_a_placement_in_the_river_opens_bridges():
    move = swimming(REX, ("river", "harbour", 1), to="river")
    assert view("river: PLE", marina="straight").refusal(move) is None


def test_ruling_a_hatched_egg_opens_bridges():
    seen = view("river: PLE; eggs: REX PAR", hand="PTE", marina="straight", mountain="ridge")
    assert seen.step(Move(PTE, "nest:1a", Hatch(REX, "trio"))) is Step.SWIM
    assert seen.step(Move(PTE, "nest:1a", Hatch(PAR, "trio"))) is None


def test_ruling_the_quarantine_move_opens_no_bridge():
    seen = before_quarantine("quarantine: REX; river: PLE", "", marina="straight").view(0)
    assert seen.refusal(Move(REX, "wood")) is None
    assert seen.refusal(swimming(REX, ("river", "harbour", 1), to="wood")) is Reason.BRIDGE_CLOSED
