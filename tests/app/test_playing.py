"""Games played through the screens."""

import errno
import os
from random import Random

import pytest
from textual import events

from draftosaurus_tui.storage.history import read_history
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.zoo_scene import area_keys
from rules import Step
from rules.places import area_of
from tests.app.driver import in_a_loop, running
from tests.support.gallery import LONG_NAMES
from tests.support.games import played, sitting, stored


def next_key(page, rng, style):
    """A sensible thing to press next, as the direct keys, the arrows or the mouse have it."""
    draft = page.draft
    last = draft.last_placing
    if not draft.unanswered:
        return "enter"
    wants_a_place = draft.unanswered in (Step.PLACE, Step.HATCH) and last.species
    if style == "arrows":
        return (
            "tab" if draft.focus is not draft.unanswered else "down" if wants_a_place else "right"
        )
    if wants_a_place:
        place = rng.choice([*last.options])
        return (
            f"at:{place}"
            if style == "mouse" and ":" in place
            else area_keys(page.view.zoo.side)[area_of(place)]
        )
    pieces = last.pieces if draft.unanswered is Step.HATCH else page.view.hand
    return "s" if draft.unanswered is Step.SWIM else str(rng.randint(1, len(pieces)))


def spot_for(app, command):
    for widget, (region, _) in app.screen._compositor.visible_widgets.items():
        for y in region.line_range if isinstance(widget, Painted) else ():
            for x in region.column_range:
                if (
                    widget.command_at(x, y) == command
                    and app.screen.get_widget_at(x, y)[0] is widget
                ):
                    return x, y
    raise AssertionError(f"nothing to click for {command!r}")


async def click(driver, command):
    await driver.press()
    x, y = spot_for(driver.app, command)
    # These clicks come faster than a hand's, and none is meant as half of a double one.
    driver.app.CLICK_CHAIN_TIME_THRESHOLD = 0
    for kind in (events.MouseDown, events.MouseUp):
        await driver.app.on_event(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    await driver.press()


@pytest.mark.parametrize(
    ("style", "table"),
    [
        ("keys", (LONG_NAMES[:3], "summer")),
        ("arrows", (["Ana", "bot:easy"], "both", "fork", "ridge")),
        ("mouse", (["Ana", "bot:easy"], "winter", "fork", "ridge")),
    ],
)
@in_a_loop
async def test_a_whole_game_can_be_played_by(home, style, table):
    rng = Random(1)
    async with running(home, sitting(*table)) as driver:
        for _ in range(2000):
            page = driver.app.page
            if driver.page == "ResultsPage" and driver.table.match.is_over:
                break
            if driver.page == "TurnPage":
                key = next_key(page, rng, style)
            else:
                key = (
                    "space"
                    if driver.page in ("HandoverPage", "AllPickedPage")
                    else driver.table.onward_key
                )
            await click(driver, key) if style == "mouse" else driver.app.press(key)
        text, result = await driver.press(), driver.table.match.result()
    assert f"with {max(result.totals)} points" in text
    assert " ".join(["Total", *map(str, result.totals)]) in text
    [entry] = read_history(home).finished
    assert entry.summary.result.winners == list(result.winners)


@in_a_loop
async def test_two_presses_start_a_game_and_the_table_is_remembered(home):
    async with running(home) as driver:
        assert "Pass the laptop to Player 1" in await driver.press("enter enter")
        await driver.press("l n Z o ë left enter right down [ / ] up up up up up right enter")
        assert [tuple(p) for p in driver.table.sitting.players] == [
            ("Zoë", None),
            ("Easy bot", "easy"),
            ("[/]", None),
        ]
    async with running(home) as driver:
        text = await driver.press("enter")
    assert all(words in text for words in ("Zoë", "Easy bot", "[/]", "Marina ◀ Straight"))
    assert len(read_history(home).unfinished) == 2


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("delete enter", "A name cannot be empty."),
        ("A l enter a L enter enter", 'Two players are called "aL"'),
        ("x " * 21, "is too long"),
        ("left enter", "Fill at least 2 of the seats."),
    ],
)
@in_a_loop
async def test_set_up_says_what_is_wrong_with_a_name(home, keys, message):
    async with running(home) as driver:
        assert message in await driver.press(f"n {keys}")
        assert driver.page == "SetupPage"


@in_a_loop
async def test_a_pasted_escape_sequence_is_refused(home):
    async with running(home) as driver:
        await driver.press("n")
        await driver.app.on_event(events.Paste("Al\x1b[2J"))
        text = await driver.press()
    assert "cannot be shown" in text
    assert "\x1b" not in text


@in_a_loop
async def test_the_turn_explains_itself(home):
    async with running(home, played(sitting(seed=5), 7)) as driver:
        text = await driver.press("space 2 b")
        assert "Tom rolled ◀ Food Court: left pens only" in text
        assert "came from Priya, and goes on to Tom" in text
        assert "7 for now: nobody has more Triceratops" in text
        assert "Not there: the die says Food Court" in text
        assert "Put the Triceratops in the Woody Trio." in await driver.press("enter c")
        before = await driver.press()
        assert "How to play" in await driver.press("?")
        assert "Everyone's zoos" in await driver.press("escape o")
        assert await driver.press("escape") == before
        assert "look away" in await driver.press("escape escape escape escape")


@in_a_loop
async def test_hints_come_on_h_unless_the_table_turned_them_off(home):
    async with running(home, sitting()) as driver:
        await driver.press("space h")
        assert " pts" in (await driver.until("Hint: the best")).split("Hint: the best")[1]
        await click(driver, "take:1")
        second = await driver.press()
        assert "Press Enter to confirm" in second
        assert await driver.press("escape escape t") != second
        assert await driver.press("t") == second
    async with running(home, sitting(hints=False)) as driver:
        text = await driver.press("space h")
        assert "hint" not in text.lower()
        assert "Thinking" not in text


@in_a_loop
async def test_the_screen_names_a_bot_that_is_thinking_and_help_holds_the_reveal_back(home):
    async with running(home, sitting(["Ana", "bot:hard", "bot:easy"])) as driver:
        [(_, view)] = driver.table.thinking()
        driver.app.routes.thinker.close()
        assert "Hard bot is still thinking" in await driver.press("1 r enter")
        await driver.press("?")
        driver.app.routes.director._bot_picked(view, view.moves()[0])
        assert driver.page == "GuidePage"
        assert "the picks" in await driver.press("escape")


@in_a_loop
async def test_a_seat_goes_to_a_bot_only_after_asking(home):
    async with running(home, sitting()) as driver:
        assert "Is Maya leaving" in await driver.press("g")
        assert "Pass the laptop to Maya" in await driver.press("escape")
        assert "Pass the laptop to Tom" in await driver.press("g 2")
        assert driver.table.sitting.players[0].bot == "normal"


@in_a_loop
async def test_running_scores_can_be_kept_for_the_end(home):
    async with running(home, played(sitting(2), 11), running_scores=False) as driver:
        for keys in ("", "o", "1 a", "escape space", "1 r enter space 1 r enter", "space"):
            text = await driver.press(keys)
            assert "pts" not in text
            assert "for now" not in text
        assert "Total" in await driver.press("enter")


@in_a_loop
async def test_a_game_that_cannot_be_saved_is_not_lost_by_leaving_it(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with running(home, sitting()) as driver:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            assert "not being saved" in await driver.press("space 1 r enter")
            assert "not being saved" not in await driver.press("space 1 r enter")
            assert "Pass the laptop to Priya" in await driver.press("l c")
        assert "Saving works again" in await driver.press("space 1 r enter")


@in_a_loop
async def test_an_animation_never_holds_up_a_key_and_the_bell_is_a_setting(home, monkeypatch):
    rings = []
    for bell in (False, True):
        async with running(
            home, sitting(["Ana", "bot:easy", "bot:easy"]), animations=True, bell=bell
        ) as driver:
            monkeypatch.setattr(driver.app, "bell", lambda b=bell: rings.append(b))
            monkeypatch.setattr("draftosaurus_tui.screens.page.monotonic", lambda: 0.0)
            await driver.press("1 r enter")
            assert driver.app.page.progress == 0
            assert "Turn 2/12" in await driver.press("space")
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
async def test_an_enter_held_on_continue_does_not_confirm_a_preselected_move(home, monkeypatch):
    stored(home, played(sitting(["Ana", "bot:easy", "bot:easy"], "winter", seed=2), 12, "random"))
    clock = [0.0]
    monkeypatch.setattr("draftosaurus_tui.app.monotonic", lambda: clock[0])
    async with running(home) as driver:
        await driver.press("down")
        for _ in range(5):
            clock[0] += 0.5
            assert "Press Enter to confirm" in await driver.press("enter")
        clock[0] += 1
        assert "the picks" in await driver.press("enter")


@in_a_loop
async def test_shift_alone_is_no_key(home):
    async with running(home) as driver:
        driver.app.tell("Read this first.")
        await driver.app.on_event(events.Key("left_shift", None))
        assert "Read this first." in await driver.press()
        await driver.app.on_event(events.Key("left_square_bracket", "["))
        assert "Read this first." not in await driver.press()


@in_a_loop
async def test_clicking_on_after_hiding_a_hand_takes_nothing_back(home):
    async with running(home, sitting()) as driver:
        await driver.press("space 1 r enter space")
        hide = spot_for(driver.app, "escape")
        await driver.press("escape")
        assert abs(spot_for(driver.app, "u")[0] - hide[0]) > len("Esc hide")


@in_a_loop
async def test_the_pen_under_the_mouse_explains_itself(home):
    async with running(home, played(sitting(seed=5), 7)) as driver:
        await driver.press("space")
        await driver.pilot.hover(offset=spot_for(driver.app, "b"))
        assert "7 for now: nobody has more Triceratops" in await driver.press()
