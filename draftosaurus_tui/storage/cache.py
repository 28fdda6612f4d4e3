"""A cache of what each game's file said. Anything wrong with it only means reading them again."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from draftosaurus_tui import __version__
from draftosaurus_tui.storage.files import clear_drafts, is_file, read_limited, write_atomically
from draftosaurus_tui.storage.games import StoredGame
from rules.formats.decoding import MAX_BYTES

CACHE = "cache/history"
FORMAT = 4
_MOST_BYTES_A_ROW = 4000


class Cached(NamedTuple):
    # The file's size, and the time of its last change, when it was read.
    stamp: tuple[int, int]
    game: StoredGame
    # What a replay found wrong with it.
    problem: str | None = None


_ROWS = TypeAdapter(list[Cached])


def read_cache(home: Path, files: int) -> dict[str, Cached]:
    """The rows by file. A cache far larger than so many `files` could need is not read whole."""
    with suppress(OSError, ValidationError):
        if is_file(home / CACHE):
            data = read_limited(home / CACHE, MAX_BYTES + files * _MOST_BYTES_A_ROW)
            seal, _, rows = data.partition(b"\n")
            if seal == _seal(rows):
                return {row.game.file: row for row in _ROWS.validate_json(rows)}
    return {}


def write_cache(home: Path, cache: Iterable[Cached]) -> None:
    rows = _ROWS.dump_json(list(cache))
    with suppress(OSError):
        clear_drafts((home / CACHE).parent)
        write_atomically(home / CACHE, _seal(rows) + b"\n" + rows)


def can_cache(file: str) -> bool:
    """Whether JSON can hold this file's name, which it cannot if the name is not Unicode."""
    return file.isprintable()


def _seal(rows: bytes) -> bytes:
    """A changed digit would still be valid JSON, and another release may read a game otherwise."""
    return f"{FORMAT} {__version__} {zlib.crc32(rows):08x}".encode()
