import pickle

import pytest

from rules import Move
from rules.bots.forecast import Depth
from rules.bots.hints import distinct, explained_hints, hints, search_for, second_opinion
from tests.rules.bots.mixes import deal, mix_id, planted, turns
from tests.rules.positions import PAR, SPI, STE, TRI, before_quarantine, view


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize(
    "mix",
    [(4, "summer"), (2, "winter", "fork", "ridge"), (3, "winter", "delta", "crag")],
    ids=mix_id,
)
def test_hints_are_legal_different_and_best_first(mix):
    for game in turns(deal(*mix), ["random"]):
        if 0 not in game.waiting:
            continue
        seen = game.view(0)
        advice = hints(seen, 3)
        assert all(seen.refusal(each.move) is None for each in advice)
        assert 1 <= len(distinct([each.move for each in advice])) == len(advice) <= 3
        assert advice[0][1:] == (0.0, False)
        merits = [hint.forecast.merit for hint in explained_hints(seen, 3)]
        assert merits[0] == max(merits)
        assert pickle.loads(pickle.dumps(advice)) == advice


def test_a_second_opinion_agrees_with_the_hints():
    seen = list(turns(deal(4, "summer"), ["normal"]))[7].view(2)
    advice = hints(seen, 1)
    for move, behind, toss_up in advice:
        assert second_opinion(seen, move, 1) == (move, advice[0].move, behind, toss_up)


def test_a_blunder_is_called_one():
    seen = planted("forest: PAR PAR PAR PAR PAR", "", "", hand="REX REX TRI TRI STE PAR", turn=6)
    opinion = second_opinion(seen, Move(PAR, "island"), 0)
    assert opinion.best == Move(PAR, "forest")
    assert opinion.behind > 5
    assert not opinion.toss_up


def test_moves_that_are_equal_by_symmetry_are_a_toss_up():
    seen = view(hand="TRI TRI STE STE PAR PAR", die="grasslands", players=4)
    best = hints(seen, 0)[0].move
    for twin in {TRI, STE, PAR} - {best.dinosaur}:
        opinion = second_opinion(seen, best._replace(dinosaur=twin), 0)
        assert opinion.toss_up
        assert 0 <= opinion.behind < 0.8


def test_the_quarantine_move_is_reckoned_exactly():
    game = before_quarantine("quarantine: STE; bridge-left: STE; wood: TRI; lookout: BRA", "", "")
    advice = hints(game.view(0), 0)
    assert advice == [(Move(STE, "bridge-right"), 0.0, False)]
    assert second_opinion(game.view(0), Move(STE, "wood"), 0)[2:] == (4.0, False)
    assert second_opinion(game.view(0), Move(STE, "quarantine"), 0)[2:] == (6.0, False)


def test_a_forced_move_is_the_only_hint():
    seen = list(turns(deal(3, "summer", "straight"), ["random"]))[13].view(0)
    seen = seen._replace(hand=view(hand="PLE").hand)
    assert [each.move for each in hints(seen, 0)] == seen.moves()


def test_a_hint_forecasts_the_pen_that_it_builds():
    seen = planted("forest: PAR PAR PAR PAR", "", "", hand="REX REX TRI TRI STE PAR", turn=6)
    (best,) = explained_hints(seen, 0)
    assert best.forecast.move == Move(PAR, "forest")
    assert best.other.points["forest"] < 18 <= best.forecast.points["forest"] <= 24


def test_a_hint_forecasts_what_it_keeps_from_the_next_player():
    zoos = "meadow: REX STE", "forest: SPI SPI SPI SPI SPI; king: REX; island: PAR", ""
    seen = planted(*zoos, hand="TRI SPI", turn=10, die="grasslands")
    kept, passed = search_for(seen, 0).ranked([Move(TRI, "meadow"), Move(SPI, "meadow")])
    assert kept.move.dinosaur is SPI
    assert kept.totals[1] < passed.totals[1] - 1


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("mix", [(5, "summer"), (2, "winter", "fork", "ridge")], ids=mix_id)
def test_a_forecast_adds_up(mix):
    for game in turns(deal(*mix), ["easy"]):
        for seat in game.waiting[-1:]:
            for _, forecast, _ in explained_hints(game.view(seat), 0):
                own = forecast.totals[seat]
                assert forecast.points.keys() == game.public.score(seat).points.keys()
                assert sum(forecast.points.values()) == pytest.approx(own, abs=0.5)
                assert sum(forecast.chances) == pytest.approx(1, abs=0.03)


def test_a_forecast_does_not_depend_on_what_else_was_asked():
    seen = list(turns(deal(3, "winter", "fork"), ["easy"]))[10].view(1)
    *others, move = seen.moves()
    alone, busy = search_for(seen, 0, [move]), search_for(seen, 0, seen.moves())
    busy.ranked(others[:3], Depth.CLOSE), busy.ranked([others[-1], move], Depth.QUICK)
    assert alone.ranked([move]) == busy.ranked([move])
    assert alone.best() == busy.best()
