"""Which window has a game or a pad open, and the lock that lets one window save at a time.

A hold is a lock on an empty file, so the system lets go of it when its window is killed. A file
that nobody has locked, such as one that was copied in with a backup, means nothing.

Some network drives have no locks. There every window may open a game, and the revisions in its
file keep one window from writing over another's moves.
"""

import errno
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

OPEN = "open"
LOCK_SECONDS = 2
# A hold's files. `.held` is locked while the game is open, and `.saved` while all of it is on disk,
# so that a window on a full disk need create nothing to say that it could not save. `.taken` is
# made by a window that takes the game over, which works even while the holder is suspended.
_HELD, _SAVED, _TAKEN = ".held", ".saved", ".taken"
# Another window takes a lock for an instant, to see whether anyone has it.
_GLANCE_SECONDS = 0.2
_NO_LOCKS = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)


class Holder(NamedTuple):
    """Another window, which has the game open."""

    file: Path
    # Whether it has choices that it could not write, which a take-over would not see.
    has_unsaved: bool

    def oust(self) -> None:
        self.file.with_suffix(_TAKEN).touch()


class Hold:
    """This window's claim on a game. Make one only inside `saving`; it can raise OSError."""

    def __init__(self, home: Path, id: str) -> None:
        self._file = home / OPEN / f"{id}.{secrets.token_hex(4)}{_HELD}"
        self._held = FileLock(self._file, thread_local=False)
        self._saved = FileLock(self._file.with_suffix(_SAVED), thread_local=False)
        try:
            self._held.acquire(blocking=False)
            self._saved.acquire(blocking=False)
        except OSError:
            self.let_go()
            raise

    @property
    def is_taken(self) -> bool:
        return self._file.with_suffix(_TAKEN).exists()

    def mark_saved(self, saved: bool) -> None:
        with suppress(OSError):
            if not saved:
                self._saved.release()
            elif not self._saved.is_locked:
                self._saved.acquire(timeout=_GLANCE_SECONDS)

    def let_go(self) -> None:
        with suppress(OSError):
            self._saved.release()
            self._held.release()
            _clear(self._file)


def holder(home: Path, id: str) -> Holder | None:
    """The window that has this game open, if any. It also clears away the holds that nobody has."""
    for file in (home / OPEN).glob(f"*{_HELD}"):
        if not _is_locked(file):
            _clear(file)
        elif file.name.startswith(f"{id}.") and not file.with_suffix(_TAKEN).exists():
            return Holder(file, has_unsaved=not _is_locked(file.with_suffix(_SAVED)))
    return None


@contextmanager
def saving(home: Path, patience: float = LOCK_SECONDS) -> Iterator[None]:
    """Keep other windows from saving meanwhile. Raises OSError, such as `Timeout`."""
    home.mkdir(parents=True, exist_ok=True)
    lock = FileLock(home / ".saving")
    try:
        lock.acquire(timeout=patience)
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    try:
        yield
    finally:
        lock.release()


def _is_locked(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def _clear(held: Path) -> None:
    for suffix in (_TAKEN, _SAVED, _HELD):
        with suppress(OSError):
            held.with_suffix(suffix).unlink()
