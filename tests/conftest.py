import gc
import os
from zlib import crc32

import pytest

from draftosaurus_tui.language import set_language

# As the command does, before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


# With --share, one thorough case in this many is run.
SHARES = 6


def pytest_addoption(parser):
    parser.addoption(
        "--share", metavar="TEXT", help="run a share of the thorough cases, chosen by this text"
    )


def pytest_collection_modifyitems(config, items):
    if text := config.getoption("--share"):
        wanted = crc32(text.encode()) % SHARES
        items[:] = [
            item
            for item in items
            if not item.get_closest_marker("thorough")
            or crc32(item.nodeid.encode()) % SHARES == wanted
        ]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The screens' tests spend part of their time waiting, so one worker more than cores."""
    return (os.cpu_count() or 1) + 1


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
