"""The ladder, on as many games as a test can afford. tests/benchmarks/strength.py measures it."""

from statistics import mean

import pytest

from rules.bots import decide
from tests.bots.tables import deal, mix_id, turns
from tests.rules.positions import PAR, PLE, view


def results(mix, bots, games):
    for seed in range(games):
        *_, end = turns(deal(*mix, seed=seed), bots, seed)
        yield end.result()


@pytest.mark.parametrize(("bot", "expected"), [("easy", 29.1), ("random", 17.4)])
def test_four_baseline_bots_average_what_other_implementations_found(bot, expected):
    totals = [total for result in results((4, "summer"), [bot], 2000) for total in result.totals]
    assert mean(totals) == pytest.approx(expected, abs=0.3)


@pytest.mark.parametrize(
    "mix",
    [
        (4, "summer"),
        (2, "summer"),
        (5, "winter"),
        (3, "winter", "fork"),
        (3, "summer", None, "ridge"),
    ],
    ids=mix_id,
)
def test_normal_outscores_easy(mix):
    played = results(mix, ["normal", *["easy"] * 4], 30)
    assert mean(result.totals[0] - mean(result.totals[1:]) for result in played) > 1


def test_hard_outscores_normal():
    played = results((3, "summer"), ["hard", "normal", "normal"], 3)
    assert mean(result.totals[0] - mean(result.totals[1:]) for result in played) > 2


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_plesiosaur_is_taken_early_though_it_scores_little_at_once(bot):
    seen = view(hand="PAR PAR PAR PAR PAR PAR PLE", die="food-court", marina="straight")
    assert seen.score_after(move := decide(bot, seen, 0)).total == 1
    assert move.dinosaur is PLE


def test_normal_builds_towards_a_trio_that_scores_nothing_yet():
    seen = view("forest: TRI; king: TRI; trio: STE", hand="PAR PAR PAR", die="woodlands")
    assert decide("normal", seen, 0)[:2] == (PAR, "trio")
