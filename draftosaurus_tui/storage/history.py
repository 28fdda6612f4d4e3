"""The games in the data folder: those played here, and those counted on the score pad."""

import os
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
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
    Unreadable,
    cause,
    names_in,
    read_file,
)
from draftosaurus_tui.storage.games import FinalScores, StoredGame, from_pad, from_record
from draftosaurus_tui.storage.holds import holder
from draftosaurus_tui.storage.keeper import saving
from draftosaurus_tui.storage.renames import Renames, with_names
from draftosaurus_tui.storage.reviews import delete_review, review_name
from rules.formats.pad import read_pad
from rules.formats.record import read_record, read_summary


class Broken(NamedTuple):
    file: str
    problem: str


Listed = StoredGame | Broken


class History:
    """Reads every file that has changed since the last time, so make one away from the keys."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._folder_problems: list[str] = []
        # The files that could not be read this time, which are tried again the next.
        self._unreadable: dict[str, str] = {}
        self._cache: dict[str, Cached] = {}
        known = read_cache(home)
        for folder in (UNFINISHED, PADS, FINISHED, BOX):
            try:
                for name in sorted(names_in(home / folder, ".json")):
                    self._read(f"{folder}/{name}", known)
            except UserError as error:
                self._folder_problems.append(str(error))
        self._changed = self._cache != known
        self.list_games()
        self.write_cache()

    @property
    def problems(self) -> list[str]:
        """What is wrong, other than with single games."""
        return [*self._folder_problems, *filter(None, [self.renames.problem])]

    @property
    def broken(self) -> list[Broken]:
        unsound = {file: row.problem for file, row in self._cache.items() if row.problem}
        return [Broken(*each) for each in (self._unreadable | unsound).items()]

    @property
    def listed(self) -> list[Listed]:
        return [*self.games, *self.broken]

    def list_games(self) -> None:
        """Make `games`, each once and under today's names: those in play, and then the latest."""
        self.renames = Renames(self.home)
        once = {
            _identity(row.game): row.game
            for file, row in self._cache.items()
            if not (row.problem or file in self._unreadable)
        }
        games = [*once.values()]
        if self.renames.value:
            games = [_renamed(game, self.renames) for game in games]
        self.games = sorted(games, key=lambda each: (bool(each.final), -each.played.timestamp()))

    def delete(self, game: Listed) -> None:
        """Delete a game with its exact copies, one of which would otherwise take its place."""
        files = [game.file]
        if isinstance(game, StoredGame):
            same = _identity(self._cache[game.file].game)
            files = [file for file, row in self._cache.items() if _identity(row.game) == same]
        words = _("Cannot delete that game: {cause}.")
        try:
            with saving(self.home):
                if any(holder(self.home, Path(file).name) for file in files):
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
            self._forget_review(game)

    def settle(self, replays: Mapping[str, FinalScores | UserError]) -> None:
        """Take in what `replayed` found."""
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
            write_cache(self.home, self._cache.values())

    def _forget_review(self, game: StoredGame) -> None:
        """Unless a twin that is left goes by the same one."""
        known_by = game.played, game.bot_seed
        if not any((each.played, each.bot_seed) == known_by for each in self.games):
            delete_review(self.home, review_name(*known_by))

    def _read(self, file: str, known: Mapping[str, Cached]) -> None:
        # With no stamp, another window has just moved it, or reading will say what is wrong.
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


def unfinished_games(home: Path) -> list[StoredGame]:
    """Those that can be read. There are few, so this is quick enough to answer a key."""
    found, renames = [], Renames(home)
    with suppress(UserError):
        for name in names_in(home / UNFINISHED, ".json"):
            with suppress(UserError):
                game = _read_game(home, f"{UNFINISHED}/{name}")
                found.append(_renamed(game, renames))
    return [game for game in found if not game.final]


def replayed(home: Path, files: Iterable[str]) -> dict[str, FinalScores | UserError]:
    """The scores that each record's moves give, or what is wrong with it. This is slow."""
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


def _renamed(game: StoredGame, renames: Renames) -> StoredGame:
    stored = tuple(player.name for player in game.players)
    names = renames.applied(stored, game.begun)
    return game if names == stored else game._replace(players=with_names(game.players, names))


def _identity(game: StoredGame) -> Hashable:
    """The same for every copy of a game, however its file was renamed or its line ends changed."""
    content = game.checksum if game.box else game.final and game.final.totals
    return game.played, game.bot_seed, game.players, game.boards, content
