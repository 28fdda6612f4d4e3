"""Plain mode in a real terminal: its escapes, its line editing, and every way out of it."""

import re
import shlex
import signal
import sys
from dataclasses import replace

import pytest

from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.table.seating import with_player
from tests.plain.lines import Lines, program
from tests.plain.talking import ALONE, ERASING, games
from tests.support.games import played, sitting, stored
from tests.support.terminal import APP
from tests.support.tiers import sampled

MOVE, ANA, BO = "Your move?", "Ana, type 1", "Bo, type 2"
RESUME = "draftosaurus resume --plain"
SECRET = ("play", "--players", "Ana,Bo,Cy")


def open_the_hand(terminal):
    terminal.until(ANA)
    terminal.write("1\r")
    assert "Your hand:" in terminal.until(MOVE)


def test_editing_a_line_writes_no_escape_whatever_readline_is_set_to(home, tmp_path):
    (inputrc := tmp_path / "inputrc").write_text("set enable-bracketed-paste on\n", "ascii")
    with Lines(home, *ALONE.split(), env={"INPUTRC": str(inputrc)}) as terminal:
        terminal.until(MOVE)
        terminal.write("score\r")
        terminal.until(MOVE)
        # Left, backspace, delete and ctrl+l make "1 r" of it. Then up twice, and down.
        terminal.write("2x r\x1b[D\x1b[D\x7f\x01\x1b[3~1\x0c\r")
        assert "Turn 2 of 12" in terminal.until(f".\r\n{MOVE}")
        terminal.write("\x1b[A\x1b[A\x1b[B\r")
        assert "Turn 3 of 12" in terminal.until(f".\r\n{MOVE}")
        terminal.write("9 \xff\xfe\r", "latin-1")
        # Readline hands such bytes on, and libedit drops them. Either way it asks again.
        terminal.until(f".\r\n{MOVE}")
        terminal.write("\x04")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.output
        assert terminal.modes() == terminal.modes_at_start
    assert games(home)[0].match.game.public.turn == 2


def test_a_key_that_is_held_down_never_opens_the_next_hand(home):
    with Lines(home, *SECRET, "--plain", program=APP) as terminal:
        open_the_hand(terminal)
        terminal.write("1 r\r")
        terminal.until("in the River")
        for _ in range(30):
            terminal.write("\r")
            terminal.overhear(0.03)
        terminal.until(BO)
        terminal.write("score\r")
        terminal.until("Cy: 0 points")
        assert "Your hand" not in terminal.seen()
        assert "\x1b" not in ERASING.sub("", terminal.output.decode())


ENDINGS = {"\x03": 0, "\x04": 0, "quit\r": 0, "SIGTERM": 0, "SIGHUP": 129, "SIGQUIT": 0}


@pytest.mark.parametrize("ending", sampled(ENDINGS, ["\x03", "SIGHUP"]))
def test_the_terminal_is_wiped_on_every_way_out(home, ending):
    with Lines(home, *SECRET) as terminal:
        open_the_hand(terminal)
        if ending.startswith("SIG"):
            terminal.process.send_signal(signal.Signals[ending])
        else:
            terminal.write(ending)
        assert terminal.wait_for_exit() == ENDINGS[ending]
        assert terminal.seen() == f"Your game is saved. To go on with it, run: {RESUME}"
        assert terminal.modes() == terminal.modes_at_start


@pytest.mark.parametrize("controlling", sampled([True, False]))
def test_closing_the_terminal_ends_it_with_the_game_saved(home, controlling):
    with Lines(home, *SECRET, controlling=controlling) as terminal:
        open_the_hand(terminal)
        terminal.write("1 r\r")
        terminal.until(BO)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 129
    assert games(home)[0].match.game.picks[0].to == "river"
    assert not (home / "crash.log").exists()


def test_a_crash_wipes_the_hand_and_names_none_of_it(home):
    with Lines(home, *SECRET, program=program("error_on_notes"), size=(200, 24)) as terminal:
        open_the_hand(terminal)
        terminal.write("notes\r")
        assert terminal.wait_for_exit() == 1
        seen = terminal.seen()
    assert seen.startswith("Sorry") and not re.search(
        "rex|saur|tops", seen.replace("raftosaur", "")
    )
    assert "RuntimeError" in (home / "crash.log").read_text(encoding="utf-8")


def test_ctrl_z_wipes_the_hand_and_fg_comes_back_to_the_hand_over(home):
    with Lines(home, program=("-m", "tests.terminal.shell")) as terminal:
        terminal.until("ready>")
        terminal.write(shlex.join([sys.executable, *program(), *SECRET]) + "\n")
        open_the_hand(terminal)
        terminal.write("2 ")
        terminal.until("2 ")
        terminal.write("\x1a")
        terminal.until("ready>")
        assert "Your" not in terminal.seen() and terminal.modes() == terminal.modes_at_start
        terminal.write("fg\n")
        assert "Your hand" not in terminal.until(ANA)
        terminal.write("1\r")
        terminal.until(MOVE)
        terminal.write("1 r\r")
        terminal.until(BO)


def test_a_window_whose_game_is_taken_over_wipes_the_hand_and_says_why(home):
    with Lines(home, *SECRET) as first:
        open_the_hand(first)
        with Lines(home, "resume") as second:
            second.until("Which one")
            second.write("yes\r")
            open_the_hand(second)
            first.until("Which one")
            assert "another window" in first.seen() and "Your hand" not in first.seen()
            second.write("1 r\r")
            second.until(BO)
    assert len(games(home)) == 1


def test_with_open_hands_too_the_up_arrow_brings_back_nobody_elses_move(home):
    with Lines(home, *SECRET, "--open-hands") as terminal:
        terminal.until(MOVE)
        terminal.write("1 r\r")
        terminal.until(MOVE)
        terminal.write("\x1b[A\r")
        assert "Bo. Turn 1" in terminal.until("Turn 1") and b"\x1b" not in terminal.output


def test_secret_hands_are_refused_on_a_terminal_that_cannot_be_wiped(home):
    stored(home, sitting(["Ana", "Bo"]))
    with Lines(home, "resume", program=APP, env={"TERM": "dumb"}) as terminal:
        assert terminal.wait_for_exit() == 2
        assert b"--open-hands" in terminal.output and b"\x1b" not in terminal.output


def test_keys_that_are_no_letters_type_nothing(home):
    page_down, f1, f5, console_f5, escape = "\x1b[6~", "\x1bOP", "\x1b[15~", "\x1b[[E", "\x1b"
    strays = [page_down, f1, f5, escape, escape * 2, "\x1b[1;5C", console_f5]
    with Lines(home, *ALONE.split()) as terminal:
        terminal.until(MOVE)
        for turn, stray in enumerate(strays, 2):
            terminal.write(f"{stray}1 {stray}river{stray}\r")
            assert f"Turn {turn} of 12" in terminal.until(f".\r\n{MOVE}"), stray
        assert b"pyproject" not in terminal.output


def test_a_reply_that_is_longer_than_a_secret_screen_comes_a_page_at_a_time(home):
    with Lines(home, *SECRET, size=(80, 10)) as terminal:
        open_the_hand(terminal)
        terminal.write("help\r")
        heard = terminal.until("Press Enter")
        while not heard.endswith(f"{MOVE} "):
            terminal.write("\r")
            terminal.until("\x1b[2K")
            terminal.overhear(0.2)
            heard = terminal.output.decode()
        assert "hand: your" in heard and "quit: stop" in heard
        assert len(terminal.seen().splitlines()) < 10


def test_a_mixed_table_plays_to_the_end_and_the_plain_seat_hears_it_all(home):
    game = played(sitting(["Ana", "Bo", "bot:easy"]), 11)
    stored(home, replace(game, players=with_player(game.players, 0, plain=True)))
    settings_file(home).remember(Settings(animations=False))
    with Lines(home, "resume", program=program(plain=False)) as terminal:
        terminal.until(ANA)
        terminal.write("1\r")
        turn = terminal.until(MOVE)
        assert turn.index("Easy bot: ") < turn.index("Ana. Turn 12 of 12")
        terminal.write("river\r")
        assert "Take off the headphones" in terminal.until("the screens")
        for keys, shows in (
            ("\r", "show my hand"),
            (" ", "Turn 12/12"),
            ("r\r", "show the picks"),
            (" ", "Press Enter"),
        ):
            terminal.write(keys)
            terminal.until(shows)
            terminal.overhear(0.3)
        terminal.write("\r")
        heard = terminal.until("bring back the screens").rpartition("\x1b[?1049l")[2]
        assert re.search(r"(?s)Bo: \S+ in the River.*Ana: \d+ points.* wins? with", heard)
        terminal.write("\r")
        terminal.until("Results")
        terminal.write("\x03")
        assert terminal.wait_for_exit() == 0 and terminal.modes() == terminal.modes_at_start
    assert games(home)[0].match.is_over
