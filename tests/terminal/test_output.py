"""What reaches the terminal, and what never does."""

import os
import re
import subprocess
import sys
from random import Random

import pytest

from tests.support.games import played, sitting, stored
from tests.support.terminal import APP, ROOT, Terminal
from tests.support.tiers import sampled, thorough
from tests.terminal.playing import is_turn, on, play_to_the_end, records, set_up

MARKUP = ["[/]", "[red]Al", "[link=x]Bo", "[@click=x]Cy", "$accent \\["]
# It would set the window's title.
ESCAPE = "\x1b]0;owned\x07"


def colour_codes(output):
    styles = re.findall(rb"\x1b\[([\d;]*)m", output)
    codes = {int(code or 0) for style in styles for code in style.split(b";")}
    # 39 and 49 ask for the terminal's own colours.
    return {code for code in codes if code >= 30} - {39, 49}


@thorough
def test_a_lone_person_plays_a_whole_game_without_a_privacy_screen(tmp_path):
    with Terminal(set_up(tmp_path), "play", "--players", "bot:easy,Ana,bot:normal") as terminal:
        terminal.wait_for(is_turn)
        terminal.press("escape", "escape", "u")
        play_to_the_end(terminal, tmp_path, Random(1))
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0
        assert "draftosaurus replay" in terminal.farewell()
    assert not any(map(on("Handover"), terminal.frames))
    assert records(tmp_path)[0].match.is_over


@thorough
def test_two_people_get_through_the_quarantine_moves_to_the_results(tmp_path):
    stored(set_up(tmp_path), played(sitting(["Ana", "Bo", "bot:easy"], "winter"), 11))
    with Terminal(tmp_path, "resume") as terminal:
        play_to_the_end(terminal, tmp_path, Random(1))
    # Only the last turn's picks are secret.
    assert len({frame.serial for frame in terminal.frames if frame.screen == "AllPicked"}) == 1
    match = records(tmp_path)[0].match
    assert match.is_over and any(match.game.revealed[12][:2])


@pytest.mark.parametrize("no_color", sampled(["", "1"]))
def test_colour_codes_are_sent_unless_no_color_has_a_value(tmp_path, no_color):
    table = sitting(["Ana", "Bo", "bot:easy"], "winter", "fork", "ridge")
    stored(tmp_path, played(table, 8))
    with Terminal(tmp_path, env={"NO_COLOR": no_color}) as terminal:
        for key, screen in (
            ("", "Home"),
            ("c", "Handover"),
            ("o", "Zoos"),
            ("escape", "Handover"),
            ("space", "Turn"),
            ("?", "Guide"),
        ):
            terminal.press(key)
            terminal.at_rest(on(screen), quiet=0.03)
        terminal.press("ctrl+q")
        terminal.wait_for_exit()
    assert (colour_codes(terminal.output) == set()) == bool(no_color)


@pytest.mark.parametrize("arguments", [[], ["play", "--players", "Ana,Bo"], ["resume"]])
def test_without_a_terminal_it_says_so(tmp_path, arguments):
    stored(tmp_path, sitting())
    done = subprocess.run(
        [sys.executable, *APP, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        cwd=ROOT,
        env={**os.environ, "DRAFTOSAURUS_HOME": str(tmp_path)},
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"needs a terminal" in done.stderr and b"Traceback" not in done.stderr
    assert len(records(tmp_path)) == 1


def test_a_latin_1_terminal_can_neither_garble_the_screen_nor_stop_the_game(tmp_path):
    latin = {"PYTHONUTF8": "0", "PYTHONIOENCODING": "latin-1"}
    with Terminal(tmp_path, "play", "--players", "Ana,Bo", env=latin) as terminal:
        frame = terminal.wait_for(on("Handover"))
        assert not frame.text.isascii() and "\\u" not in frame
        terminal.write("é", "latin-1")
        terminal.at_rest()
        terminal.press("space")
        terminal.wait_for(is_turn)


def test_names_that_look_like_markup_show_as_typed(tmp_path):
    with Terminal(tmp_path, "play", "--players", ",".join(MARKUP), size=(140, 42)) as terminal:
        for keys, screen in (("", "Handover"), (" ", "Turn"), ("o", "Zoos")):
            terminal.press(*keys)
            frame = terminal.at_rest(on(screen))
            assert [name for name in MARKUP if name not in frame] == []
    assert b"\x1b]8;" not in terminal.output


def test_an_escape_sequence_in_a_name_on_the_command_line_is_refused(tmp_path):
    with Terminal(tmp_path, "play", "--players", f"Ana,Bo{ESCAPE}") as terminal:
        assert terminal.wait_for_exit() == 2
    assert "cannot be shown" in terminal.farewell() and b"\x1b" not in terminal.output


def test_an_escape_sequence_in_a_file_or_a_paste_never_reaches_the_terminal(tmp_path):
    path = stored(tmp_path, sitting(["Ana", "Bo"]))
    edited = path.read_bytes().replace(b'"Bo"', rb'"Bo\u001b]0;owned\u0007"')
    path.unlink()
    path.with_name(f"{ESCAPE}.json").write_bytes(edited)
    with Terminal(tmp_path, size=(140, 42)) as terminal:
        terminal.wait_for(on("Home"))
        terminal.press("h")
        terminal.wait_for("owned")
        terminal.press("escape")
        terminal.wait_for(on("Home"))
        for key, screen in (("n", "Setup"), ("d", "Daily")):
            terminal.press(key)
            terminal.at_rest(on(screen))
            # Textual takes an ESC in a paste for a key, so this is the one-character form.
            terminal.paste("Al\x9d0;owned\x07")
            terminal.wait_for("Al0;owned")
            terminal.press("escape")
            terminal.wait_for(on("Home"))
    assert not re.search(rb"(\x1b\]|\xc2\x9d)0;|owned\x07", terminal.output)
