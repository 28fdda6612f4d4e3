"""The data folder, and reading and writing one file safely."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import N_, _
from rules.formats.decoding import MAX_BYTES, BadFile, is_unicode
from rules.formats.spelling import printable

Content = TypeVar("Content")

# Unfinished and finished games are in separate folders, so that the home screen can tell whether to
# offer Continue without opening any file.
UNFINISHED = "unfinished"
FINISHED = "finished"
# The folders for score pads. `PADS` has the half-filled ones, and `BOX` has the counted ones, which
# are finished games that were played with the boxed board game.
PADS = "pads"
BOX = "box"
# The seconds to wait before each retry, while a virus scanner or an indexer has a file open.
PAUSES = (0.01, 0.03, 0.1, 0.3)

_CAUSES = {
    # Translators: this follows a colon, as in "Cannot save settings.json: ...".
    errno.ENOSPC: N_("no space left on the disk"),
    # Translators: this follows a colon, as in "Cannot save settings.json: ...".
    errno.EACCES: N_("permission denied"),
    # Translators: this follows a colon, as in "Cannot save settings.json: ...".
    errno.EROFS: N_("the disk is read-only"),
}


class Unreadable(UserError):
    """The operating system could not read a file. Unlike bad content, this may be temporary."""


def data_folder() -> Path:
    """The folder for all saved data: `DRAFTOSAURUS_HOME` if set, or else the system's usual one."""
    if home := os.environ.get("DRAFTOSAURUS_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111  (Path's can raise)
    return user_data_path("draftosaurus", appauthor=False)


def cause(error: OSError) -> str:
    """Describe an OSError in a phrase that can follow a colon, as in "Cannot save it: ..."."""
    if error.filename and (blocker := _file_in_the_way(Path(error.filename).parent)):
        return _not_a_folder(blocker)
    if isinstance(error, FileExistsError) and error.filename:
        return _not_a_folder(Path(error.filename))
    if error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return printable(error.strerror or str(error)).lower()


def _not_a_folder(path: Path) -> str:
    # Translators: this follows a colon, as in "Cannot save settings.json: ...".
    return _("{path} is a file, where a folder should be").format(path=printable(str(path)))


def is_file(path: Path) -> bool:
    """Whether a path is a file. Unlike `Path.is_file`, it never raises in an unreadable folder."""
    return os.path.isfile(path)  # noqa: PTH113


def read_limited(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Read at most `limit` + 1 bytes of a file, so the caller can tell if it is over the limit."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def with_copies(path: Path) -> list[Path]:
    """A file's path, followed by those of any duplicates that syncing or copying left beside it.

    Duplicates have names such as `renames (conflicted copy).json` or `renames 2.json`.
    """
    with suppress(UserError):
        others = (each for each in files_in(path.parent, path.suffix) if each != path)
        return [path, *(each for each in others if each.name.startswith(path.stem))]
    return [path]


def read_file(path: Path, reader: Callable[[bytes], Content], label: str | None = None) -> Content:
    """Read a file and parse it with `reader`, or raise a UserError naming the file and cause.

    The error is `Unreadable` if the system could not read the file. `label` is the name to use in
    the message, in place of the whole path.
    """
    name = label or str(path)
    try:
        return reader(read_limited(path))
    except OSError as error:
        raise Unreadable(f"Cannot read {printable(name)}: {cause(error)}.") from None
    except BadFile as error:
        problem = printable(str(error))
        stop = "" if problem.endswith("?") else "."
        raise UserError(f"Cannot use {printable(name)}: {problem}{stop}") from None


def read_handwritten(
    path: Path,
    reader: Callable[[bytes], Content],
    warn: Callable[[str], object],
    label: str | None = None,
) -> Content:
    """Read a file that a person wrote, as `read_file` does, and warn if it is not in Unicode."""
    content, sure = read_file(path, lambda data: (reader(data), is_unicode(data)), label)
    if not sure:
        warn(
            f"{printable(label or str(path))} is not Unicode, so it was read as Windows-1252."
            " If a name looks wrong, save the file as UTF-8."
        )
    return content


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The regular files with a suffix, sorted by name. Raises UserError as `names_in` does."""
    return [folder / name for name in sorted(names_in(folder, suffix))]


def has_files(folder: Path, suffix: str) -> bool:
    """Whether a folder has any file with this suffix.

    A folder that cannot be read counts as having some, so that the caller goes on to open one and
    the player is told what is wrong.
    """
    try:
        return any(names_in(folder, suffix))
    except UserError:
        return True


def names_in(folder: Path, suffix: str) -> Iterator[str]:
    """Yield the names of a folder's regular files that have this suffix, in no particular order.

    A missing folder has no files. Raises UserError if the folder cannot be read.
    """
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                # macOS puts a `._name` beside each file that it copies to another kind of disk.
                if entry.name.lower().endswith(suffix) and not entry.name.startswith("._"):
                    with suppress(OSError):
                        if entry.is_file():
                            yield entry.name
    except OSError as error:
        blocker = _file_in_the_way(folder)
        if blocker or not isinstance(error, FileNotFoundError):
            why = _not_a_folder(blocker) if blocker else cause(error)
            message = _("Cannot read the folder {name}: {cause}.")
            raise UserError(message.format(name=printable(folder.name), cause=why)) from None


def _file_in_the_way(folder: Path) -> Path | None:
    """The file that stands where this folder, or one above it, should be."""
    return next(filter(is_file, (folder, *folder.parents)), None)


def clear_temporary_files(folder: Path) -> None:
    """Delete the temporary files that `write_atomically` left in a folder when it was killed.

    The caller must make sure that nobody is writing in the folder.
    """
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file by way of a temporary one, creating its folder if need be. Raises OSError.

    After a crash or a full disk, the file holds either its old bytes or all of the new ones.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _move(source: Path, target: Path) -> Path:
    """Move a file over another, retrying for a moment if permission is denied.

    Windows refuses to move a file, or to replace one, while any program has it open.
    """
    for pause in PAUSES:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)
