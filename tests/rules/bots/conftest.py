import pytest

from rules.bots.judge import answers, search


@pytest.fixture
def short_search(monkeypatch):
    """The same search in few worlds, for tests that are not about how well it plays."""
    monkeypatch.setattr(search, "_STAGES", (search.Stage(2, 1, 1),))
    monkeypatch.setattr(search, "_TURNS", 1)
    monkeypatch.setattr(answers, "_STAGE", search.Stage(2, 1, 1))
