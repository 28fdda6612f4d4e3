"""Which points are sure, and what a pen is building to."""

from random import Random

import pytest

from rules.deal import Deal
from rules.die import Face
from rules.formats.boards import shipped_marina, shipped_mountain
from rules.formats.spelling import species_named
from rules.game import Game
from rules.marina import Bridge, Marina, Segment
from rules.moves import Move
from rules.prospects import Goal, at_risk, goal, placements_left
from rules.setup import Setup
from rules.sides import PENS_BY_ID, Side
from rules.species import BASE_SPECIES, Species
from rules.view import PublicView
from rules.zoo import Zoo
from tests.support.tiers import sampled

# Every bridge is always open, and leads to poorer water.
FALLING = Marina(
    "Falling",
    False,
    (Segment("pool", 5), Segment("sump", 0)),
    (Bridge("river", "pool", BASE_SPECIES), Bridge("pool", "sump", BASE_SPECIES)),
)


def zoo(text="", side=Side.SUMMER):
    built = Zoo.empty(side)
    for place, *chips in (pen.split() for pen in text.split(",") if pen):
        for chip in chips:
            built = built.with_piece(species_named(chip), place)
    return built


def table(turns_left, *zoos):
    """Three zoos, with six of each species in the game."""
    moves = ((Move(Species.STEGOSAURUS, "river"),) * 3,) * (12 - turns_left)
    return PublicView(Setup(3, zoos[0].side), zoos, Face.EMPTY_PEN if turns_left else None, moves)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("players", sampled([2, 3, 5], [2, 3]))
@pytest.mark.parametrize("marina", [None, shipped_marina("fork"), FALLING], ids=range(3))
def test_sure_points_are_never_lost(side, players, marina):
    setup = Setup(players, side, marina, marina and shipped_mountain("crater"))
    risked = 0
    for seed in range(12):
        rng = Random(seed)
        game = Game.start(setup, Deal.draw(setup, rng))
        promised = [0] * players
        while not game.is_over:
            public = game.public
            for seat in range(players):
                risk = sum(at_risk(public, seat).values())
                assert public.score(seat).total - risk >= promised[seat]
                promised[seat], risked = public.score(seat).total - risk, risked + risk
            for seat in game.waiting:
                view = game.view(seat)
                move = rng.choice(view.moves())
                risk = sum(at_risk(public, seat, view.zoo_after(move)).values())
                promised[seat] = max(promised[seat], view.score_after(move).total - risk)
                game = game.play(seat, move)
            game = game.reveal()
        assert all(map(int.__ge__, game.result().totals, promised))
    assert risked


@pytest.mark.parametrize(
    ("turns_left", "own", "rival", "risks"),
    [
        (11, "king REX", "", {"king": 7}),
        (2, "king REX", "", {"king": 7}),
        (1, "king REX", "", {}),
        (1, "king REX", "river REX", {"king": 7}),
        (0, "king REX", "river REX", {}),
        # Only three more exist, and a tie scores.
        (9, "king REX, river REX REX", "", {}),
        (9, "king REX", "river REX REX", {}),
        (1, "island REX", "", {"island": 7}),
        (0, "island REX", "", {}),
        (5, "island REX", "river REX REX REX REX REX", {}),
        (5, "forest REX REX, trio TRI TRI TRI", "", {}),
    ],
)
def test_the_king_and_the_island_are_unsure_only_while_they_can_fall(turns_left, own, rival, risks):
    assert at_risk(table(turns_left, zoo(own), zoo(rival), zoo()), 0) == risks


def test_on_the_last_turn_the_island_is_sure_and_the_king_must_wait_for_the_rivals():
    public = table(1, zoo("king TRI"), zoo("river TRI"), zoo())
    assert at_risk(public, 0, zoo("king TRI, island REX")) == {"king": 7}


@pytest.mark.parametrize(
    ("text", "pen", "placements", "aim"),
    [
        ("", "trio", 9, None),
        ("trio REX TRI", "trio", 1, Goal(2, 3, 7)),
        ("trio REX", "trio", 1, None),
        ("trio REX TRI TRI", "trio", 9, None),
        ("prairie REX REX TRI", "prairie", 9, Goal(1, 2, 5)),
        ("prairie REX REX", "prairie", 9, None),
        ("bridge-left REX", "bridge-left", 9, Goal(1, 2, 6)),
        ("bridge-left REX, bridge-right REX TRI", "bridge-left", 9, None),
    ],
)
def test_a_pen_builds_to_a_set_that_there_is_time_to_finish(text, pen, placements, aim):
    side = Side.WINTER if "bridge" in pen else Side.SUMMER
    assert goal(PENS_BY_ID[pen], zoo(text, side).by_pen(), placements) == aim


def test_the_dinosaur_in_quarantine_is_one_more_placement():
    waiting, empty = zoo("quarantine TRI", Side.WINTER), zoo("", Side.WINTER)
    public = table(2, waiting, empty, empty)
    assert [placements_left(public, seat) for seat in range(2)] == [3, 2]
