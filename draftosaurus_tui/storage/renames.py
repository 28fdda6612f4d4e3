"""The list of renames, which give a player a new name or merge ("join") them with another.

No game's file is rewritten for a rename. The list is applied as each game is read, so a rename
happens either completely or not at all, and can be undone.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import field_serializer

from draftosaurus_tui.storage.files import with_copies
from draftosaurus_tui.storage.store import Store
from rules.formats.identity import Id, RenamedSeats, derived_id, is_derived
from rules.formats.names import folded
from rules.formats.validation import BelievableTime, Stored, StoredName, validated
from rules.sitting import Player, new_id

FORMAT = 2


class Rename(Stored):
    """One change of a player's name, and the games that it applies to."""

    id: Id
    # The rename's position in the order of all renames, from 1.
    number: int
    old: StoredName
    new: StoredName
    # The ids of the games and pads to rename. Listing them leaves the old name free for someone
    # else to use later.
    games: frozenset[Id] = frozenset()
    # This is set only for a rename from format 1, which listed no games. Such a rename applies to
    # the games in old formats that were begun by this time.
    until: BelievableTime | None = None
    # An undone rename stays on the list, or else an older copy of the list would bring it back.
    undone: bool = False

    @field_serializer("games")
    def _in_order(self, games: frozenset[str]) -> list[str]:
        return sorted(games)

    def is_for(self, game: str, begun: datetime) -> bool:
        """Whether the rename applies to the game that has this id and was begun at this time."""
        if self.until:
            return is_derived(game) and begun <= self.until
        return game in self.games


class _RenamesFile(Stored):
    renames: tuple[Rename, ...]


class _Format1Rename(Stored):
    old: StoredName
    new: StoredName
    until: BelievableTime


class _Format1File(Stored):
    renames: tuple[_Format1Rename, ...]


class Renames:
    """Every rename in the data folder, including those in a synced or merged copy of the list."""

    def __init__(self, home: Path) -> None:
        self._file, *copies = map(_file, with_copies(home / "renames.json"))
        self.problem = next((each.problem for each in (self._file, *copies) if each.problem), None)
        found = [rename for each in (self._file, *copies) for rename in each.value]
        by_id = {rename.id: rename for rename in sorted(found, key=lambda rename: rename.undone)}
        self._all = sorted(by_id.values(), key=lambda rename: (rename.number, rename.id))
        # The renames that have not been undone, the earliest first.
        self.in_force = [rename for rename in self._all if not rename.undone]

    @property
    def count(self) -> int:
        """The number of the latest rename, or 0."""
        return self._all[-1].number if self._all else 0

    def of_game(
        self, names: Sequence[str], game: str, begun: datetime, included: RenamedSeats
    ) -> tuple[tuple[str, ...], RenamedSeats]:
        """Return the current names of a game's players, and the renames that those include.

        `game` is the game's id, and `included` is the renames that the given names already include.
        Any of those that has been undone is reversed. A rename is applied to a game only once, so a
        name that was corrected in play afterwards stays as it was typed.
        """
        found, applied = [*names], {**included}
        for rename in reversed(self._all):
            if rename.undone and applied.pop(rename.id, -1) == _seat_of(found, rename.new):
                _replace_name(found, rename.new, rename.old)
        for rename in self.in_force:
            if rename.id not in applied and rename.is_for(game, begun):
                seat = _replace_name(found, rename.old, rename.new)
                if seat is not None:
                    applied[rename.id] = seat
        return tuple(found), applied

    def since(self, count: int, names: Iterable[str]) -> list[str]:
        """Bring up to date names that were stored outside any game, by applying later renames.

        `count` is the value that `Renames.count` had when the names were stored.
        """
        found = [*names]
        for rename in self.in_force:
            if rename.number > count:
                _replace_name(found, rename.old, rename.new)
        return found

    def undoable(self, name: str) -> Rename | None:
        """The latest rename that produced this name, or None if there is none that can be undone.

        A rename cannot be undone while a later rename involves either of its names.
        """
        touched: set[str] = set()
        for rename in reversed(self.in_force):
            names = {folded(rename.old), folded(rename.new)}
            if folded(rename.new) == folded(name):
                return None if names & touched else rename
            touched |= names
        return None

    def add(self, old: str, new: str, games: Iterable[str]) -> str | None:
        """Save a new rename. Returns an error message, or None."""
        rename = Rename(
            id=new_id(), number=self.count + 1, old=old, new=new, games=frozenset(games)
        )
        return self._file.remember((*self._all, rename))

    def undo(self, done: Rename) -> str | None:
        """Save that a rename is undone. Returns an error message, or None."""
        undone = done.model_copy(update={"undone": True})
        return self._file.remember([undone if each.id == done.id else each for each in self._all])


def with_names(players: Sequence[Player], names: Sequence[str]) -> tuple[Player, ...]:
    return tuple(player._replace(name=name) for player, name in zip(players, names, strict=True))


def _seat_of(names: Sequence[str], name: str) -> int | None:
    return next((seat for seat, each in enumerate(names) if folded(each) == folded(name)), None)


def _replace_name(names: list[str], old: str, new: str) -> int | None:
    """Change one name in the list, and return its seat.

    Nothing changes, and None is returned, if the name is absent or two players would share a name.
    """
    seat = _seat_of(names, old)
    if seat is None or _seat_of(names, new) not in (None, seat):
        return None
    names[seat] = new
    return seat


def _file(path: Path) -> Store[Sequence[Rename]]:
    return Store(path, FORMAT, (), _read, _write)


def _read(stored: dict[str, Any], version: int) -> Sequence[Rename]:
    if version > 1:
        return validated(_RenamesFile, stored).renames
    return [
        Rename(id=derived_id(old.old, old.new, old.until.timestamp()), number=number, **dict(old))
        for number, old in enumerate(validated(_Format1File, stored).renames, 1)
    ]


def _write(renames: Sequence[Rename]) -> dict[str, Any]:
    return _RenamesFile(renames=tuple(renames)).model_dump(mode="json", exclude_defaults=True)
