import pytest

from rules.bots.judge.search import Search


@pytest.fixture
def short_search(monkeypatch):
    """The same search in few worlds, for tests that are not about how well it plays."""
    monkeypatch.setattr(Search, "_worlds", lambda *_: 6)
