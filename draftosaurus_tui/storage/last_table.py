"""What is remembered for the next game: the last set-up, and which boards have been introduced."""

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
    """The players and options that were last chosen in set-up, which set-up offers again."""

    players: Annotated[list[PlayerEntry], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    zoo: Literal["summer", "winter", "both"] = "summer"
    # Each board is a shipped board's name, or the path of a file within the data folder.
    marina: str | None = None
    aerial_show: str | None = None
    # Whether to give hints to a seat whose entry does not say what help it has.
    hints: bool = True
    open_hands: bool = False
    # How many renames had been made when this was saved. Formats before 4 do not record it.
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
    """The store of the last set-up, with later renames applied to its names.

    Before the first game has been set up, its value has no players.
    """

    def read(stored: dict[str, Any], _version: int) -> LastTable:
        table = validated(LastTable, stored)
        pairs = zip(table.players, _todays_names(home, table), strict=True)
        players = [each.model_copy(update={"name": name}) for each, name in pairs]
        return table.model_copy(update={"players": players})

    def write(table: LastTable) -> dict[str, Any]:
        return table.model_dump() | {"renames": Renames(home).count}

    return Store(home / "table.json", FORMAT, LastTable.model_construct(players=[]), read, write)


def _todays_names(home: Path, table: LastTable) -> list[str]:
    """The names in a saved set-up, with the renames made since it was saved applied to them."""
    stored = [each.name for each in table.players]
    names = Renames(home).since(table.renames or 0, stored)
    if table.renames is None and names != stored:
        # An old file does not say whether it was saved before the rename or after it, for someone
        # new who has taken the old name. If every name is still in use, assume the latter.
        in_use = {folded(each.name) for game in History(home).games for each in game.players}
        if all(folded(name) in in_use for name in stored):
            return stored
    return names


def note_firsts(home: Path, sitting: Sitting) -> tuple[str, ...]:
    """Return the boards that this sitting is the first to use, and record them as used.

    The possible values are `winter`, `marina` and `aerial-show`.
    """
    # The last game is enough to look at: it has the same expansion boards as the first, and in a
    # two-game match it is the Winter one.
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
