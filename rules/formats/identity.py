"""Ids, which tell games and score pads apart, and revisions, which order the copies of each.

A file's name, bytes and time can all change when a folder is copied, synced or restored. So each
file holds an id, which never changes, and a revision, which only grows.
"""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated

from pydantic import Field

Id = Annotated[str, Field(pattern=r"^[a-z]+-[0-9a-f]{12}$", max_length=24)]

# A revision is a version vector: the number of changes that each writer has saved, where a writer
# is one opening of the saved game. A single count could not tell a later copy from a copy that was
# played on differently.
Revision = Mapping[str, int]
RevisionEntry = Annotated[dict[str, int], Field(min_length=1)]

# `RenamedSeats` lists the renames already applied to a file's names. It maps each rename's id to
# the seat that was renamed.
RenamedSeats = dict[Id, int]

_DERIVED = "old-"


def derived_id(*facts: object) -> str:
    """An id for a file whose format stores none, hashed from facts in it that never change."""
    return _DERIVED + blake2b(repr(facts).encode(), digest_size=6).hexdigest()


def is_derived(id: str) -> bool:
    """Whether the id was made by `derived_id`."""
    return id.startswith(_DERIVED)


def includes(later: Revision, earlier: Revision) -> bool:
    """Whether `later` has every change that `earlier` has."""
    return all(later.get(writer, 0) >= changes for writer, changes in earlier.items())
