"""The games in the data folder: those played here, and those counted on the score pad."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.cache import Cached, can_cache, read_cache, write_cache
from draftosaurus_tui.storage.copies import different_copies, is_correction
from draftosaurus_tui.storage.files import (
    BOX,
    FINISHED,
    PADS,
    UNFINISHED,
    Unreadable,
    cause,
    names_in,
    read_file,
)
from draftosaurus_tui.storage.games import FinalScores, StoredGame, from_pad, from_record
from draftosaurus_tui.storage.holds import holder, saving
from draftosaurus_tui.storage.renames import Renames, with_names
from draftosaurus_tui.storage.reviews import delete_review
from rules.formats.pad import read_pad
from rules.formats.record import read_record, read_summary


class Broken(NamedTuple):
    """A game's file that cannot be used, with the error message that says why."""

    file: str
    problem: str


Listed = StoredGame | Broken


class History:
    """A list of all the games and score pads in the data folder, as of when it was created.

    Creating one reads every file that has changed since the cache was written. That can be slow, so
    do it in the background where a key press would otherwise wait.
    """

    def __init__(self, home: Path) -> None:
        self.home = home
        # The error message for each folder that could not be read.
        self.folder_problems: dict[str, str] = {}
        # The error message for each file that could not be read or parsed. These files are not
        # cached, so the next `History` tries them again.
        self._unreadable: dict[str, str] = {}
        self._cache: dict[str, Cached] = {}
        files: list[str] = []
        for folder in (UNFINISHED, PADS, FINISHED, BOX):
            try:
                files += (f"{folder}/{name}" for name in sorted(names_in(home / folder, ".json")))
            except UserError as error:
                self.folder_problems[folder] = str(error)
        known = read_cache(home, len(files))
        for file in files:
            self._read(file, known)
        self._changed = self._cacheable() != known
        self.list_games()
        self.write_cache()

    @property
    def problems(self) -> list[str]:
        """Error messages about unreadable folders and the list of renames, but not single games."""
        return [*self.folder_problems.values(), *filter(None, [self.renames.problem])]

    @property
    def broken(self) -> list[Broken]:
        unsound = {file: row.problem for file, row in self._cache.items() if row.problem}
        return [Broken(*each) for each in (self._unreadable | unsound).items()]

    @property
    def listed(self) -> list[Listed]:
        """Everything that History shows: the games, followed by the broken files."""
        return [*self.games, *self.broken]

    def list_games(self) -> None:
        """Rebuild `games` from the files already read, applying the current list of renames.

        Unfinished games come before finished ones, and the latest comes first in each group. A file
        that is only an earlier copy of another is left out.
        """
        self.renames = Renames(self.home)
        self._copies: dict[str, list[StoredGame]] = {}
        for file, row in self._cache.items():
            if not (row.problem or file in self._unreadable):
                self._copies.setdefault(row.game.id, []).append(row.game)
        games: list[StoredGame] = []
        for copies in self._copies.values():
            games += different_copies(self.home, copies) if len(copies) > 1 else copies
        if self.renames.count:
            games = [self._renamed(game) for game in games]
        self.games = sorted(games, key=lambda each: (bool(each.final), -each.played.timestamp()))

    def files_of_pad(self, pad: StoredGame) -> list[str]:
        """The files that make up a pad: its own, and its counterpart's if it has one.

        A counted pad's counterpart is a half-filled correction of it, and the other way round.
        """
        for other in self.games:
            if other.id == pad.id and bool(other.final) != bool(pad.final):
                counted, correction = (pad, other) if pad.final else (other, pad)
                if is_correction(correction.revision, counted.revision):
                    return [pad.file, other.file]
        return [pad.file]

    def delete(self, game: Listed) -> None:
        """Delete a game, its review and its earlier copies, which would otherwise take its place.

        Raises UserError if another window has the game open, or a file cannot be deleted.
        """
        files, id = [game.file], ""
        if isinstance(game, StoredGame):
            id, listed = game.id, {each.file for each in self.games}
            files = [*(copy.file for copy in self._copies[id] if copy.file not in listed), *files]
        words = _("Cannot delete that game: {cause}.")
        try:
            with saving(self.home):
                if id and holder(self.home, id):
                    # Translators: this follows a colon, as in "Cannot delete that game: ...".
                    raise UserError(words.format(cause=_("it is open in another window")))
                for file in files:
                    (self.home / file).unlink(missing_ok=True)
                    self._cache.pop(file, None)
                    self._unreadable.pop(file, None)
        except OSError as error:
            raise UserError(words.format(cause=cause(error))) from None
        finally:
            self.list_games()
        if isinstance(game, StoredGame):
            delete_review(self.home, game)

    def apply_replays(self, replays: Mapping[str, FinalScores | UserError]) -> None:
        """Update the games with the scores or errors that the function `replayed` returned."""
        for file, found in replays.items():
            if isinstance(found, Unreadable):
                self._unreadable[file] = str(found)
            elif row := self._cache.get(file):
                self._cache[file] = (
                    row._replace(problem=str(found))
                    if isinstance(found, UserError)
                    else row._replace(game=row.game._replace(final=found))
                )
                self._changed = True
        self.list_games()

    def write_cache(self) -> None:
        if self._changed:
            self._changed = False
            write_cache(self.home, self._cacheable().values())

    def _cacheable(self) -> dict[str, Cached]:
        return {file: row for file, row in self._cache.items() if can_cache(file)}

    def _renamed(self, game: StoredGame) -> StoredGame:
        stored = tuple(player.name for player in game.players)
        names, _included = self.renames.of_game(stored, game.id, game.begun, game.renames)
        return game if names == stored else game._replace(players=with_names(game.players, names))

    def _read(self, file: str, known: Mapping[str, Cached]) -> None:
        """Add one file's summary, reusing its row in `known` if the file has not changed."""
        # If the file cannot be examined, another window may have just moved it. The stamp is left
        # at zero, and reading the file will report what is wrong.
        stamp = (0, 0)
        with suppress(OSError):
            status = os.stat(f"{self.home}/{file}")  # noqa: PTH116  (a Path takes twice as long)
            stamp = (status.st_size, status.st_mtime_ns)
        row = known.get(file)
        try:
            self._cache[file] = (
                row if row and row.stamp == stamp else Cached(stamp, _read_game(self.home, file))
            )
        except UserError as error:
            self._unreadable[file] = str(error)


def replayed(home: Path, files: Iterable[str]) -> dict[str, FinalScores | UserError]:
    """Replay each record's moves, and return its final scores or its error, by file. It is slow."""
    found: dict[str, FinalScores | UserError] = {}
    for file in files:
        try:
            sitting = read_file(home / file, read_record, Path(file).name)
            found[file] = FinalScores.of(sitting.match.result())
        except UserError as error:
            found[file] = error
    return found


def _read_game(home: Path, file: str) -> StoredGame:
    path, (folder, name) = home / file, file.split("/")
    if folder in (PADS, BOX):
        return from_pad(file, read_file(path, read_pad, name), counted=folder == BOX)
    return from_record(file, read_file(path, read_summary, name))
