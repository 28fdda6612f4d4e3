"""The verdict on one move."""

from random import Random

import pytest

from rules import Move
from rules.bots.hints import hints
from rules.review.verdicts import THRESHOLDS, Decision, Verdict, judged
from rules.setup import Setup
from rules.sides import Side
from rules.view import SINGLE_GAME, Stakes
from tests.rules.bots.mixes import deal, mix_id, planted, turns, with_other_secrets
from tests.rules.positions import BRA, PAR, PLE, PTE, SPI, STE, TRI, before_quarantine, zoo


def verdict_on(view, move, stakes=SINGLE_GAME):
    return judged(Decision(0, view._replace(stakes=stakes), 1), move)


# The zoo, the hand and its turn, the boards; the blunder, the right piece and the line at stake.
BLUNDERS = {
    "summer": (
        ("forest: PAR PAR PAR PAR PAR; island: REX; king: REX", "TRI PAR", 10, {}),
        (Move(TRI, "trio"), PAR, "forest"),
    ),
    "winter": (
        ("wood: STE SPI STE SPI STE; lookout: REX", "PAR SPI", 10, {"side": "winter"}),
        (Move(PAR, "river"), SPI, "wood"),
    ),
    "marina": (
        ("afloat: lagoon lagoon; island: REX; king: REX", "TRI BRA", 12, {"marina": "fork"}),
        (Move(TRI, "forest"), BRA, "marina"),
    ),
    "aerial-show": (
        ("nests: 1b 2b; island: REX; king: REX", "TRI PTE", 10, {"mountain": "ridge"}),
        (Move(TRI, "trio"), PTE, "mountain"),
    ),
}


@pytest.mark.parametrize(("position", "answer"), BLUNDERS.values(), ids=BLUNDERS)
def test_a_planted_blunder_is_found_and_put_down_to_the_right_line(position, answer):
    (own, hand, turn, boards), (blunder, piece, line) = position, answer
    view = planted(own, "", "", "", hand=hand, turn=turn, **boards)
    found = verdict_on(view, blunder)
    assert found.cost >= THRESHOLDS[Verdict.INACCURACY] and found.best.move.dinosaur is piece
    gains = {each: points - found.played.points[each] for each, points in found.best.points.items()}
    assert max(gains, key=gains.get) == line
    again = judged(found.decision, found.best.move)
    assert (again.verdict, again.behind, again.best.move) == (Verdict.BEST, 0, found.best.move)


@pytest.mark.parametrize("mix", [(4, "summer"), (3, "winter", "fork", "ridge")], ids=mix_id)
def test_other_hidden_pieces_and_later_rolls_leave_a_verdict_unchanged(mix):
    for game in list(turns(deal(*mix), ["easy"]))[1:9:6]:
        other, move = with_other_secrets(game, 1, Random(0)), game.view(1).moves()[-1]
        assert (other.hands, other.deal.dice) != (game.hands, game.deal.dice)
        assert verdict_on(other.view(1), move) == verdict_on(game.view(1), move)


def test_the_first_hint_is_the_best_move():
    view = list(turns(deal(4, "summer"), ["easy"]))[4].view(3)
    assert verdict_on(view, hints(view, 1)[0].move).verdict is Verdict.BEST


def test_a_move_with_no_other_is_forced():
    view = planted("", "", "", hand="PLE", turn=13, marina="straight")
    found = verdict_on(view, Move(PLE, "river"))
    assert (found.cost, found.verdict) == (0, Verdict.FORCED)


def test_the_quarantine_move_is_judged_exactly_and_may_decide_the_game():
    zoos = "quarantine: STE; bridge-left: STE", "quarantine: TRI; wood: REX"
    found = verdict_on(before_quarantine(*zoos).view(0), Move(STE, "river"))
    assert (found.behind, found.best.move) == (5, Move(STE, "bridge-right"))
    assert (found.played.totals, found.played.win_chance) == ((2, 6), 0)
    assert (found.best.totals, found.best.win_chance) == ((7, 6), 1)


def test_a_level_game_goes_to_fewer_trexes():
    game = before_quarantine("quarantine: STE; river: REX", "river: TRI TRI")
    assert verdict_on(game.view(0), Move(STE, "river")).played.win_chance == 0
    game = before_quarantine("quarantine: STE; river: TRI", "river: TRI TRI")
    assert verdict_on(game.view(0), Move(STE, "river")).played.win_chance == 0.5


def test_the_other_game_of_a_match_counts_in_the_chance_of_winning():
    view = planted("forest: PAR PAR PAR", "", hand="TRI BRA", turn=11)
    move = view.moves()[0]
    summer = zoo(), zoo("forest: PAR PAR PAR PAR PAR PAR")
    alone, behind, halfway = (
        verdict_on(view, move, stakes).played.win_chance
        for stakes in (SINGLE_GAME, Stakes(summer), Stakes(to_come=Setup(2, Side.WINTER)))
    )
    assert (alone, behind) == (1, 0)
    assert 0.6 < halfway < 1
