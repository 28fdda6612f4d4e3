import gc
import os

import pytest

from draftosaurus_tui.language import set_language

# As the command does, before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """Or the collector would spend a good part of the run sweeping what was imported."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the machine's colours or language."""
    monkeypatch.setenv("DRAFTOSAURUS_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    # So that no test, in this process or another, touches the real clipboard.
    monkeypatch.setenv("SSH_CONNECTION", "none")
    set_language("en")
    return tmp_path / "home"
