"""The logic shared by game and score pad saves, which copes with bad disks and other windows."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import Timeout

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import (
    cause,
    clear_temporary_files,
    read_limited,
    write_atomically,
)
from draftosaurus_tui.storage.holds import LOCK_WAIT_SECONDS, Hold, Holder, holder, saving
from rules.formats.decoding import BadFile, NewerFile
from rules.formats.identity import RenamedSeats, Revision, includes

Content = TypeVar("Content")


class Save(Generic[Content]):
    """The base class that writes one game or score pad to disk as this window changes it.

    It never loses what another window has saved. It writes only over an earlier revision of its own
    game, or over a damaged file. If anything else has its file name, that file is left alone and
    this game takes a new name.

    Saving never raises. What went wrong is put in `failure`, and `on_save` is called after every
    attempt.
    """

    def __init__(self, home: Path, on_save: Callable[["Save[Any]"], object] | None = None) -> None:
        self._home, self._on_save = home, on_save
        self.id = ""
        # The latest state of the game or pad, whether or not that state is on disk.
        self.content: Content | None = None
        # Whether the game or pad is on show in this window.
        self.is_open = False
        # Why the latest choices could not be saved, or None if they are on disk.
        self.failure: str | None = None
        # `is_taken_over` says whether another window has taken the game over. `choice_refused` says
        # whether a choice was then made in this window, and so was not saved.
        self.is_taken_over = self.choice_refused = False
        self._hold: Hold | None = None
        # The name under which this save's changes are counted in the revision.
        self._writer = secrets.token_hex(3)
        self._revision: Revision = {}
        self._renames: RenamedSeats = {}
        # Both are indexed by folder, since a game or pad has a possible file in each of two
        # folders. `_paths` has the file's path. `_wanted` has the bytes that the file should hold,
        # or None if there should be no file.
        self._paths: dict[str, Path] = {}
        self._wanted: Mapping[str, bytes | None] = {}

    def reload(self) -> None:
        """Read `content` from disk again. Raises UserError if a file is unreadable or invalid."""
        raise NotImplementedError

    def not_being_saved(self) -> str:
        """The warning to show when saving has just begun to fail."""
        raise NotImplementedError

    def farewell(self) -> str:
        """The message to print on quitting, if the latest changes could not be saved."""
        raise NotImplementedError

    def _identify(self, data: bytes) -> tuple[str, Revision]:
        """Parse a file's bytes for its id and revision. Raises BadFile if they are invalid."""
        raise NotImplementedError

    def hold(self, *, take_over: bool = False) -> Holder | None:
        """Claim the game or pad for this window. Returns None, or the other window that has it.

        With `take_over`, the other window is ousted, unless it has changes that it could not save.
        """
        # If the hold's files cannot be created, the game goes on without a hold, and each save
        # tries again to take one.
        with suppress(OSError), saving(self._home):
            if not self._hold:
                if other := holder(self._home, self.id):
                    if other.has_unsaved or not take_over:
                        return other
                    other.oust()
                self._hold = Hold(self._home, self.id)
        self.is_open = True
        return None

    def leave(self) -> None:
        """Close the game or pad in this window, after a last try at getting it on to the disk."""
        self.check()
        self.let_go()

    def let_go(self) -> None:
        """Mark the game or pad as closed, and release its hold as soon as it is all on disk."""
        self.is_open = False
        self._settle_hold()

    def check(self) -> None:
        """Bring the disk and this window into line, without any new choice having been made.

        This retries a failed save, sets `is_taken_over` if another window has taken over, and
        rewrites a file that has been deleted or replaced.
        """
        if self.failure:
            self._write(patience=0)
        elif self.is_open and not self.is_taken_over:
            with suppress(OSError):
                found = self._unwanted_files()
                self.is_taken_over = self._is_ousted() or any(map(self._is_later, found.values()))
                if found and not self.is_taken_over:
                    self._write(patience=0)

    def _name_files(self, folders: tuple[str, str], name: str) -> None:
        self._paths = {folder: self._home / folder / name for folder in folders}

    def _next_revision(self) -> Revision:
        """Count one more change by this window, and return the new revision."""
        self._revision = {**self._revision, self._writer: self._revision.get(self._writer, 0) + 1}
        return self._revision

    def _save(self, wanted: Mapping[str, bytes | None]) -> None:
        """Save a new choice. `wanted` has the bytes for each folder, or `None` for no file."""
        self._wanted = wanted
        self._write(LOCK_WAIT_SECONDS, new_choice=True)

    def _write(self, patience: float, *, new_choice: bool = False) -> None:
        """Try to write the wanted files, waiting up to `patience` seconds for the lock."""
        try:
            with saving(self._home, patience):
                self._catch_up_on_hold()
                self.is_taken_over = self.is_taken_over or self._is_ousted()
                # After a take-over a new choice is refused. But choices whose save had failed were
                # already shown to the player as made, so they are still written.
                if self.is_taken_over and not self.failure:
                    self.choice_refused = self.choice_refused or new_choice
                else:
                    self._replace_files()
            self.failure = None
        except OSError as error:
            # Translators: this follows a colon, as in "This game is not being saved: ...".
            held = _("another window is holding the saves")
            self.failure = held if isinstance(error, Timeout) else cause(error)
        self._settle_hold()
        if self._on_save:
            self._on_save(self)

    def _replace_files(self) -> None:
        found = self._unwanted_files()
        # A new file is written before an old one is removed, so that a crash cannot lose both.
        for folder in sorted(found, key=lambda folder: self._wanted[folder] is None):
            data, path = self._wanted[folder], self._paths[folder]
            if not self._may_replace(found[folder], if_damaged=data is not None):
                path = self._paths[folder] = path.with_name(fresh_name(datetime.now()))
            if data is None:
                path.unlink(missing_ok=True)
            else:
                clear_temporary_files(path.parent)
                write_atomically(path, data)

    def _unwanted_files(self) -> dict[str, bytes | None]:
        """The files that differ from `_wanted`: their bytes by folder, or None where missing."""
        found: dict[str, bytes | None] = dict.fromkeys(self._wanted)
        for folder in found:
            with suppress(FileNotFoundError, NotADirectoryError):
                found[folder] = read_limited(self._paths[folder])
        return {folder: data for folder, data in found.items() if data != self._wanted[folder]}

    def _may_replace(self, data: bytes | None, *, if_damaged: bool) -> bool:
        """Whether a file with these bytes may be overwritten or deleted.

        It may if it holds this or an earlier revision of the same game. For a file that is missing
        or damaged, the answer is `if_damaged`. A file from a newer version of the program is never
        replaced.
        """
        try:
            id, revision = self._identify(data or b"")
        except BadFile as error:
            return if_damaged and not isinstance(error, NewerFile)
        return id == self.id and includes(self._revision, revision)

    def _is_later(self, data: bytes | None) -> bool:
        """Whether a file's bytes are a later revision of this game than this window has."""
        try:
            id, revision = self._identify(data or b"")
        except BadFile:
            return False
        return id == self.id and revision != self._revision and includes(revision, self._revision)

    def _is_ousted(self) -> bool:
        return self._hold is not None and self._hold.is_taken_over

    def _catch_up_on_hold(self) -> None:
        """Take the hold if this save lacks one, or set `is_taken_over` if another window has it.

        A save lacks one if the game is new, or if no hold could be created when it was opened.
        """
        if not (self._hold or self.is_taken_over) and (self.is_open or self.failure):
            with suppress(OSError):
                if holder(self._home, self.id):
                    self.is_taken_over = True
                else:
                    self._hold = Hold(self._home, self.id)

    def _settle_hold(self) -> None:
        """Release the hold if it is not needed, or else mark on it whether everything is saved."""
        if self._hold and (self.is_taken_over or not (self.is_open or self.failure)):
            self._hold.let_go()
            self._hold = None
        if self._hold:
            self._hold.mark_saved(not self.failure)


def fresh_name(begun: datetime) -> str:
    """A new, unique name for a game's or pad's file, which begins with the date and time.

    The name is only for people to read. The program identifies a game by the id inside its file.
    """
    return f"{begun:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"
