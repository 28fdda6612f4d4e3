"""What the set-up screen was last started with."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.preferences import Preference
from rules.formats.record import PlayerEntry
from rules.formats.validation import Stored, validated
from rules.setup import MAX_PLAYERS, MIN_PLAYERS

FORMAT = 2


class LastTable(Stored):
    players: Annotated[list[PlayerEntry], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    zoo: Literal["summer", "winter", "both"] = "summer"
    # A shipped board's name, or a file in the data folder.
    marina: str | None = None
    aerial_show: str | None = None
    hints: bool = True
    open_hands: bool = False


def last_table_file(home: Path) -> Preference[LastTable]:
    # Translators: a name to type over; 20 cells at most.
    names = (_("Player {number}").format(number=number) for number in (1, 2))
    default = LastTable(players=[PlayerEntry(name=name, bot=None) for name in names])
    return Preference(
        home / "table.json",
        FORMAT,
        default,
        lambda stored: validated(LastTable, stored),
        LastTable.model_dump,
    )
