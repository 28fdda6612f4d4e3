"""The files stored for each deal of the day: who has tried it, and the scores for its par."""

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
    # How many renames had been made when the try was noted, so that later ones can be applied.
    renames: int = 0


class _TriesFile(Stored):
    tries: tuple[NotedTry, ...]


class _Format1TriesFile(Stored):
    names: tuple[StoredName, ...]


class _ParFile(Stored):
    scores: tuple[Annotated[int, Field(ge=0, le=999)], ...]


def noted_tries(home: Path, day: date) -> list[NotedTry]:
    """Everyone who has begun a day's deal, from the list of tries and any synced copies of it.

    The list is separate from the games' records, so deleting a record earns no new first try.
    """
    return [
        each for path in with_copies(_tries_path(home, day)) for each in _tries_file(path).value
    ]


def note_try(home: Path, day: date, new: NotedTry) -> str | None:
    """Add to the list of who has begun the deal. Returns an error message, or None."""
    file = _tries_file(_tries_path(home, day))
    return file.remember((*file.value, new))


def par_file(home: Path, day: date) -> Store[tuple[int, ...]]:
    """The store of the strongest bot's scores on a day's deal, one for each game played so far."""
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
