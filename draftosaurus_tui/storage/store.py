"""A small value that is remembered as versioned JSON, and that the game can do without."""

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
    """A file that cannot be read gives the default and a `problem`, and is never written over.

    `read` is given the file's other keys and its format, which may be any up to `version`.
    A `disposable` file holds nothing that a person would miss, so a damaged one is replaced.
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
        # Translators: {problem} is a whole sentence in English, about a damaged file.
        message = _("{problem} Using the defaults until it is mended or deleted.")
        return self._diagnosis and message.format(problem=self._diagnosis)

    def remember(self, value: Value) -> str | None:
        """Keep the value from now on. Returns why it will be forgotten on quitting, if it will."""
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
    """A disposable list that the game notes for itself."""

    def read(stored: dict[str, Any], _version: int) -> list[str]:
        words = stored.get(key)
        return [word for word in words if isinstance(word, str)] if isinstance(words, list) else []

    return Store(path, version, [], read, lambda words: {key: words}, disposable=True)
