"""Saving one game's record as it is played, and loading a record to look at."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, is_file, read_file
from draftosaurus_tui.storage.renames import Renames, with_names
from draftosaurus_tui.storage.resume import note_as_last
from draftosaurus_tui.storage.save import Save, fresh_name
from rules.formats.identity import RenamedSeats, Revision
from rules.formats.record import read_record, read_summary, write_record
from rules.sitting import Sitting


class GameSave(Save[Sitting]):
    """The save of one game, whose record moves from `UNFINISHED` to `FINISHED` when it ends."""

    @classmethod
    def open(
        cls, home: Path, path: Path, on_save: Callable[[Save[Any]], object] | None = None
    ) -> tuple["GameSave", Sitting]:
        """Open a record in the data folder. Raises UserError if it is unreadable or invalid."""
        save = cls(home, on_save)
        save._name_files((UNFINISHED, FINISHED), path.name)
        save._wanted = {path.parent.name: None}
        save.reload()
        assert save.content
        return save, save.content

    @property
    def path(self) -> Path | None:
        """The file that holds the game's last successful save, or None if there is none.

        It may be in the finished folder because another window has finished the game.
        """
        paths = (self._paths[folder] for folder in (*self._wanted, *self._paths))
        return next(filter(is_file, paths), None)

    def reload(self) -> None:
        path = self.path or self._paths[UNFINISHED]
        data, sitting = read_file(path, lambda data: (data, read_record(data)), path.name)
        head = read_summary(data)
        self.content, self._renames = _renamed(self._home, sitting, head.renames)
        self.id, self._revision = head.id, head.revision
        self._wanted = {path.parent.name: data, _other_folder(path.parent.name): None}

    def update(self, sitting: Sitting) -> None:
        """Save the latest state of the game. A failure sets `failure` rather than raising."""
        if not self.id:
            self._name_files((UNFINISHED, FINISHED), fresh_name(sitting.begun))
        self.id, self.content = sitting.id, sitting
        data = write_record(sitting, self._next_revision(), self._renames)
        folder = FINISHED if sitting.match.is_over else UNFINISHED
        self._save({folder: data, _other_folder(folder): None})
        if sitting.match.is_over and not self.choice_refused:
            self.let_go()
        if not self.failure:
            self.touch()

    def touch(self) -> None:
        """Make this the game that `resume` or `replay` opens, without changing its record."""
        note_as_last(self._home, self.id)

    def not_being_saved(self) -> str:
        notice = _("This game is not being saved: {cause}. Play on; it will keep trying.")
        return notice.format(cause=self.failure)

    def farewell(self) -> str:
        said = [_("The last moves of your game could not be saved: {cause}.")]
        if self.path:
            said.append(
                _("Its last good save is kept. To go on from there, run: draftosaurus resume")
            )
        return " ".join(said).format(cause=self.failure)

    def _identify(self, data: bytes) -> tuple[str, Revision]:
        head = read_summary(data)
        return head.id, head.revision


def load_game(home: Path, path: Path) -> Sitting:
    """Read a game's record from any folder, with renames applied, without opening it for play.

    Raises UserError if the file is unreadable or invalid.
    """
    ours = home in path.absolute().parents
    head, sitting = read_file(
        path, lambda data: (read_summary(data), read_record(data)), path.name if ours else None
    )
    return _renamed(home, sitting, head.renames)[0]


def _other_folder(folder: str) -> str:
    return UNFINISHED if folder == FINISHED else FINISHED


def _renamed(home: Path, sitting: Sitting, included: RenamedSeats) -> tuple[Sitting, RenamedSeats]:
    """Apply any outstanding renames to a sitting. Returns it, and all the renames it includes."""
    stored = [player.name for player in sitting.players]
    names, included = Renames(home).of_game(stored, sitting.id, sitting.begun, included)
    return replace(sitting, players=with_names(sitting.players, names)), included
