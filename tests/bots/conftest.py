import pytest

from rules.bots.search import ranking


@pytest.fixture
def short_search(monkeypatch):
    """The same search with few samples, for tests that are not about how well it plays."""
    monkeypatch.setattr(ranking, "_PLAYOUTS", 80)
    monkeypatch.setattr(ranking, "_FIELDS", (80, 3))
