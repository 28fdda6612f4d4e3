"""Keeping a score pad on disk: half-filled in one folder, and counted in another."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import BOX, PADS, files_in, read_file
from draftosaurus_tui.storage.keeper import Keeper, fresh_name
from draftosaurus_tui.storage.renames import Renames
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Sheet


class PadSave(Keeper[Sheet]):
    """A pad has one name in both folders, so a correction replaces its game only once counted."""

    FOLDERS = (PADS, BOX)

    def __init__(self, home: Path, begun: datetime) -> None:
        super().__init__(home)
        self.name, self._begun = fresh_name(begun), begun
        # When the game was played. A change is saved with the next sheet.
        self.played = begun
        self._counted: DatedSheet | None = None

    @classmethod
    def open(cls, home: Path, file: str) -> tuple["PadSave", Sheet]:
        """A counted game opens at its unfinished correction, if it has one. Raises UserError."""
        save = cls(home, datetime.now().astimezone())
        save.name = Path(file).name
        with suppress(OSError):
            save._seen = save._on_disk()
        pad = read_file(next(iter(save._seen), home / file), read_pad, save.name)
        with suppress(UserError):
            save._counted = read_file(save._path(BOX), read_pad)
        names = Renames(home).applied(pad.sheet.names, pad.begun)
        save._names_on_disk = dict(zip(names, pad.sheet.names, strict=True))
        save.played, save._begun = pad.played, pad.begun
        save.content = pad.sheet._replace(names=names)
        return save, save.content

    @property
    def was_counted(self) -> bool:
        return self._counted is not None

    @property
    def is_half_filled(self) -> bool:
        return self._path(PADS) in self._seen or self.failure is not None

    def keep(self, sheet: Sheet) -> None:
        self.content = sheet
        self._save(partial(self._write, self._dated(sheet)))

    def count(self, sheet: Sheet) -> None:
        self.content = sheet
        self._save(partial(self._write_counted, self._dated(sheet)))

    def throw_away(self) -> None:
        """Drop what has not been counted."""
        self.content = None
        self._save(partial(self._put, self._path(PADS), None))

    def farewell(self) -> str:
        words = _("The last changes to your score pad could not be saved: {cause}.")
        return words.format(cause=self.failure)

    def _parse(self, data: bytes) -> object:
        return read_pad(data)

    def _not_saved(self, why: str) -> str:
        return _("The score pad is not being saved: {cause}.").format(cause=why)

    def _dated(self, sheet: Sheet) -> DatedSheet:
        names = tuple(self._as_on_disk(sheet.names))
        return DatedSheet(sheet._replace(names=names), self.played, self._begun)

    def _write(self, pad: DatedSheet) -> None:
        nothing_new = pad == self._counted or pad.sheet.is_blank
        self._put(self._path(PADS), None if nothing_new else write_pad(pad))

    def _write_counted(self, pad: DatedSheet) -> None:
        self._put(self._path(BOX), write_pad(pad))
        self._counted = pad
        self._put(self._path(PADS), None)


def half_filled(home: Path) -> str | None:
    """The file of the pad that was written on last. Raises UserError for an unreadable folder."""
    changed = {}
    for path in files_in(home / PADS, ".json"):
        with suppress(OSError):
            changed[f"{PADS}/{path.name}"] = path.stat().st_mtime_ns
    return max(changed, key=changed.__getitem__, default=None)
