"""What is kept of a day's deal, besides the records of its games."""

from datetime import date
from pathlib import Path

from draftosaurus_tui.storage.store import Store
from rules.formats.validation import KeptName, Stored, validated


class _TriesFile(Stored):
    names: tuple[KeptName, ...]


def tries_file(home: Path, day: date) -> Store[tuple[str, ...]]:
    """Who has begun the deal. The list outlives their records, so deleting one earns no retry."""
    return Store(
        home / "daily" / f"{day}.json",
        1,
        (),
        lambda stored: validated(_TriesFile, stored).names,
        lambda names: {"names": names},
    )
