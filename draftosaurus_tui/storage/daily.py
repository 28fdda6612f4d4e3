"""What is kept of a day's deal, besides the records of its games."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from draftosaurus_tui.storage.files import with_copies
from draftosaurus_tui.storage.store import Store
from rules.formats.validation import Stored, StoredName, validated


class NotedTry(Stored):
    """Someone who has begun a day's deal."""

    name: StoredName
    # How many renames there had been by then, so that the later ones can be applied.
    renames: int = 0


class _TriesFile(Stored):
    tries: tuple[NotedTry, ...]


class _Format1TriesFile(Stored):
    names: tuple[StoredName, ...]


class _ParFile(Stored):
    scores: tuple[Annotated[int, Field(ge=0, le=999)], ...]


def noted_tries(home: Path, day: date) -> list[NotedTry]:
    """Who has begun the deal. The list outlives their records, so deleting one earns no retry."""
    return [
        each for path in with_copies(_tries_path(home, day)) for each in _tries_file(path).value
    ]


def note_try(home: Path, day: date, new: NotedTry) -> str | None:
    """Add to the list of who has begun the deal. Returns an error message, or None."""
    file = _tries_file(_tries_path(home, day))
    return file.remember((*file.value, new))


def par_file(home: Path, day: date) -> Store[tuple[int, ...]]:
    """What the best bot has scored on the deal, in as many games as it has played so far."""
    return Store(
        home / "par" / f"{day}.json",
        1,
        (),
        lambda stored, _version: validated(_ParFile, stored).scores,
        lambda scores: {"scores": scores},
        disposable=True,
    )


def _tries_path(home: Path, day: date) -> Path:
    return home / "daily" / f"{day}.json"


def _tries_file(path: Path) -> Store[Sequence[NotedTry]]:
    def read(stored: dict[str, Any], version: int) -> Sequence[NotedTry]:
        if version == 1:
            return [NotedTry(name=name) for name in validated(_Format1TriesFile, stored).names]
        return validated(_TriesFile, stored).tries

    return Store(path, 2, (), read, lambda tries: _TriesFile(tries=tuple(tries)).model_dump())
