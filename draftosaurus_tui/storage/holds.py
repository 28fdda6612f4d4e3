"""File locks that show which window has a game or pad open, and let one window save at a time.

A "hold" is a window's claim on one game or pad. It is a lock on an empty file, so the system
releases it if the window is killed. A hold's file that nobody has locked, such as one that was
copied in with a backup, means nothing.

Some network drives have no locks. On those, every window may open a game, and the revisions in the
game's file stop one window from writing over another's moves.
"""

import errno
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

OPEN = "open"
LOCK_WAIT_SECONDS = 2
# The suffixes of a hold's files. `.held` is locked while the game is open. `.saved` is locked while
# the whole game is on disk, so that a window on a full disk can signal a failed save without
# creating a file. `.taken` is created by a window that takes the game over, which works even while
# the holder is suspended.
_HELD, _SAVED, _TAKEN = ".held", ".saved", ".taken"
# How long to wait for a lock that should be free. Another window may have it for an instant,
# because the only way to test a lock is to take it.
_PROBE_WAIT_SECONDS = 0.2
_LOCKS_UNSUPPORTED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)


class Holder(NamedTuple):
    """Another window's hold on a game or pad that this window wants."""

    file: Path
    # Whether that window has choices that it could not save, which a take-over would miss.
    has_unsaved: bool

    def oust(self) -> None:
        """Tell the other window that its game or pad has been taken over."""
        self.file.with_suffix(_TAKEN).touch()


class Hold:
    """This window's claim on a game or pad.

    Create one only inside `saving`. Creating it takes the locks, which can raise OSError.
    """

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
    def is_taken_over(self) -> bool:
        """Whether another window has taken the game or pad over."""
        return self._file.with_suffix(_TAKEN).exists()

    def mark_saved(self, saved: bool) -> None:
        """Show other windows whether all of this window's changes are on disk."""
        with suppress(OSError):
            if not saved:
                self._saved.release()
            elif not self._saved.is_locked:
                self._saved.acquire(timeout=_PROBE_WAIT_SECONDS)

    def let_go(self) -> None:
        with suppress(OSError):
            self._saved.release()
            self._held.release()
            _clear(self._file)


def holder(home: Path, id: str) -> Holder | None:
    """Return the hold of the window that has this game or pad open, or None.

    Along the way, this deletes the files of abandoned holds, which no window has locked.
    """
    for file in (home / OPEN).glob(f"*{_HELD}"):
        if not _is_locked(file):
            _clear(file)
        elif file.name.startswith(f"{id}.") and not file.with_suffix(_TAKEN).exists():
            return Holder(file, has_unsaved=not _is_locked(file.with_suffix(_SAVED)))
    return None


@contextmanager
def saving(home: Path, patience: float = LOCK_WAIT_SECONDS) -> Iterator[None]:
    """Hold the data folder's lock, so that no other window saves during the `with` block.

    Raises OSError, such as `Timeout` after `patience` seconds. On a drive that has no locks, the
    block runs without one.
    """
    home.mkdir(parents=True, exist_ok=True)
    lock = FileLock(home / ".saving")
    try:
        lock.acquire(timeout=patience)
    except OSError as error:
        if error.errno not in _LOCKS_UNSUPPORTED:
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
