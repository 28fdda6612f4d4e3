"""What earlier tables leave for the next: the last set-up, and the parts already introduced."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from draftosaurus_tui.storage.renames import Renames
from draftosaurus_tui.storage.store import Store, word_list
from rules.formats.record import PlayerEntry
from rules.formats.validation import Stored, validated
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sides import Side
from rules.sitting import Help, Player, Sitting

FORMAT = 3


class LastTable(Stored):
    players: Annotated[list[PlayerEntry], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    zoo: Literal["summer", "winter", "both"] = "summer"
    # A shipped board's name, or a file in the data folder.
    marina: str | None = None
    aerial_show: str | None = None
    # For a seat that does not say what help it has.
    hints: bool = True
    open_hands: bool = False

    @property
    def seats(self) -> list[Player]:
        usual = Help.HINTS if self.hints else Help.NONE
        return [Player(each.name, each.bot, help=each.help or usual) for each in self.players]

    @property
    def people(self) -> list[str]:
        return [player.name for player in self.players if not player.bot]


def last_table_file(home: Path) -> Store[LastTable]:
    """Before the first game, it has no players."""
    path = home / "table.json"

    def read(stored: dict[str, Any]) -> LastTable:
        table = validated(LastTable, stored)
        written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        names = Renames(home).applied([each.name for each in table.players], written)
        pairs = zip(table.players, names, strict=True)
        players = [each.model_copy(update={"name": name}) for each, name in pairs]
        return table.model_copy(update={"players": players})

    return Store(path, FORMAT, LastTable.model_construct(players=[]), read, LastTable.model_dump)


def note_firsts(home: Path, sitting: Sitting) -> tuple[str, ...]:
    """Those of `winter`, `marina` and `aerial-show` that this sitting is the first to use."""
    # The last game of a match has the same boards as the first, and is the Winter one.
    setup = sitting.match.games[-1].public.setup
    parts = {
        "winter": setup.side == Side.WINTER,
        "marina": setup.marina,
        "aerial-show": setup.mountain,
    }
    met = word_list(home / "firsts.json", "met")
    firsts = tuple(part for part, used in parts.items() if used and part not in met.value)
    if firsts:
        met.remember([*met.value, *firsts])
    return firsts
