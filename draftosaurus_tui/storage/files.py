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

# Games are kept apart by folder so that the home screen need open none to offer Continue.
UNFINISHED = "unfinished"
FINISHED = "finished"
# Score pads: those that are half-filled, and those that are counted.
PADS = "pads"
BOX = "box"
# How long to wait, each time, for a virus scanner or an indexer to let go of a file.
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
    """The system would not give up a file. It may well do so next time."""


def data_folder() -> Path:
    if home := os.environ.get("DRAFTOSAURUS_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111  (Path's can raise)
    return user_data_path("draftosaurus", appauthor=False)


def cause(error: OSError) -> str:
    """What the system said, to follow a colon."""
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
    """As `Path.is_file`, which raises in a folder that may not be read."""
    return os.path.isfile(path)  # noqa: PTH113


def read_limited(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes, cut off at one more than the limit: enough for its reader to refuse it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def with_copies(path: Path) -> list[Path]:
    """A file, and then its copies such as `renames (conflicted copy).json` or `renames 2.json`."""
    with suppress(UserError):
        others = (each for each in files_in(path.parent, path.suffix) if each != path)
        return [path, *(each for each in others if each.name.startswith(path.stem))]
    return [path]


def read_file(path: Path, reader: Callable[[bytes], Content], label: str | None = None) -> Content:
    """What the reader makes of the file, or a UserError that names the file and the cause."""
    name = label or str(path)
    try:
        return reader(read_limited(path))
    except OSError as error:
        raise Unreadable(f"Cannot read {printable(name)}: {cause(error)}.") from None
    except BadFile as error:
        problem = printable(str(error))
        stop = "" if problem.endswith("?") else "."
        raise UserError(f"Cannot use {printable(name)}: {problem}{stop}") from None


def read_typed(
    path: Path,
    reader: Callable[[bytes], Content],
    warn: Callable[[str], object],
    label: str | None = None,
) -> Content:
    """`read_file` for a file that a person typed, who is told if its letters may be misread."""
    content, sure = read_file(path, lambda data: (reader(data), is_unicode(data)), label)
    if not sure:
        warn(
            f"{printable(label or str(path))} is not Unicode, so it was read as Windows-1252."
            " If a name looks wrong, save the file as UTF-8."
        )
    return content


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The ordinary files with this ending, by name; a UserError if the folder cannot be read."""
    return [folder / name for name in sorted(names_in(folder, suffix))]


def has_files(folder: Path, suffix: str) -> bool:
    """A folder that cannot be read may have some, and trying to open one will say what is wrong."""
    try:
        return any(names_in(folder, suffix))
    except UserError:
        return True


def names_in(folder: Path, suffix: str) -> Iterator[str]:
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


def clear_drafts(folder: Path) -> None:
    """Remove what killed writers left behind. Nobody may be writing in the folder."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk, the file holds either its old bytes or all of the new ones."""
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
    """Windows refuses to move a file, or to replace one, while any program has it open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)
