"""Naming the boards that past games were played on, and choosing among them."""

from collections.abc import Iterable

from draftosaurus_tui.language import _
from draftosaurus_tui.storage.games import PRINTED, Board, Boards
from draftosaurus_tui.widgets.fields import Choice, Option
from draftosaurus_tui.words.names import board_name, season_name
from rules.sides import SEASONS


def boards_name(boards: Boards) -> str:
    """As in "Winter + Marina (Fork)"."""
    expansions = ((_("Marina"), boards.marina), (_("Aerial Show"), boards.mountain))
    named = (f"{expansion} ({_name(board)})" for expansion, board in expansions if board)
    return " + ".join([season_name(boards.zoo), *named])


def boards_choice(played: Iterable[Boards], chosen: Boards) -> Choice[Boards]:
    ordered = sorted(
        played,
        key=lambda each: (each.marina or (), each.mountain or (), [*SEASONS].index(each.zoo)),
    )
    return Choice([Option(each, boards_name(each)) for each in ordered], chosen, id="boards")


def _name(board: Board) -> str:
    # Translators: an expansion's own board, from the box, as in "Marina (printed)".
    return _("printed") if board == PRINTED else board_name(board)
