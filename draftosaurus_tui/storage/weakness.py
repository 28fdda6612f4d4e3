"""What the `hard` bot gets from each pen at a player's tables, and where the player lags."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from draftosaurus_tui.storage.entries import Board
from draftosaurus_tui.storage.fame import Career
from rules.bots.par import par
from rules.formats.boards import SHIPPED_MARINAS, SHIPPED_MOUNTAINS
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
    marina, marina_known = _measured(boards.marina, [*SHIPPED_MARINAS])
    mountain, mountain_known = _measured(boards.mountain, [*SHIPPED_MOUNTAINS])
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


def _measured(board: Board | None, shipped: Sequence[str]) -> tuple[str | None, bool]:
    """The shipped board to look up, and whether it is this very one."""
    if board and board.reconstructed and board.name.lower() in shipped:
        return board.name.lower(), True
    return (shipped[0] if board else None), False
