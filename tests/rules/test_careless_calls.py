"""The public API either understands a careless argument or raises a ValueError."""

from dataclasses import replace
from random import Random

import pytest

from rules import Crossing, Hatch, IllegalMove, Match, Move, Reason, Species, new_match
from rules.formats.boards import shipped_mountain
from tests.rules.positions import PAR, PTE, REX, zoo

WHOLE = Move(PTE, "nest:1a", Hatch(REX, "trio"), (Crossing("river", "harbour", 1),), PAR)


@pytest.fixture
def match():
    """The first seat can play WHOLE, which has every step."""
    game = new_match(2, marina="fork", aerial_show="ridge", seed=1).game
    own = zoo("river: PLE; eggs: REX", marina="fork", mountain="ridge")
    public = game.public._replace(zoos=(own, game.public.zoos[1]))
    return Match((replace(game, public=public, hands=((REX, PAR, PTE), game.hands[1])),))


def test_ids_and_lists_are_kept_as_the_engines_own_types(match):
    swim = [["river", "harbour", 1]]
    careless = Move("pterodactyl", "nest:1a", ["trex", "trio"], swim, "parasaurolophus")
    assert match.view(0).refusal(careless) is None
    after = match.play(0, careless)
    swim[0][2] = 9
    assert repr(after.game.picks[0]) == repr(WHOLE)


def test_a_plain_pair_is_a_move():
    match = new_match(3, seed=1)
    pick = match.play(0, (match.view(0).hand[0].value, "river")).game.picks[0]
    assert (type(pick), type(pick.dinosaur)) == (Move, Species)


@pytest.mark.parametrize(
    "move",
    [
        None,
        "trex",
        (REX,),
        WHOLE._replace(dinosaur="unicorn"),
        WHOLE._replace(dinosaur=[]),
        WHOLE._replace(to=None),
        WHOLE._replace(to=["river"]),
        WHOLE._replace(hatch=REX),
        WHOLE._replace(hatch=()),
        WHOLE._replace(swim=True),
        WHOLE._replace(swim=WHOLE.swim[0]),
        WHOLE._replace(swim=[("river", "harbour", 1.0)]),
        WHOLE._replace(discard=""),
    ],
)
def test_what_is_no_move_is_a_value_error(match, move):
    with pytest.raises(ValueError):
        match.play(0, move)


@pytest.mark.parametrize("question", ["score_after", "zoo_after", "step", "options"])
@pytest.mark.parametrize(
    "move",
    [
        Move("t-rex", "king"),
        Move(REX, "moon"),
        Move(REX, "wood"),
        Move(PTE, "nest:99"),
        WHOLE._replace(hatch=Hatch(REX, "moon")),
        WHOLE._replace(swim=[("river", "moon", 1)]),
    ],
)
def test_a_view_answers_nothing_about_an_unknown_species_or_place(match, question, move):
    with pytest.raises(ValueError):
        getattr(match.view(0), question)(move)


def test_a_view_takes_ids_as_a_match_does(match):
    view = match.view(0)
    assert view.zoo_after(("trex", "king")) == view.zoo_after(Move(REX, "king"))


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.0, None])
def test_a_wrong_seat_is_refused(match, seat):
    for call in (match.view, match.take_back, lambda seat: match.play(seat, WHOLE)):
        with pytest.raises(IllegalMove) as error:
            call(seat)
        assert error.value.reason is Reason.NO_SUCH_SEAT


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 1},
        {"players": 6},
        {"players": "3"},
        {"players": 3.0},
        {"players": ["Ana", "Bo"]},
        {"zoo": "spring"},
        {"zoo": ["summer"]},
        {"marina": "ridge"},
        {"marina": True},
        {"seed": Random()},
        {"seed": Random().random},
        {"marina": shipped_mountain("ridge")},
        {"aerial_show": "../marina-fork"},
    ],
)
def test_a_table_that_cannot_be_set_is_a_value_error(arguments):
    with pytest.raises(ValueError):
        new_match(**{"players": 3} | arguments)
