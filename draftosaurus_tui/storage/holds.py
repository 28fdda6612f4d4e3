"""Which window has a game or a pad open.

A hold is a lock on an empty file, so the system lets go of it when its window is killed. Holds on
one game are numbered, and the highest wins: a window can be taken over even while it is suspended.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

OPEN = "open"
_HELD, _UNSAVED = ".held", ".unsaved"
# Another window takes a lock for an instant, to see whether anyone has it.
_GLANCE_SECONDS = 0.2


class Holder(NamedTuple):
    number: int
    # Whether it has choices that it could not write, which a take-over would lose.
    has_unsaved: bool


class Hold:
    """Make one only while no other window is saving."""

    def __init__(self, home: Path, name: str, over: Holder | None) -> None:
        self._home, self._name = home, name
        self._number = over.number + 1 if over else 1
        self._paths = [_path(home, name, self._number, end) for end in (_HELD, _UNSAVED)]
        self._held, self._unsaved = (FileLock(path, thread_local=False) for path in self._paths)
        self._held.acquire(blocking=False)
        # Made now, since it is wanted just when no file can be made.
        self._paths[1].touch()

    @property
    def is_overtaken(self) -> bool:
        return any(number > self._number for number in _numbers(self._home, self._name))

    def mark_unsaved(self, unsaved: bool) -> None:
        with suppress(OSError):
            if not unsaved:
                self._unsaved.release()
            elif not self._unsaved.is_locked:
                self._unsaved.acquire(timeout=_GLANCE_SECONDS)

    def let_go(self) -> None:
        with suppress(OSError):
            self._unsaved.release()
            self._held.release()
            for path in self._paths:
                path.unlink(missing_ok=True)


def holder(home: Path, name: str) -> Holder | None:
    """The window that has it open, if any. What killed windows left behind is cleared away."""
    for number in sorted(_numbers(home, name), reverse=True):
        held, unsaved = (_path(home, name, number, end) for end in (_HELD, _UNSAVED))
        if _is_locked(held):
            return Holder(number, _is_locked(unsaved))
        for path in (unsaved, held):
            path.unlink(missing_ok=True)
    return None


def _path(home: Path, name: str, number: int, end: str) -> Path:
    return home / OPEN / f"{name}.{number}{end}"


def _numbers(home: Path, name: str) -> list[int]:
    with suppress(OSError):
        held = (path.stem.rpartition(".") for path in (home / OPEN).glob(f"*{_HELD}"))
        return [int(number) for game, _, number in held if game == name and number.isdecimal()]
    return []


def _is_locked(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
