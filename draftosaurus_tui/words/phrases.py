"""Numbers, lists and punctuation, as the reader's language writes them."""

import re
from collections.abc import Iterable, Sequence

from draftosaurus_tui.language import _, current_language, ngettext
from rules.formats.names import folded

# Spanish changes "y" and "o" before a word that begins with the same sound: "Ana e Inés" and
# "7 u 8", but "Ana y Hierro".
_SPANISH_JOINS = (
    (" y ", " e ", re.compile(r"i|h?í|hi(?![aeáé])|y[^\Waeiouáéíóú]")),
    (" o ", " u ", re.compile(r"h?[oó]|8|11(?!\d)")),
)


def pts(count: int) -> str:
    """A number of points, abbreviated, as in "8 pts"."""
    # Translators: points, as short as can be.
    return ngettext("{count} pt", "{count} pts", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def decimal(number: float, places: int = 1) -> str:
    """A number written to `places` decimal places, with a true minus sign if it is negative.

    The decimal mark is a point in English, and a comma in all our other languages.
    """
    return f"{number:z.{places}f}".replace("-", "−").replace(
        ".", "." if current_language() == "en" else ","
    )


def percent(share: float) -> str:
    """A fraction from 0 to 1 as a whole percentage, such as "45%"."""
    # Translators: as in "45%". Put a no-break space before the sign if your language has one.
    return _("{number}%").format(number=round(100 * share))


def labelled(label: str, text: str) -> str:
    """A label, a colon and the text, punctuated as the reader's language does it."""
    # Translators: as in "Food Court: left pens only". Only the punctuation can differ.
    return _("{label}: {text}").format(label=label, text=text)


def listed(words: Sequence[str]) -> str:
    """The words as a list that ends with "and", as in "Ana, Bo and Cy"."""
    # Translators: the end of a list, as in "Ana, Bo and Cy".
    return _series(_("{others} and {last}"), words)


def either(words: Sequence[str]) -> str:
    """The words as a list that ends with "or", as in "1a, 1b or 2a"."""
    # Translators: the end of a list, as in "1a, 1b or 2a".
    return _series(_("{others} or {last}"), words)


def _series(message: str, words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    if current_language() == "es":
        for usual, changed, sound in _SPANISH_JOINS:
            if sound.match(folded(words[-1])):
                message = message.replace(usual, changed)
    return message.format(others=", ".join(words[:-1]), last=words[-1])


def capitalised(sentence: str) -> str:
    """The sentence with its first letter in upper case.

    Use it on a sentence that may begin with a phrase such as "the Forest". Never use it on one that
    may begin with a player's name, which must stay as they typed it.
    """
    return sentence[:1].upper() + sentence[1:]


def sentence(words: str) -> str:
    """The words with a full stop added, unless they are empty or already end a sentence.

    A screen reader pauses at a full stop, but not always at the end of a line.
    """
    return words if not words or words[-1] in ".!?" else f"{words}."


def gained(points: int) -> str:
    """A change in points with its sign, such as "+4" or "+0". A loss gets a true minus sign."""
    return f"{points:+d}".replace("-", "−")


def signed(number: float) -> str:
    """A number to one decimal place, with a plus sign if it is above zero once rounded."""
    return f"+{decimal(number)}" if round(number, 1) > 0 else decimal(number)


def counts_by_player(names: Sequence[str], counts: Iterable[tuple[int, int]]) -> str:
    """A list of players and their counts, as in "Ana has 1 and Bo has 2".

    `counts` holds pairs of a seat and its count.
    """
    # Translators: how many dinosaurs or wins, as in "Ana has 1 and Bo has 2".
    words = _("{name} has {count}")
    return listed([words.format(name=names[seat], count=count) for seat, count in counts])
