"""Keeping one game or one score pad on disk, whatever the disk and other windows do."""

import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import cause, clear_drafts, write_atomically

LOCK_SECONDS = 2


class Keeper:
    """Saving never raises: what went wrong is in `failure`, and waits in `take_notice`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        # Why the newest choices are not on disk, while they are not.
        self.failure: str | None = None
        self._unsaved: Callable[[], None] | None = None
        self._notice: str | None = None
        # What this window last saw in each file, to notice another window's changes.
        self._seen: dict[Path, bytes] = {}

    def retry(self) -> None:
        if self._unsaved:
            self._save(self._unsaved)

    def take_notice(self) -> str | None:
        notice, self._notice = self._notice, None
        return notice

    def farewell(self) -> str:
        """What to say of it on quitting, if anything."""
        raise NotImplementedError

    def _not_saved(self, why: str) -> str:
        raise NotImplementedError

    def _save(self, write: Callable[[], None]) -> None:
        """Write while no other window does. A write that fails is kept for `retry`."""
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            with FileLock(self._home / ".saving", timeout=LOCK_SECONDS):
                write()
        except OSError as error:
            # Translators: this follows a colon, as in "This game is not being saved: ...".
            held = _("another window is holding the saves")
            why = held if isinstance(error, Timeout) else cause(error)
            if not self.failure:
                self._notice = self._not_saved(why)
            self.failure, self._unsaved = why, write
        else:
            if self.failure:
                self._notice = self._notice or _("Saving works again: the whole game is safe.")
            self.failure = self._unsaved = None

    def _put(self, path: Path, data: bytes | None) -> None:
        """`None` removes the file."""
        if data is None:
            path.unlink(missing_ok=True)
            self._seen.pop(path, None)
        else:
            clear_drafts(path.parent)
            write_atomically(path, data)
            self._seen[path] = data


def fresh_name(begun: datetime) -> str:
    return f"{begun:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"


def bytes_in(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
