"""Keeping a score pad on disk: half-filled in one folder, and counted in another."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import BOX, PADS, files_in, read_file
from draftosaurus_tui.storage.keeper import Keeper, bytes_in, fresh_name
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Sheet


class PadSave(Keeper):
    """A pad has one name in both folders, so a correction replaces its game only once counted."""

    def __init__(self, home: Path, played: datetime) -> None:
        super().__init__(home)
        self._played, self._name = played, fresh_name(played)

    @classmethod
    def open(cls, home: Path, file: str) -> tuple["PadSave", Sheet]:
        """A counted game opens at its unfinished correction, if it has one. Raises UserError."""
        name, seen = Path(file).name, {}
        for path in (home / PADS / name, home / BOX / name):
            with suppress(OSError):
                seen[path] = path.read_bytes()
        pad = read_file(next(iter(seen), home / file), read_pad, name)
        save = cls(home, pad.played)
        save._name, save._seen = name, seen
        return save, pad.sheet

    @property
    def was_counted(self) -> bool:
        return self._path(BOX) in self._seen

    @property
    def is_half_filled(self) -> bool:
        return self._path(PADS) in self._seen or self.failure is not None

    def keep(self, sheet: Sheet) -> None:
        data = write_pad(DatedSheet(sheet, self._played))
        nothing_new = data == self._seen.get(self._path(BOX)) or sheet.is_blank
        self._save(partial(self._write, {PADS: None if nothing_new else data}))

    def count(self, sheet: Sheet) -> None:
        data = write_pad(DatedSheet(sheet, self._played))
        self._save(partial(self._write, {BOX: data, PADS: None}))

    def throw_away(self) -> None:
        """Drop what has not been counted."""
        self._save(partial(self._write, {PADS: None}))

    def farewell(self) -> str:
        return self._not_saved(self.failure) if self.failure else ""

    def _not_saved(self, why: str) -> str:
        return _("The score pad is not being saved: {cause}.").format(cause=why)

    def _write(self, files: dict[str, bytes | None]) -> None:
        if bytes_in(self._path(PADS)) not in (None, self._seen.get(self._path(PADS))):
            # Another window is filling in the same pad, so this one keeps a copy.
            self._name = fresh_name(self._played)
        for folder, data in files.items():
            self._put(self._path(folder), data)

    def _path(self, folder: str) -> Path:
        return self._home / folder / self._name


def half_filled(home: Path) -> str | None:
    """The file of the pad that was written on last. Raises UserError for an unreadable folder."""
    changed = {}
    for path in files_in(home / PADS, ".json"):
        with suppress(OSError):
            changed[f"{PADS}/{path.name}"] = path.stat().st_mtime_ns
    return max(changed, key=changed.__getitem__, default=None)
