"""However the app ends, the game is kept, the terminal is sound and no process stays behind."""

import signal
from random import Random

import pytest

from tests.support.games import played, sitting, stored
from tests.support.processes import children, wait_until_gone
from tests.support.terminal import Terminal
from tests.support.tiers import sampled, thorough
from tests.terminal import planted
from tests.terminal.playing import (
    go_on,
    hand_over,
    is_turn,
    leave_by,
    on,
    pieces_in,
    records,
    set_up,
)

BOTS = "Ana,bot:hard,bot:hard,bot:hard,bot:hard"


def is_restored(terminal):
    """Typing echoes again, and each mode that was switched has been switched back."""
    output = terminal.output
    # The other screen, the mouse in three forms, and pasting; then the cursor and wrapping.
    switched = [(b"%dh" % mode, b"%dl" % mode) for mode in (1049, 1000, 1003, 1006, 2004)]
    switched += [(b"25l", b"25h"), (b"7l", b"7h")]
    return terminal.modes() == terminal.modes_at_start and all(
        output.rfind(b"\x1b[?" + back) > output.rfind(b"\x1b[?" + on) >= 0 for on, back in switched
    )


@pytest.mark.parametrize("key", sampled(["ctrl+c", "ctrl+q"]))
def test_quitting_says_how_to_resume_and_the_turn_comes_back_as_it_was(tmp_path, key):
    rng = Random(1)
    boards = "--zoo", "winter", "--marina", "fork", "--aerial-show", "ridge"
    with Terminal(tmp_path, "play", "--players", "Ana,Bo,bot:normal", *boards) as terminal:
        # Through a whole turn and its reveal, to the second pick of the next.
        for _ in range(8):
            go_on(terminal, tmp_path, rng)
        terminal.wait_for(hand_over(0))
        terminal.press("space")
        turn = terminal.at_rest(is_turn)
        terminal.press("1", key)
        assert terminal.wait_for_exit() == 0
        assert is_restored(terminal)
        assert "draftosaurus resume" in terminal.farewell()
    with Terminal(tmp_path, "resume") as terminal:
        terminal.at_rest(hand_over(0))
        assert not any(pieces_in(frame.text) for frame in terminal.frames)
        terminal.press("space")
        assert terminal.at_rest(is_turn).cells == turn.cells


@pytest.mark.parametrize(
    "ending", sampled(["closed", "ctrl+q", "closed under nohup", "SIGHUP", "SIGTERM", "SIGKILL"])
)
def test_no_process_is_left_when_the_app_ends_while_bots_think(tmp_path, ending):
    # Only the closed window gets the kernel's hang-up.
    with Terminal(tmp_path, "play", "--players", BOTS, controlling=ending == "closed") as terminal:
        terminal.wait_for(is_turn)
        leave_by(terminal, "1", "r", "enter", to=lambda _: True)
        terminal.wait_for(lambda _: children(terminal.process.pid))
        workers = children(terminal.process.pid)
        if ending.startswith("closed"):
            terminal.hang_up()
        elif ending.startswith("SIG"):
            terminal.process.send_signal(signal.Signals[ending])
        else:
            terminal.press(ending)
        status = terminal.wait_for_exit()
        wait_until_gone(workers)
        if ending in ("ctrl+q", "SIGTERM"):
            assert status == 0 and is_restored(terminal)
    (game,) = (record.match.game for record in records(tmp_path))
    assert (*game.revealed, game.picks)[0][0]


@pytest.mark.parametrize(
    "fault", sampled([planted.error_on_a_key, planted.error_in_painting, planted.error_in_a_bot])
)
def test_an_unexpected_error_gives_the_terminal_back_and_shows_no_hand(tmp_path, fault):
    in_a_bot = fault is planted.error_in_a_bot
    stored(tmp_path, played(sitting(["Ana", "Bo", "bot:hard" if in_a_bot else "Cy"]), 1))
    with Terminal(tmp_path, "resume", program=planted.program(fault)) as terminal:
        if not in_a_bot:
            terminal.wait_for(on("Handover"))
            terminal.press("space")
            terminal.wait_for(is_turn)
            terminal.press("1")
        assert terminal.wait_for_exit() == 1
        assert is_restored(terminal)
        said = terminal.farewell()
        assert b"Traceback" not in terminal.output and b"planted, with" not in terminal.output
    log = tmp_path / "crash.log"
    assert str(log) in said and "draftosaurus resume" in said and not pieces_in(said)
    assert "planted, with" in log.read_text(encoding="utf-8")
    assert records(tmp_path)[0].match.game.public.turn == 1


@thorough
def test_a_game_taken_over_by_another_terminal_keeps_the_choices_of_both(tmp_path):
    game = sitting(["Ana", "Bo", "Cy"])
    stored(set_up(tmp_path), game)
    with Terminal(tmp_path, "resume") as one:
        one.wait_for(hand_over(0))
        one.press("space", "1", "r", "enter")
        one.wait_for(hand_over(1))
        with Terminal(tmp_path, "resume") as other:
            other.wait_for("open in another window")
            other.press("down", "enter")
            other.wait_for(hand_over(1))
            other.press("space", "6", "r", "enter")
            other.wait_for(hand_over(2))
            one.press("space")
            one.wait_for(on("Home"))
    ana, bo, _ = game.match.game.hands
    (record,) = records(tmp_path)
    assert [pick.dinosaur for pick in record.match.game.picks if pick] == [ana[0], bo[5]]


@pytest.mark.parametrize("key", sampled("np"))
def test_quitting_while_a_screen_is_still_opening_is_no_error(tmp_path, key):
    with Terminal(tmp_path) as terminal:
        terminal.at_rest(on("Home"))
        terminal.press(key, "ctrl+c")
        assert (terminal.wait_for_exit(), terminal.farewell()) == (0, "")
