import pytest

from draftosaurus_tui.language import speak


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the machine's colours or language."""
    monkeypatch.setenv("DRAFTOSAURUS_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    speak("en")
    # `main` sets this, and it must not outlast the test.
    monkeypatch.setenv("PYTHONSAFEPATH", "")
    return tmp_path / "home"
