"""The games in the data folder: those played here, and those counted on the score pad."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.entries import Entry, Outcome, pad_entry, record_entry
from draftosaurus_tui.storage.files import FINISHED, UNFINISHED, cause, files_in, read_file
from draftosaurus_tui.storage.index import Indexed, read_index, write_index
from draftosaurus_tui.storage.pads import BOX, PADS
from rules.formats.pad import read_pad
from rules.formats.record import read_record, read_summary


class Broken(NamedTuple):
    file: str
    problem: str


class History:
    """Reads every file that has changed since the last time, so make one away from the keys."""

    def __init__(self, home: Path) -> None:
        self.home = home
        # What is wrong with whole folders, and with single files.
        self.problems: list[str] = []
        self._unreadable: list[Broken] = []
        self._index: dict[str, Indexed] = {}
        known = read_index(home)
        for folder in (UNFINISHED, PADS, FINISHED, BOX):
            try:
                for path in files_in(home / folder, ".json"):
                    self._read(folder, path, known)
            except UserError as error:
                self.problems.append(str(error))
        self._changed = self._index != known
        self.games = self._games()
        self.write_cache()

    @property
    def broken(self) -> list[Broken]:
        unsound = (Broken(file, row.problem) for file, row in self._index.items() if row.problem)
        return [*self._unreadable, *unsound]

    def delete(self, game: Entry | Broken) -> None:
        """Delete a game with its copies, one of which would otherwise take its place."""
        files = [game.file]
        if isinstance(game, Entry):
            same = _identity(game)
            files = [file for file, row in self._index.items() if _identity(row.entry) == same]
        try:
            for file in files:
                (self.home / file).unlink(missing_ok=True)
                self._index.pop(file, None)
                self._unreadable = [each for each in self._unreadable if each.file != file]
        except OSError as error:
            words = _("Cannot delete that game: {cause}.")
            raise UserError(words.format(cause=cause(error))) from None
        finally:
            self.games = self._games()

    def settle(self, replays: Mapping[str, Outcome | str]) -> None:
        """Take in what `replayed` found."""
        for file, found in replays.items():
            if row := self._index.get(file):
                self._index[file] = (
                    row._replace(problem=found)
                    if isinstance(found, str)
                    else row._replace(entry=row.entry._replace(outcome=found))
                )
                self._changed = True
        rows = (self._index[game.file] for game in self.games)
        self.games = [row.entry for row in rows if not row.problem]

    def write_cache(self) -> None:
        if self._changed:
            self._changed = False
            write_index(self.home, self._index.values())

    def _read(self, folder: str, path: Path, known: Mapping[str, Indexed]) -> None:
        file = f"{folder}/{path.name}"
        try:
            status = path.stat()
        except OSError:
            # Another window has just finished it or deleted it, or reading will say why not.
            stamp = (0, 0)
        else:
            stamp = (status.st_size, status.st_mtime_ns)
        row = known.get(file)
        try:
            self._index[file] = (
                row if row and row.stamp == stamp else Indexed(stamp, _entry(folder, path, file))
            )
        except UserError as error:
            self._unreadable.append(Broken(file, str(error)))

    def _games(self) -> list[Entry]:
        once = {_identity(row.entry): row.entry for row in self._index.values() if not row.problem}
        # Those still being played come first, and then the latest.
        return sorted(
            once.values(), key=lambda game: (game.outcome is not None, -game.played.timestamp())
        )


def replayed(home: Path, files: Iterable[str]) -> dict[str, Outcome | str]:
    """The outcome that each record's moves give, or what is wrong with it. This is slow."""
    found: dict[str, Outcome | str] = {}
    for file in files:
        try:
            sitting = read_file(home / file, read_record, Path(file).name)
            found[file] = Outcome.of(sitting.match.result())
        except UserError as error:
            found[file] = str(error)
    return found


def _entry(folder: str, path: Path, file: str) -> Entry:
    if folder in (PADS, BOX):
        return pad_entry(file, read_file(path, read_pad, path.name), counted=folder == BOX)
    return record_entry(file, read_file(path, read_summary, path.name))


def _identity(game: Entry) -> Hashable:
    """The same for every copy of a game, however it was renamed or its line ends changed."""
    totals = game.outcome and game.outcome.totals
    return game.played, game.bot_seed, game.players, game.boards, totals
