"""What the set-up screen was last started with."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from draftosaurus_tui.storage.preferences import Preference
from rules.formats.decoding import BadFile, parse_json
from rules.formats.record import PlayerEntry
from rules.formats.validation import Stored, validated
from rules.setup import MAX_PLAYERS, MIN_PLAYERS

FORMAT = 1


class LastTable(Stored):
    format: int = FORMAT
    players: Annotated[list[PlayerEntry], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    zoo: Literal["summer", "winter", "both"] = "summer"
    # A shipped board's name, or a file in the data folder.
    marina: str | None = None
    aerial_show: str | None = None
    hints: bool = True


def last_table_file(home: Path) -> Preference[LastTable]:
    default = LastTable(players=[PlayerEntry(name=f"Player {n}", bot=None) for n in (1, 2)])
    return Preference(home / "table.json", default, _read, _write)


def _read(data: bytes) -> LastTable:
    stored = parse_json(data)
    if isinstance(version := stored.get("format"), int) and version > FORMAT:
        raise BadFile("it was saved by a newer version")
    return validated(LastTable, stored)


def _write(table: LastTable) -> bytes:
    return table.model_dump_json(indent=2).encode("utf-8")
