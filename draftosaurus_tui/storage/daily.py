"""What is kept of a day's deal, besides the records of its games."""

from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import Field

from draftosaurus_tui.storage.store import Store
from rules.formats.validation import KeptName, Stored, validated


class _TriesFile(Stored):
    names: tuple[KeptName, ...]


class _ParFile(Stored):
    scores: tuple[Annotated[int, Field(ge=0, le=999)], ...]


def tries_file(home: Path, day: date) -> Store[tuple[str, ...]]:
    """Who has begun the deal. The list outlives their records, so deleting one earns no retry."""
    return Store(
        home / "daily" / f"{day}.json",
        1,
        (),
        lambda stored: validated(_TriesFile, stored).names,
        lambda names: {"names": names},
    )


def par_file(home: Path, day: date) -> Store[tuple[int, ...]]:
    """What the best bot has scored on the deal, in as many games as it has played so far."""
    return Store(
        home / "par" / f"{day}.json",
        1,
        (),
        lambda stored: validated(_ParFile, stored).scores,
        lambda scores: {"scores": scores},
        disposable=True,
    )
