"""The review on screen, and trying a turn again."""

import json

import pytest

from draftosaurus_tui.cli import main
from draftosaurus_tui.program.replay import played_on
from draftosaurus_tui.screens.review.retry import RetryScreen
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.table.flow import Flow
from draftosaurus_tui.words.looking_back.story import costliest
from draftosaurus_tui.words.looking_back.verdicts import why_better
from draftosaurus_tui.words.names import area_keys
from rules.formats.record import read_record, write_record
from rules.review.verdicts import Decision, every_move
from rules.sitting import Kind, Player
from tests.support.driver import in_a_loop, running
from tests.support.games import played, sitting, stored
from tests.support.reviews import Queue, hastily, worked_out
from tests.support.screens import screen_text
from tests.support.tiers import thorough

GAME = played(sitting(2), bot="random")


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    # So that the command stays in this process, where the search is short.
    monkeypatch.setattr("draftosaurus_tui.background.usable_cores", lambda: 1)
    with hastily():
        yield


def reviewing(game, thinker):
    def start(lobby):
        lobby.background = thinker
        return ReviewScreen(lobby, game)

    return start


def keys_for(view, move):
    """For a two-player Summer move."""
    piece = view.hand.index(move.dinosaur)
    discard = next(n for n, each in enumerate(view.hand) if each is move.discard and n != piece)
    return f"{piece + 1} {area_keys(view.zoo.side)[move.to]} {discard + 1} enter"


@in_a_loop
async def test_the_review_fills_in_answers_keys_meanwhile_and_goes_on_when_left(home):
    thinker, game = Queue(), played(sitting(2, seed=3))
    async with running(home, start=reviewing(game, thinker)) as driver:
        assert "Thinking over every move" in (text := await driver.press())
        assert " lost to " in text
        assert " beat " in await driver.press("down right enter t")
        thinker.work(9)
        assert "25%" in await driver.press()
        await driver.press("escape")
        thinker.work()
        assert driver.app.program.open_lobby().review(game).progress == 1


@thorough
@in_a_loop
async def test_keys_and_clicks_jump_between_the_costliest_turns(home):
    review = worked_out(GAME)
    async with running(home, start=reviewing(GAME, Queue()), size=(100, 30)) as driver:
        screen = driver.app.screen
        report = review.reports[screen.seat]
        costly = sorted(costliest(report), key=lambda turn: turn.when)
        assert screen.seat not in GAME.match.result().winners
        assert f"{report.accuracy:.0f}% {report.lost}" in await driver.press()
        assert screen.turn.cost == max(turn.cost for turn in report.turns)
        start = costly.index(screen.turn)
        for keys, step in (("right", 1), ("left left", -1)):
            turn = costly[(start + step) % len(costly)]
            assert f"Turn {turn.when[1] + 1}/12:" in await driver.press(keys)
        ticks = next(line for line in screen_text(driver.app).splitlines() if "End" in line)
        assert "Turn 1/12:" in await driver.click(ticks[:14])
        await driver.click("►1◄")
        assert driver.page in ("MomentScreen", "RetryScreen")
        await driver.press("escape")
        other = 1 - screen.seat
        assert f"►{other + 1} " in await driver.click(f"{other + 1} {screen.names[other]}")
        assert screen.seat == other


@in_a_loop
async def test_a_costly_turn_shows_both_moves_on_the_board_and_why(home):
    worked_out(GAME)
    async with running(home, start=reviewing(GAME, Queue())) as driver:
        turn = driver.app.screen.turn
        zoos = [turn.decision.view.zoo_after(each.move) for each in (turn.played, turn.best)]

        def boards():
            return [park.shown.zoo for park in driver.app.screen.query("Park") if park.region]

        assert why_better(turn, ("Maya", "Tom"))[0] in await driver.press("enter v")
        assert boards() == zoos[1:]
        await driver.press("down")
        assert boards() == zoos[:1]
        await driver.resize(120, 30)
        assert boards() == zoos
        await driver.press("escape")
        await driver.resize(140, 42)
        assert boards() == zoos


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
@in_a_loop
async def test_a_marked_turn_hides_its_answer_everywhere_until_it_is_asked_for(home, size):
    thinker = Queue()
    worked_out(GAME)
    async with running(home, start=reviewing(GAME, thinker), size=size) as driver:
        turn = driver.app.screen.turn
        view, reason = turn.decision.view, why_better(turn, ("Maya", "Tom"))[0]

        async def gives_it_away(keys):
            text = await driver.press(keys)
            zoos = [park.shown.zoo for park in driver.app.screen.query("Park") if park.region]
            return reason in text or "Better" in text or view.zoo_after(turn.best.move) in zoos

        assert view.zoo_after(turn.best.move) != view.zoo_after(turn.played.move)
        assert not await gives_it_away("")
        assert not await gives_it_away("enter")
        assert "Can you find a better move?" in await driver.press()
        assert "Not seen yet" in await driver.press("k")
        await driver.press(keys_for(view, turn.played.move))
        thinker.work()
        assert "That is the move that was played." in await driver.press()
        for keys in ("", "down", "right", "left", "escape", "enter"):
            assert not await gives_it_away(keys)
        assert await gives_it_away("v")
        assert await gives_it_away("escape enter")


@in_a_loop
async def test_a_quarantine_move_is_tried_again_from_the_move_played(home):
    game = played(sitting(2, "winter", seed=2), bot="random")
    last = (each.turns[-1] for each in worked_out(game).reports)
    turn = next(each for each in last if each.decision.view.rehousing and each.behind)
    async with running(home, start=lambda lobby: RetryScreen(lobby, game, turn, print)) as driver:
        assert driver.app.screen.draft.move == turn.played.move


@in_a_loop
async def test_one_key_lists_every_move_and_another_shows_one_on_the_board(home):
    thinker = Queue()
    worked_out(GAME)
    async with running(home, start=reviewing(GAME, thinker), size=(100, 60)) as driver:
        turn = driver.app.screen.turn
        await driver.press("enter m")
        thinker.work()
        await driver.press()
        moves, table = every_move(turn), driver.app.screen.query_one("Figures")
        rows = [[cell.plain for cell in table.get_row_at(row)] for row in range(table.row_count)]
        assert len(rows) == len(turn.decision.view.moves())
        for label, each in (("Played", turn.played), ("Better", turn.best)):
            figures = [f"{each.win_chance:.0%}", f"{each.total:.1f}"]
            assert [row[2:4] for row in rows if row[0] == label] == [figures]
        await driver.press("down enter")
        shown = driver.app.screen.query("Park").first().shown.zoo
        assert (driver.page, shown) == ("MomentScreen", turn.decision.view.zoo_after(moves[1].move))


@in_a_loop
async def test_a_turn_is_tried_again_and_played_on_as_practice_beside_the_real_game(home):
    thinker, original = Queue(), stored(home, GAME)
    before = original.read_bytes()
    worked_out(GAME)
    async with running(home, start=reviewing(GAME, thinker)) as driver:
        turn = driver.app.screen.turn
        view = turn.decision.view
        await driver.press("t escape")
        assert driver.page == "ReviewScreen"
        assert "Thinking" in await driver.press(f"t {keys_for(view, turn.played.move)}")
        thinker.work()
        assert "A blunder" in await driver.press()
        await driver.press(f"t {keys_for(view, turn.best.move)}")
        thinker.work()
        assert "as good as any move" in await driver.press()
        await driver.press("p")
        thinker.work()
        assert "Practice" in await driver.press()
        _save, practice = GameSave.open(home, driver.app.program.open_lobby().director.save.path)
    moves = practice.match.game.public.moves
    assert (moves[:-1], moves[-1][view.seat]) == (view.public.moves, turn.best.move)
    assert (practice.kind, practice.players[1 - view.seat].stand_in) == (Kind.PRACTICE, True)
    assert original.read_bytes() == before


@pytest.mark.parametrize(("number", "turn"), [(0, 0), (0, 11), (1, 3), (1, 12)])
def test_any_seat_can_play_on_from_any_turn_of_a_match_to_the_end(number, turn):
    start = sitting(["bot:easy", "Ana", "Bo"], "both", seed=2)
    game, then = played(start, bot="random"), played(start, 12 * number + turn, "random").match
    for seat in then.waiting:
        decision = Decision(number, then.view(seat), 1)
        practice = played_on(game, decision, decision.view.moves()[0])
        assert read_record(write_record(practice)).match == practice.match
        assert [each for each in practice.players if not each.bot] == [
            Player(game.players[seat][0])
        ]
        assert Flow(practice, lambda _: None).alone
        assert played(practice).match.is_over
    assert then.waiting


def test_the_command_prints_what_the_screen_shows(home, capsys):
    reports = worked_out(GAME).reports
    stored(home, GAME)
    assert main(["review", "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert [[each[key] for key in ("name", "accuracy", "lost", "luck")] for each in players] == [
        [name, *report[1:4]] for name, report in zip(("Maya", "Tom"), reports, strict=True)
    ]
    move, turn = GAME.match.game.public.moves[3][1], reports[1].turns[3]
    assert players[1]["turns"][3] == {
        "game": 0,
        "turn": 3,
        "played": {"dinosaur": move.dinosaur, "to": move.to, "discard": move.discard},
        "best": {key: getattr(turn.best.move, key) for key in ("dinosaur", "to", "discard")},
        "behind": turn.behind,
        "chance_lost": turn.chance_lost,
        "verdict": turn.verdict,
        "win_chance": turn.played.win_chance,
    }
