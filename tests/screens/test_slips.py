"""No slip destroys or shows anything, and any keyboard plays the game."""

from random import Random

import pytest
from textual import events

from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, files_in
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting, stored

# Every letter but q, which quits.
TYPING = [*"abcdefghijklmnoprstuvwxyz0123456789", *["space", "enter"] * 8]


def games(home):
    return {path.name for each in (UNFINISHED, FINISHED) for path in files_in(home / each, ".json")}


@in_a_loop
async def test_chatting_on_the_home_screen_deletes_nothing(home):
    stored(home, played(sitting(), 3)), stored(home, played(sitting()), 1)
    before = games(home)
    async with running(home) as driver:
        await driver.press(" ".join("space" if c == " " else c for c in "how was your day"))
        await driver.press("enter d y enter d enter")
    assert games(home) >= before


@pytest.mark.parametrize("opening", ["h d", "c g"])
@in_a_loop
async def test_no_typing_says_yes_to_a_question(home, opening):
    stored(home, played(sitting(), 3))
    before, rng = games(home), Random(1)
    async with running(home) as driver:
        await driver.press(opening.split()[0])
        await driver.think()
        for _ in range(5):
            await driver.press(opening.split()[1])
            assert driver.page == "Confirm"
            while driver.page == "Confirm":
                await driver.type_ahead(rng.choice(TYPING))
        assert games(home) == before
        assert not driver.app.program.open_lobby().director or not any(
            p.bot for p in driver.flow.sitting.players
        )


@in_a_loop
async def test_a_seat_goes_to_a_bot_only_on_purpose(home):
    async with running(home, sitting()) as driver:
        assert "Is Maya leaving" in await driver.press("g")
        assert "Maya, it is your turn" in await driver.press("space 3 b enter")
        assert "Tom, it is your turn" in await driver.press("g down down enter")
        assert driver.flow.sitting.players[0].bot == "easy"


@in_a_loop
async def test_the_next_player_cannot_open_a_hand_and_then_take_back_the_pick_before(home):
    async with running(home, sitting()) as driver:
        await driver.press("space 1 r enter space escape u space")
        assert driver.app.screen.view.seat == 1


@in_a_loop
async def test_the_table_is_told_of_a_take_back_until_the_picks_are_shown(home):
    told = "Maya took a pick back."
    async with running(home, sitting(2)) as driver:
        assert told in await driver.press("space 1 r 2 enter u")
        assert told in await driver.press("space 1 r 2 enter")
        assert told in await driver.press("space 1 r 2 enter")
        assert told in await driver.press("space")
        assert told not in await driver.press("enter")


@in_a_loop
async def test_keys_typed_ahead_act_once_each_and_in_order(home):
    async with running(home, sitting()) as driver:
        await driver.type_ahead("space space 1 r enter enter enter space 2 r enter enter")
        assert (driver.page, driver.flow.seat) == ("HandoverScreen", 2)
        game = driver.flow.match.game
        assert [pick.dinosaur for pick in game.picks[:2]] == [game.hands[0][0], game.hands[1][1]]


@pytest.mark.parametrize(
    "typed",
    [" 3b\r", " 3B\n", ' "b\r', " 3и\r", " 3И\r", "\u3000３ｂ\r", " šb\r"],
    ids=["English", "Caps Lock", "French", "Russian", "capitals", "full-width", "Czech"],
)
@in_a_loop
async def test_any_keyboard_plays_the_turn(home, typed):
    names = {" ": "space", "\r": "enter", "\n": "ctrl+j", '"': "quotation_mark"}
    names["\u3000"] = "ideographic_space"
    async with running(home, sitting()) as driver:
        for letter in typed:
            driver.app.post_message(events.Key(names.get(letter, letter), letter))
        await driver.type_ahead("")
        game = driver.flow.match.game
    assert game.picks[0][:2] == (game.hands[0][2], "king")


@in_a_loop
async def test_other_layouts_type_names_as_they_are(home):
    async with running(home) as driver:
        assert "Seat 1 Аня-é" in await driver.press("т А н я - é")


@in_a_loop
async def test_a_key_that_does_nothing_gets_a_line_on_those_that_work(home):
    async with running(home, sitting()) as driver:
        assert "Press Space to go on" in await driver.press("x")
        before = await driver.press("space")
        for key in ("x", "7", "n", "語"):
            assert "1-6 pick a dinosaur" in await driver.press(key)
        assert await driver.press("1 escape") == before


@in_a_loop
async def test_shift_alone_on_windows_is_no_key(home):
    async with running(home, sitting()) as driver:
        before = await driver.press("space x")
        assert await driver.press("ctrl+@") == before


@pytest.mark.parametrize("over_the_turn", ["", "o", "?"])
@in_a_loop
async def test_suspending_comes_back_behind_the_hand_over(home, over_the_turn):
    async with running(home, sitting()) as driver:
        await driver.press(f"space 1 {over_the_turn} ctrl+z")
        assert [type(each).__name__ for each in driver.app.screen_stack[1:]] == ["HandoverScreen"]
