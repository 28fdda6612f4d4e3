"""What the `hard` bot gets from each pen at a player's tables, and where the player lags."""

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

_WORTH_A_WORD = 0.5


def hard_means(career: Career) -> dict[str, float]:
    """By line, over tables of the sizes that this player sat at.

    A board that was typed in, or printed, has no figure. The pens' come from a shipped one.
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
    """The pen or board furthest behind `hard`'s. Scoring less in the River is no weakness."""
    gaps = {line: hard[line] - mine[line] for line in mine if line in hard and line != RIVER}
    weakest = max(gaps, key=gaps.__getitem__, default=None)
    return weakest if weakest and gaps[weakest] >= _WORTH_A_WORD else None


def _measured(board: BoardId | None, layouts: Mapping[str, Any]) -> tuple[str | None, bool]:
    """The shipped board to look up, and whether it is this very one."""
    for name, layout in layouts.items():
        if board == board_of(BoardHead.model_validate(layout)):
            return name, True
    return (next(iter(layouts)) if board else None), False
