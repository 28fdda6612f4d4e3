"""The ladder, on as many games as a test can afford. The strength benchmark measures it."""

from statistics import mean

import pytest

from rules import Crossing
from rules.bots import decide
from rules.bots.judge.glance import glance
from tests.rules.bots.mixes import deal, mix_id, planted, turns
from tests.rules.positions import PAR, PLE, PTE, SPI, TRI
from tests.support.tiers import sampled
from tests.tools.measure_bots import normals_pieces


def results(mix, bots, games):
    for seed in range(games):
        *_, end = turns(deal(*mix, seed=seed), bots, seed)
        yield end.result()


@pytest.mark.parametrize("games", sampled([125, 2000]))
@pytest.mark.parametrize(("bot", "expected"), [("easy", 29.1), ("random", 17.4)])
def test_four_baseline_bots_average_what_other_implementations_found(bot, expected, games):
    totals = [total for result in results((4, "summer"), [bot], games) for total in result.totals]
    # About four standard errors.
    assert mean(totals) == pytest.approx(expected, abs=13 / games**0.5)


@pytest.mark.parametrize(
    "mix",
    sampled(
        [
            (4, "summer"),
            (2, "summer"),
            (5, "winter"),
            (3, "winter", "fork"),
            (3, "summer", None, "ridge"),
        ]
    ),
    ids=mix_id,
)
def test_normal_outscores_easy(mix):
    played = results(mix, ["normal", *["easy"] * 4], 20)
    assert mean(result.totals[0] - mean(result.totals[1:]) for result in played) > 1


def test_clever_gives_up_under_half_the_points_that_normal_does():
    lost = {"clever": 0, "normal": 0}
    for seed in range(4):
        for game in turns(deal(4, "summer", seed=seed), ["normal"]):
            for view in map(game.view, game.waiting):
                leads = glance(view).leads()
                for bot in lost:
                    lost[bot] += max(leads.values()) - leads[decide(bot, view, seed)]
    assert 0 < lost["clever"] < lost["normal"] / 2


def test_a_plesiosaur_is_taken_early_though_it_scores_little_at_once():
    hand = "PAR PAR PAR PAR PAR PAR PLE"
    seen = planted("", "", "", hand=hand, turn=0, die="food-court", marina="straight")
    assert seen.score_after(move := decide("hard", seen, 0)).total == 1
    assert move.dinosaur is PLE


@pytest.mark.parametrize(("wanted", "other"), [(SPI, TRI), (TRI, SPI)])
def test_the_piece_that_would_fill_the_other_players_forest_is_not_passed_on(wanted, other):
    zoos = "meadow: REX STE BRA", "king: REX; island: REX; forest:" + f" {wanted.chip}" * 5
    hand = " ".join(piece.chip for piece in (PAR, wanted, other, other))
    move = decide("hard", planted(*zoos, hand=hand, turn=10), 0)
    assert wanted in (move.dinosaur, move.discard)


def test_the_judge_weighs_splitting_plesiosaurs_at_a_fork():
    zoos = "afloat: harbour harbour harbour", "", ""
    seen = planted(*zoos, hand="TRI TRI TRI TRI TRI TRI TRI", turn=7, marina="fork")
    assert {(Crossing("harbour", "lagoon", n),) for n in (1, 2, 3)} < {
        move.swim for move in glance(seen).moves
    }


def test_normal_throws_no_dinosaur_in_the_river_for_nothing():
    views = [
        game.view(seat)
        for seed in range(6)
        for game in turns(deal(3, "summer", seed=seed), ["easy"])
        for seat in game.waiting
    ]
    thrown = [(view, move) for view in views if (move := decide("normal", view, 0)).to == "river"]
    assert thrown
    for view, move in thrown:
        leads = glance(view).leads()
        assert leads[move] == max(leads.values())


@pytest.mark.parametrize(
    ("board", "piece"), [({"marina": "fork"}, PLE), ({"aerial_show": "ridge"}, PTE)]
)
def test_normal_sees_the_worth_of_an_expansions_piece_as_often_as_of_another(board, piece):
    taken = normals_pieces(3, 0, **board)
    assert taken[piece, True] > taken["other", True] > taken["other", False]
