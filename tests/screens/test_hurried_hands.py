"""Keys that come faster than the screen draws, and a window that is too small meanwhile."""

import pytest

from draftosaurus_tui.storage.game_save import GameSave
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting


def names(driver):
    return [player.name for player in driver.flow.sitting.players]


@in_a_loop
async def test_a_burst_of_typing_at_set_up_is_taken_in_order(home):
    async with running(home) as driver:
        await driver.press("n")
        await driver.type_ahead("A n x backspace a enter B o left r enter C y enter enter")
        assert names(driver) == ["Ana", "Bro", "Cy"]


@in_a_loop
async def test_a_name_corrected_in_a_burst_is_whole(home):
    async with running(home, sitting(2)) as driver:
        await driver.press("p down enter")
        await driver.type_ahead("M x backspace i a enter")
        assert names(driver) == ["Mia", "Tom"]


@pytest.mark.parametrize("key", ["r", "escape"])
@in_a_loop
async def test_the_key_that_skips_the_count_does_nothing_else_until_it_is_let_go(home, key):
    async with running(home, played(sitting(["Ana", "bot:easy"])), animations=True) as driver:
        for at in (0, 0.5, 0.55):
            await driver.send(key, at)
        assert "with" in await driver.press() and driver.page == "ResultsScreen"
        await driver.send(key, 2)
        await driver.press()
        assert driver.page != "ResultsScreen"


@in_a_loop
async def test_a_window_that_is_too_small_stays_covered_whatever_happens_beneath(home):
    async with running(home, sitting(2)) as driver:
        await driver.press("space")
        await driver.resize(40, 12)
        assert "bigger" in await driver.press("ctrl+z")
        await driver.resize(80, 24)
        assert driver.page == "HandoverScreen"
        await driver.resize(40, 12)
        other, _game = GameSave.open(home, driver.app.program.open_lobby().director.save.path)
        other.hold(take_over=True)
        assert "bigger" in await driver.press("space")
        await driver.resize(80, 24)
        assert driver.page == "HomeScreen"
        other.leave()


@in_a_loop
async def test_the_enter_that_led_to_the_standing_is_not_answered_during_its_count(home):
    game = played(sitting(["Ana", "bot:easy", "bot:easy"], "both"), 11)
    async with running(home, game, animations=True) as driver:
        await driver.press("r")
        for at in (0, 5, 5.1):
            await driver.send("enter", at)
        assert "Not Enter" not in await driver.press() and driver.page == "StandingScreen"
