import pytest

from draftosaurus_tui.table.director import Director


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    """Or every game would start a process, for a hint that few tests ask for."""
    monkeypatch.setattr(Director, "warm_up", lambda director: None)
