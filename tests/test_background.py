"""The process that thinks for the app."""

import io
import os
import sys
from multiprocessing.context import SpawnProcess
from queue import Queue

from draftosaurus_tui.background import Background


def test_starting_it_leaves_standard_error_to_the_apps_thread(monkeypatch):
    """Or a crash at that moment would be reported to a stream that nobody reads."""
    stand_in, honest, seen, delivered = io.StringIO(), SpawnProcess.start, [], Queue()
    monkeypatch.setattr(sys, "stderr", stand_in)
    monkeypatch.setattr(SpawnProcess, "start", lambda it: seen.append(sys.stderr) or honest(it))
    thinker = Background(delivered.put)
    thinker.ask(os.getpid, lambda process: process)
    try:
        assert delivered.get(timeout=120)() != os.getpid()
    finally:
        thinker.close()
    assert seen == [stand_in]
