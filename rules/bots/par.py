"""What strong play scores on each line of the score sheet, at each table of the shipped boards."""

import json
from functools import cache
from importlib.resources import files


def par(
    side: str, players: int, marina: str | None, mountain: str | None
) -> dict[str, float] | None:
    """Mean points by line, or `None` for a table with no figure. Boards go by their shipped ids."""
    found = _pars().get(table_key(side, players, marina, mountain))
    return dict(found) if found else None


def table_key(side: str, players: int, marina: str | None, mountain: str | None) -> str:
    return f"{side} {players} {marina or '-'} {mountain or '-'}"


@cache
def _pars() -> dict[str, dict[str, float]]:
    pars: dict[str, dict[str, float]] = json.loads((files(__package__) / "par.json").read_bytes())
    return pars
