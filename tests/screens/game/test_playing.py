"""Games played through the screens."""

import errno
import os
from dataclasses import replace
from random import Random

import pytest
from textual import events

from draftosaurus_tui.screens.game import reveal
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.widgets import targets
from draftosaurus_tui.words.names import area_keys
from rules import Step
from rules.places import area_of
from rules.sitting import Kind
from tests.support.driver import in_a_loop, running
from tests.support.gallery import LONG_NAMES, all_picked
from tests.support.games import played, sitting, stored
from tests.support.tiers import thorough

ALONE = ["Ana", "bot:easy", "bot:easy"]


def next_choice(draft: Draft, rng, style):
    """A sensible thing to do next, as the direct keys, the arrows or the mouse have it."""
    last, mouse = draft.last_placing, style == "mouse"
    if not draft.asked:
        return "Press Enter" if mouse else "enter"
    wants_a_place = draft.unanswered in (Step.PLACE, Step.HATCH) and last.species
    if style == "arrows":
        return "tab" if draft.focus is not draft.asked else "down" if wants_a_place else "right"
    if wants_a_place:
        place = rng.choice([*last.options])
        if mouse:
            return targets.Place(place) if ":" in place else targets.Area(place)
        return area_keys(draft.view.zoo.side)[area_of(place)]
    if draft.unanswered is Step.SWIM:
        return targets.Swimmers() if mouse else "s"
    index = rng.randrange(len(last.pieces if draft.unanswered is Step.HATCH else draft.view.hand))
    return targets.Piece(index) if mouse else str(index + 1)


def way_on(screen):
    return "Space: show" if screen.query(".button") else "Press Enter"


async def play_on(driver, style="keys"):
    """Play to the results, and return the number of keys or clicks that it took."""
    rng, count = Random(1), 0
    while driver.page != "ResultsScreen":
        screen, count = driver.app.screen, count + 1
        assert count < 1000
        if driver.page == "TurnScreen":
            choice = next_choice(screen.draft, rng, style)
        else:
            choice = way_on(screen) if style == "mouse" else screen.cue.onward_key
        if style == "mouse":
            await driver.click(choice)
        else:
            # Each comes long after the last, so that no Enter passes for a held one.
            await driver.send(choice, at=10 * count)
    return count


@thorough
@pytest.mark.parametrize(
    ("style", "table"),
    [
        ("keys", (LONG_NAMES[:3], "summer")),
        ("arrows", (["Ana", "bot:easy"], "both", "fork", "ridge")),
        ("mouse", (["Ana", "bot:easy"], "winter", "fork", "ridge")),
        ("mouse", (ALONE, "summer")),
        ("mouse", (2, "winter", "fork", "ridge")),
        ("arrows", (2, "winter", "fork", "ridge")),
    ],
)
@in_a_loop
async def test_a_whole_game_can_be_played_by(home, style, table):
    async with running(home, sitting(*table)) as driver:
        await play_on(driver, style)
        text, result = (
            await driver.press("escape" if driver.flow.people[1:] else ""),
            driver.flow.match.result(),
        )
    assert f"with {max(result.totals)} points" in text
    assert " ".join(["Total", *map(str, result.totals)]) in text.replace(" ☼", "")
    assert [game.final.totals for game in History(home).games] == [result.totals]


@in_a_loop
async def test_three_people_finish_with_open_hands_in_120_keys(home):
    async with running(home, replace(sitting(), open_hands=True)) as driver:
        assert "Maya's turn!" in await driver.press()
        text = await driver.press("1 r enter")
        assert "Tom's turn!" in text
        assert not driver.app.screen.scene.public.zoos[0].river, "the picks land together"
        assert 3 + await play_on(driver) <= 120


@in_a_loop
async def test_the_turn_explains_itself(home):
    async with running(home, played(sitting(seed=5), 7)) as driver:
        text = await driver.press("space 2 b")
        assert "Tom rolled ◄ Food Court: left pens only" in text
        assert "came from Priya, and goes on to Tom" in text
        assert "King of the Jungle" in text
        assert "Not there: the die says Food Court" in text
        assert "Put the Triceratops in the Trio." in await driver.press("enter c")
        before = await driver.press()
        assert "How to play" in await driver.press("?")
        assert "Everyone's zoos" in await driver.press("escape o")
        assert await driver.press("escape") == before
        assert "look away" in await driver.press("escape escape escape escape")


@in_a_loop
async def test_hints_come_on_h_unless_the_table_turned_them_off(home):
    async with running(home, sitting()) as driver:
        await driver.press("space h")
        await driver.think()
        first = await driver.press("t")
        assert "Press Enter to confirm" in first
        assert await driver.press("t") != first
    async with running(home, sitting(hints=False)) as driver:
        text = await driver.press("space h k")
        assert "hint" not in text.lower()
        assert "Notes" not in text
        assert not driver.app.screen.query("HintPanel, NotebookPanel")


@in_a_loop
async def test_the_screen_names_a_bot_that_is_thinking_and_help_holds_the_reveal_back(home):
    def start(lobby):
        lobby.background.close()
        lobby.play(sitting(["Ana", "bot:hard", "bot:easy"]))

    async with running(home, start=start) as driver:
        [(_, view)] = driver.flow.thinking()
        assert "Hard bot is still thinking" in await driver.press("1 r enter")
        await driver.press("?")
        driver.app.call_later(
            driver.app.program.open_lobby().director._bot_picked, view, view.moves()[0]
        )
        await driver.press()
        assert driver.page == "GuideScreen"
        assert "the picks" in await driver.press("escape")


@in_a_loop
async def test_running_scores_can_be_kept_for_the_end(home):
    async with running(home, played(sitting(2), 11), running_scores=False) as driver:
        for keys in ("", "o", "1 a", "escape space", "1 r enter space 1 r enter", "space"):
            text = await driver.press(keys)
            assert "pts" not in text
            assert "for now" not in text
        assert "Total" in await driver.press("enter escape")


@in_a_loop
async def test_a_game_that_cannot_be_saved_is_not_lost_by_leaving_it(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with running(home, sitting()) as driver:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await driver.press("space 1 r enter space 1 r enter")
            assert sum("not being saved" in notice for notice in driver.notices) == 1
            await driver.press("l")
            assert "could not be saved" in driver.notices[-1]
            assert "Pass the laptop to Priya" in await driver.press("c")
        await driver.press("space 1 r enter")
        assert "Saving works again" in driver.notices[-1]


@in_a_loop
async def test_an_animation_never_holds_up_a_key_and_the_bell_is_a_setting(home, monkeypatch):
    rings = []
    monkeypatch.setattr(reveal, "_SECONDS", 1000)
    for bell in (False, True):
        async with running(home, sitting(ALONE), animations=True, bell=bell) as driver:
            monkeypatch.setattr(driver.app, "bell", lambda b=bell: rings.append(b))
            await driver.type_ahead("1 r enter")
            assert driver.app.screen.progress < 0.5
            assert "Turn 2/12" in await driver.type_ahead("space")
    assert rings == [True]


@in_a_loop
async def test_a_small_terminal_says_what_it_needs_and_the_turn_carries_on(home):
    async with running(home, sitting()) as driver:
        before = await driver.press("space 2")
        await driver.resize(79, 24)
        assert "needs 80x24, and this is 79x24" in await driver.press("r enter")
        await driver.resize(80, 24)
        assert await driver.press() == before


@in_a_loop
async def test_an_enter_held_on_continue_does_not_confirm_a_preselected_move(home):
    stored(home, played(sitting(ALONE, "winter", seed=2), 12, "random"))
    async with running(home) as driver:
        for moment in (0, 0.5, 1, 1.5, 2):
            await driver.send("enter", at=moment)
            assert "Press Enter to confirm" in await driver.press()
        await driver.send("enter", at=3)
        assert "the picks" in await driver.press()


@in_a_loop
async def test_a_lone_player_leaves_the_reveal_with_a_fresh_enter_but_not_a_held_one(home):
    async with running(home, sitting(ALONE)) as driver:
        await driver.press("1 r")
        for moment, page in ((0, "RevealScreen"), (0.4, "RevealScreen"), (2, "TurnScreen")):
            await driver.send("enter", at=moment)
            assert driver.page == page


@pytest.mark.parametrize("key", ["enter", "space"])
@in_a_loop
async def test_no_held_key_runs_through_the_standing_to_a_hand(home, key):
    async with running(home, played(sitting(ALONE, "both"), 11)) as driver:
        await driver.press("r")
        await driver.send("enter", at=0)
        for start, page in ((10, "StandingScreen"), (20, "OpeningScreen")):
            for repeat in range(4):
                await driver.send(key, at=start + repeat / 10)
                assert driver.page == page


@in_a_loop
async def test_clicking_on_after_hiding_a_hand_gives_nothing_away(home):
    async with running(home, sitting()) as driver:
        await driver.press("space")
        await driver.click("Back", times=2)
        assert driver.page == "HandoverScreen"


@in_a_loop
async def test_the_pen_under_the_mouse_explains_itself(home):
    async with running(home, played(sitting(seed=5), 7)) as driver:
        assert "King of the Jungle:" not in await driver.press("space")
        await driver.pilot.hover(offset=driver.spot(targets.Area("king")))
        assert "King of the Jungle:" in await driver.press()


@in_a_loop
async def test_a_second_click_on_the_place_confirms_and_a_double_click_does_not(home):
    async with running(home, sitting()) as driver:
        await driver.click("show my hand", times=2)
        assert not driver.app.screen.draft.placing.place
        await driver.click(targets.Piece(0))
        await driver.click(targets.Area("trio"), times=2)
        assert driver.page == "TurnScreen"
        assert "Pass the laptop to Tom" in await driver.click(targets.Area("trio"), times=2)


@in_a_loop
async def test_no_second_click_in_one_spot_shows_a_hand_however_slow(home):
    async with running(home, played(sitting(4), 1), size=(120, 30)) as driver:
        x, y = driver.spot("show my hand")
        await driver.press("space 1 r")
        await driver.click("Press Enter to confirm", times=2, apart=0.8)
        assert (driver.page, driver.flow.seat) == ("HandoverScreen", 1)
        # A second click on the chosen place confirms too, and a pen may lie where the button will.
        await driver.press("space 1")
        await driver.click((x, y), times=4, apart=0.8)
        assert (driver.page, driver.flow.seat) == ("HandoverScreen", 2)
        for spot in ((x, y), (x + 2, y)):
            assert "Move the mouse" in await driver.click(spot)
        driver.app.post_message(events.MouseMove(None, 0, 0, 0, 0, 0, False, False, False))
        await driver.click((x, y))
        assert driver.page == "TurnScreen"


@in_a_loop
async def test_the_discard_is_a_step_of_its_own_and_the_mouse_can_leave_it(home):
    async with running(home, sitting(2)) as driver:
        await driver.press("space")
        await driver.click(targets.Piece(0))
        text = await driver.click(targets.Area("river"))
        assert all(words in text for words in ("Now discard one", "kept", "back in the box"))
        assert "Now discard one" not in await driver.click("kept")
        await driver.click(targets.Piece(2))
        assert "Now discard one" in await driver.click("Press Enter to go on")
        assert "Which one do you discard?" in await driver.press("u")
        assert "Put the Stegosaurus in the River. Discard the T-Rex." in await driver.press("1")


@in_a_loop
async def test_with_open_hands_u_takes_back_and_the_next_roll_waits_for_that(home):
    async with running(home, replace(sitting(), open_hands=True)) as driver:
        assert "Maya's turn!" in await driver.press("1 r enter u")
        text = await driver.press("1 r enter " * 3)
        assert driver.page == "RevealScreen" and "rolled" not in text
        assert "Priya's turn!" in await driver.click("Take back")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
@in_a_loop
async def test_no_notice_covers_a_hand_a_prompt_or_the_button(home, size):
    async with running(home, sitting(4), size=size) as driver:
        for _ in range(3):
            driver.app.warn("This game is not being saved. " * 6)
        for keys, parts in (("", ".button, CentredText"), ("space", "Tray, Caption")):
            assert "not being saved" in await driver.press(keys)
            screen = driver.app.screen
            rack = screen.query_one("ToastRack").region
            for toast in screen.query("Toast"):
                covered = toast.region.intersection(rack)
                assert not any(covered.overlaps(each.region) for each in screen.query(parts))


@in_a_loop
async def test_the_hand_over_asks_for_a_pass_only_when_someone_else_has_the_laptop(home):
    async with running(home, sitting(2)) as driver:
        assert "Maya, it is your turn" in await driver.press()
        assert "Pass the laptop to Tom" in await driver.press("space 1 r 2 enter")
        assert "Tom, it is your turn" in await driver.press("space escape")
        assert "Tom, it is your turn" in await driver.press("space 1 r 2 enter space enter")


@in_a_loop
async def test_space_for_enter_and_enter_for_space_get_an_answer(home):
    async with running(home, sitting(2)) as driver:
        assert "Not Enter this time: press Space." in await driver.press("enter")
        assert "Not yet. Pick a dinosaur" in await driver.press("space space")
        assert "Not Space this time: press Enter." in await driver.press("1 r 2 space")
        text = await driver.press("enter space 1 r 2 enter space space")
        assert "Not Space this time: press Enter." in text


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (0, "The hands go round: Maya → Tom → Priya → Maya"),
        (2, "Next turn's die, rolled by Maya"),
        (5, "A fresh deal: 6 dinosaurs each!"),
        (11, "That was the last turn."),
    ],
)
@in_a_loop
async def test_the_reveal_says_what_comes_next(home, turns, words):
    async with running(home, start=all_picked(turns)) as driver:
        assert words in await driver.press("space")


@in_a_loop
async def test_the_reveal_says_whose_move_cost_a_king_its_points(home):
    start = sitting(2)
    match = start.match
    hands = match.game.hands
    crowned = next(each for each in hands[1] if hands[0].count(each) > 1)
    for places in (("king", "river"), ("river", "river")):
        match = match if match.waiting else match.reveal()
        for seat, place in enumerate(places):
            # Tom takes the King's species twice, and Maya only the King itself.
            wanted = seat == 1 or place == "king"
            moves = (m for m in match.view(seat).moves() if m.to == place and m.discard != crowned)
            match = match.play(seat, next(m for m in moves if (m.dinosaur is crowned) == wanted))
    async with running(home, replace(start, match=match)) as driver:
        assert "King: Maya loses 7 points because of Tom." in await driver.press("space")


@in_a_loop
async def test_a_match_says_which_game_it_is_and_shows_the_carried_score(home):
    async with running(home, sitting(zoo="both")) as driver:
        assert "game 1 of 2" in await driver.press()
    winter = played(sitting(zoo="both"), 13)
    async with running(home, winter, size=(140, 42)) as driver:
        text = await driver.press()
    assert "game 2 of 2" in text
    assert all(f"(Summer {total})" in text for total in winter.match.games[0].result().totals)


@in_a_loop
async def test_tips_give_the_goal_and_each_new_board_once_unless_turned_off(home):
    new = ("Winter has new pens", "Plesiosaurs go in the River", "Pterodactyls go on the nests")
    for expected in (True, False):
        async with running(home, sitting(3, "winter", "fork", "ridge")) as driver:
            text = await driver.press()
        assert "Most points wins" in text
        assert [words in text for words in new] == [expected] * 3
    async with running(home, sitting(ALONE)) as driver:
        assert "Most points wins" in await driver.press()
    async with running(home, sitting(), tips=False) as driver:
        assert "Most points wins" not in await driver.press()


@in_a_loop
async def test_undo_asks_once_before_a_counted_game_becomes_practice(home):
    async with running(home, played(sitting(ALONE), 3)) as driver:
        assert "becomes a practice game" in await driver.press("u")
        assert "Turn 4/12" in await driver.press("enter")
        assert driver.flow.sitting.kind is Kind.COUNTED
        text = await driver.press("u down enter")
        assert "Turn 3/12" in text
        assert "Practice" in text
        assert "Turn 2/12" in await driver.press("u")


@in_a_loop
async def test_a_resumed_turn_looks_just_as_it_did(home):
    async with running(home, sitting()) as driver:
        before = await driver.press("space 1 r enter space")
    async with running(home) as driver:
        assert await driver.press("c space") == before


@in_a_loop
async def test_pasted_text_plays_no_move(home):
    async with running(home, sitting()) as driver:
        before = await driver.press("space")
        driver.app.post_message(events.Paste("1r\r"))
        assert await driver.press() == before
