"""What the interactive commands say before they open a screen."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from draftosaurus_tui import __version__
from draftosaurus_tui.cli import main
from tests.support.games import played, sitting, stored

ROOT = Path(__file__).parents[2]
FORK = (ROOT / "rules/boards/marina-fork.toml").read_text(encoding="utf-8")
SIMULATE = ["simulate", "--players", "random,random", "--games", "2", "--jobs", "1"]
PYTHON_M = [sys.executable, "-m", "draftosaurus_tui"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "needs a terminal"),
        (["play", "--players", "Ana,Bo"], "needs a terminal"),
        (["play"], "--players"),
        (["play", "--players", "Ana"], "2 to 5 players"),
        (["play", "--players", "Ana,ana"], "two players are called"),
        (["play", "--players", "Ana,,Bo"], "cannot be empty"),
        (["play", "--players", "Ana,B\x1b[2Jo"], "cannot be shown"),
        (["play", "--players", "Ana,bot:hrad"], 'did you mean "hard"'),
        (["play", "--players", "Ana,Bo", "--coach", "Cy"], 'no person in --players is called "Cy"'),
        (["play", "--players", "Ana,Bo", "--no-hints", "Ana,"], "--no-hints: a name cannot be"),
        (["play", "--players", "Ana,Bo", "--coach", "Bo", "--no-hints", "bo"], "is in both"),
        (["play", "--players", "A,B", "--zoo", "spring"], "spring"),
        (["play", "--players", "A,B", "--marina", "frok"], "straight, fork or a file"),
        (["play", "--players", "A,B", "--aerial-show", "\x1b]0;x.toml"], "Cannot read \\x1b"),
        (["simulate", "--players", "easy,easy", "--games", "0"], "--games"),
        (["daily", "--date", "25/12/2026"], "2026-03-14"),
        (["resume", "--language", "xx"], "xx"),
        (["resume"], "no unfinished game"),
        (["replay"], "no finished game"),
        (["dance\x07"], "dance"),
    ],
)
def test_a_mistake_gets_one_sentence_and_status_2(capsys, home, arguments, cause):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert not out
    assert cause in error
    assert error.removesuffix("\n").isprintable()
    assert not home.exists()


def test_an_unfinished_record_is_not_replayed(capsys, home):
    assert main(["replay", str(stored(home, played(sitting(), 3)))]) == 2
    assert "would show everyone's hand" in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "words"), [("--version", __version__), ("--help", "Ankama")])
def test_version_and_help(capsys, flag, words):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert words in capsys.readouterr().out


def test_a_board_that_is_not_unicode_is_played_with_a_warning(capsys, tmp_path):
    (board := tmp_path / "mine.toml").write_bytes(FORK.replace("Fork", "Река").encode("cp1251"))
    assert main([*SIMULATE, "--marina", str(board)]) == 0
    assert "read as Windows-1252" in capsys.readouterr().err


def test_a_trace_never_overwrites_a_board_that_the_command_reads(capsys, tmp_path, monkeypatch):
    (board := tmp_path / "mine.toml").write_text(FORK, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert main([*SIMULATE, "--marina", "mine.toml", "--trace", str(board)]) == 2
    assert "would overwrite" in capsys.readouterr().err
    assert board.read_text(encoding="utf-8") == FORK


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "said"),
    [
        (SIMULATE, ">/dev/full", 1, "Cannot write the output: no space left on device."),
        (["--help"], ">/dev/full", 1, "Cannot write the output: no space left on device."),
        (SIMULATE, ">&-", 2, "Standard output is closed, so there is nowhere to write."),
        (SIMULATE, "2>&-", 0, ""),
    ],
)
def test_a_full_or_closed_output_gives_no_traceback(arguments, redirection, status, said):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *PYTHON_M, *arguments]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(shell, capture_output=True, text=True, env=buffered)
    assert (done.returncode, done.stderr.removeprefix("draftosaurus: ").strip()) == (status, said)


def test_a_reader_that_has_left_is_no_fault_to_report():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PYTHON_M, *SIMULATE], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_nothing_is_imported_from_the_current_folder(tmp_path):
    for module in ("signal", "argparse", "random", "multiprocessing", "rules"):
        (tmp_path / f"{module}.py").write_text("open('ran', 'w')", encoding="utf-8")
    done = subprocess.run(
        [*PYTHON_M, *SIMULATE, "--jobs", "2"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert not (tmp_path / "ran").exists()


def test_an_error_has_no_colour_codes_where_argparse_uses_them(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert main(["play"]) == 2
    assert capsys.readouterr().err.endswith(": --players. See draftosaurus play --help.\n")
