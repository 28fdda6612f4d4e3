"""Which idea the coach teaches on a turn, and with which move."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.lesson import RICHEST, WORTH_SAVING, Idea, lesson_for
from rules.bots.hints import explained_hints
from rules.bots.judge.glance import glance
from rules.formats.record import read_record
from rules.places import area_of
from rules.review.verdicts import Decision, judged
from rules.review.work import decisions
from rules.sides import PENS, Side
from rules.sitting import Help
from tests.support.directing import directed, make_moves
from tests.support.games import played, sitting, with_help
from tests.support.lessons import along, any_table, obeying, turns, wandering
from tests.support.reviews import hastily
from tests.support.tiers import sampled, thorough


def ideas_met(start, choose):
    *_, (lesson, _table, move) = turns(start, choose)
    return lesson.taught_by(move)


def is_marked(view, seed, move):
    return judged(Decision(0, view, seed), move).is_marked


def test_following_the_coach_through_the_guided_game_teaches_the_turn_and_every_pen():
    pens = {Idea(pen.id) for pen in PENS[Side.SUMMER]}
    flow = {Idea.GOAL, Idea.PASSING, Idea.DIE, Idea.ROLLER, Idea.NEW_ROUND, Idea.LAST_TURN}
    assert ideas_met(guided_game(), obeying) >= {*pens, *flow}


@thorough
def test_every_idea_comes_up_at_some_table():
    with hastily():
        met = set().union(*(ideas_met(any_table(seed), obeying) for seed in range(60)))
    assert met == set(Idea)


@pytest.mark.parametrize("seed", sampled(range(20), [0, 1]))
def test_a_first_game_has_four_suggestions_and_no_suggestion_or_hint_is_marked(seed):
    start, suggested = any_table(seed), 0
    for lesson, _table, _move in turns(start, wandering(seed)):
        advised = [hint.advice.move for hint in explained_hints(lesson.view, start.bot_seed)]
        for move in filter(None, {lesson.suggestion, *advised}):
            assert not is_marked(lesson.view, start.bot_seed, move)
        suggested += bool(lesson.suggestion)
    assert suggested >= 4


def test_nothing_marked_is_suggested_over_hundreds_of_turns_at_every_kind_of_table():
    suggested = 0
    with hastily():
        for seed in range(20):
            game = any_table(seed)
            while not game.match.is_over:
                view = game.match.view(game.match.waiting[0])
                # As if it were this person's first turn, so that there is something to suggest.
                if move := lesson_for(view, seed, frozenset()).suggestion:
                    assert not is_marked(view, seed, move)
                    suggested += 1
                game = played(game, 1, ("easy", "random")[suggested % 2])
    assert suggested >= 200


def test_no_piece_is_sent_to_the_river_where_the_last_release_sent_one():
    game = read_record(
        (Path(__file__).parents[1] / "stored/teaching/obeyed-the-coach.json").read_bytes()
    )
    taught = frozenset(Idea) - {Idea.RIVER}
    thrown = [
        decision.view
        for decision, move in decisions(game.match, game.bot_seed)
        if decision.view.seat == 0 and move.to == "river" and len(decision.view.options()) > 1
    ]
    assert thrown
    for view in thrown:
        move = lesson_for(view, game.bot_seed, taught).suggestion
        assert not (move and move.to == "river" and {m.to for m in view.options()} != {"river"})


def test_no_lesson_looks_for_a_king_or_an_island_once_both_are_full():
    with hastily():
        route = turns(guided_game(), along("1a 4c 3f 2e 1a 1b 1d 3d 2e"))
        late = [lesson for lesson, _table, _move in route][6:]
    assert all(late[0].view.zoo.by_pen()[pen] for pen in ("king", "island"))
    assert not {lesson.idea for lesson in late} & {Idea.KING, Idea.ISLAND, Idea.SAVE_THE_KING}


def test_nothing_is_taught_twice():
    with hastily():
        for seed in range(5):
            lessons = [lesson for lesson, _table, _move in turns(any_table(seed), wandering(seed))]
            assert not any(lesson.idea in lesson.taught for lesson in lessons)


def coached(home, names=("Ana", "bot:random")):
    director, background = directed(home, with_help(sitting(names), Help.COACH))
    return director, background


def test_the_hand_does_not_wait_for_the_coach(home):
    director, background = coached(home)
    assert director.cue().view and not director.cue().lesson.is_ready
    background.work()
    assert director.cue().lesson.idea is Idea.GOAL


def test_a_persons_next_game_goes_on_from_what_they_were_taught(home):
    director, background = coached(home)
    with hastily():
        for _turn in range(3):
            background.work()
            make_moves(director, 1)
            director.take(Offer.GO_ON)
        director.take(Offer.LEAVE)
        ideas = {}
        for name in ("ana", "Bo"):
            director, background = coached(home, (name, "bot:random"))
            background.work()
            ideas[name] = director.cue().lesson.idea
    assert ideas["Bo"] is Idea.GOAL
    assert ideas["ana"] not in (Idea.GOAL, Idea.PASSING)


def test_a_lesson_does_not_depend_on_what_the_others_hold_or_have_picked():
    game = played(sitting(4), 1).match.game
    swapped = replace(game, hands=(game.hands[0], *game.hands[:0:-1]))
    swapped = swapped.play(1, swapped.view(1).moves()[0])
    lessons = {lesson_for(each.view(0), 1, frozenset()) for each in (game, swapped)}
    assert len(lessons) == 1


@pytest.mark.parametrize(("zoo", "poor"), [("summer", "forest"), ("winter", "wood")])
def test_each_way_to_win_is_how_the_judge_itself_plays(zoo, poor):
    points, turn_filled = Counter(), {pen: [] for pen in WORTH_SAVING}
    for seed in range(8):
        match = sitting(4, zoo, seed=seed).match
        while match.game.public.die:
            for seat in match.waiting:
                move = next(iter(glance(match.view(seat)).leads()))
                turn_filled.get(area_of(move.to), []).append(match.game.public.turn)
                match = match.play(seat, move)
            match = match.reveal()
        for seat in range(4):
            points.update(match.game.public.score(seat).points)
    (rich,) = RICHEST.keys() & points.keys()
    assert points.most_common(1)[0][0] == rich and points[rich] > 2 * points[poor]
    assert all(mean(filled) >= 6 for pen, filled in turn_filled.items() if pen in points)
