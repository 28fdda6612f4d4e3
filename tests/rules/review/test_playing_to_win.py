"""Late in a game, the move with the best lead may never win."""

from dataclasses import replace
from statistics import mean

import pytest

from rules import Face, Move, new_match
from rules.bots import decide
from rules.bots.hints import hints
from rules.review.verdicts import Decision, Verdict, every_move, judged
from rules.view import Stakes
from tests.rules.bots.mixes import deal, turns
from tests.rules.positions import REX, STE, TRI, played, zoo

# The seed of four `easy` bots, and the seat at turn 11; the move that wins, the one with the best
# lead, and the rival who gains by that one; and whether the first is the safe way home.
POSITIONS = {
    "gamble": (234, 2, Move(TRI, "meadow"), Move(STE, "river"), 3, False),
    "safe": (201, 1, Move(STE, "river"), Move(REX, "river"), 2, True),
}


def eleventh_turn(seed):
    return list(turns(deal(4, "summer", seed=seed), ["easy"], seed))[10]


def endings(game, seat, move):
    """The engine's result under each last roll, with `normal` playing every other move."""
    for other in game.waiting:
        game = game.play(other, move if other == seat else decide("normal", game.view(other), 0))
    game = game.reveal()
    for face in Face:
        *_, end = turns(replace(game, public=game.public._replace(die=face)), ["easy"])
        yield end.result()


@pytest.mark.parametrize("position", POSITIONS.values(), ids=POSITIONS)
def test_the_move_that_wins_is_the_best_though_another_leads_by_more(position):
    seed, seat, winning, greedy, rival, safe = position
    game = eleventh_turn(seed)
    view = game.view(seat)
    wins, never = (
        mean(seat in end.winners for end in endings(game, seat, move)) for move in (winning, greedy)
    )
    assert wins >= 0.5 and never == 0
    assert decide("hard", view, 1) == hints(view, 1)[0].move == winning

    right, wrong = (judged(Decision(0, view, 1), move) for move in (winning, greedy))
    assert (right.verdict, right.chance_lost) == (Verdict.BEST, 0)
    risk = right.played.risk
    assert (risk.safe, risk.rival, risk.instead.dinosaur) == (safe, rival, greedy.dinosaur)
    assert (wrong.verdict, wrong.best.move, wrong.behind) == (Verdict.BLUNDER, winning, 0)
    assert wrong.played.lead > wrong.best.lead + 1
    assert wrong.chance_lost == pytest.approx(wins, abs=0.2)
    assert not wrong.on_points and not wrong.played.risk


@pytest.mark.parametrize("ahead", [2, 3], ids=["won", "lost"])
def test_a_match_that_is_already_decided_is_played_for_points(ahead):
    seed, seat, winning, greedy, *_ = POSITIONS["gamble"]
    earlier = [zoo("forest: PAR PAR PAR PAR PAR PAR" if n == ahead else "") for n in range(4)]
    view = eleventh_turn(seed).view(seat, Stakes(tuple(earlier)))
    assert decide("hard", view, 1) == hints(view, 1)[0].move == greedy
    found = judged(Decision(1, view, 1), winning)
    assert found.on_points and found.behind > 1
    assert (found.played.win_chance, found.chance_lost) == (ahead == seat, 0)


def test_a_match_tells_each_view_of_its_other_game():
    match = new_match(2, zoo="both", seed=1)
    assert match.view(0).stakes == Stakes(to_come=match.games[1].public.setup)
    match = played(match, turns=13)
    assert match.view(1).stakes.carried == match.games[0].result()
    assert new_match(2).view(0).stakes == Stakes()


@pytest.mark.parametrize("seed", [234, 201, 106])
def test_no_move_is_marked_down_for_one_that_wins_less_often(seed):
    game = eleventh_turn(seed)
    for view in map(game.view, game.waiting):
        verdicts = [judged(Decision(0, view, 1), move) for move in view.moves()[::2]]
        for found in verdicts:
            assert found.best.merit >= found.played.merit
            assert (found.verdict is Verdict.BEST) == (found.best == found.played)
        found = max(verdicts, key=lambda each: each.cost)
        listed = every_move(found)
        assert sorted(each.move for each in listed) == sorted(view.moves())
        assert listed[0].merit == found.best.merit and found.played in listed
