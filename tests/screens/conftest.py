import pytest

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.table.director import Director


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    """Or every game would start a process, for a hint that few tests ask for."""
    monkeypatch.setattr(Director, "warm_up", lambda director: None)


@pytest.fixture(autouse=True)
def no_early_review(monkeypatch):
    """Or every game that ends would be reviewed, for the few tests that look."""
    monkeypatch.setattr(Lobby, "begin_review", lambda lobby, sitting: None)
