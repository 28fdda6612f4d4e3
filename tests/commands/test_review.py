"""`draftosaurus review`."""

from pathlib import Path

import pytest
from rich.cells import cell_len

from draftosaurus_tui.cli import main
from draftosaurus_tui.table.player_names import player_names
from rules.formats.record import read_record
from tests.support.games import played, sitting, stored
from tests.support.reviews import hastily

RELEASED = Path(__file__).parents[1] / "stored/release-1/finished"


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    # So that the command stays in this process, where the search is short.
    monkeypatch.setattr("draftosaurus_tui.background.usable_cores", lambda: 1)
    with hastily():
        yield


def test_a_game_of_the_last_release_is_reviewed_in_words(capsys):
    path = next(RELEASED.iterdir())
    game = read_record(path.read_bytes())
    assert main(["review", str(path)]) == 0
    out = capsys.readouterr().out
    assert f"with {max(game.match.result().totals)} points" in out
    assert all(f"\n{name}\n=" in out for name in player_names(game.players))
    assert "Better:" in out
    assert max(map(cell_len, out.splitlines())) <= 80


def test_an_unfinished_game_is_not_reviewed(home, capsys):
    assert main(["review", str(stored(home, played(sitting(zoo="both"), 12)))]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert "would show everyone's hand" in error
