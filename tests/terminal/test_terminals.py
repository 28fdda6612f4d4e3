"""Keyboards and terminals that are not the developer's."""

import signal

import pytest

from tests.support.games import sitting, stored
from tests.support.terminal import PROBED, Terminal
from tests.support.tiers import sampled, thorough
from tests.terminal import planted
from tests.terminal.playing import hand_over, is_turn, on, pieces_in, records, set_up


def with_a_hand_showing(home, **how):
    stored(set_up(home), sitting(["Ana", "Bo", "Cy"]))
    return Terminal(home, "resume", **how)


def open_the_hand(terminal):
    terminal.wait_for(hand_over(0))
    terminal.press("space")
    terminal.at_rest(lambda frame: is_turn(frame) and pieces_in(frame.text), quiet=0.03)


def left_behind(home, ending, program=PROBED):
    """What a terminal with no alternate screen shows once the app has ended."""
    with with_a_hand_showing(home, program=program) as terminal:
        open_the_hand(terminal)
        if ending.startswith("SIG"):
            terminal.process.send_signal(signal.Signals[ending])
        else:
            terminal.press(ending)
        terminal.wait_for_exit()
        return terminal.without_alternate_screen()


@pytest.mark.parametrize("ending", sampled(["ctrl+c", "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"]))
def test_the_screen_is_wiped_on_every_way_out(tmp_path, ending):
    lines = left_behind(tmp_path, ending)
    assert len(lines) == 1 and lines[0].endswith("draftosaurus resume")


def test_the_screen_is_wiped_after_a_crash(tmp_path):
    text = "\n".join(left_behind(tmp_path, "1", planted.program(planted.error_on_a_key)))
    assert "crash.log" in text.replace("\n", "") and text.isascii() and not pieces_in(text)


@thorough
def test_the_check_finds_a_hand_that_is_left_behind(tmp_path):
    assert pieces_in("\n".join(left_behind(tmp_path, "ctrl+c", planted.program(planted.no_wipe))))


def test_ctrl_l_draws_the_whole_screen_again(tmp_path):
    with with_a_hand_showing(tmp_path) as terminal:
        open_the_hand(terminal)
        before, drawn = terminal.frame, terminal.output.count(b"\x1b_")
        terminal.scribble()
        terminal.press("ctrl+l")
        terminal.listen(0.05)
        assert terminal.at_rest().cells == before.cells
        assert terminal.output.count(b"\x1b_") > drawn


@pytest.mark.parametrize("closed", sampled([False, True]), ids=["SIGHUP", "closed"])
def test_a_failed_save_is_tried_once_more_on_a_hang_up(tmp_path, closed):
    folder, aside = tmp_path / "unfinished", tmp_path / "aside"
    with with_a_hand_showing(tmp_path) as terminal:
        open_the_hand(terminal)
        folder.rename(aside)
        folder.touch()
        terminal.press("1", "r", "enter")
        terminal.wait_for(hand_over(1))
        folder.unlink()
        aside.rename(folder)
        assert not any(records(tmp_path)[0].match.game.picks)
        terminal.hang_up() if closed else terminal.process.send_signal(signal.SIGHUP)
        assert terminal.wait_for_exit() == 129
    (record,) = records(tmp_path)
    assert record.match.game.picks[0].to == "river"


def test_other_keyboards_play_the_turn(tmp_path):
    # A French top row and tmux's keypad; a Russian layout; full-width letters and Caps Lock.
    turns = [" ér\n", " 3к\r", "\u3000１R\r"]
    with with_a_hand_showing(tmp_path) as terminal:
        for seat, typed in enumerate(turns):
            terminal.wait_for(hand_over(seat))
            terminal.write(typed)
        terminal.wait_for(on("AllPicked"))
    game = records(tmp_path)[0].match.game
    wanted = [(hand[index], "river") for hand, index in zip(game.hands, (1, 2, 0), strict=True)]
    assert [pick[:2] for pick in game.picks] == wanted
