"""The results and the replay."""

import re
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from textual.screen import Screen

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.program.replay import positions
from draftosaurus_tui.screens.review.results import ReplayScreen, ResultsScreen
from draftosaurus_tui.widgets.score.count import Count
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.playing.explanations import why_scored
from draftosaurus_tui.words.playing.standing import Standing, counted_lines
from rules import Result, Score
from rules.bots import decide
from rules.sitting import Kind
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting
from tests.support.reviews import Queue
from tests.support.tiers import thorough


def opening(screen, game):
    return lambda lobby: screen(lobby, game)


def counting(names, result):
    class Counting(Screen):
        def compose(self):
            zoos = played(sitting(len(names))).match.game.public.zoos
            yield Count(Tally.of(names, result, [zoos]))

    return lambda lobby: Counting()


@pytest.mark.parametrize("table", [(2, "summer"), (5, "winter"), (3, "both", "fork", "crater")])
def test_a_replay_ends_on_the_games_result(table):
    game = played(sitting(*table), bot="random")
    steps = positions(game)
    assert [step.game for step in steps if step.game.is_over] == list(game.match.games)
    assert steps[-1].totals == tuple(score.total for score in game.match.result().scores[-1])
    assert all(not step.game.waiting for step in steps)


def test_an_unfinished_game_cannot_be_replayed():
    with pytest.raises(UserError, match="not finished"):
        positions(played(sitting(zoo="both"), 12))


@in_a_loop
async def test_the_replay_steps_both_ways_with_every_hand_face_up(home):
    game = played(sitting())
    async with running(home, start=opening(ResultsScreen, game)) as driver:
        first = await driver.press("p")
        for seat, player in enumerate(game.players):
            hand = " ".join(species.chip for species in game.match.game.seen[seat][0])
            assert f"{player.name} {hand} played" in first
        assert await driver.press("right right left left left") == first
        assert f"wins with {max(game.match.result().totals)} points" in await driver.press("end")
        assert "Results" in await driver.press("t")
        await driver.press("p escape escape")
        assert driver.page == "HomeScreen"


@in_a_loop
async def test_the_replays_scores_are_those_of_the_board_beside_them(home):
    async with running(home, start=opening(ReplayScreen, played(sitting()))) as driver:
        for turns, keys in ((1, ""), (4, "right right right")):
            text, public = await driver.press(keys), played(sitting(), turns).match.game.public
            for seat, name in enumerate(driver.app.screen.names):
                assert re.search(rf"{name} {public.score(seat).total} pts?\b", text)
            assert driver.app.screen.query_one("Park").shown.zoo == public.zoos[0]


@in_a_loop
async def test_the_replay_explains_only_what_the_game_has(home):
    async with running(home, start=opening(ReplayScreen, played(sitting()))) as driver:
        assert await driver.press() == await driver.press("n")
        assert "Forest of Sameness: Up to 6" in await driver.press("a")
        assert "► Priya" in await driver.click("3 Priya")


@thorough
@in_a_loop
async def test_the_second_opinion_catches_a_planted_blunder(home):
    for seed in count():
        game = played(sitting(seed=seed), 11)
        view = game.match.view(0)
        ranked = sorted(view.moves(), key=lambda move: view.score_after(move).total)
        totals = [view.score_after(move).total for move in ranked]
        if totals[1:] and totals[-1] - totals[-2] >= 5 and ranked[-1].to in ("trio", "meadow"):
            break
    for move, verdict in ((ranked[0], "A blunder"), (ranked[-1], "as good as any move")):
        match = game.match.play(0, move)
        for seat in match.waiting:
            match = match.play(seat, decide("easy", match.view(seat), 1))
        over = replace(game, match=match.reveal())
        async with running(home, start=opening(ReplayScreen, over)) as driver:
            driver.app.program.open_lobby().background = thinker = Queue()
            assert "Thinking" in await driver.press("end left h")
            thinker.work()
            assert verdict in await driver.press()


@pytest.mark.parametrize(
    ("trexes", "verdict"),
    [
        ((3, 1), "Bo wins with 9 points. The tie-break is fewer T-Rexes: Bo has 1 and Ana has 3."),
        ((1, 1), "Ana and Bo share the win with 9 points."),
    ],
)
@in_a_loop
async def test_the_results_say_how_a_tie_ended(home, trexes, verdict):
    result = Result((tuple(Score({"river": 9}, each) for each in trexes),))
    async with running(home, start=counting(["Ana", "Bo"], result)) as driver:
        assert verdict in await driver.press()


@in_a_loop
async def test_the_results_show_each_zoo_of_each_game_and_why_it_scored(home):
    game = played(sitting(2, "both"))
    async with running(home, start=opening(ResultsScreen, game), size=(180, 30)) as driver:
        assert await driver.press() == await driver.press("enter space")
        await driver.click("Press → to see each zoo")
        for keys, number, seat in (("", 1, 0), ("right", 1, 1), ("tab", 0, 1), ("left", 0, 0)):
            text = await driver.press(keys)
            standing = Standing(game.match.games[number].public.zoos, seat, ("Maya", "Tom"))
            for line, points in counted_lines(standing.score).items():
                assert f" {points} {why_scored(standing, line)}" in text


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"kind": Kind.PRACTICE}, "Practice game"),
        ({"kind": Kind.GUIDED}, "Press n for a new game"),
        ({"daily": date(2026, 3, 14)}, "Share"),
    ],
)
@in_a_loop
async def test_the_results_name_the_kind_of_game_and_its_rematch_counts(home, changes, words):
    game = replace(played(sitting()), **changes)
    async with running(home, start=opening(ResultsScreen, game)) as driver:
        assert words in await driver.press()
        await driver.press("r")
        again = driver.flow.sitting
        assert (again.kind, again.daily, again.players) == (Kind.COUNTED, None, game.players)
        assert again.match.game.public.turn == 0
