"""Results, replay, history and the score pad."""

from dataclasses import replace
from itertools import count

import pytest

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.screens.results import ResultsPage
from draftosaurus_tui.storage.history import read_history
from draftosaurus_tui.table.pad import Pad
from draftosaurus_tui.table.replay import positions
from rules import Move, Reason, Result, Score, Species
from rules.bots import decide
from rules.sides import Side
from tests.app.driver import in_a_loop, running
from tests.support.gallery import PAD
from tests.support.games import played, sitting, stored

REX, TRI, *_ = Species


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
    async with running(home, start=lambda routes: routes.results(game)) as driver:
        first = await driver.press("p")
        for seat, player in enumerate(game.players):
            hand = " ".join(species.chip for species in game.match.game.seen[seat][0])
            assert f"{player.name} {hand} played" in first
        assert await driver.press("right right left left left") == first
        assert f"wins with {max(game.match.result().totals)} points" in await driver.press("end")
        assert "Results" in await driver.press("escape")


@in_a_loop
async def test_the_second_opinion_catches_a_planted_blunder(home):
    for seed in count():
        game = played(sitting(seed=seed), 11, "normal")
        view = game.match.view(0)
        ranked = sorted(view.moves(), key=lambda move: view.score_after(move).total)
        totals = [view.score_after(move).total for move in ranked]
        if totals[1:] and totals[-1] - totals[-2] >= 5:
            break
    for move, verdict in ((ranked[0], "points better"), (ranked[-1], "The best move")):
        match = game.match.play(0, move)
        for seat in match.waiting:
            match = match.play(seat, decide("easy", match.view(seat), 1))
        over = replace(game, match=match.reveal())
        async with running(home, start=lambda routes, over=over: routes.replay(over)) as driver:
            await driver.press("end left h")
            assert verdict in await driver.until(verdict)


@pytest.mark.parametrize(
    ("trexes", "verdict"),
    [
        ((3, 1), "Bo wins with 9 points! The tie-break is fewer T-Rexes: Bo has 1 and Ana has 3."),
        ((1, 1), "Ana and Bo share the win with 9 points!"),
    ],
)
@in_a_loop
async def test_the_results_say_how_a_tie_ended(home, trexes, verdict):
    result = Result((tuple(Score({"river": 9}, each) for each in trexes),))
    async with running(home) as driver:
        driver.app.show(ResultsPage(["Ana", "Bo"], result, {}))
        assert verdict in await driver.press()


@in_a_loop
async def test_history_continues_replays_and_deletes_only_after_asking(home):
    stored(home, played(sitting(2)), day=1)
    stored(home, played(sitting(3), 4))
    (home / "finished" / "torn.json").write_bytes(b'{"format": 1, ')
    async with running(home) as driver:
        assert "Turn 5/12" in await driver.press("h enter")
        assert "Replay" in await driver.press("l h down enter")
        assert "cut off" in await driver.press("escape end")
        assert "Delete the game of Maya and Tom?" in await driver.press("up d")
        await driver.press("escape")
        assert len(read_history(home).finished) == 1
        assert "Nobody has finished" in await driver.press("d y f")
    history = read_history(home)
    assert (len(history.unfinished), len(history.finished), len(history.broken)) == (1, 0, 1)


@in_a_loop
async def test_the_score_pad_takes_the_rulebooks_zoo_in_under_30_keys(home):
    keys = PAD.removeprefix("p enter ")
    assert len(keys.split()) < 30
    async with running(home) as driver:
        assert "12 dinosaurs" in await driver.press(f"p enter {keys}")
        assert "already has a Spinosaurus" in await driver.press("d")
        assert "Leave the score pad?" in await driver.press("escape")
        assert "Leave the score pad?" in await driver.press("escape ctrl+q")
        assert "Player 1 wins with 31 points" in await driver.press("escape enter")
        assert "Leave the score pad?" in await driver.press("ctrl+q")
        assert "Player 2 wins with 40 points" in await driver.press(
            "escape escape tab p 4 0 enter enter"
        )


def test_the_pad_corrects_mistakes():
    pad = Pad(["Ana"], Side.WINTER)
    assert [pad.add(REX, "pyramid") for _ in range(3)] == [None, None, Reason.TOUCHES_SAME_SPECIES]
    assert pad.zoo.by_pen()["pyramid"][:3] == (REX, None, REX)
    pad.remove("pyramid")
    assert pad.zoo.dinosaurs() == [REX]
    pad.undo()
    assert pad.zoo.dinosaurs() == [REX, REX]


def test_the_pad_scores_the_lookout_and_suggests_the_quarantine_move():
    pad = Pad(["Ana", "Bo", "Cy"], Side.WINTER)
    pad.add(TRI, "quarantine")
    pad.seat = 2
    for _ in range(3):
        pad.add(TRI, "river")
    assert pad.result().totals == (0, 0, 3)
    assert pad.suggestion(0) == (Move(TRI, "lookout"), 6)
    pad.seat = 0
    pad.follow_suggestion()
    assert pad.result().totals == (6, 0, 3)


@in_a_loop
async def test_finishing_a_half_filled_pad_asks_first(home):
    async with running(home) as driver:
        assert "Leave the score pad?" in await driver.press("p enter 1 a tab 2 a enter f f")
        assert "New game" in await driver.press("escape" + " r tab" * 22 + " enter f")
