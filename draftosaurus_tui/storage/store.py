"""Storing a small value, such as the settings, in a JSON file with a format number.

The program can run without any such value, so a file that cannot be read or written is not fatal.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.files import cause, is_file, read_file, write_atomically
from rules.formats.decoding import BadFile, parse_json

Value = TypeVar("Value")


class Store(Generic[Value]):
    """One value and the JSON file that it is saved in. The file is read when the store is made.

    A missing file gives the `default`. So does a file that cannot be read, which also sets
    `problem` and is never written over. The exception is a `disposable` file, which holds nothing
    that a person would miss, so a damaged one is silently replaced.

    `read` builds the value from the file's keys (without "format") and its format number, which may
    be any up to `version`. `write` turns a value back into keys.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        default: Value,
        read: Callable[[dict[str, Any], int], Value],
        write: Callable[[Value], dict[str, Any]],
        *,
        disposable: bool = False,
    ) -> None:
        self._path, self._version, self._write = path, version, write
        self.value = default
        self._diagnosis: str | None = None
        if is_file(path):
            try:
                self.value = read_file(path, lambda data: read(*self._keys(data)), path.name)
            except UserError as error:
                self._diagnosis = None if disposable else str(error)

    @property
    def problem(self) -> str | None:
        """The message to show if the file could not be read, or else None."""
        # Translators: {problem} is a whole sentence in English, about a damaged file.
        message = _("{problem} Using the defaults until it is mended or deleted.")
        return self._diagnosis and message.format(problem=self._diagnosis)

    def remember(self, value: Value) -> str | None:
        """Set the value and save it. Returns an error message, or None.

        If saving fails, this store still has the new value in memory.
        """
        self.value = value
        if self._diagnosis:
            return self.problem
        keys = {"format": self._version, **self._write(value)}
        try:
            write_atomically(self._path, json.dumps(keys, indent=2).encode("utf-8"))
        except OSError as error:
            return _("Cannot save {file}: {cause}.").format(
                file=self._path.name, cause=cause(error)
            )
        return None

    def _keys(self, data: bytes) -> tuple[dict[str, Any], int]:
        """Parse the file into its other keys and its format number. Raises BadFile."""
        stored = parse_json(data)
        if "format" not in stored:
            raise BadFile(f'it is missing its version, as in "format": {self._version}')
        version = stored.pop("format")
        if not isinstance(version, int) or version < 1:
            raise BadFile(f'"format" should be a number from 1 to {self._version}')
        if version > self._version:
            raise BadFile("it was saved by a newer version")
        return stored, version


def word_list(path: Path, key: str, version: int = 1) -> Store[list[str]]:
    """A disposable store for a list of strings, which is saved under `key` in the file."""

    def read(stored: dict[str, Any], _version: int) -> list[str]:
        words = stored.get(key)
        return [word for word in words if isinstance(word, str)] if isinstance(words, list) else []

    return Store(path, version, [], read, lambda words: {key: words}, disposable=True)
