"""The coach on the screens, and changes to the players during a game."""

import pytest

from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.flow import Stage
from rules.sitting import Help, Kind, Player
from tests.support.driver import in_a_loop, running
from tests.support.games import sitting, with_help
from tests.support.reviews import Queue


@in_a_loop
async def test_the_guided_game_is_played_with_the_usual_keys_and_resumes_as_it_was(home):
    async with running(home) as driver:
        await driver.press("l")
        await driver.until("the most points wins")
        assert "Up to 6, all one species" in await driver.press("a")
        assert "The Meadow wants every dinosaur different" in await driver.press("1 d")
        assert "The Meadow has grown by 1 point" in await driver.press("enter")
        await driver.press("space")
        left = await driver.until("You passed your hand to Easy bot")
    assert History(home).games[0].kind is Kind.GUIDED
    async with running(home) as driver:
        await driver.press("c")
        assert await driver.until("Coach") == left


@in_a_loop
async def test_only_the_childs_own_turn_has_the_coach(home):
    async with running(home, with_help(sitting(2), Help.COACH, Help.NONE)) as driver:
        await driver.press("space")
        assert "Hint" in await driver.until("Coach")
        assert "Coach" not in await driver.press("1 r 6 enter")
        parent = await driver.press("space")
        assert "Coach" not in parent and "Hint" not in parent
        assert "Coach Maya: Splash!" in await driver.press("1 r 6 enter space")
        assert driver.page == "RevealScreen"


@in_a_loop
async def test_help_is_changed_under_players(home):
    async with running(home, sitting(2)) as driver:
        for words in ("Players", "Change the help for Maya", "Coach and hints"):
            await driver.click(words)
        await driver.press("space")
        await driver.until("Coach")


@in_a_loop
async def test_a_seat_is_taken_back_and_a_name_corrected_by_mouse(home):
    async with running(home, sitting(3)) as driver:
        for words in ("Give seat", "Easy bot", "Players"):
            await driver.click(words)
        assert "Maya, it is your turn" in await driver.click("Maya is back")
        await driver.click("Players")
        await driver.click("Correct the name Maya")
        await driver.press("t o m")
        assert 'Two players are called "Tom"' in await driver.click("then press Enter")
        await driver.press("a")
        assert "toma, it is your turn" in await driver.click("then press Enter")


@in_a_loop
async def test_a_name_is_corrected_by_key_on_an_open_turn_and_esc_changes_nothing(home):
    async with running(home, sitting(["Anna", "bot:easy"])) as driver:
        assert "Anna" in await driver.press("p down enter X escape")
        text = await driver.press("p down enter A n a enter")
        assert driver.page == "TurnScreen" and "Ana" in text and "Anna" not in text


@in_a_loop
async def test_a_seat_is_taken_back_by_mouse_from_the_turn_of_the_last_person_left(home):
    async with running(home, sitting(2)) as driver:
        await driver.press("g down enter space")
        await driver.click("Players")
        assert "Maya, it is your turn" in await driver.click("Maya is back")


@pytest.mark.parametrize(
    ("keys", "player"),
    [
        ("down enter", Player("Maya", came_back=True)),
        ("down down enter M i a enter", Player("Mia", "hard", stand_in=True)),
    ],
)
@in_a_loop
async def test_a_change_is_kept_when_the_reveal_comes_while_it_is_being_made(home, keys, player):
    def start(lobby):
        lobby.background = thinker
        lobby.play(sitting(2))

    thinker = Queue()
    async with running(home, start=start) as driver:
        await driver.press("g end enter space 1 r 6 enter")
        assert driver.flow.stage is Stage.WAITING
        await driver.press("p")
        thinker.work()
        await driver.press(keys)
        assert driver.page == "RevealScreen"
        assert driver.flow.sitting.players[0] == player
