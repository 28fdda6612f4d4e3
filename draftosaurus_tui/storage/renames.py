"""Players who have been renamed or joined.

No game's file is rewritten. One list is applied as they are read, so a change is made whole or
not at all, and taking it off the list undoes it.
"""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from draftosaurus_tui.storage.store import Store
from rules.formats.names import folded
from rules.formats.validation import Believable, KeptName, Stored, validated
from rules.sitting import Player


class Rename(Stored):
    old: KeptName
    new: KeptName
    # It is for the games begun by then, which leaves the old name free for someone else.
    until: Believable


class _RenamesFile(Stored):
    renames: tuple[Rename, ...]


class Renames(Store[tuple[Rename, ...]]):
    """The earliest first."""

    def __init__(self, home: Path) -> None:
        super().__init__(
            home / "renames.json",
            1,
            (),
            lambda stored: validated(_RenamesFile, stored).renames,
            lambda renames: _RenamesFile(renames=renames).model_dump(mode="json"),
        )

    def applied(self, names: Sequence[str], begun: datetime) -> tuple[str, ...]:
        """Today's names for the players of one game. Two of them never become one."""
        found, keys = list(names), [*map(folded, names)]
        for rename in self.value:
            old, new = folded(rename.old), folded(rename.new)
            if old in keys and (new == old or new not in keys) and begun <= rename.until:
                seat = keys.index(old)
                found[seat], keys[seat] = rename.new, new
        return tuple(found)

    def undoable(self, name: str) -> Rename | None:
        """The last change that led to this name, unless a later one relies on it."""
        touched: set[str] = set()
        for rename in reversed(self.value):
            names = {folded(rename.old), folded(rename.new)}
            if folded(rename.new) == folded(name):
                return None if names & touched else rename
            touched |= names
        return None


def with_names(players: Sequence[Player], names: Sequence[str]) -> tuple[Player, ...]:
    return tuple(player._replace(name=name) for player, name in zip(players, names, strict=True))
