"""The name that a seat has until someone types over it, as in "Player 1"."""

from functools import cache

from draftosaurus_tui.language import N_, _, in_every_language
from rules.formats.names import folded
from rules.setup import MAX_PLAYERS

# Translators: a name to type over; 20 cells at most.
_UNNAMED = N_("Player {number}")


def unnamed(number: int) -> str:
    """The default name with this number, such as "Player 1", in the current language."""
    return _(_UNNAMED).format(number=number)


def is_unnamed(name: str) -> bool:
    """Whether a name is a default one, such as "Player 1", in any of our languages.

    Such a name may stand for a different person in each game, so it has no career.
    """
    return name[-1:].isdigit() and folded(name) in _names()


@cache
def _names() -> set[str]:
    numbers = range(1, MAX_PLAYERS + 1)
    return {
        folded(words.format(number=n)) for words in in_every_language(_UNNAMED) for n in numbers
    }
