"""What tells one game or score pad from another, and a later copy of it from an earlier one.

A file's name, bytes and time all change when a folder is copied, synced or restored. So each file
holds an id, which never changes, and a revision, which only grows.
"""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated

from pydantic import Field

Id = Annotated[str, Field(pattern=r"^[a-z]+-[0-9a-f]{12}$", max_length=24)]

# How many changes each writer has saved: a version vector. A writer is one opening of the game.
# One count alone could not tell a later copy from a copy that was played on differently.
Revision = Mapping[str, int]
RevisionEntry = Annotated[dict[str, int], Field(min_length=1)]

# The renames that a file's names already include, each by its id, with the seat that it renamed.
RenamedSeats = dict[Id, int]

_DERIVED = "old-"


def derived_id(*facts: object) -> str:
    """An id for a file from before there were ids, made from facts in it that never change."""
    return _DERIVED + blake2b(repr(facts).encode(), digest_size=6).hexdigest()


def is_derived(id: str) -> bool:
    return id.startswith(_DERIVED)


def includes(later: Revision, earlier: Revision) -> bool:
    """Whether `later` has every change that `earlier` has."""
    return all(later.get(writer, 0) >= changes for writer, changes in earlier.items())
