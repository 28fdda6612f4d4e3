"""The processes that a program has started."""

import subprocess
from time import monotonic, sleep

PATIENCE = 120


def _running():
    listing = ["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "stat="]
    rows = map(str.split, subprocess.check_output(listing, text=True).splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if state[0] != "Z"}


def children(pid):
    return [child for child, parent in _running().items() if parent == pid]


def eventually(found):
    """What this function gives, once that is true. Another process cannot wake us, so we poll."""
    deadline = monotonic() + PATIENCE
    while not (result := found()):
        assert monotonic() < deadline, "it never happened"
        sleep(0.01)
    return result


def wait_until_gone(pids):
    assert pids
    eventually(lambda: not _running().keys() & pids)
