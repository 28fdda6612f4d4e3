"""Keeping one game's record up to date."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, move, read_file
from draftosaurus_tui.storage.keeper import Keeper, bytes_in, fresh_name
from draftosaurus_tui.storage.resume import note_as_last
from rules.formats.record import read_record, write_record
from rules.sitting import Sitting


class Save(Keeper):
    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self.path: Path | None = None

    @classmethod
    def open(cls, home: Path, path: Path) -> tuple["Save", Sitting]:
        """Raises UserError for a file that is not a sound record."""
        save = cls(home)
        save.path = path
        save._seen[path], sitting = _read(home, path)
        return save, sitting

    def keep(self, sitting: Sitting) -> None:
        self._save(partial(self._write, sitting))

    def touch(self) -> None:
        """Make this the game that `resume` or `replay` opens, without changing its record."""
        if self.path and self.path.parent.parent == self._home:
            note_as_last(self._home, self.path)

    def farewell(self) -> str:
        if not self.failure:
            return ""
        said = [_("The last moves of your game could not be saved: {cause}.")]
        if self.path:
            said.append(
                _("Its last good save is kept. To go on from there, run: draftosaurus resume")
            )
        return " ".join(said).format(cause=self.failure)

    def _not_saved(self, why: str) -> str:
        notice = _("This game is not being saved: {cause}. Play on; it will keep trying.")
        return notice.format(cause=why)

    def _write(self, sitting: Sitting) -> None:
        path = self.path
        if not path or bytes_in(path) != self._seen.get(path):
            path = self._home / UNFINISHED / fresh_name(sitting.played)
        self._put(path, write_record(sitting))
        if self.path not in (None, path):
            self._notice = _(
                "This game was changed in another window. Nothing is lost:"
                " this window now plays its own copy, which is in History."
            )
        self.path = path
        if sitting.match.is_over:
            # Lists go by what a record says, so one left in the wrong folder is still found.
            with suppress(OSError):
                (self._home / FINISHED).mkdir(exist_ok=True)
                target = self._home / FINISHED / path.name
                fresh = target.with_name(fresh_name(sitting.played))
                self.path = move(path, fresh if target.exists() else target)
        self.touch()


def load_game(home: Path, path: Path) -> Sitting:
    """To look at, and not to play on. Raises UserError for a file that is not a sound record."""
    return _read(home, path)[1]


def _read(home: Path, path: Path) -> tuple[bytes, Sitting]:
    label = path.name if home in path.parents else None
    return read_file(path, lambda data: (data, read_record(data)), label)
