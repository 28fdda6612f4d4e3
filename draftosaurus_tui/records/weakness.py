"""Comparing a player's points from each pen with the `hard` bot's, to find their weakest pen."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from draftosaurus_tui.records.careers import Career
from draftosaurus_tui.storage.games import BoardId, board_of
from rules.bots.par import par
from rules.formats import boards as shipped
from rules.formats.record import BoardHead
from rules.places import RIVER
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.setup import MIN_PLAYERS
from rules.sides import SEASONS

# A pen is reported as a weakness only if the player's mean is at least this many points behind.
_WORTH_A_WORD = 0.5


def hard_means(career: Career) -> dict[str, float]:
    """The `hard` bot's mean points on each line of the score sheet, to compare with a career.

    The career's games must all be on the same boards. The means are weighted by how often the
    player sat at a table of each size.

    There are figures only for the shipped expansion boards. For a custom or printed board, that
    board's own line is left out, and the pens' figures are those measured with a shipped board.
    """
    boards = career.appearances[0].game.boards
    marinas = {
        id: shipped.marina_data(shipped.shipped_marina(id)) for id in shipped.SHIPPED_MARINAS
    }
    mountains = {
        id: shipped.mountain_data(shipped.shipped_mountain(id)) for id in shipped.SHIPPED_MOUNTAINS
    }
    marina, marina_known = _measured(boards.marina, marinas)
    mountain, mountain_known = _measured(boards.mountain, mountains)
    known = {MARINA_LINE: marina_known, MOUNTAIN_LINE: mountain_known}
    sizes = Counter(max(MIN_PLAYERS, len(each.game.players)) for each in career.appearances)
    means: dict[str, float] = defaultdict(float)
    for players, games in sizes.items():
        for side in SEASONS[boards.zoo]:
            for line, mean in (par(side, players, marina, mountain) or {}).items():
                if known.get(line, True):
                    means[line] += mean * games / career.games
    return dict(means)


def weakest_pen(mine: Mapping[str, float], hard: Mapping[str, float]) -> str | None:
    """The line of the score sheet on which a player's mean is furthest behind the `hard` bot's.

    Returns None if no gap is worth mentioning. The River is ignored, since scoring less there is no
    weakness.
    """
    gaps = {line: hard[line] - mine[line] for line in mine if line in hard and line != RIVER}
    weakest = max(gaps, key=gaps.__getitem__, default=None)
    return weakest if weakest and gaps[weakest] >= _WORTH_A_WORD else None


def _measured(board: BoardId | None, layouts: Mapping[str, Any]) -> tuple[str | None, bool]:
    """The id of the shipped board whose figures to use, and whether it is the very same board.

    Any other board borrows the first shipped board's figures. With no board, the id is None.
    """
    for name, layout in layouts.items():
        if board == board_of(BoardHead.model_validate(layout)):
            return name, True
    return (next(iter(layouts)) if board else None), False
