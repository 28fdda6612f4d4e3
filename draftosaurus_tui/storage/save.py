"""Keeping one game or one score pad on disk, whatever the disk and other windows do."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import Timeout

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import cause, clear_drafts, read_limited, write_atomically
from draftosaurus_tui.storage.holds import LOCK_SECONDS, Hold, Holder, holder, saving
from rules.formats.decoding import BadFile, NewerFile
from rules.formats.identity import RenamedSeats, Revision, includes

Content = TypeVar("Content")


class Save(Generic[Content]):
    """Makes a game's files hold what this window has, and never loses what another has saved.

    It writes only over an earlier revision of its own game, or over a damaged file. Anything else
    under its name is left there, and this game takes a new name. Saving never raises: what went
    wrong is in `failure`, and `on_save` is called after every attempt.
    """

    def __init__(self, home: Path, on_save: Callable[["Save[Any]"], object] | None = None) -> None:
        self._home, self._on_save = home, on_save
        self.id = ""
        # The newest that it was given, whether or not that is on disk.
        self.content: Content | None = None
        # Whether a player has it on show in this window.
        self.is_open = False
        # Why the newest choices are not on disk, while they are not.
        self.failure: str | None = None
        # Whether another window has taken it over, and whether that was just before a choice here.
        self.is_taken = self.choice_refused = False
        self._hold: Hold | None = None
        self._writer = secrets.token_hex(3)
        self._revision: Revision = {}
        self._renames: RenamedSeats = {}
        # For each of its two folders: its file there, and the bytes that the file should hold, or
        # `None` if there should be no file.
        self._paths: dict[str, Path] = {}
        self._wanted: Mapping[str, bytes | None] = {}

    def reload(self) -> None:
        """Read the content from its files. Raises UserError if they are not sound."""
        raise NotImplementedError

    def not_being_saved(self) -> str:
        """What to say when saving has just begun to fail."""
        raise NotImplementedError

    def farewell(self) -> str:
        """What to say on quitting, when it could not be saved."""
        raise NotImplementedError

    def _identify(self, data: bytes) -> tuple[str, Revision]:
        """The id and the revision in a file of this kind. Raises BadFile."""
        raise NotImplementedError

    def hold(self, *, take_over: bool = False) -> Holder | None:
        """Open it in this window, or else return the window that is in the way."""
        # On a disk that takes no hold the game goes on all the same, and each save tries again.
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
        """Make sure that the disk has it, and let go."""
        self.check()
        self.let_go()

    def let_go(self) -> None:
        """Let other windows open it, as soon as all of it is on disk."""
        self.is_open = False
        self._settle_hold()

    def check(self) -> None:
        """Notice a take-over, try a failed save again, and mend a file that has been replaced."""
        if self.failure:
            self._write(patience=0)
        elif self.is_open and not self.is_taken:
            with suppress(OSError):
                found = self._unwanted_files()
                self.is_taken = self._is_ousted() or any(map(self._is_later, found.values()))
                if found and not self.is_taken:
                    self._write(patience=0)

    def _name_files(self, folders: tuple[str, str], name: str) -> None:
        self._paths = {folder: self._home / folder / name for folder in folders}

    def _next_revision(self) -> Revision:
        self._revision = {**self._revision, self._writer: self._revision.get(self._writer, 0) + 1}
        return self._revision

    def _save(self, wanted: Mapping[str, bytes | None]) -> None:
        """Save a new choice. `wanted` has the bytes for each folder, or `None` for no file."""
        self._wanted = wanted
        self._write(LOCK_SECONDS, new_choice=True)

    def _write(self, patience: float, *, new_choice: bool = False) -> None:
        try:
            with saving(self._home, patience):
                self._catch_up_on_hold()
                self.is_taken = self.is_taken or self._is_ousted()
                # Choices that were already shown as made are written even after a take-over.
                if self.is_taken and not self.failure:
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
        # A new file is written before an old one is removed.
        for folder in sorted(found, key=lambda folder: self._wanted[folder] is None):
            data, path = self._wanted[folder], self._paths[folder]
            if not self._may_replace(found[folder], if_damaged=data is not None):
                path = self._paths[folder] = path.with_name(fresh_name(datetime.now()))
            if data is None:
                path.unlink(missing_ok=True)
            else:
                clear_drafts(path.parent)
                write_atomically(path, data)

    def _unwanted_files(self) -> dict[str, bytes | None]:
        """What each folder has in place of what is wanted there, or `None` where it has no file."""
        found: dict[str, bytes | None] = dict.fromkeys(self._wanted)
        for folder in found:
            with suppress(FileNotFoundError, NotADirectoryError):
                found[folder] = read_limited(self._paths[folder])
        return {folder: data for folder, data in found.items() if data != self._wanted[folder]}

    def _may_replace(self, data: bytes | None, *, if_damaged: bool) -> bool:
        try:
            id, revision = self._identify(data or b"")
        except BadFile as error:
            return if_damaged and not isinstance(error, NewerFile)
        return id == self.id and includes(self._revision, revision)

    def _is_later(self, data: bytes | None) -> bool:
        """Whether this file has all that this window has, and more."""
        try:
            id, revision = self._identify(data or b"")
        except BadFile:
            return False
        return id == self.id and revision != self._revision and includes(revision, self._revision)

    def _is_ousted(self) -> bool:
        return self._hold is not None and self._hold.is_taken

    def _catch_up_on_hold(self) -> None:
        """Take the hold for a new game, or for one that was opened while the disk took none."""
        if not (self._hold or self.is_taken) and (self.is_open or self.failure):
            with suppress(OSError):
                if holder(self._home, self.id):
                    self.is_taken = True
                else:
                    self._hold = Hold(self._home, self.id)

    def _settle_hold(self) -> None:
        if self._hold and (self.is_taken or not (self.is_open or self.failure)):
            self._hold.let_go()
            self._hold = None
        if self._hold:
            self._hold.mark_saved(not self.failure)


def fresh_name(begun: datetime) -> str:
    """A name for a game's file. It is only for people: nothing is known by its file's name."""
    return f"{begun:%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"
