"""A cache of the summary of every game's file, so that History need not read them all.

A cache that is missing, damaged or out of date is harmless: the files are simply read again.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from draftosaurus_tui import __version__
from draftosaurus_tui.storage.files import (
    clear_temporary_files,
    is_file,
    read_limited,
    write_atomically,
)
from draftosaurus_tui.storage.games import StoredGame
from rules.formats.decoding import MAX_BYTES

CACHE = "cache/history"
FORMAT = 4
_MOST_BYTES_A_ROW = 4000


class Cached(NamedTuple):
    """One row of the cache: a game's summary, and the state of the file that it was read from."""

    # The file's size, and the time of its last change, when it was read.
    stamp: tuple[int, int]
    game: StoredGame
    # The error message, if replaying the game's moves showed the file to be invalid.
    problem: str | None = None


_ROWS = TypeAdapter(list[Cached])


def read_cache(home: Path, files: int) -> dict[str, Cached]:
    """Return the cached rows by file name, or no rows if the cache cannot be used.

    `files` is the number of game files. It limits how much is read, so that a cache far larger than
    they could need is rejected without being read whole.
    """
    with suppress(OSError, ValidationError):
        if is_file(home / CACHE):
            data = read_limited(home / CACHE, MAX_BYTES + files * _MOST_BYTES_A_ROW)
            seal, _, rows = data.partition(b"\n")
            if seal == _seal(rows):
                return {row.game.file: row for row in _ROWS.validate_json(rows)}
    return {}


def write_cache(home: Path, cache: Iterable[Cached]) -> None:
    """Replace the cache with these rows. A failure to write is ignored."""
    rows = _ROWS.dump_json(list(cache))
    with suppress(OSError):
        clear_temporary_files((home / CACHE).parent)
        write_atomically(home / CACHE, _seal(rows) + b"\n" + rows)


def can_cache(file: str) -> bool:
    """Whether a file's name can go in the cache. JSON cannot hold a name that is not Unicode."""
    return file.isprintable()


def _seal(rows: bytes) -> bytes:
    """The cache's first line: its format, the program's version and a checksum of the rows.

    The checksum is needed because a changed digit would still be valid JSON, and the version
    because another release may summarise a game differently.
    """
    return f"{FORMAT} {__version__} {zlib.crc32(rows):08x}".encode()
