"""Names of players and boards, wherever they come from."""

import unicodedata
from collections.abc import Iterable

from rules.formats.spelling import quote

MAX_NAME_CELLS = 20


def clean_name(typed: str) -> str:
    """The name without stray spaces, or a ValueError that says what is wrong with it."""
    spaced = "".join(" " if unicodedata.category(c) == "Zs" else c for c in typed)
    name = unicodedata.normalize("NFC", " ".join(filter(None, spaced.strip("\t").split(" "))))
    if not name.isprintable():
        raise ValueError(f"the name {quote(name)} has a character that cannot be shown")
    cells = sum(map(_cells, name))
    if not cells:
        raise ValueError("a name cannot be empty")
    if cells > MAX_NAME_CELLS or len(name) > 3 * MAX_NAME_CELLS:
        raise ValueError(
            f"the name {quote(name)} is too long: {MAX_NAME_CELLS} letters at most,"
            " with wide ones counted twice"
        )
    return name


def check_distinct(names: Iterable[str]) -> None:
    taken: set[str] = set()
    for name in names:
        if name.casefold() in taken:
            raise ValueError(f"two players are called {quote(name)}; give each their own name")
        taken.add(name.casefold())


def _cells(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1
