"""Who has begun a deal of the day. The list outlives their records: deleting one earns no retry."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.store import Store
from rules.formats.validation import KeptName, Stored, validated
from rules.sitting import Kind

FORMAT = 1


class _TriesFile(Stored):
    names: tuple[KeptName, ...]


class Tries:
    def __init__(self, home: Path, day: date, games: Iterable[StoredGame]) -> None:
        self._path = home / "daily" / f"{day.isoformat()}.json"
        self._firsts = [game for game in games if game.daily == day and game.kind is Kind.COUNTED]

    def names(self) -> list[str]:
        """The file is read afresh, since another window may have added to it."""
        return [*self._file().value, *(game.players[0].name for game in self._firsts)]

    def has_begun(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self.names())

    def under_way(self, name: str) -> StoredGame | None:
        """The first try, while it is unfinished and the seat is still this person's."""
        mine = [game for game in self._firsts if game.players[0].name.casefold() == name.casefold()]
        if not mine or any(game.final or game.players[0].bot for game in mine):
            return None
        return mine[0]

    def begin(self, name: str) -> str | None:
        """Returns why it could not be noted, if so. The game's record then stands in for it."""
        file = self._file()
        return file.remember((*file.value, name))

    def _file(self) -> Store[tuple[str, ...]]:
        return Store(self._path, FORMAT, (), _read, _write)


def _read(stored: dict[str, Any]) -> tuple[str, ...]:
    return validated(_TriesFile, stored).names


def _write(names: tuple[str, ...]) -> dict[str, Any]:
    return {"names": names}
