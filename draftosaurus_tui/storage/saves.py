"""Keeping one game's record up to date, whatever the disk and other windows do."""

import secrets
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import (
    FINISHED,
    UNFINISHED,
    cause,
    clear_drafts,
    move,
    read_file,
    write_atomically,
)
from draftosaurus_tui.storage.resume import note_as_last
from rules.formats.record import read_record, write_record
from rules.sitting import Sitting

LOCK_SECONDS = 2


class Save:
    """The file of one game. `keep` never raises: what went wrong waits in `take_notice`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.path: Path | None = None
        self._on_disk: bytes | None = None
        self._unsaved: Sitting | None = None
        self._notice: str | None = None
        # Why the newest choices are not on disk, while they are not.
        self.failure: str | None = None

    @classmethod
    def open(cls, home: Path, path: Path) -> tuple["Save", Sitting]:
        """Raises UserError for a file that is not a sound record."""
        save = cls(home)
        save.path = path
        label = path.name if home in path.parents else None
        save._on_disk, sitting = read_file(path, lambda data: (data, read_record(data)), label)
        return save, sitting

    def keep(self, sitting: Sitting) -> None:
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            with FileLock(self._home / ".saving", timeout=LOCK_SECONDS):
                self._write(sitting)
        except OSError as error:
            # Translators: this follows a colon, as in "This game is not being saved: ...".
            held = _("another window is holding the saves")
            why = held if isinstance(error, Timeout) else cause(error)
            if not self.failure:
                notice = _("This game is not being saved: {cause}. Play on; it will keep trying.")
                self._notice = notice.format(cause=why)
            self.failure, self._unsaved = why, sitting
        else:
            if self.failure:
                self._notice = self._notice or _("Saving works again: the whole game is safe.")
            self.failure = self._unsaved = None
            self.touch()

    def touch(self) -> None:
        """Make this the game that `resume` or `replay` opens, without changing its record."""
        if self.path and self.path.parent.parent == self._home:
            note_as_last(self._home, self.path)

    def retry(self) -> None:
        if self._unsaved:
            self.keep(self._unsaved)

    def take_notice(self) -> str | None:
        notice, self._notice = self._notice, None
        return notice

    def _write(self, sitting: Sitting) -> None:
        data = write_record(sitting)
        path = self.path if self.path and self._is_unchanged(self.path) else self._fresh(sitting)
        clear_drafts(path.parent)
        write_atomically(path, data)
        if self.path not in (None, path):
            self._notice = _(
                "This game was changed in another window. Nothing is lost:"
                " this window now plays its own copy, which is in History."
            )
        self.path, self._on_disk = path, data
        if sitting.match.is_over:
            # Lists go by what a record says, so one left in the wrong folder is still found.
            with suppress(OSError):
                (self._home / FINISHED).mkdir(exist_ok=True)
                target = self._home / FINISHED / path.name
                self.path = move(
                    path, self._fresh(sitting, FINISHED) if target.exists() else target
                )

    def _is_unchanged(self, path: Path) -> bool:
        try:
            return path.read_bytes() == self._on_disk
        except FileNotFoundError:
            return False

    def _fresh(self, sitting: Sitting, folder: str = UNFINISHED) -> Path:
        return self._home / folder / f"{sitting.played:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"
