"""The expansion boards in the data folder."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from draftosaurus_tui.program.setting_up import set_table
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from tests.support.games import sitting

BOARDS = Path(__file__).parents[2] / "rules" / "boards"


def test_boards_in_the_data_folder_are_offered_and_a_bad_one_is_only_named(home):
    (home / "boards").mkdir(parents=True)
    shutil.copy(BOARDS / "marina-fork.toml", home / "river.TOML")
    shutil.copy(BOARDS / "mountain-ridge.toml", home / "boards" / "peak.toml")
    (home / "bad.toml").write_bytes(
        (BOARDS / "marina-fork.toml").read_bytes().replace(b"trex", b"trx")
    )
    shelf = read_shelf(home)
    assert list(shelf.marinas) == ["straight", "fork", "river.TOML"]
    assert list(shelf.mountains) == ["ridge", "crater", "boards/peak.toml"]
    [problem] = shelf.problems
    assert "bad.toml" in problem
    assert 'did you mean "T-Rex"' in problem


def test_a_board_that_is_not_unicode_is_offered_with_a_warning(home):
    home.mkdir()
    board = (BOARDS / "marina-fork.toml").read_text(encoding="utf-8").replace('"Fork"', '"Été"')
    (home / "mine.toml").write_bytes(board.encode("cp1252"))
    shelf = read_shelf(home)
    assert shelf.marinas["mine.toml"].name == "Été"
    [warning] = shelf.problems
    assert re.search("mine.toml.*Windows-1252.*UTF-8", warning)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_board_whose_file_name_is_not_utf_8_can_be_chosen(home):
    (home / "boards").mkdir(parents=True)
    board = Path(__file__).parents[1] / "stored/release-1/boards/delta.toml"
    (home / "boards" / os.fsdecode(b"rivi\xe8re.toml")).write_bytes(board.read_bytes())
    name = [*read_shelf(home).marinas][-1]
    game = set_table(home, sitting().players, "summer", name, None, open_hands=False)
    assert game.match.game.public.setup.marina and last_table_file(home).value.marina == name
