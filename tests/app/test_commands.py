"""What the interactive commands say before they open a screen."""

import pytest

from draftosaurus_tui import __version__
from draftosaurus_tui.cli import main
from tests.support.games import played, sitting, stored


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
        (["play", "--players", "A,B", "--zoo", "spring"], "spring"),
        (["play", "--players", "A,B", "--marina", "frok"], "straight, fork or a file"),
        (["play", "--players", "A,B", "--aerial-show", "\x1b]0;x.toml"], "no such file"),
        (["simulate", "--players", "easy,easy", "--games", "0"], "--games"),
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
