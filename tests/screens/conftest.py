import pytest

from draftosaurus_tui.screens.game import director


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    """Or every game would start a process, for a hint that few tests ask for."""
    monkeypatch.setattr(director, "_WARM_UP_SECONDS", 1000)
