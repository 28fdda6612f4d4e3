"""The expansion boards in the data folder."""

import re
import shutil
from pathlib import Path

from draftosaurus_tui.storage.shelf import read_shelf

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
