"""Plain mode in a process of its own, fed through a pipe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.plain.talking import ALONE, games
from tests.support.tiers import sampled

WITHOUT_TEXTUAL = """
import sys
from draftosaurus_tui.cli import main
status = main()
sys.exit(status or "textual" in sys.modules and "Textual was imported")
"""


def piped(command, typed, **env):
    return subprocess.run(
        [sys.executable, "-c", WITHOUT_TEXTUAL, *command.split()],
        input=typed,
        capture_output=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TERM": "xterm"} | env,
    )


def test_twelve_lines_finish_and_save_a_game_without_textual(home):
    run = piped(f"{ALONE} --plain", b"1 r\n" * 12)
    assert (run.returncode, run.stderr) == (0, b"")
    (game,) = games(home)
    assert game.match.result().totals[0] == 12
    assert b"\x1b" not in run.stdout and b"draftosaurus replay" in run.stdout


@pytest.mark.parametrize("encoding", sampled(["ascii", "cp1252", "utf-8"]))
def test_bad_bytes_and_huge_lines_change_nothing_in_any_encoding(home, encoding):
    typed = (
        b"1 \xff\xfer\n1\x00r\n\x1b[2J\n1 r" + b" " * 3_000_000 + b"\n" + b"9" * 99 + b" r\n1 r\r\n"
    )
    command = "play --players Zoë恐竜,bot:easy,bot:easy --language fr"
    run = piped(command, typed, PYTHONIOENCODING=encoding, TERM="dumb")
    assert (run.returncode, run.stderr) == (0, b"")
    assert "\x1b" not in (said := run.stdout.decode(encoding)) and "\\u" not in said
    assert games(home)[0].match.game.public.turn == 1


@pytest.mark.parametrize("saved_as", ["utf-8-sig", "utf-8", "cp1252"])
def test_a_script_is_read_however_it_was_saved_where_the_system_expects_another(home, saved_as):
    script = "1 rivière\r\n1 rivière\r\n".encode(saved_as)
    run = piped(f"{ALONE} --plain --language fr", script, PYTHONIOENCODING="cp1252")
    assert run.returncode == 0 and games(home)[0].match.game.public.turn == 2
