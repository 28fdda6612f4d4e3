"""The hint and the notebook, beside a turn."""

from dataclasses import replace

import pytest

from rules.bots.notebook import notebook
from rules.sitting import Help
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting, with_help
from tests.support.reviews import Queue, hastily
from tests.support.screens import screen_text


@pytest.fixture(autouse=True)
def short_search():
    with hastily():
        yield


@in_a_loop
async def test_a_hint_gives_its_reason_and_a_click_takes_it_up(home):
    background = Queue()

    def start(lobby):
        lobby.background = background
        lobby.play(played(sitting(["Ana", "bot:easy", "bot:easy"]), 2))

    async with running(home, start=start) as driver:
        assert "Thinking" in await driver.press("h t")
        background.work()
        text, screen = await driver.press(), driver.app.screen
        hint = screen.query_one("HintPanel")
        assert any(each in text for each in hint.reasons(hint.moves[0]))
        text = await driver.press("t t")
        assert any(each in text for each in hint.reasons(hint.moves[1]))
        await driver.click("Hint: the best")
        assert screen.draft.move == hint.moves[0]
        assert "0.0" not in text


@in_a_loop
async def test_the_first_t_takes_the_best_hint_though_a_move_is_already_filled_in(home):
    background, players = Queue(), ["Ana", "bot:easy", "bot:easy"]
    games = (played(sitting(players, "winter", seed=seed), 12) for seed in range(20))
    game = next(each for each in games if 0 in each.match.waiting)

    def start(lobby):
        lobby.background = background
        lobby.play(game)

    async with running(home, start=start, size=(150, 44)) as driver:
        await driver.press("h")
        background.work()
        await driver.press()
        screen = driver.app.screen
        moves = screen.query_one("HintPanel").moves
        assert screen.draft.move == moves[0]
        for move in (*moves, moves[0]):
            await driver.press("t")
            assert screen.draft.move == move
        assert len(moves) > 1


@pytest.mark.parametrize("players", [2, 5])
@in_a_loop
async def test_a_large_screen_shows_every_hints_reason_at_once(home, players):
    background, seats = Queue(), ["Ana", *["bot:easy"] * (players - 1)]

    def start(lobby):
        lobby.background = background
        lobby.play(played(sitting(seats, "winter", "fork", "ridge", seed=3), 4))

    async with running(home, start=start, size=(150, 44)) as driver:
        await driver.press("h")
        background.work()
        await driver.press()
        panel = driver.app.screen.query_one("HintPanel")
        lines = screen_text(driver.app).splitlines()[panel.region.y : panel.region.bottom]
        text = " ".join(" ".join(line[panel.region.x :] for line in lines).split())
        assert 1 <= len(panel.moves) <= 3
        assert all(any(each in text for each in panel.reasons(move)[:2]) for move in panel.moves)


@in_a_loop
async def test_the_notebook_shows_the_hands_going_round_unless_hints_are_off(home):
    game = played(sitting(["Ana", "bot:easy", "bot:random"]), 1)
    view, passed = game.match.view(0), game.match.game.hands[1]
    async with running(home, game, size=(80, 24)) as driver:
        await driver.press("k")
        panel = driver.app.screen.query_one("NotebookPanel").region
        lines = screen_text(driver.app).splitlines()[panel.y : panel.bottom]
        text = " ".join(" ".join(line[panel.x :] for line in lines).split())
        chips = " ".join(piece.chip for piece in passed)
        assert f"Easy bot {chips} It comes back in 2 turns, with 3 left." in text
        assert "Random bot" not in text
        assert all(f"{each.chip} {n}" in text for each, n in notebook(view).unseen.items())
    async with running(
        home, replace(game, players=tuple(each._replace(help=Help.NONE) for each in game.players))
    ) as driver:
        assert "Not seen yet" not in await driver.press("k")


@in_a_loop
async def test_hints_opened_over_a_move_of_ones_own_give_the_best_ones_reason(home):
    background = Queue()

    def start(lobby):
        lobby.background = background
        lobby.play(with_help(sitting(["Ana", "bot:easy", "bot:easy"]), Help.COACH))

    async with running(home, start=start) as driver:
        await driver.press("1 r h")
        with hastily():
            background.work()
        text, screen = await driver.press(), driver.app.screen
        hint = screen.query_one("HintPanel")
        reasons = hint.reasons(hint.moves[0])
        assert screen.draft.move not in hint.moves and any(each in text for each in reasons)
        text = await driver.press("6")
        assert screen.draft.move not in hint.moves and not any(each in text for each in reasons)
