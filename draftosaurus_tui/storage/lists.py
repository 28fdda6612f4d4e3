"""A short list of words that the game notes for itself, and can lose without harm."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import read_file, write_atomically
from rules.formats.decoding import parse_json

FORMAT = 1


def read_list(path: Path, key: str) -> list[str]:
    """Empty if the file is missing or damaged."""
    with suppress(UserError):
        words = read_file(path, parse_json).get(key)
        if isinstance(words, list):
            return [word for word in words if isinstance(word, str)]
    return []


def write_list(path: Path, key: str, words: Sequence[str]) -> None:
    with suppress(OSError):
        write_atomically(path, json.dumps({"format": FORMAT, key: words}).encode("utf-8"))
