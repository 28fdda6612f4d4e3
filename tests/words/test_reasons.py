"""What the hints and the review say of a move, and of a game."""

import re
from itertools import count

import pytest

from draftosaurus_tui.table.seating import sit_down
from draftosaurus_tui.words.hints import why_advised
from draftosaurus_tui.words.story import the_gap
from draftosaurus_tui.words.verdicts import verdict_told, why_better
from rules import Move, Result, Score, Species
from rules.bots.hints import explained_hints
from rules.bots.notebook import notebook
from rules.bots.why import Kept
from rules.mountain import Effect, Mountain, Nest
from rules.review.summary import summarise
from rules.review.verdicts import Decision, judged
from tests.support.games import played, sitting
from tests.support.reviews import hastily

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
            return move, better, worse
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
    assert said.startswith("A blunder, which cost about")
    assert f"With the better move: the {name} ends on about {better} points, not {worse}." in said


def test_a_wasted_quarantine_move_is_reckoned_exactly():
    view = next(v for v in views(12, "random", zoo="winter") if throws_away(v, "bridge"))
    move, better, worse = throws_away(view, "bridge")
    assert f"the Bridge ends on {better} points, not {worse}." in said_of(view, move)


def test_spoiling_the_island_before_the_last_turn_is_named():
    def alone(view):
        held = view.zoo.by_pen()["island"]
        scores = view.public.score(view.seat).points["island"]
        return scores and view.hand.count(held[0]) == 1 and not view.public.die_for(view.seat)

    view = next(filter(alone, views(9)))
    species = view.zoo.by_pen()["island"][0]
    said = said_of(view, Move(species, "river"))
    assert said.startswith("A blunder")
    assert f"A second {species.full_name} spoilt the Island, which lost its 7 points." in said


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
    assert f"{NAMES[1 - view.seat]} is passed one {wanted.full_name} fewer" in said


def test_a_hints_sentence_follows_the_judges_numbers():
    view = sitting().match.view(0)
    move = Move(view.hand[0], "forest")
    hint = explained_hints(view, 1)[0]
    why = hint.why._replace(species=move.dinosaur, line="forest", now=2, unseen=5, keeps=None)

    def said(**numbers):
        changed = hint._replace(advice=hint.advice._replace(move=move), why=why._replace(**numbers))
        return why_advised(view, NAMES, changed)

    assert said(expected=11.8).startswith(
        "The Forest should grow from 2 to about 12 points, with 5"
    )
    assert (
        said(expected=7.2, unseen=0)
        == "The Forest should grow from 2 to about 7 points by the end."
    )
    kept = said(expected=7.2, keeps=Kept(1, (Species.TREX,), 2.9))
    assert kept.endswith("missing a T-Rex costs Bo about 3 points.")


@pytest.mark.parametrize(
    "table", [{}, {"players": 2, "zoo": "winter", "marina": "fork", "mountain": "crater"}]
)
def test_every_hint_of_a_game_is_one_sentence_with_a_number_in_it(table):
    game = sitting(**table)
    while not game.match.is_over:
        for view in map(game.match.view, game.match.waiting):
            with hastily():
                advised = explained_hints(view, 1)
            for hint in advised:
                said = why_advised(view, NAMES, hint)
                assert re.fullmatch(r"[A-Z][^.{}−]*\d[^.{}−]*\.", said), said
                if unseen := re.search(r"with (\d+) .* unseen", said):
                    assert int(unseen[1]) == notebook(view).unseen[hint.why.species]
        game = played(game, 1)


def result(*zoos):
    return Result((tuple(Score({"pyramid": a, "wood": b, "river": c}, t) for a, b, c, t in zoos),))


@pytest.mark.parametrize(
    ("zoos", "seat", "story"),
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
def test_the_story_names_the_pens_that_made_the_gap(zoos, seat, story):
    ending = result(*zoos)
    assert the_gap(seat, summarise(ending, [])[seat].gap, NAMES, ending).endswith(story)
