"""The score pad, by keys and by mouse."""

from datetime import date, timedelta

from draftosaurus_tui.commands.farewell import farewell
from draftosaurus_tui.storage.history import History
from tests.support.driver import in_a_loop, running
from tests.support.gallery import PAD
from tests.support.tiers import thorough

ZOO = PAD.removeprefix("p enter ")
# Twelve dinosaurs that leave enough in the bag for the rulebook's zoo.
RIVER = "1 r r r r 2 r r r r 3 r r r r"


def totals(home):
    return [game.final and game.final.totals for game in History(home).games]


@in_a_loop
async def test_the_rulebooks_zoo_takes_under_30_keys_and_goes_into_history(home):
    assert len(ZOO.split()) < 30
    async with running(home) as driver:
        assert "zoos are empty" in await driver.press("p enter enter")
        assert "has no expansion" in await driver.press("p")
        assert "This zoo is full" in await driver.type_ahead(ZOO)
        assert "already has a Spinosaurus" in await driver.press("d")
        assert "Every zoo is full" in await driver.type_ahead(f"tab {RIVER}")
        assert "Player 1 wins with 31 points" in await driver.press("enter escape")
        assert totals(home) == [(31, 12)]
        await driver.press("f h")
        assert "played with the box" in await driver.until("Player 1 31, Player 2 12")
        await driver.type_ahead("enter")
        await driver.type_ahead("tab x r 3 b")
        assert totals(home) == [None, (31, 12)]
        await driver.press("enter escape f")
        await driver.until("Player 1 31, Player 2 18")
        assert totals(home) == [(31, 18)]
        assert "Player 1" not in await driver.press("f"), "a seat with no name has no rank"


@in_a_loop
async def test_a_half_filled_pad_is_on_disk_after_every_key_until_it_is_thrown_away(home):
    async with running(home) as driver:
        await driver.press("p enter 1 a a")
        assert totals(home) == [None]
    async with running(home) as driver:
        assert "2 dinosaurs" in await driver.press("p")
        await driver.type_ahead("n")
        await driver.type_ahead("y space enter")
        assert totals(home) == [None]
        await driver.press("n down enter")
        assert (driver.page, totals(home)) == ("NewPadScreen", [])


@in_a_loop
async def test_a_table_that_the_box_cannot_produce_is_doubted_and_still_counted(home):
    async with running(home) as driver:
        await driver.press("p enter")
        assert "bag holds only 8" in await driver.type_ahead("1" + " e" * 14)
        text = await driver.press("enter")
        assert "14 T-Rexes" in text and "Player 2 has 0 dinosaurs" in text
        await driver.press("enter")
        assert (driver.page, totals(home)) == ("PadScreen", [None])
        assert "Player 1 wins with 36 points" in await driver.press("enter down enter escape")


@thorough
@in_a_loop
async def test_a_match_with_both_boards_is_added_up_from_each_pieces_points(home):
    async with running(home) as driver:
        await driver.press("p up right up right up left enter")
        assert "Marina 9" in await driver.press("p 2 space 2 comma 5")
        text = await driver.press("enter 3 space 0 space 1 2 3 x enter")
        assert "Mountain 15" in text and "24 pts" in text
        assert "Winter · 0 dinosaurs" in await driver.press("tab tab")
        await driver.press("1 a tab")
        for words in ("p Marina", "8 9 ←", "4 5 6", "2 3 4", "←", "Done", "Done"):
            await driver.click(words)
        await driver.press("enter down enter")
    assert totals(home) == [(27, 14)]


@in_a_loop
async def test_the_mouse_alone_fills_in_corrects_and_counts(home):
    async with running(home) as driver:
        for words in (
            "Score pad",
            "press Enter to start",
            "Tricera",
            "Forest",
            "Forest",
            "Player 2",
        ):
            await driver.click(words)
        for words in (
            "T-Rex",
            "King",
            "Island",
            "Remove",
            "Island",
            "Count",
            "Count it anyway",
            "Skip",
        ):
            text = await driver.click(words)
        assert "Player 2 wins with 8 points" in text
        await driver.click("Finish")
        assert (driver.page, totals(home)) == ("HomeScreen", [(4, 8)])


@thorough
@in_a_loop
async def test_swapped_names_ask_whose_the_zoos_are(home):
    async with running(home) as driver:
        text = await driver.press("p A down B enter enter 1 a s B down A enter enter")
        assert "B and A have changed places" in text
        assert "B Summer · 1 dinosaur" in await driver.press("down down enter")


@thorough
@in_a_loop
async def test_a_name_can_be_corrected_without_losing_the_zoo(home):
    async with running(home) as driver:
        await driver.press("p enter 1 a s A l enter enter")
        assert "Al Summer · 1 dinosaur" in await driver.press()


@in_a_loop
async def test_a_pad_that_cannot_be_saved_waits_in_memory_and_is_tried_again_on_quitting(home):
    async with running(home) as driver:
        await driver.press("p enter")
        (home / "pads").write_text("in the way")
        await driver.press("1 a a escape")
        assert ["not being saved" in notice for notice in driver.notices] == [True, False]
        assert "2 dinosaurs" in await driver.press("p")
    assert "score pad could not be saved" in farewell(driver.app.program.open_lobby(), plain=False)
    (home / "pads").unlink()
    assert (farewell(driver.app.program.open_lobby(), plain=False), totals(home)) == ("", [None])


@thorough
@in_a_loop
async def test_a_change_that_drops_zoos_asks_first_and_can_be_undone(home):
    async with running(home) as driver:
        await driver.press("p enter 1 a a")
        assert "Every zoo of Summer will go" in await driver.press("s up up up right enter")
        assert "Summer · 2 dinosaurs" in await driver.press("enter escape")
        assert "Winter · 0 dinosaurs" in await driver.press("s up up up right enter down enter")
        assert "Summer · 2 dinosaurs" in await driver.press("u")
        assert "Yesterday" in await driver.press("s up up up up left")
        await driver.press("enter")
    (pad,) = History(home).games
    assert pad.played.date() == date.today() - timedelta(days=1)
