"""A small remembered value that the game can do without."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.files import cause, read_file, write_atomically

Value = TypeVar("Value")


class Preference(Generic[Value]):
    """A file that cannot be read gives the default and a `problem`, and is never written over."""

    def __init__(
        self,
        path: Path,
        default: Value,
        read: Callable[[bytes], Value],
        write: Callable[[Value], bytes],
    ) -> None:
        self._path, self._write = path, write
        self.value = default
        self.problem: str | None = None
        if os.path.isfile(path):  # noqa: PTH113  (Path's raises in a forbidden folder)
            try:
                self.value = read_file(path, read, path.name)
            except UserError as error:
                self.problem = f"{error} Using the defaults until it is mended or deleted."

    def remember(self, value: Value) -> str | None:
        """Keep the value from now on. Returns why it will be forgotten on quitting, if it will."""
        self.value = value
        if not self.problem:
            try:
                write_atomically(self._path, self._write(value))
            except OSError as error:
                return f"Cannot save {self._path.name}: {cause(error)}."
        return self.problem
