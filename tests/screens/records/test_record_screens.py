"""History, the hall of fame, a player's page and the deal of the day, by keys and by mouse."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pyperclip
import pytest

from draftosaurus_tui.cli import main
from draftosaurus_tui.program.daily import daily_sitting
from draftosaurus_tui.records.careers import career_of
from draftosaurus_tui.records.weakness import hard_means, weakest_pen
from draftosaurus_tui.screens.daily import DailyScreen
from draftosaurus_tui.screens.review.results import ResultsScreen
from draftosaurus_tui.screens.review.share import ShareScreen
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.games import Boards
from draftosaurus_tui.storage.history import History
from rules import Species
from rules.bots.par import par as hard_par
from rules.sitting import Kind, Player
from tests.support.careers import DAY, finished_deal, known_games, known_par
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting, stored
from tests.support.screens import thought_out
from tests.support.tiers import thorough


async def calm(driver, keys=""):
    """Press keys, and wait for whatever they read or work out."""
    await driver.press(keys)
    await thought_out(driver.pilot)
    return await driver.press()


def daily_screen(lobby):
    known_par(lobby.home)
    return DailyScreen(lobby, DAY)


@in_a_loop
async def test_history_continues_replays_and_deletes_only_after_asking(home):
    stored(home, played(sitting(2)), day=1)
    stored(home, played(sitting(3), 4))
    (home / "finished" / "torn.json").write_bytes(b'{"format": 1, ')
    async with running(home) as driver:
        assert "1 unfinished, 1 finished, 1 unreadable" in await calm(driver, "h")
        await driver.press("down enter")
        assert driver.page == "ReplayScreen"
        assert "Delete the game of Maya and Tom?" in await driver.press("escape d")
        await driver.press("escape")
        assert len(History(home).games) == 2
        assert "cut off" in await driver.press("d down enter")
        assert "Nobody has finished" in await driver.press("f")
        assert "Turn 5/12" in await driver.press("escape up enter")
    history = History(home)
    assert ([game.final for game in history.games], len(history.broken)) == ([None], 1)


@in_a_loop
async def test_no_typing_deletes_a_game(home):
    path = stored(home, played(sitting(2)))
    async with running(home) as driver:
        await calm(driver, "h")
        await driver.type_ahead("d y enter d space enter d 1 2 j y e s enter d enter")
    assert path.exists()


@in_a_loop
async def test_history_marks_each_kind_of_game_and_names_its_boards(home):
    known_games(home)
    finished_deal(home, "Ana")
    async with running(home, size=(80, 30)) as driver:
        text = await calm(driver, "h")
    marks = ("deal of 2026-03-10", "played with the box", "practice", "guided", "open hands")
    assert [mark for mark in marks if f"{mark} · " not in text] == []
    assert "Summer + Marina (Fork)" in text


@in_a_loop
async def test_a_folder_that_cannot_be_read_is_not_an_empty_one(home):
    home.mkdir()
    (home / "finished").write_text("in the way")
    async with running(home) as driver:
        text = await calm(driver, "h")
    assert "Cannot read the folder finished" in text and "No games" not in text


@in_a_loop
async def test_the_mouse_reaches_a_players_page_which_holds_to_a_known_set_of_games(home):
    known_games(home)
    async with running(home) as driver:
        await calm(driver, "h")
        await driver.click("Ana 34")
        assert driver.page == "HistoryScreen"
        assert "All boards" in (text := await driver.click("Hall of fame"))
        assert "☼ Ana 6 2 2. Bo 4 0" in text
        assert "Ana 5 1 30.2 33" in await driver.click("Other boards")
        await driver.click("Ana")
        page = await calm(driver)
        assert "Ana 5 games · 1 win · best 33 · mean 30.2" in page
        for figures in ("30 30 33 27 31", "Bo 3 0 0", "Random bot 0 0 1", "Easy bot 0 0 2"):
            assert figures in page
        means = re.findall(
            r"(Forest|King|Trio|Meadow|Prairie|Island|River|T-Rex)[ ◄■·]+([\d.]+)", page
        )
        assert " ".join(mean for _pen, mean in means) == "6.8 4.2 1.4 9.8 1.0 2.8 3.0 1.2"
        assert page.count("◄") == 1
        await driver.click("Other boards")
        assert "1 game · 1 win · best 43" in await calm(driver)


def test_hard_is_compared_at_the_same_tables_and_only_on_boards_that_it_has_played(home):
    known_games(home)
    careers = career_of(Player("Ana"), History(home).games).by_boards()
    forests = [hard_par("summer", players, None, None)["forest"] for players in (3, 4, 2, 2, 2)]
    assert hard_means(careers.pop(Boards("summer")))["forest"] == pytest.approx(sum(forests) / 5)
    ((boards, on_the_fork),) = careers.items()
    assert hard_means(on_the_fork) == hard_par("summer", 2, "fork", None)
    (seat,) = on_the_fork.appearances
    altered = boards._replace(marina=boards.marina._replace(layout=1))
    on_the_fork.appearances[0] = seat._replace(game=seat.game._replace(boards=altered))
    assert hard_means(on_the_fork).keys() == hard_par("summer", 2, None, None).keys()


def test_the_weak_pen_is_the_one_furthest_behind_and_never_the_river():
    hard = {"forest": 5, "king": 7, "river": 9}
    assert weakest_pen({"forest": 1, "king": 4, "river": 0, "marina": 0}, hard) == "forest"
    assert weakest_pen({"forest": 5, "king": 9, "river": 0}, hard) is None


@in_a_loop
async def test_the_results_announce_a_personal_best_and_a_first_win(home):
    stored(home, played(sitting(["Bo", "Ana"], seed=9)))
    path = stored(home, played(sitting(["bot:hard", "Ana"], seed=8)), day=1)
    game = GameSave.open(home, path)[1]
    async with running(home, start=lambda lobby: ResultsScreen(lobby, game)) as driver:
        text = await calm(driver)
        assert "A personal best for Ana, up from 35!" in text
        assert "A first win for Ana against Hard bot!" in text
        driver.app.push_screen(
            ResultsScreen(
                driver.app.program.open_lobby(),
                replace(game, played=datetime(2027, 1, 1, tzinfo=UTC)),
            )
        )
        assert "personal best" not in await calm(driver)


@thorough
@in_a_loop
async def test_a_first_try_goes_on_where_it_was_left_and_is_never_had_twice(home):
    async def begin(name):
        async with running(home, start=daily_screen) as driver:
            await driver.until("Streak")
            await driver.press(f"{' '.join(name)} enter")
            begun = driver.flow.sitting
            await driver.press("1 r enter")
        return begun.kind, begun.match.game.public.turn, begun.players[0].gets_hints, begun.daily

    assert await begin("Ana") == (Kind.COUNTED, 0, False, DAY)
    assert await begin("ana") == (Kind.COUNTED, 1, False, DAY)
    for record in home.glob("unfinished/*"):
        record.unlink()
    assert await begin("Ana") == (Kind.PRACTICE, 0, False, DAY)
    assert await begin("Bo") == (Kind.COUNTED, 0, False, DAY)


@thorough
@in_a_loop
async def test_the_day_lists_tries_and_streaks_and_shares_nothing_of_the_deal(home):
    finished_deal(home, "Bo", DAY - timedelta(days=1))
    game, _before = (finished_deal(home, "Ana", DAY - timedelta(days=ago)) for ago in (0, 1))
    total, aim = game.match.result().totals[0], 40
    async with running(home, start=daily_screen) as driver:
        text = await calm(driver)
        assert f"Par is {aim}" in text and "first try for Bo" in text
        assert re.search(rf"Ana {total} [+−]{abs(total - aim)} \w+ 2 days Bo · 1 day", text)
        assert "this one is practice" in await driver.click("Ana")
        await driver.click("Share")
        shown = await calm(driver)
        copied = driver.app.clipboard
        assert [*driver.app.program.open_lobby().to_print] == [copied] and " ".join(
            copied.split()
        ) in shown
    assert f"Ana: {total} points" in copied and f"({aim})" in copied and "2 days" in copied
    deal = [*(species.full_name for species in Species), *game.match.game.deal.dice]
    assert [word for word in deal if word.lower() in copied.lower()] == []


def test_a_name_that_will_not_do_is_refused_before_the_app_opens(capsys):
    assert main(["daily", "--name", " "]) == 2
    assert "--name: a name cannot be empty" in capsys.readouterr().err


@thorough
@in_a_loop
async def test_a_player_is_joined_to_another_after_a_question_and_parted_again(home):
    stored(home, played(sitting(["Zoe", "Bo"], seed=9)))
    stored(home, played(sitting(["Bo", "Zoë"], seed=9)), day=1)
    async with running(home) as driver:
        await calm(driver, "h f")
        await driver.click("Zoe")
        assert "so they are two players" in await driver.press("r b o enter")
        assert "Are Zoe and Zoë the same person?" in await driver.press("down left enter")
        assert "Zoë 2 games" in await calm(driver, "down enter")
        assert "Zoe" not in await driver.press("escape") + await calm(driver, "escape")
        await driver.press("f")
        await driver.click("Zoë")
        assert "Zoe 1 game" in await calm(driver, "u down enter")


@in_a_loop
async def test_the_deal_moves_on_at_midnight_and_starts_no_try_at_yesterdays(home, monkeypatch):
    days = [DAY, DAY + timedelta(days=1)]
    for day in days:
        known_par(home, day)
    monkeypatch.setattr("draftosaurus_tui.screens.daily.today", lambda: days[0])
    async with running(home) as driver:
        assert "2026-03-10" in await calm(driver, "d")
        del days[0]
        assert "2026-03-11" in await calm(driver, "enter")
        assert (driver.page, History(home).games) == ("DailyScreen", [])


@in_a_loop
async def test_undo_and_a_replay_ask_before_they_spoil_a_first_try(home):
    known_par(home)
    finished_deal(home, "Ana")
    async with running(home, played(daily_sitting(DAY, "Bo", first_try=True), 2)) as driver:
        assert "give up your first try?" in await driver.press("u")
        await calm(driver, "enter l h")
        for keys in ("down enter", "enter v", "enter r p"):
            assert "Bo is still playing this deal" in await calm(driver, keys)
        await driver.press("down enter")
        assert driver.page == "ReplayScreen"


@in_a_loop
async def test_a_second_window_asks_and_the_first_goes_home_and_says_why(home):
    async with running(home, sitting(2)) as first:
        await first.press("space")
        async with running(home) as second:
            assert "open in another window" in await second.press("c")
            assert "Maya, it is your turn" in await second.press("down enter")
            await first.press("1")
        assert first.page == "HomeScreen"
        assert first.notices == ["Your game was opened in another window. Go on with it there."]


@pytest.mark.parametrize("clipboard", ["works", "keeps nothing", "is missing"])
@in_a_loop
async def test_sharing_says_copied_only_when_the_systems_clipboard_has_it(
    home, monkeypatch, clipboard
):
    held = [""]

    def copy(text):
        if clipboard == "is missing":
            raise pyperclip.PyperclipException
        held.append(text if clipboard == "works" else "")

    monkeypatch.delenv("SSH_CONNECTION")
    monkeypatch.setattr(pyperclip, "copy", copy)
    monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])
    game = finished_deal(home, "Ana", DAY)
    known_par(home)
    async with running(home, start=lambda lobby: ShareScreen(lobby, game)) as driver:
        shown, left_to_print = await calm(driver), driver.app.program.lobby.to_print
    assert ("Copied" in shown, "Ana" in held[-1], not left_to_print) == (clipboard == "works",) * 3
