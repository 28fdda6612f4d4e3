"""Home, set-up and the settings."""

import pytest
from textual import events

from draftosaurus_tui.art.palette import palette_for
from draftosaurus_tui.language import current_language
from draftosaurus_tui.storage.settings import settings_file
from rules.sitting import Help
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting, stored
from tests.support.screens import strips


@in_a_loop
async def test_home_invites_to_the_guided_game_until_a_game_has_been_finished(home):
    async with running(home) as driver:
        assert "start here!" in await driver.press()
        await driver.press("enter")
        await driver.until("Coach")
    driver.app.program.lobby.director.save.path.unlink()
    stored(home, played(sitting()))
    async with running(home) as driver:
        assert "start here!" not in await driver.press()
        assert "Player 1, it is your turn" in await driver.press("enter enter")


@in_a_loop
async def test_leaving_says_that_the_game_is_saved_and_continue_names_it(home):
    async with running(home, sitting(["Ana", "Bo", "bot:easy"])) as driver:
        await driver.press("space 1 r enter l")
        await driver.until("Continue: Ana, Bo, Easy bot")
        assert driver.notices == ["Your game is saved."]
        assert "Pass the laptop to Bo" in await driver.press("enter")


@in_a_loop
async def test_the_table_is_remembered(home):
    async with running(home) as driver:
        await driver.press("n Z o ë enter tab right right tab [ / ] tab tab right")
        await driver.press("down down down down right down down right enter")
        table = driver.flow.sitting
    assert [player[:2] for player in table.players] == [
        ("Zoë", None),
        ("Easy bot", "easy"),
        ("[/]", None),
    ]
    assert table.open_hands
    assert [table.players[seat].help for seat in (0, 2)] == [Help.HINTS, Help.COACH]
    async with running(home) as driver:
        text = await driver.press("n")
    assert all(
        words in text for words in ("Zoë", "Easy bot", "Coach and hints", "Marina Straight", "Open")
    )


@in_a_loop
async def test_set_up_offers_to_keep_the_scores_for_the_end(home):
    async with running(home) as driver:
        assert "Running scores Kept for the end" in await driver.press("n up right")
        assert "pts" not in await driver.press("enter")
        assert driver.page == "HandoverScreen" and not driver.app.settings.running_scores


@in_a_loop
async def test_a_name_is_edited_as_in_any_text_box_with_the_cursor_at_the_caret(home):
    async with running(home) as driver:
        assert "Seat 1 Mayia" in await driver.press("n M a i a left left y")
        x, y = driver.spot("May")
        assert driver.app.cursor_position == (x + 2, y)
        assert "Seat 1 Maya " in await driver.press("delete")


@in_a_loop
async def test_a_table_can_be_set_up_by_mouse(home):
    async with running(home) as driver:
        for words in ("New game", "Empty", "Hard bot", "Hints", "No help", "Summer", "Winter"):
            await driver.click(words)
        await driver.click("press Enter to start")
        table = driver.flow.sitting
    assert [player.help for player in table.players[:2]] == [Help.NONE, Help.HINTS]
    assert ([player.bot for player in table.players], table.match.zoo) == (
        [None, None, "hard"],
        "winter",
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("delete enter up enter", "Fill at least 2 seats."),
        ("A l enter a L enter enter", 'Two players are called "aL"'),
        ("x " * 21 + "enter enter", "20 letters at most"),
        ("tab left left enter", "Fill at least 2 seats."),
    ],
)
@in_a_loop
async def test_set_up_says_what_is_wrong_with_a_name(home, keys, message):
    async with running(home) as driver:
        await driver.press("n")
        assert message in await driver.press(keys)
        assert driver.page == "SetupScreen"


@pytest.mark.parametrize(("form", "seated"), [("n", "Person"), ("p", "Playing")])
@in_a_loop
async def test_erasing_a_name_empties_the_seat_and_typing_fills_it_again(home, form, seated):
    async with running(home) as driver:
        await driver.press(f"{form} A down B down C")
        assert "Seat 3 type a name Empty" in await driver.press("backspace")
        assert f"Seat 3 Di {seated}" in await driver.press("D i")
        assert "Seat 2 type a name Empty" in await driver.press("up delete")
        text = await driver.press("enter up up enter")
        assert driver.page != "SetupScreen" and "Di" in text and " B " not in text


@in_a_loop
async def test_the_footer_is_made_again_only_when_its_keys_change(home):
    async with running(home) as driver:
        assert "Next seat" not in await driver.press("n")
        assert "Next seat" in await driver.press("A")
        keys = list(driver.app.screen.query("FooterKey"))
        await driver.press("l")
        assert list(driver.app.screen.query("FooterKey")) == keys


@in_a_loop
async def test_a_pasted_escape_sequence_never_reaches_the_terminal(home):
    async with running(home) as driver:
        await driver.press("n")
        driver.app.post_message(events.Paste("Al\x1b[2J"))
        text = await driver.press()
    assert "Seat 1 Al[2J" in text
    assert "\x1b" not in text


@in_a_loop
async def test_a_setting_shows_at_once_and_is_remembered(home):
    async with running(home) as driver:
        await driver.press("s right")
        for keys in ("", "escape"):
            await driver.press(keys)
            backgrounds = {strips(driver.app)[y]._segments[0].style.bgcolor.name for y in (1, 12)}
            assert backgrounds == {palette_for("truecolor", False).page}
    assert not settings_file(home).value.dark


@in_a_loop
async def test_the_language_is_changed_from_home_at_once_and_remembered(home):
    async with running(home) as driver:
        await driver.click("Sprache")
        text = await driver.click("Deutsch")
        assert (driver.page, current_language()) == ("HomeScreen", "de")
        assert not any(words in text for words in ("New game", "Quit", "players", "Published"))
    assert settings_file(home).value.language == "de"


@in_a_loop
async def test_a_plain_seat_is_chosen_in_set_up_and_offered_again(home):
    async with running(home) as driver:
        assert "Plain seat" in await driver.press("n down tab left")
        await driver.press("enter")
        assert [player.plain for player in driver.flow.sitting.players] == [False, True]
    async with running(home) as driver:
        assert "Plain seat" in await driver.press("n")
