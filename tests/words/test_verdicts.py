"""What the review says of a move, and of a game."""

import re
from itertools import count

import pytest

from draftosaurus_tui.table.seating import sit_down
from draftosaurus_tui.words.hints import reasons
from draftosaurus_tui.words.story import story, the_gap
from draftosaurus_tui.words.verdicts import mark_of, verdict_told, why_better
from rules import Move, Result, Score
from rules.bots.forecast import Risk
from rules.bots.hints import explained_hints
from rules.bots.why import trex_points
from rules.mountain import Effect, Mountain, Nest
from rules.review.summary import summarise
from rules.review.verdicts import Decision, judged
from tests.support.games import played, sitting
from tests.support.reviews import hastily, worked_out

NAMES = ("Ana", "Bo", "Cy")
RICH_NESTS = tuple(Nest(name, Effect.POINTS, points=7) for name in "abcd")


def views(turn, bot="easy", nests=None, **table):
    """That turn, of one seeded game after another."""
    for seed in count():
        game = sitting(seed=seed, **table)
        if nests:
            game = sit_down(game.players, mountain=Mountain("Peak", False, nests), seed=seed)
        match = played(game, turn, bot).match
        yield from map(match.view, match.waiting)


def said_of(view, move):
    verdict = judged(Decision(0, view, 1), move)
    return " ".join([verdict_told(verdict), *why_better(verdict, NAMES[: len(view.public.zoos)])])


def throws_away(view, line):
    """A move that gives up points on this line for nothing, and the line's points each way."""
    scores = {move: view.score_after(move) for move in view.moves()}
    best = max(scores, key=lambda move: scores[move].total)
    better, top = scores[best].points[line], scores[best].total
    if any(each.total > top - 3 and each.points[line] != better for each in scores.values()):
        return None
    for move, score in scores.items():
        worse = score.points[line]
        if (
            move.to != "quarantine"
            and better - worse >= 5
            and top - score.total >= better - worse - 1
        ):
            bonus = (trex_points(view.zoo_after(each), line) for each in (best, move))
            return move, better + next(bonus), worse + next(bonus)
    return None


@pytest.mark.parametrize(
    ("table", "turn", "line", "name"),
    [
        ({}, 11, "meadow", "Meadow"),
        ({}, 11, "prairie", "Prairie"),
        ({"zoo": "winter"}, 11, "pyramid", "Pyramid"),
        ({"zoo": "winter", "bot": "random"}, 11, "bridge", "Bridge"),
        ({"marina": "straight", "bot": "random"}, 13, "marina", "Marina"),
        ({"nests": RICH_NESTS, "players": 2, "bot": "random"}, 11, "mountain", "Mountain"),
    ],
)
def test_a_planted_blunder_is_blamed_on_the_right_pen(table, turn, line, name):
    # With nothing in Quarantine to move afterwards, the last turn's points are the final ones.
    last = (each for each in views(turn, **table) if not each.zoo.quarantined())
    view = next(each for each in last if throws_away(each, line))
    move, better, worse = throws_away(view, line)
    said = said_of(view, move)
    assert said.startswith(("A blunder", "A mistake", "A slip"))
    ends = f"the {name} (ends on|should end on about) {better} points instead of {worse}"
    assert re.search(ends, said, re.IGNORECASE)


def test_a_wasted_quarantine_move_is_reckoned_exactly():
    view = next(v for v in views(12, "random", zoo="winter") if throws_away(v, "bridge"))
    move, better, worse = throws_away(view, "bridge")
    assert f"the Bridge ends on {better} points instead of {worse}." in said_of(view, move)


def test_spoiling_the_island_before_the_last_turn_is_named():
    def alone(view):
        held = view.zoo.by_pen()["island"]
        scores = view.public.score(view.seat).points["island"]
        return scores and view.hand.count(held[0]) == 1 and not view.public.die_for(view.seat)

    view = next(filter(alone, views(9)))
    species = view.zoo.by_pen()["island"][0]
    said = said_of(view, Move(species, "river"))
    assert said.startswith(("A blunder", "A mistake"))
    assert f"does not spoil the Island, which has {7 + (species == 'trex')} points." in said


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
    assert re.search(f"keeps .*1 {wanted.full_name}.* from {NAMES[1 - view.seat]}", said)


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
    [(False, "It is a gamble, to beat Bo."), (True, "It is the safe way home against Bo.")],
)
def test_a_move_that_gives_up_points_to_win_says_against_whom(safe, words):
    view = next(views(10))
    turn = chancy(view, (0.66, 0.34, 0), 2.2, safe)
    trade = "It gives up about 2 points, to win about 66 games in 100 instead of 10."
    assert why_better(turn, NAMES) == [words, trade]
    assert mark_of(turn) == "!"
    hint = explained_hints(view, 1)[0]._replace(forecast=turn.played)
    assert all(each.startswith(words) for each in reasons(view, NAMES, [hint])[0][:2])


def test_the_story_names_the_turn_that_decided_it_once_the_review_is_whole():
    game = played(sitting(2, seed=7))
    with hastily():
        reports, ending = worked_out(game).reports, game.match.result()
    seat, (_game, turn), before, after = reports[0].gap.decided
    assert story(0, reports, NAMES, ending, whole=True)[1] == (
        f"The turning point was Turn {turn + 1}/12: {NAMES[seat]}'s chance"
        f" rose from {before:.0%} to {after:.0%}."
    )
    assert len(story(0, reports, NAMES, ending, whole=False)) == 1
