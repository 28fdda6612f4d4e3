"""Keeping one game or one score pad on disk, whatever the disk and other windows do."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from filelock import FileLock, Timeout

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import cause, clear_drafts, write_atomically
from draftosaurus_tui.storage.holds import Hold, Holder, holder
from rules.formats.decoding import BadFile
from rules.formats.names import folded

Content = TypeVar("Content")

LOCK_SECONDS = 2


class Keeper(Generic[Content]):
    """Saving never raises: what went wrong is in `failure`, and waits in `take_notice`."""

    # Its file has one name, whichever of these it is in.
    FOLDERS: ClassVar[tuple[str, str]]

    def __init__(self, home: Path) -> None:
        self._home = home
        self.name = ""
        # The newest that it was given, whether or not that is on disk.
        self.content: Content | None = None
        # Whether a player has it on show in this window.
        self.is_open = False
        # Why the newest choices are not on disk, while they are not.
        self.failure: str | None = None
        self._unsaved: Callable[[], None] | None = None
        self._notice: str | None = None
        self._hold: Hold | None = None
        self._taken = False
        # What this window last saw in each file, to notice another window's changes.
        self._seen: dict[Path, bytes] = {}
        # The file's own name for each player who has been renamed, so that this can be undone.
        self._names_on_disk: dict[str, str] = {}

    @property
    def is_taken(self) -> bool:
        """Whether another window has taken it over, after which this one writes nothing."""
        with suppress(OSError):
            self._taken = self._taken or self._has_moved_on()
        return self._taken

    def hold(self, *, take_over: bool = False) -> Holder | None:
        """Open it in this window, or else return the window that is in the way."""
        # On a disk that takes no hold the game goes on all the same, and each save tries again.
        with suppress(OSError), saving(self._home):
            other = None if self._hold else holder(self._home, self.name)
            if other and (other.has_unsaved or not take_over):
                return other
            self._hold = self._hold or Hold(self._home, self.name, other)
        self.is_open = True
        return None

    def leave(self) -> None:
        """Other windows may open it, as soon as all of it is on disk."""
        self.is_open = False
        self._settle_hold()

    def retry(self) -> None:
        if self._unsaved:
            self._save(self._unsaved)

    def take_notice(self) -> str | None:
        notice, self._notice = self._notice, None
        return notice

    def farewell(self) -> str:
        """What to say on quitting, when it could not be saved."""
        raise NotImplementedError

    def _parse(self, data: bytes) -> object:
        raise NotImplementedError

    def _not_saved(self, why: str) -> str:
        raise NotImplementedError

    def _save(self, write: Callable[[], None]) -> None:
        """Write while no other window does. A write that fails is kept for `retry`."""
        try:
            with saving(self._home):
                self._catch_up_on_hold()
                if self.is_taken:
                    if self.failure:
                        self._notice = _(
                            "Some choices were never saved, and another window has played on."
                        )
                    self.failure = self._unsaved = None
                    return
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
        finally:
            self._settle_hold()

    def _put(self, path: Path, data: bytes | None) -> None:
        """`None` removes the file."""
        if data is None:
            path.unlink(missing_ok=True)
            self._seen.pop(path, None)
        else:
            clear_drafts(path.parent)
            write_atomically(path, data)
            self._seen[path] = data

    def _path(self, folder: str) -> Path:
        return self._home / folder / self.name

    def _on_disk(self) -> dict[Path, bytes]:
        found = {}
        for path in map(self._path, self.FOLDERS):
            with suppress(FileNotFoundError, NotADirectoryError):
                found[path] = path.read_bytes()
        return found

    def _as_on_disk(self, names: Sequence[str]) -> Sequence[str]:
        # A name that has left the table is free, and may be someone else's next.
        self._names_on_disk = {new: old for new, old in self._names_on_disk.items() if new in names}
        stored = [self._names_on_disk.get(name, name) for name in names]
        return stored if len({*map(folded, stored)}) == len(stored) else names

    def _has_moved_on(self) -> bool:
        """A file that has vanished or been damaged is written again, since that loses nothing."""
        if self._hold and self._hold.is_overtaken:
            return True
        for _path, data in self._on_disk().items() - self._seen.items():
            with suppress(BadFile):
                self._parse(data)
                return True
        return False

    def _catch_up_on_hold(self) -> None:
        """For a new game, or one that was opened while the disk took no hold."""
        if not self._hold and (self.is_open or self.failure):
            with suppress(OSError):
                if holder(self._home, self.name):
                    self._taken = True
                else:
                    self._hold = Hold(self._home, self.name, None)

    def _settle_hold(self) -> None:
        if self._hold and (self._taken or not (self.is_open or self.failure)):
            with suppress(OSError), saving(self._home):
                self._hold.let_go()
                self._hold = None
        if self._hold:
            self._hold.mark_unsaved(bool(self.failure))


def saving(home: Path) -> FileLock:
    """Held by one window at a time, for an instant. Taking it can raise OSError."""
    home.mkdir(parents=True, exist_ok=True)
    return FileLock(home / ".saving", timeout=LOCK_SECONDS)


def fresh_name(begun: datetime) -> str:
    return f"{begun:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"
