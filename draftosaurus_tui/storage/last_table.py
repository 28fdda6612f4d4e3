"""What earlier tables leave for the next: the last set-up, and the parts already introduced."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.renames import Renames
from draftosaurus_tui.storage.store import Store, word_list
from rules.formats.names import folded
from rules.formats.record import PlayerEntry
from rules.formats.validation import Stored, validated
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sides import Side
from rules.sitting import Help, Player, Sitting

FORMAT = 4


class LastTable(Stored):
    players: Annotated[list[PlayerEntry], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    zoo: Literal["summer", "winter", "both"] = "summer"
    # A shipped board's name, or a file in the data folder.
    marina: str | None = None
    aerial_show: str | None = None
    # For a seat that does not say what help it has.
    hints: bool = True
    open_hands: bool = False
    # How many renames the names include. Formats before 4 do not say.
    renames: int | None = None

    @property
    def seats(self) -> list[Player]:
        usual = Help.HINTS if self.hints else Help.NONE
        return [
            Player(each.name, each.bot, help=each.help or usual, plain=each.plain)
            for each in self.players
        ]

    @property
    def people(self) -> list[str]:
        return [player.name for player in self.players if not player.bot]


def last_table_file(home: Path) -> Store[LastTable]:
    """The last set-up, under today's names. Before the first game, it has no players."""

    def read(stored: dict[str, Any], _version: int) -> LastTable:
        table = validated(LastTable, stored)
        pairs = zip(table.players, _todays_names(home, table), strict=True)
        players = [each.model_copy(update={"name": name}) for each, name in pairs]
        return table.model_copy(update={"players": players})

    def write(table: LastTable) -> dict[str, Any]:
        return table.model_dump() | {"renames": Renames(home).count}

    return Store(home / "table.json", FORMAT, LastTable.model_construct(players=[]), read, write)


def _todays_names(home: Path, table: LastTable) -> list[str]:
    stored = [each.name for each in table.players]
    names = Renames(home).since(table.renames or 0, stored)
    if table.renames is None and names != stored:
        # It may have been set up after the rename, for someone new who has taken the old name.
        in_use = {folded(each.name) for game in History(home).games for each in game.players}
        if all(folded(name) in in_use for name in stored):
            return stored
    return names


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
