"""Which idea the coach teaches on a turn, and with which move."""

from dataclasses import replace

import pytest

from draftosaurus_tui.table import lesson as lessons
from draftosaurus_tui.table.guided import guided_game
from draftosaurus_tui.table.lesson import Idea, lesson_for
from rules.bots import decide
from rules.formats.record import read_record, write_record
from rules.sides import PENS, Side
from tests.support.games import played, sitting
from tests.support.lessons import along, any_table, obeying, turns, wandering
from tests.support.tiers import thorough


def ideas_met(start, choose):
    met = set()
    for lesson, _table, move in turns(start, choose):
        met |= {lesson.idea, lesson.new_in(move)}
    return met - {None}


def test_following_the_coach_through_the_guided_game_brings_up_every_idea():
    pens = {Idea(pen.id) for pen in PENS[Side.SUMMER]}
    flow = {Idea.GOAL, Idea.PASSING, Idea.DIE, Idea.ROLLER, Idea.NEW_ROUND, Idea.LAST_TURN}
    assert ideas_met(guided_game(), obeying) >= {*pens, *flow, Idea.RIVER, Idea.TREX, Idea.HINT}


@thorough
def test_every_idea_comes_up_at_some_table():
    met = set().union(*(ideas_met(any_table(seed), obeying) for seed in range(60)))
    assert met == set(Idea)


def test_no_lesson_looks_for_a_king_or_an_island_once_both_are_full():
    route = turns(guided_game(), along("1a 4c 3f 2e 1a 1b 1d 3d 2e"))
    late = [lesson for lesson, _table, _move in route][6:]
    assert all(late[0].view.zoo.by_pen()[pen] for pen in ("king", "island"))
    for lesson in late:
        assert lesson.idea not in (Idea.KING, Idea.ISLAND, Idea.RIVALS)
        assert not {move.to for move in lesson.examples} & {"king", "island"}


@pytest.mark.parametrize("seed", range(5))
def test_nothing_is_taught_twice_and_a_resumed_turn_has_the_same_lesson(seed):
    given = []
    for lesson, table, _move in turns(any_table(seed), wandering(seed)):
        given.append(lesson.idea)
        if lesson.view.public.turn % 6 == 5:
            lessons._lesson.cache_clear()
            resumed = read_record(write_record(table.sitting))
            assert lesson_for(resumed.match, table.seat) == lesson
    given = [idea for idea in given if idea]
    assert len(given) == len(set(given))


def test_a_lesson_does_not_depend_on_what_the_others_hold_or_have_picked():
    match = played(sitting(4), 1).match
    game = match.game
    swapped = replace(game, hands=(game.hands[0], *game.hands[:0:-1]))
    swapped = swapped.play(1, swapped.view(1).moves()[0])
    assert lesson_for(replace(match, games=(swapped,)), 0) == lesson_for(match, 0)


@thorough
def test_a_child_who_obeys_scores_more_than_one_who_grabs_the_most_points():
    def total(seed, choose):
        *_, (_lesson, table, _move) = turns(any_table(seed), choose)
        return table.match.result().totals[table.people[0]]

    def grabbing(lesson):
        return decide("easy", lesson.view, 1)

    assert sum(total(seed, obeying) - total(seed, grabbing) for seed in range(100)) > 0
