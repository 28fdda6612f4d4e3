"""The bag, the hands, secret picks and the two-player version."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from rules import IllegalMove, Move, Reason, Species, Step, new_match
from tests.rules.positions import BRA, PAR, PLE, PTE, REX, SPI, STE, TRI, picked, played, view


def hands(match):
    return [Counter(hand) for hand in match.game.hands]


def refused(action, *arguments):
    with pytest.raises(IllegalMove) as error:
        action(*arguments)
    return error.value.reason


def test_the_base_species_have_their_colours_and_chips():
    assert [(s.full_name, s, s.colour, s.chip) for s in Species][:6] == [
        ("T-Rex", "trex", "red", "REX"),
        ("Triceratops", "triceratops", "yellow", "TRI"),
        ("Stegosaurus", "stegosaurus", "blue", "STE"),
        ("Parasaurolophus", "parasaurolophus", "green", "PAR"),
        ("Spinosaurus", "spinosaurus", "orange", "SPI"),
        ("Brachiosaurus", "brachiosaurus", "pink", "BRA"),
    ]


@pytest.mark.parametrize(
    ("players", "each", "plesiosaurs", "pterodactyls"),
    [(2, 8, 8, 4), (3, 6, 6, 6), (4, 8, 8, 8), (5, 10, 10, 10)],
)
def test_the_bag_is_filled_for_the_number_of_players(players, each, plesiosaurs, pterodactyls):
    base = dict.fromkeys((REX, TRI, STE, PAR, SPI, BRA), each)
    assert Counter(new_match(players).game.deal.bag) == base
    deal = new_match(players, marina="fork", aerial_show="ridge").game.deal
    assert Counter(sum(deal.eggs, deal.bag)) == base | {PLE: plesiosaurs, PTE: pterodactyls}


@pytest.mark.parametrize("aerial_show", [None, "ridge"])
@pytest.mark.parametrize(
    ("players", "marina", "sizes"),
    [
        (2, None, [6, 4, 2] * 4),
        (2, "fork", [8, 6, 4, 2] * 2 + [6, 4, 2] * 2),
        *((players, None, [6, 5, 4, 3, 2, 1] * 2) for players in (3, 4, 5)),
        *((players, "fork", [7, 6, 5, 4, 3, 2, 1] * 2) for players in (3, 4, 5)),
    ],
)
def test_a_new_round_is_dealt_when_the_hands_are_empty(players, marina, aerial_show, sizes):
    match = played(new_match(players, marina=marina, aerial_show=aerial_show, seed=1))
    for seat in range(players):
        assert [len(hand) for hand in match.view(seat).seen] == sizes


def test_hands_pass_to_the_left():
    match = picked(new_match(4, seed=1), Random(1))
    picks = match.game.picks
    kept = [hand - Counter([move.dinosaur]) for hand, move in zip(hands(match), picks, strict=True)]
    assert hands(match.reveal()) == [kept[3], kept[0], kept[1], kept[2]]


def test_ruling_the_die_keeps_going_left_through_rounds_and_games():
    match, rollers = new_match(5, zoo="both", seed=1), []
    for _ in range(24):
        rollers.append(match.view(0).public.roller)
        match = played(match, turns=1)
    assert rollers == [turn % 5 for turn in range(24)]


def test_picks_are_made_in_any_order_and_shown_together():
    match = new_match(3, seed=1)
    for seat in (2, 0, 1):
        assert refused(match.reveal) is Reason.STILL_PICKING
        match = match.play(seat, Move(match.view(seat).hand[0], "river"))
        assert not any(zoo.river for zoo in match.view(0).public.zoos)
    assert [len(zoo.river) for zoo in match.reveal().view(0).public.zoos] == [1, 1, 1]


def test_a_pick_can_be_taken_back_until_it_is_shown():
    match = new_match(3, seed=1)
    move = match.view(1).moves()[0]
    assert refused(match.play(1, move).play, 1, move) is Reason.ALREADY_PICKED
    assert match.play(1, move).take_back(1) == match
    assert refused(played(match, turns=1).take_back, 1) is Reason.NOTHING_TO_TAKE_BACK


def test_an_illegal_move_raises_and_changes_nothing():
    match = new_match(3, seed=1)
    before, held = deepcopy(match.game.hands), match.view(0).hand[0]
    assert refused(match.play, 0, Move(PLE, "river")) is Reason.NOT_IN_HAND
    assert refused(match.play, 0, Move(held, "wood")) is Reason.NO_SUCH_PLACE
    assert refused(match.play, 0, Move(held, "box")) is Reason.NO_SUCH_PLACE
    assert refused(match.play, 3, Move(held, "river")) is Reason.NO_SUCH_SEAT
    assert match.game.hands == before
    assert match == new_match(3, seed=1)


def test_nothing_is_played_after_the_end():
    match = played(new_match(3, seed=1))
    assert (match.waiting, match.view(0).moves()) == ((), [])
    assert refused(match.play, 0, Move(REX, "river")) is Reason.GAME_OVER
    assert refused(match.reveal) is Reason.GAME_OVER


def test_the_seed_decides_the_deal():
    assert new_match(3, seed=1) == new_match(3, seed=1)
    assert len({new_match(3, seed=seed).game.deal for seed in (-1, 0, 1)}) == 3


def test_ruling_two_players_pick_a_discard_with_the_placement_and_any_piece_will_do():
    seen = view(hand="REX REX PLE PTE", players=2, marina="fork", mountain="ridge")
    move = Move(REX, "forest")
    assert (seen.step(move), seen.refusal(move)) == (Step.DISCARD, Reason.STEP_MISSING)
    assert [option.discard for option in seen.options(move)] == [REX, PLE, PTE]


def test_the_piece_that_is_placed_cannot_also_be_discarded():
    seen = view(hand="REX PAR", players=2)
    assert seen.refusal(Move(REX, "river", discard=REX)) is Reason.DISCARD_NOT_IN_HAND


def test_three_players_discard_nothing():
    assert view().refusal(Move(REX, "river", discard=PAR)) is Reason.NOTHING_TO_DISCARD


def test_ruling_the_discard_is_shown_with_the_placement_and_leaves_the_game():
    match = picked(new_match(2, seed=1), Random(1))
    move, after = match.game.picks[0], match.reveal()
    assert after.view(1).public.moves[0][0].discard is move.discard
    assert hands(after)[1] == hands(match)[0] - Counter([move.dinosaur, move.discard])
    assert after.view(0).zoo.dinosaurs() == [move.dinosaur]
