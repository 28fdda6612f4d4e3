"""The games in the data folder: those played here, and those counted on the score pad."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.cache import Cached, read_cache, write_cache
from draftosaurus_tui.storage.files import (
    BOX,
    FINISHED,
    PADS,
    UNFINISHED,
    cause,
    files_in,
    read_file,
)
from draftosaurus_tui.storage.games import FinalScores, StoredGame, from_pad, from_record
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
        self._cache: dict[str, Cached] = {}
        known = read_cache(home)
        for folder in (UNFINISHED, PADS, FINISHED, BOX):
            try:
                for path in files_in(home / folder, ".json"):
                    self._read(folder, path, known)
            except UserError as error:
                self.problems.append(str(error))
        self._changed = self._cache != known
        self.games = self._games()
        self.write_cache()

    @property
    def broken(self) -> list[Broken]:
        unsound = (Broken(file, row.problem) for file, row in self._cache.items() if row.problem)
        return [*self._unreadable, *unsound]

    def delete(self, game: StoredGame | Broken) -> None:
        """Delete a game with its copies, one of which would otherwise take its place."""
        files = [game.file]
        if isinstance(game, StoredGame):
            same = _identity(game)
            files = [file for file, row in self._cache.items() if _identity(row.game) == same]
        try:
            for file in files:
                (self.home / file).unlink(missing_ok=True)
                self._cache.pop(file, None)
                self._unreadable = [each for each in self._unreadable if each.file != file]
        except OSError as error:
            words = _("Cannot delete that game: {cause}.")
            raise UserError(words.format(cause=cause(error))) from None
        finally:
            self.games = self._games()

    def settle(self, replays: Mapping[str, FinalScores | str]) -> None:
        """Take in what `replayed` found."""
        for file, found in replays.items():
            if row := self._cache.get(file):
                self._cache[file] = (
                    row._replace(problem=found)
                    if isinstance(found, str)
                    else row._replace(game=row.game._replace(final=found))
                )
                self._changed = True
        rows = (self._cache[game.file] for game in self.games)
        self.games = [row.game for row in rows if not row.problem]

    def write_cache(self) -> None:
        if self._changed:
            self._changed = False
            write_cache(self.home, self._cache.values())

    def _read(self, folder: str, path: Path, known: Mapping[str, Cached]) -> None:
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
            self._cache[file] = (
                row if row and row.stamp == stamp else Cached(stamp, _read_game(folder, path, file))
            )
        except UserError as error:
            self._unreadable.append(Broken(file, str(error)))

    def _games(self) -> list[StoredGame]:
        once = {_identity(row.game): row.game for row in self._cache.values() if not row.problem}
        # Those still being played come first, and then the latest.
        return sorted(
            once.values(), key=lambda game: (game.final is not None, -game.played.timestamp())
        )


def replayed(home: Path, files: Iterable[str]) -> dict[str, FinalScores | str]:
    """The final that each record's moves give, or what is wrong with it. This is slow."""
    found: dict[str, FinalScores | str] = {}
    for file in files:
        try:
            sitting = read_file(home / file, read_record, Path(file).name)
            found[file] = FinalScores.of(sitting.match.result())
        except UserError as error:
            found[file] = str(error)
    return found


def _read_game(folder: str, path: Path, file: str) -> StoredGame:
    if folder in (PADS, BOX):
        return from_pad(file, read_file(path, read_pad, path.name), counted=folder == BOX)
    return from_record(file, read_file(path, read_summary, path.name))


def _identity(game: StoredGame) -> Hashable:
    """The same for every copy of a game, however it was renamed or its line ends changed."""
    totals = game.final and game.final.totals
    return game.played, game.bot_seed, game.players, game.boards, totals
