"""Saving a score pad, in one folder while it is half-filled and in another once it is counted."""

from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.copies import is_correction
from draftosaurus_tui.storage.files import BOX, PADS, is_file, read_file
from draftosaurus_tui.storage.renames import Renames
from draftosaurus_tui.storage.save import Save, fresh_name
from rules.formats.identity import Revision, includes
from rules.formats.pad import DatedSheet, read_pad, write_pad
from rules.sheet import Sheet
from rules.sitting import new_id


class PadSave(Save[Sheet]):
    """The save of one score pad, which has a half-filled file, a counted file or both.

    Edits to a counted pad are a "correction". They are saved as a half-filled file, and replace the
    counted file only when they are counted too.
    """

    def __init__(
        self, home: Path, begun: datetime, on_save: Callable[[Save[Any]], object] | None = None
    ) -> None:
        super().__init__(home, on_save)
        self.id, self._begun = new_id(), begun
        self._name_files((PADS, BOX), fresh_name(begun))
        self._wanted = {PADS: None, BOX: None}
        self._opened_in = PADS
        # When the game was played. A change to this is saved by the next `update` or `count`.
        self.played = begun
        # The sheet and its date as they were last counted, or None if the pad never has been.
        self._counted: tuple[Sheet, datetime] | None = None

    @classmethod
    def open(
        cls,
        home: Path,
        files: Iterable[str],
        on_save: Callable[[Save[Any]], object] | None = None,
    ) -> tuple["PadSave", Sheet]:
        """Open a pad from its half-filled file, its counted one or both. Raises UserError."""
        save, paths = cls(home, datetime.now().astimezone(), on_save), [home / f for f in files]
        save._name_files((PADS, BOX), paths[0].name)
        save._paths |= {path.parent.name: path for path in paths}
        save._opened_in = paths[0].parent.name
        save.reload()
        assert save.content
        return save, save.content

    @property
    def was_counted(self) -> bool:
        return self._counted is not None

    @property
    def is_half_filled(self) -> bool:
        """Whether the pad has changes that have not been counted, or that could not be saved."""
        return self._wanted[PADS] is not None or self.failure is not None

    def reload(self) -> None:
        there = [folder for folder, path in self._paths.items() if is_file(path)]
        files = {folder: self._read(folder) for folder in there or [self._opened_in]}
        if len(files) > 1:
            counted, other = (files[folder][1].revision for folder in (BOX, PADS))
            if includes(counted, other):
                del files[PADS]
            elif not is_correction(other, counted):
                # The two files were edited independently, so each is treated as a pad of its own.
                files = {self._opened_in: files[self._opened_in]}
        self._wanted = {
            folder: files[folder][0] if folder in files else None for folder in self._paths
        }
        self._revision, self._counted = {}, None
        if BOX in files:
            self._counted = self._take_in(files[BOX][1]), self.played
        if PADS in files:
            self._take_in(files[PADS][1])

    def update(self, sheet: Sheet) -> None:
        """Save the sheet as half-filled, or delete that file if it is blank or already counted."""
        self.content = sheet
        nothing_new = (sheet, self.played) == self._counted or sheet.is_blank
        self._save({**self._wanted, PADS: None if nothing_new else self._written(sheet)})

    def count(self, sheet: Sheet) -> None:
        """Save the sheet as a finished game, and delete the half-filled file."""
        self.content, self._counted = sheet, (sheet, self.played)
        self._save({BOX: self._written(sheet), PADS: None})

    def throw_away(self) -> None:
        """Discard the changes that have not been counted. A counted file is left as it is."""
        self.content = None
        self._save({**self._wanted, PADS: None})

    def not_being_saved(self) -> str:
        return _("The score pad is not being saved: {cause}.").format(cause=self.failure)

    def farewell(self) -> str:
        words = _("The last changes to your score pad could not be saved: {cause}.")
        return words.format(cause=self.failure)

    def _identify(self, data: bytes) -> tuple[str, Revision]:
        pad = read_pad(data)
        return pad.id, pad.revision

    def _read(self, folder: str) -> tuple[bytes, DatedSheet]:
        path = self._paths[folder]
        return read_file(path, lambda data: (data, read_pad(data)), path.name)

    def _take_in(self, pad: DatedSheet) -> Sheet:
        """Adopt the state of a pad that was read from disk. Returns its sheet, renames applied."""
        renames = Renames(self._home)
        names, self._renames = renames.of_game(pad.sheet.names, pad.id, pad.begun, pad.renames)
        self.content = pad.sheet._replace(names=names)
        self.id, self.played, self._begun = pad.id, pad.played, pad.begun
        self._revision = {**self._revision, **pad.revision}
        return self.content

    def _written(self, sheet: Sheet) -> bytes:
        """Encode the sheet as the bytes of the pad's next revision."""
        revision = self._next_revision()
        return write_pad(
            DatedSheet(sheet, self.played, self._begun, self.id, revision, self._renames)
        )
