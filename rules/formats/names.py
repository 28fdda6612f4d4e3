"""Cleaning, checking and comparing the names of players and boards, typed or read from a file."""

import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from itertools import chain, count

from rich.cells import cell_len

from rules.formats.spelling import can_show, quote

MAX_NAME_CELLS = 20
# Characters are limited as well as cells, because accents take no cell, and normalising a huge pile
# of them takes quadratic time.
_MAX_CHARACTERS = 5 * MAX_NAME_CELLS
# Direction marks, soft hyphens and the like come along unseen when a name is pasted.
_STRAYS = dict.fromkeys(map(ord, "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff"))
# Apart from the space, Unicode classes these characters as letters or symbols, yet they draw
# nothing.
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"


class NameFault(Enum):
    """What is wrong with a name. Each value is the template of an English message."""

    EMPTY = "a name cannot be empty"
    UNSHOWABLE = "the name {name} has a character that cannot be shown"
    TOO_LONG = "the name {name} is too long: {most} letters at most, with wide ones counted twice"
    TAKEN = "two players are called {name}; give each their own name"


class BadName(ValueError):
    """Raised for a name that cannot be used.

    The message is in English, for errors about files and flags. The app writes its own translated
    message from `reason`.
    """

    def __init__(self, reason: NameFault, name: str) -> None:
        super().__init__(reason.value.format(name=quote(name), most=MAX_NAME_CELLS))
        self.reason, self.name = reason, name


def clean_name(typed: str) -> str:
    """Tidy a newly typed name, removing stray spaces and invisible marks.

    Raises BadName if the name is blank, is too long, or has a character that cannot be shown.
    """
    name = stored_name(typed)
    if max(cell_len(name), len(_letters(name))) > MAX_NAME_CELLS:
        raise BadName(NameFault.TOO_LONG, name)
    if not (cell_len(name) and _letters(name).strip(_BLANKS)):
        raise BadName(NameFault.EMPTY, name)
    return name


def stored_name(stored: str) -> str:
    """Tidy a name read from a file, or raise BadName. The checks are looser than `clean_name`'s.

    A saved file must go on opening even though the measured width of a character can change between
    versions, so a name is too long only if both its width and its number of letters are too great.
    """
    spaced = "".join(" " if unicodedata.category(c) == "Zs" else c for c in stored)
    name = " ".join(filter(None, spaced.translate(_STRAYS).strip(" \t").split(" ")))
    if not all(map(can_show, name)):
        raise BadName(NameFault.UNSHOWABLE, name)
    if len(name) > _MAX_CHARACTERS:
        raise BadName(NameFault.TOO_LONG, name)
    name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_NAME_CELLS and min(cell_len(name), len(_letters(name))) > MAX_NAME_CELLS:
        raise BadName(NameFault.TOO_LONG, name)
    if not name:
        raise BadName(NameFault.EMPTY, name)
    return name


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """A key for comparing names, which ignores letter case and how accents are encoded."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def dictionary_order(name: str) -> tuple[str, str]:
    """A key to sort by, which puts É among the Es and Ł among the Ls."""
    return "".join(map(_bare, _letters(unicodedata.normalize("NFKD", folded(name))))), folded(name)


def check_distinct(names: Iterable[str]) -> None:
    """Raise BadName if two of the names are the same once folded."""
    taken: set[str] = set()
    for name in names:
        if folded(name) in taken:
            raise BadName(NameFault.TAKEN, name)
        taken.add(folded(name))


def spare_name(name: str, taken: Iterable[str]) -> str:
    """The name or, if that is taken, the first of "NAME 2", "NAME 3" and so on that is not."""
    others = {*map(folded, taken)}
    offered = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in offered if folded(each) not in others)


def _bare(letter: str) -> str:
    """The letter without a stroke or hook, such as o for ø.

    Unicode normalisation does not take the stroke off an ø, but the character's name is "O WITH
    STROKE", so the bare letter is looked up by the part before "WITH".
    """
    try:
        return unicodedata.lookup(unicodedata.name(letter, "").partition(" WITH ")[0])
    except KeyError:
        return letter


def _letters(name: str) -> str:
    """The name without its accents, vowel signs and joiners."""
    return "".join(c for c in name if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))
