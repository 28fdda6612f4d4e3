"""Par scores: what strong play averages on each line of the score sheet.

par.json has figures for every side, number of players and combination of the shipped boards.
"""

import json
from functools import cache
from importlib.resources import files


def par(
    side: str, players: int, marina: str | None, mountain: str | None
) -> dict[str, float] | None:
    """The mean points on each line for this set-up, or `None` if there are no figures for it.

    `marina` and `mountain` are the ids of shipped boards, such as `fork`, or `None` for no board.
    """
    found = _pars().get(setup_key(side, players, marina, mountain))
    return dict(found) if found else None


def setup_key(side: str, players: int, marina: str | None, mountain: str | None) -> str:
    """The key of a set-up in par.json, such as `summer 2 - ridge`."""
    return f"{side} {players} {marina or '-'} {mountain or '-'}"


@cache
def _pars() -> dict[str, dict[str, float]]:
    pars: dict[str, dict[str, float]] = json.loads((files(__package__) / "par.json").read_bytes())
    return pars
