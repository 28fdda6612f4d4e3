"""The data folder, and reading and writing one file safely."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from draftosaurus_tui.errors import UserError
from rules.formats.decoding import MAX_BYTES, BadFile
from rules.formats.spelling import printable

Content = TypeVar("Content")

# Games are kept apart by folder so that the home screen need open none to offer Continue.
UNFINISHED = "unfinished"
FINISHED = "finished"


def data_folder() -> Path:
    if home := os.environ.get("DRAFTOSAURUS_HOME"):
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111  (Path's can raise)
    return user_data_path("draftosaurus", appauthor=False)


def cause(error: OSError) -> str:
    """What the system said, to follow a colon."""
    return printable(error.strerror or str(error)).lower()


def read_file(path: Path, reader: Callable[[bytes], Content], label: str | None = None) -> Content:
    """What the reader makes of the file, or a UserError that names the file and the cause."""
    name = printable(label or str(path))
    try:
        with path.open("rb") as file:
            # One byte more than is allowed is enough for the reader to refuse it.
            return reader(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise UserError(f"Cannot read {name}: {cause(error)}.") from None
    except BadFile as error:
        problem = printable(str(error))
        stop = "" if problem.endswith("?") else "."
        raise UserError(f"Cannot use {name}: {problem}{stop}") from None


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The ordinary files with this ending, newest first; none if the folder cannot be read."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() == suffix and stat.S_ISREG((status := path.stat()).st_mode):
                    found.append((status.st_mtime_ns, path.name, path))
    return [path for *_, path in sorted(found, reverse=True)]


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
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
