"""The guided first game."""

from random import Random

import pytest

from draftosaurus_tui.storage.resume import last_unfinished
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.flow import Stage, Table
from draftosaurus_tui.table.lesson import LESSONS, guided_game, suggestion
from draftosaurus_tui.words import coach
from rules import BOTS
from rules.sitting import Kind
from tests.support.driver import in_a_loop, running


def walk(choose):
    """Play the guided game. Returns the table, and all that the coach said and pointed at."""
    table, said = Table(guided_game(), lambda _: None), []
    while table.stage is not Stage.RESULTS:
        draft, move = Draft(table.view()), choose(table.view())
        said.append(coach.saying(draft, table.scene()))
        draft.pick(draft.view.hand.index(move.dinosaur))
        said.append(coach.saying(draft, table.scene()))
        draft.pick_place(move.to)
        said.append(coach.saying(draft, table.scene()))
        table.confirm(move)
        said.append(coach.Saying(coach.answer(table.last_reveal)))
        table.carry_on()
    return table, said


def test_following_the_coach_brings_up_every_idea_and_wins():
    def follow(view):
        assert bool(suggestion(view)) == bool(LESSONS[view.public.turn].place)
        return suggestion(view) or BOTS["easy"](view, Random(1))

    table, said = walk(follow)
    assert table.match.result().winners == (0,)
    pens = {*table.match.view(0).zoo.by_pen(), "river"}
    assert {advice.target for advice in said} >= {coach.HAND, *pens}
    words = " ".join(advice.words for advice in said)
    for idea in ("most points wins", "You passed your hand", "must obey", "with a T-Rex in it"):
        assert idea in words
    assert "A ? marks points" in words


@pytest.mark.parametrize("seed", range(40))
def test_the_coach_answers_any_legal_move_truly(seed):
    rng = Random(seed)
    table, said = walk(lambda view: BOTS["random"](view, rng))
    moves = [turn[0] for turn in table.match.game.public.moves]
    for move, pointed, answer in zip(moves, said[2::4], said[3::4], strict=True):
        assert pointed.target == move.to
        assert "{" not in pointed.words + answer.words
        other_pens = {"Forest", "Meadow", "Prairie", "Trio", "River"} - {move.to.capitalize()}
        assert not any(pen in answer.words for pen in other_pens)
        if "for good" in answer.words:
            assert table.match.game.public.score(0).points[move.to] == 7


@in_a_loop
async def test_it_is_played_with_the_usual_keys_and_saved_as_a_guided_game(home):
    async with running(home) as driver:
        assert "the most points wins" in await driver.press("l")
        assert "The Forest takes only one species" in await driver.press("1")
        assert "The Meadow wants every dinosaur different" in await driver.press("d")
        assert "Your Meadow is now worth 1" in await driver.press("enter")
    assert last_unfinished(home).summary.kind is Kind.GUIDED
    async with running(home) as driver:
        assert "You passed your hand to Easy bot" in await driver.press("c")
