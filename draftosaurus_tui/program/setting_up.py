"""Starting a game from the choices made in set-up, and remembering them for the next set-up."""

from collections.abc import Sequence
from pathlib import Path

from draftosaurus_tui.storage.last_table import LastTable, last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from draftosaurus_tui.table.seating import sit_down
from rules.sitting import Player, Sitting


def set_table(
    home: Path,
    players: Sequence[Player],
    zoo: str,
    marina: str | None,
    aerial_show: str | None,
    *,
    open_hands: bool,
) -> Sitting:
    """Start a game with the choices made in set-up, and save them as the last table.

    `marina` and `aerial_show` are boards' names as `read_shelf` lists them, or None for no board.
    """
    seats = [
        {"name": each.name, "bot": each.bot, "help": each.help, "plain": each.plain}
        for each in players
    ]
    boards = {"zoo": zoo, "marina": marina, "aerial_show": aerial_show}
    table = LastTable.model_validate({"players": seats, **boards, "open_hands": open_hands})
    # A failure to save is ignored, because the game's own save is about to report the same problem.
    last_table_file(home).remember(table)
    shelf = read_shelf(home)
    found = shelf.marinas.get(marina or ""), shelf.mountains.get(aerial_show or "")
    return sit_down(players, zoo, *found, open_hands=open_hands)


def correct_last_table(home: Path, before: Sequence[Player], after: Sequence[Player]) -> None:
    """Copy names and help that were changed during a game into the saved last table.

    Nothing changes unless the last table has the same names as `before`, in the same order.
    """
    last = last_table_file(home)
    seats = last.value.players
    if [seat.name for seat in seats] == [player.name for player in before]:
        pairs = zip(seats, after, strict=True)
        seats = [
            seat.model_copy(update={"name": player.name, "help": player.help})
            for seat, player in pairs
        ]
        last.remember(last.value.model_copy(update={"players": seats}))
