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
    # Translators: points, as short as can be.
    return ngettext("{count} pt", "{count} pts", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def decimal(number: float, places: int = 1) -> str:
    """With a true minus sign, and the comma that all our languages but English write."""
    return f"{number:z.{places}f}".replace("-", "−").replace(
        ".", "." if current_language() == "en" else ","
    )


def percent(share: float) -> str:
    """From a share of 0 to 1."""
    # Translators: as in "45%". Put a no-break space before the sign if your language has one.
    return _("{number}%").format(number=round(100 * share))


def labelled(label: str, text: str) -> str:
    # Translators: as in "Food Court: left pens only". Only the punctuation can differ.
    return _("{label}: {text}").format(label=label, text=text)


def listed(words: Sequence[str]) -> str:
    # Translators: the end of a list, as in "Ana, Bo and Cy".
    return _series(_("{others} and {last}"), words)


def either(words: Sequence[str]) -> str:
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
    """For a sentence that may begin with `the_line`, and never with a player's name."""
    return sentence[:1].upper() + sentence[1:]


def sentence(words: str) -> str:
    """A voice pauses at a full stop, and not always at the end of a line."""
    return words if not words or words[-1] in ".!?" else f"{words}."


def gained(points: int) -> str:
    return f"{points:+d}".replace("-", "−")


def signed(number: float) -> str:
    """To one place, with a plus sign if that much of it is more than nothing."""
    return f"+{decimal(number)}" if round(number, 1) > 0 else decimal(number)


def counts_by_player(names: Sequence[str], counts: Iterable[tuple[int, int]]) -> str:
    """Some seats, each with a count, as in "Ana has 1 and Bo has 2"."""
    # Translators: how many dinosaurs or wins, as in "Ana has 1 and Bo has 2".
    words = _("{name} has {count}")
    return listed([words.format(name=names[seat], count=count) for seat, count in counts])
