import io
import os
import signal
import sys

import pytest

from draftosaurus_tui.cli import main
from draftosaurus_tui.plain.lines import console
from draftosaurus_tui.program import program
from draftosaurus_tui.program.lobby import Lobby
from tests.plain.talking import Talk, Unhurried
from tests.support.reviews import hastily

# Windows has no pty, nor the modules that these tests import to drive one.
collect_ignore_glob = [] if hasattr(os, "openpty") else ["test_terminal.py", "test_secrecy.py"]


@pytest.fixture
def talk(monkeypatch):
    """Runs a command in this process, fed with lines or with a function that thinks of them."""
    monkeypatch.setattr(Lobby, "begin_review", lambda lobby, sitting: None)
    monkeypatch.setattr(program, "Background", Unhurried)
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}

    def run(command, *lines, wipes=False):
        said = Talk(lines)
        with monkeypatch.context() as patch, hastily():
            patch.setattr(sys, "stdin", said)
            patch.setattr(sys, "stdout", said.output)
            patch.setattr(sys, "stderr", errors := io.StringIO())
            patch.setattr(console, "can_wipe", lambda: wipes)
            said.status = main([*command.split(), "--plain"])
        said.errors = errors.getvalue()
        assert said.status != 1, said.crash_log()
        return said

    yield run
    for number, handler in handlers.items():
        if signal.getsignal(number) != handler:
            signal.signal(number, handler)
