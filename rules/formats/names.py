"""Names of players and boards, wherever they come from."""

import unicodedata
from collections.abc import Iterable

from rules.formats.spelling import quote

MAX_NAME_CELLS = 20
# Accents take no cell, and normalising a huge pile of them takes quadratic time.
_MAX_LETTERS = 5 * MAX_NAME_CELLS


def clean_name(typed: str) -> str:
    """The name without stray spaces, or a ValueError that says what is wrong with it."""
    spaced = "".join(" " if unicodedata.category(c) == "Zs" else c for c in typed)
    name = " ".join(filter(None, spaced.strip(" \t").split(" ")))
    if not name.isprintable():
        raise ValueError(f"the name {quote(name)} has a character that cannot be shown")
    if len(name) <= _MAX_LETTERS:
        name = unicodedata.normalize("NFC", name)
    if len(name) > _MAX_LETTERS or cells(name) > MAX_NAME_CELLS:
        raise ValueError(
            f"the name {quote(name)} is too long: {MAX_NAME_CELLS} letters at most,"
            " with wide ones counted twice"
        )
    if not cells(name):
        raise ValueError("a name cannot be empty")
    return name


def check_distinct(names: Iterable[str]) -> None:
    taken: set[str] = set()
    for name in names:
        if name.casefold() in taken:
            raise ValueError(f"two players are called {quote(name)}; give each their own name")
        taken.add(name.casefold())


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me")
    )
