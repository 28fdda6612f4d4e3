"""Which parts of the game have been played here, so that each is introduced once."""

from pathlib import Path

from draftosaurus_tui.storage.lists import read_list, write_list
from rules.sides import Side
from rules.sitting import Sitting


def meet(home: Path, sitting: Sitting) -> tuple[str, ...]:
    """Those of `winter`, `marina` and `aerial-show` that this sitting is the first to use."""
    # The last game of a match has the same boards as the first, and is the Winter one.
    setup = sitting.match.games[-1].public.setup
    parts = {
        "winter": setup.side == Side.WINTER,
        "marina": setup.marina,
        "aerial-show": setup.mountain,
    }
    path = home / "firsts.json"
    met = read_list(path, "met")
    firsts = tuple(part for part, used in parts.items() if used and part not in met)
    if firsts:
        write_list(path, "met", [*met, *firsts])
    return firsts
