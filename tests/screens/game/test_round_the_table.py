"""What the table looks at together: the hand-over, the reveal and the count."""

from collections import Counter

import pytest
from textual.geometry import Size

from draftosaurus_tui import language
from draftosaurus_tui.art.look import chip_letters, look_for
from draftosaurus_tui.program.guided import guided_game
from draftosaurus_tui.screens import counting
from draftosaurus_tui.screens.game import reveal
from draftosaurus_tui.screens.game.handover import HandoverScreen
from draftosaurus_tui.screens.review.results import ResultsScreen
from draftosaurus_tui.widgets.board.park import least_rows, park_canvas
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import NARROWEST
from draftosaurus_tui.widgets.ring.ring import Ring
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.names import short_place
from draftosaurus_tui.words.playing.standing import Standing
from rules.places import area_of
from tests.support.driver import in_a_loop, running
from tests.support.gallery import FAMILY, LONG_NAMES, all_picked, everything, showing
from tests.support.games import NAMES, played, sitting, stored
from tests.support.made_up import MadeUp, cut_off
from tests.support.screens import screen_text, strips
from tests.support.tiers import sampled

ROOMY, WINDOWS, SMALL = (140, 42), (120, 30), (80, 24)
ALONE = ["Ana", "bot:random", "bot:random"]


def places(driver):
    """The rows of each seat's place."""
    ring = driver.app.screen.query_one(Ring)
    regions = (seat + ring.region.offset for seat in ring.plan(ring.size).seats)
    return [
        [row.crop(each.x, each.right).text for row in strips(driver.app)[each.y : each.bottom]]
        for each in regions
    ]


def lit_fences(rows):
    return "".join(rows).count("╔")


@pytest.mark.parametrize("players", sampled([5, 2, 3, 4]))
@in_a_loop
async def test_from_140x42_every_zoo_is_a_board_even_with_both_expansions(home, players):
    start = all_picked(8, **everything(LONG_NAMES[:players], seed=3))
    async with running(home, start=start, size=ROOMY) as driver:
        for keys, page in (("", "AllPicked"), ("space", "Reveal"), ("enter", "Handover")):
            await driver.press(keys)
            assert driver.page == f"{page}Screen"
            shown = places(driver)
            assert ["[ 7 ]" in "".join(rows) for rows in shown] == [True] * players
            # Only a pick that has just landed is lit, so that nothing looks like a turn's cursor.
            assert any(map(lit_fences, shown)) == (page == "Reveal")


@pytest.mark.parametrize("players", sampled([4, 2, 3]))
@pytest.mark.parametrize("zoo", sampled(["winter", "summer"]))
@in_a_loop
async def test_at_120x30_up_to_four_zoos_are_real_boards_beside_the_die(home, zoo, players):
    start = all_picked(10, players=FAMILY[:players], zoo=zoo)
    async with running(home, start=start, size=WINDOWS) as driver:
        for keys in ("space", "enter"):
            assert "may ignore it" in await driver.press(keys)
            assert ["└" in "".join(rows) for rows in places(driver)] == [True] * players
            assert not cut_off(driver.app, ())
        text = screen_text(driver.app)
    assert (text.count("Space"), text.count("your turn")) == (1, 1)


@pytest.mark.parametrize("code", sampled(["de", "en", "fr", "es", "pt"]))
@pytest.mark.parametrize("seed", sampled(range(3, 9)))
@in_a_loop
async def test_at_80x24_five_full_zoos_show_whole_from_the_last_turn_to_the_winner(
    home, seed, code
):
    language.set_language(code)
    start = all_picked(13, ("normal", "random")[seed % 2], **everything(FAMILY, seed=seed))
    async with running(home, start=start) as driver:
        for moment in range(0, 300, 10):
            screen, text = driver.app.screen, screen_text(driver.app)
            if driver.page != "TurnScreen":
                ring = screen.query_one(Ring)
                assert ring.plan(ring.size).grid.height <= ring.size.height, text
                assert not cut_off(driver.app, ()) and all(name in text for name in FAMILY), text
            if driver.page == "ResultsScreen" and screen.count.done:
                return
            await driver.send("enter", at=moment)
            await driver.press()
    raise AssertionError("the count never ended")


WORDY = ["reveal-news", "handover-first", "results-crowded", "reveal", "handover", "reveal-two"]
WORDY += ["reveal-crowded", "handover-crowded", "lesson-reveal", "lesson-count", "counting"]


@pytest.mark.parametrize("size", sampled([WINDOWS, ROOMY, (170, 48)]), ids=str)
@pytest.mark.parametrize("name", sampled(WORDY))
@in_a_loop
async def test_the_zoos_leave_room_for_a_language_a_third_longer(home, name, size, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", MadeUp())
    async with showing(name, home, size) as pilot:
        assert not cut_off(pilot.app, [*NAMES, *LONG_NAMES, *FAMILY]), screen_text(pilot.app)


@pytest.mark.parametrize("zoo", ["summer", "winter"])
def test_the_narrowest_board_shows_every_dinosaur_inside_its_fence(zoo):
    look = look_for("none", True, False)
    for seed in range(12):
        public = played(sitting(4, zoo, seed=seed), bot="random").match.game.public
        for seat, each in enumerate(public.zoos):
            scene = zoo_at_rest(Standing(public.zoos, seat, "ABCD"))
            picture = park_canvas(look, scene, Size(NARROWEST, least_rows(each) + seed % 4))
            rows = [picture.strip(y).text for y in range(picture.height)]
            assert not any(row[-1].isalpha() or "…" in row for row in rows), "\n".join(rows)
            for pen, inside in each.by_pen().items():
                for species, number in Counter(filter(None, inside)).items():
                    if pen in ("forest", "meadow", "trio", "wood", "pyramid"):
                        assert "".join(rows).count(chip_letters(species)) >= number


@in_a_loop
async def test_the_roar_has_its_moment_and_then_each_pick_lands_in_its_own_pen(home, monkeypatch):
    monkeypatch.setattr(reveal, "_SECONDS", 10_000)
    async with running(home, start=all_picked(4, seed=2), size=WINDOWS, animations=True) as driver:
        # Pilot's own keys would wait for the animation to end.
        await driver.type_ahead("space")
        await driver.app.screen.stop_animation("progress", complete=False)
        driver.app.screen.progress = reveal.LEAVING - 0.1
        text = await driver.press()
        assert text.count("→") == 3 and "┌" not in text and "rolled" not in text
        driver.app.screen.progress = reveal.LANDED - 0.1
        await driver.press()
        assert not any(map(lit_fences, places(driver))), "they are still in the air"
        driver.app.screen.progress = reveal.LANDED
        await driver.press()
        for rows, move in zip(places(driver), driver.flow.last_reveal.moves, strict=True):
            fenced = move.to != "river"
            assert lit_fences(rows) == fenced
            assert (f"╔{short_place(area_of(move.to))}" in "".join(rows)) == fenced


@in_a_loop
async def test_a_small_terminal_shows_the_zoos_as_a_grid_and_a_click_opens_one(home):
    async with running(home, played(sitting(4), 8)) as driver:
        assert (await driver.press()).count("Meadow") == 1
        assert "Tom's zoo" in await driver.click(Seat(1))


@pytest.mark.parametrize("size", sampled([SMALL, ROOMY]))
@in_a_loop
async def test_a_kept_hand_over_looks_each_time_as_a_new_one_would(home, size, monkeypatch):
    async def pictures():
        async with running(home, sitting(seed=4), size=size) as driver:
            seen, screens = [], set()
            for keys in (
                "enter space 1 r enter",
                "u",
                "space 1 r enter " * 3 + "space enter",
                "space 1 r enter",
            ):
                await driver.type_ahead(keys)
                assert driver.page == "HandoverScreen"
                seen.append([row.simplify() for row in strips(driver.app)])
                screens.add(driver.app.screen)
            return seen, len(screens)

    kept, screens = await pictures()
    monkeypatch.setattr(HandoverScreen, "reused_as", classmethod(lambda _kind, _cue: ""))
    assert (screens, await pictures()) == (2, (kept, 4))


@in_a_loop
async def test_a_double_click_on_take_back_does_not_hit_the_key_that_takes_its_place(home):
    async with running(home, sitting()) as driver:
        await driver.press("space 1 r enter")
        assert "Maya took a pick back" in await driver.click("Take back", times=2)
        assert driver.page == "HandoverScreen"


@in_a_loop
async def test_scores_that_are_kept_for_the_end_show_on_no_board(home):
    async with running(home, start=all_picked(8), size=ROOMY, running_scores=False) as driver:
        for keys in ("", "space", "enter"):
            text = await driver.press(keys)
            assert "Meadow" in text
            assert "pts" not in text and "+" not in text


@in_a_loop
async def test_from_the_last_reveal_to_the_count_no_total_is_shown(home):
    start = all_picked(11, players=2, zoo="winter", seed=2, bot="random")
    async with running(home, start=start, size=ROOMY) as driver:
        assert "pts" in await driver.press()
        await driver.press("space")
        seen = set()
        while driver.page != "ResultsScreen":
            seen.add(driver.page)
            assert "pts" not in screen_text(driver.app)
            turn = driver.page == "TurnScreen"
            await driver.send("enter" if turn else driver.app.screen.cue.onward_key, len(seen) * 9)
            await driver.press("x")
    assert seen == {"TurnScreen", "RevealScreen"}


@pytest.fixture
def stepped(monkeypatch):
    """The count moves only when the test moves it."""
    monkeypatch.setattr(counting, "_SECONDS_A_LINE", 10_000)


async def to_the_count(driver):
    await driver.type_ahead("r")
    await driver.send("enter", at=0)
    await driver.send("enter", at=10)
    await driver.think()


@in_a_loop
async def test_the_count_goes_pen_by_pen_and_names_the_winner_last(home, stepped):
    stored(home, played(sitting(ALONE, seed=9), bot="random"))
    game = played(sitting(ALONE), 11, "normal")
    async with running(home, game, size=ROOMY, animations=True) as driver:
        await to_the_count(driver)
        scores = driver.flow.match.result().scores[0]
        totals = [0] * len(scores)
        for line in scores[0].points:
            driver.app.screen.count.count_on()
            text = await driver.press()
            totals = [
                sum(each) for each in zip(totals, (s.points[line] for s in scores), strict=True)
            ]
            assert " ".join(["Total", *map(str, totals)]) in text
            assert not any(words in text for words in ("wins", "☼", "best", "1. "))
            if line not in ("river", "trex"):
                assert all(f"╔{short_place(line)}" in "".join(rows) for rows in places(driver))
        driver.app.screen.count.count_on()
        text = await driver.press()
    assert f"wins with {max(totals)} points" in text
    assert "personal best" in text


@pytest.mark.parametrize("animations", sampled([False, True]))
@in_a_loop
async def test_several_people_lead_the_count_and_are_told_why(home, animations, monkeypatch):
    monkeypatch.setattr(counting, "_SECONDS_A_LINE", 0.001)
    async with running(home, played(sitting(3)), animations=animations) as driver:
        assert "Time to count!" in await driver.press("r v x right")
        assert "Now counting: Forest" in await driver.press("enter")
        text = await driver.press("space")
        assert "Now counting: King" in text and "Maya: This zoo has" in text
        assert "Now counting: Woody Trio" in await driver.click("count on")
        for moment in (0, 0.1):
            await driver.send("escape", at=moment)
        assert "wins with" in await driver.press()
        assert driver.page == "ResultsScreen"


@in_a_loop
async def test_a_key_held_through_summers_count_stops_at_the_leader(home):
    async with running(home, start=all_picked(11, zoo="both")) as driver:
        await driver.press("space enter")
        for repeat in range(15):
            await driver.send("space", at=repeat / 10)
        assert "leads with" in await driver.press()


@pytest.mark.parametrize("how", sampled(["r", "click", "escape", "right", "v"], ["r", "click"]))
@in_a_loop
async def test_any_key_or_click_skips_the_count_and_does_nothing_else(home, stepped, how):
    async with running(home, played(sitting(ALONE), 11), animations=True) as driver:
        await to_the_count(driver)
        await driver.send("enter", at=10.2)
        assert "skip" in await driver.press(), "the Enter that led here was still held"
        text = await (driver.click("Rematch", times=2) if how == "click" else driver.press(how))
        assert driver.page == "ResultsScreen"
        assert "wins with" in text and "Total" in text


@in_a_loop
async def test_after_the_guided_games_count_come_a_kind_word_and_a_new_game(home, stepped):
    async with running(home, played(guided_game(), 11, "random"), animations=True) as driver:
        await to_the_count(driver)
        assert "well done" not in await driver.press()
        assert "well done! You scored" in await driver.press("x")
        await driver.click("Press n for a new game")
        assert driver.page == "SetupScreen"


@in_a_loop
async def test_the_count_comes_to_its_end_by_itself(home, monkeypatch):
    monkeypatch.setattr(counting, "_SECONDS_A_LINE", 0.01)
    async with running(home, played(sitting(ALONE), 11), animations=True) as driver:
        await to_the_count(driver)
        assert "skip" not in await driver.until("wins with")


@in_a_loop
async def test_a_held_space_skips_summers_count_and_stays_on_it(home, stepped):
    async with running(home, played(sitting(ALONE, "both"), 11), animations=True) as driver:
        await to_the_count(driver)
        assert "leads" not in await driver.press()
        for repeat in range(4):
            await driver.send("space", at=20 + repeat / 10)
        assert "leads with" in await driver.press()
        await driver.send("space", at=30)
        assert driver.page == "OpeningScreen"


@in_a_loop
async def test_results_that_are_opened_again_are_not_counted_again(home, stepped):
    def start(lobby):
        return ResultsScreen(lobby, played(sitting()))

    async with running(home, start=start, animations=True) as driver:
        assert "wins with" in await driver.press()


@in_a_loop
async def test_a_rematch_moves_the_first_roll_on_and_tells_the_wins(home):
    async with running(home, start=all_picked(11, seed=3)) as driver:
        assert "Wins so far" not in await driver.press("space enter escape")
        assert driver.flow.match.result().winners == (2,)
        text = await driver.press("r")
        assert "Tom, it is your turn" in text and "Tom rolled" in text
        assert "Wins so far: Maya has 0, Tom has 0 and Priya has 1." in text
        driver.app.program.open_lobby().play(played(driver.flow.sitting, 11))
        await driver.press("space r enter " * 3 + "space enter escape")
        wins = Counter([2, *driver.flow.match.result().winners])
        told = f"Maya has {wins[0]}, Tom has {wins[1]} and Priya has {wins[2]}."
        assert told in await driver.press()
