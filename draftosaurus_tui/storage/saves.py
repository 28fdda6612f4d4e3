"""Keeping one game's record up to date."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, move, read_file
from draftosaurus_tui.storage.keeper import Keeper, fresh_name
from draftosaurus_tui.storage.renames import Renames, with_names
from draftosaurus_tui.storage.resume import note_as_last
from rules.formats.record import read_record, write_record
from rules.sitting import Sitting


class Save(Keeper[Sitting]):
    FOLDERS = (UNFINISHED, FINISHED)

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        # Where its last good save is.
        self.path: Path | None = None

    @classmethod
    def open(cls, home: Path, path: Path) -> tuple["Save", Sitting]:
        """Raises UserError for a file that is not a sound record."""
        save, ours = cls(home), home in path.parents
        save.name = path.name
        with suppress(OSError):
            save._seen = save._on_disk()
        if ours and path not in save._seen:
            # Another window may have finished it since it was listed.
            path = next(iter(save._seen), path)
        label = path.name if ours else None
        save._seen[path], sitting = read_file(path, lambda data: (data, read_record(data)), label)
        if ours:
            stored = [player.name for player in sitting.players]
            names = Renames(home).applied(stored, sitting.begun)
            save._names_on_disk = dict(zip(names, stored, strict=True))
            sitting = replace(sitting, players=with_names(sitting.players, names))
        save.path, save.content = path, sitting
        return save, sitting

    def keep(self, sitting: Sitting) -> None:
        self.name, self.content = self.name or fresh_name(sitting.begun), sitting
        self.is_open &= not sitting.match.is_over
        self._save(partial(self._write, sitting))

    def touch(self) -> None:
        """Make this the game that `resume` or `replay` opens, without changing its record."""
        if self.path and self.path.parent.parent == self._home:
            note_as_last(self._home, self.path)

    def farewell(self) -> str:
        said = [_("The last moves of your game could not be saved: {cause}.")]
        if self.path:
            said.append(
                _("Its last good save is kept. To go on from there, run: draftosaurus resume")
            )
        return " ".join(said).format(cause=self.failure)

    def _parse(self, data: bytes) -> object:
        return read_record(data)

    def _not_saved(self, why: str) -> str:
        notice = _("This game is not being saved: {cause}. Play on; it will keep trying.")
        return notice.format(cause=why)

    def _write(self, sitting: Sitting) -> None:
        names = self._as_on_disk([player.name for player in sitting.players])
        data = write_record(replace(sitting, players=with_names(sitting.players, names)))
        path = self.path or self._path(UNFINISHED)
        self._put(path, data)
        self.path, target = path, self._path(FINISHED)
        if sitting.match.is_over and path != target:
            # Lists go by what a record says, so one left in the wrong folder is still found.
            with suppress(OSError):
                target.parent.mkdir(exist_ok=True)
                spare = target.with_name(fresh_name(sitting.begun))
                self.path = move(path, spare if target.exists() else target)
                self._seen[self.path] = data
        self.touch()


def load_game(home: Path, path: Path) -> Sitting:
    """To look at, and not to play on. Raises UserError for a file that is not a sound record."""
    return Save.open(home, path)[1]
