"""Keeping a score pad on disk: half-filled in one folder, and counted in another."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import (
    cause,
    clear_drafts,
    files_in,
    read_file,
    write_atomically,
)
from draftosaurus_tui.storage.saves import LOCK_SECONDS
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Sheet

PADS = "pads"
BOX = "box"


class PadSave:
    """A pad has one name in both folders, so a correction replaces its game only once counted."""

    def __init__(self, home: Path, played: datetime) -> None:
        self._home, self._played = home, played
        self._name = self._fresh_name()
        # What this window last saw in each folder, to notice another window's changes.
        self._seen: dict[str, bytes | None] = {PADS: None, BOX: None}
        # Why the pad is not on disk, while it is not.
        self.failure: str | None = None

    @classmethod
    def open(cls, home: Path, file: str) -> tuple["PadSave", Sheet]:
        """A counted game opens at its unfinished correction, if it has one. Raises UserError."""
        name = Path(file).name
        folder = PADS if _bytes_of(home / PADS / name) else Path(file).parent.name
        pad = read_file(home / folder / name, read_pad, name)
        save = cls(home, pad.played)
        save._name = name
        save._seen = {each: _bytes_of(home / each / name) for each in save._seen}
        return save, pad.sheet

    @property
    def was_counted(self) -> bool:
        return self._seen[BOX] is not None

    @property
    def is_half_filled(self) -> bool:
        return self._seen[PADS] is not None or self.failure is not None

    def keep(self, sheet: Sheet) -> None:
        data = write_pad(DatedSheet(sheet, self._played))
        nothing_new = data == self._seen[BOX] or sheet.is_blank
        self._write({PADS: None if nothing_new else data})

    def count(self, sheet: Sheet) -> None:
        self._write({BOX: write_pad(DatedSheet(sheet, self._played)), PADS: None})

    def throw_away(self) -> None:
        """Drop what has not been counted."""
        self._write({PADS: None})

    def _write(self, files: dict[str, bytes | None]) -> None:
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            with FileLock(self._home / ".saving", timeout=LOCK_SECONDS):
                on_disk = _bytes_of(self._home / PADS / self._name)
                if on_disk not in (None, self._seen[PADS]):
                    # Another window is filling in the same pad, so this one keeps a copy.
                    self._name, self._seen = self._fresh_name(), dict.fromkeys(self._seen)
                for folder, data in files.items():
                    path = self._home / folder / self._name
                    if data:
                        clear_drafts(path.parent)
                        write_atomically(path, data)
                    else:
                        path.unlink(missing_ok=True)
                    self._seen[folder] = data
        except OSError as error:
            self.failure = _("The score pad is not being saved: {cause}.").format(
                cause=cause(error)
            )
        else:
            self.failure = None

    def _fresh_name(self) -> str:
        return f"{self._played:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"


def half_filled(home: Path) -> str | None:
    """The file of the pad that was written on last. Raises UserError for an unreadable folder."""
    changed = {}
    for path in files_in(home / PADS, ".json"):
        with suppress(OSError):
            changed[f"{PADS}/{path.name}"] = path.stat().st_mtime_ns
    return max(changed, key=changed.__getitem__, default=None)


def _bytes_of(path: Path) -> bytes | None:
    try:
        return read_file(path, bytes)
    except UserError:
        return None
