"""What the review says of a move, and of a game."""

from itertools import count
from pathlib import Path

import pytest

from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.words.learning.hints import reasons
from draftosaurus_tui.words.looking_back.story import story, the_gap
from draftosaurus_tui.words.looking_back.verdicts import mark_of, verdict_told, why_better
from draftosaurus_tui.words.names import in_place
from rules import Move, Result, Score
from rules.bots.forecast import Risk
from rules.bots.hints import explained_hints
from rules.formats.record import read_record
from rules.review.summary import summarise
from rules.review.verdicts import Decision, judged
from rules.review.work import decisions
from tests.support.games import played, sitting
from tests.support.reviews import hastily, worked_out

NAMES = ("Ana", "Bo", "Cy")


def stored(name):
    return read_record((Path(__file__).parents[1] / f"stored/teaching/{name}.json").read_bytes())


def views(turn, bot="easy", **table):
    """That turn, of one seeded game after another."""
    for seed in count():
        match = played(sitting(seed=seed, **table), turn, bot).match
        yield from map(match.view, match.waiting)


def said_of(view, move):
    verdict = judged(Decision(0, view, 1), move)
    return " ".join([verdict_told(verdict), *why_better(verdict, NAMES[: len(view.public.zoos)])])


@pytest.mark.parametrize(("zoo", "turn"), [("summer", 11), ("winter", 11), ("winter", 12)])
def test_points_thrown_away_at_the_end_are_counted_exactly(zoo, turn):
    def gain(view, move):
        return view.score_after(move).total - view.public.score(view.seat).total

    def is_simple(view):
        gains = sorted(gain(view, move) for move in view.moves())
        waits = turn < 12 and (
            view.zoo.quarantined() or (zoo == "winter" and not view.zoo.by_pen()["lookout"])
        )
        return not waits and gains[-1] >= gains[-2] + 3 and gains[-1] >= 5

    view = next(filter(is_simple, views(turn, "random", zoo=zoo)))
    best, river = max(view.moves(), key=lambda m: gain(view, m)), Move(view.hand[0], "river")
    said = said_of(view, river)
    assert said.startswith(("A blunder", "A mistake", "A slip"))
    assert f"{in_place(best.to)}." in said and f"adds {gain(view, best)} points" in said


def test_a_wrong_discard_is_blamed_on_the_discard():
    game = stored("wrong-discard")
    made = decisions(game.match, game.bot_seed)
    turn = next(judged(d, move) for d, move in made if (d.view.seat, d.view.public.turn) == (0, 6))
    (said,) = why_better(turn, NAMES)
    assert turn.is_marked and said.startswith("Do not discard the") and "Better: Discard" in said


def test_spoiling_the_island_before_the_last_turn_is_named():
    def alone(view):
        held = view.zoo.by_pen()["island"]
        scores = view.public.score(view.seat).points["island"]
        return scores and view.hand.count(held[0]) == 1 and not view.public.die_for(view.seat)

    view = next(filter(alone, views(9)))
    species = view.zoo.by_pen()["island"][0]
    said = said_of(view, Move(species, "river"))
    assert said.startswith(("A blunder", "A mistake"))
    assert f"a second {species.full_name} spoils your Island." in said


def test_passing_on_what_finishes_a_rivals_forest_is_named():
    def gift(view):
        forest = view.public.zoos[1 - view.seat].by_pen()["forest"]
        return len(forest) == 5 and view.hand.count(forest[0]) == 1 and len(set(view.hand)) > 2

    view = next(filter(gift, views(10, players=2)))
    wanted = view.public.zoos[1 - view.seat].by_pen()["forest"][0]
    best = explained_hints(view, 1)[0].advice.move
    assert wanted in (best.dinosaur, best.discard)
    rest = [move for move in view.moves() if wanted not in (move.dinosaur, move.discard)]
    said = said_of(view, max(rest, key=lambda move: view.score_after(move).total))
    assert f"it passes {NAMES[1 - view.seat]} a {wanted.full_name}, worth 6 points" in said


def result(*zoos):
    return Result((tuple(Score({"pyramid": a, "wood": b, "river": c}, t) for a, b, c, t in zoos),))


@pytest.mark.parametrize(
    ("zoos", "seat", "words"),
    [
        (
            [(2, 8, 5, 0), (21, 8, 1, 0)],
            0,
            "Ana lost to Bo by 15 points: the Pyramid (2 against 21) hurt most.",
        ),
        (
            [(14, 4, 5, 0), (21, 12, 1, 0)],
            1,
            "Bo beat Ana by 11 points: the Wood (12 against 4) and the Pyramid (21 against 14)"
            " helped most.",
        ),
        ([(6, 2, 1, 2), (6, 2, 1, 1)], 0, "lost the tie by having more T-Rexes."),
        ([(6, 2, 1, 2), (6, 2, 1, 1)], 1, "won the tie by having fewer T-Rexes."),
        ([(6, 2, 1, 1), (2, 4, 3, 1)], 0, "Ana shared the win with Bo."),
    ],
)
def test_the_story_names_the_pens_that_made_the_gap(zoos, seat, words):
    ending = result(*zoos)
    assert the_gap(seat, summarise(ending, [])[seat].gap, NAMES, ending).endswith(words)


def chancy(view, chances, lead, safe):
    """The verdict on a sound move, as if it gave up points against Bo."""
    turn = judged(Decision(0, view, 1), explained_hints(view, 1)[0].advice.move)
    risk = Risk(safe, 1, turn.played.move, turn.played.lead + lead, 0.1)
    played = turn.played._replace(chances=chances, risk=risk)
    return turn._replace(played=played, best=played)


@pytest.mark.parametrize(
    ("safe", "words"),
    [
        (False, "It gives up points for a better chance of beating Bo."),
        (True, "It gives up points to make sure of beating Bo."),
    ],
)
def test_a_move_that_gives_up_points_to_win_says_against_whom(safe, words):
    view = next(views(10))
    turn = chancy(view, (0.66, 0.34, 0), 2.2, safe)
    assert why_better(turn, NAMES) == [words]
    assert mark_of(turn) == "!"
    hint = explained_hints(view, 1)[0]._replace(forecast=turn.played, other=turn.played)
    assert reasons(view, NAMES, [hint])[0][0].endswith(words)


def test_each_player_is_told_their_own_turning_point_once_the_review_is_whole():
    game = stored("lost-on-turn-11")
    with hastily():
        reports, ending = worked_out(game).reports, game.match.result()
    names = player_names(game.players)
    _gap, change, cause = story(0, reports, names, ending, whole=True)
    assert change.startswith("Turn 11/12: Ana's chance fell from") and change.endswith("to 0%.")
    assert cause.startswith("The rivals' picks went well for Hard bot")
    assert len(story(0, reports, names, ending, whole=False)) == 1
    for seat, report in enumerate(reports):
        if turning := report.turning:
            assert (turning.after > turning.before) == (seat in ending.winners)
