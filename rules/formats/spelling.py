"""Matching words however people spell them, and quoting people's text safely in messages."""

import unicodedata
from collections.abc import Iterable, Mapping

from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, TREX, Species


def fold(word: str) -> str:
    """Reduce a word to its letters and digits in lower case, for comparing.

    "T Rex", "t-rex" and "TREX" all fold to "trex".
    """
    # Normalising turns full-width letters into ordinary ones. It can be slow on a long text, so a
    # long text is left as it is.
    if len(word) < 100:
        word = unicodedata.normalize("NFKC", word)
    return "".join(filter(str.isalnum, word.casefold()))


def spellings(words: Iterable[str]) -> dict[str, str]:
    """Map the folded spelling of each word to the word itself."""
    return {fold(word): word for word in words}


def quote(value: object) -> str:
    """Quote a value from a user for a message, shortened and with control characters escaped."""
    if isinstance(value, list | dict):
        # A list or dictionary is never printed, since it may be nested too deeply to print.
        return "[…]" if isinstance(value, list) else "{…}"
    text = printable(str(value)[:41])
    return f'"{text[:39]}…"' if len(text) > 40 else f'"{text}"'


def printable(text: str) -> str:
    """The text with anything that a terminal might act on spelled out, as in \\x1b."""
    return "".join(letter if can_show(letter) else ascii(letter)[1:-1] for letter in text)


def can_show(letter: str) -> bool:
    """Whether a character is safe to print, because a terminal draws it and does not act on it.

    A character too new for this version of Python to know counts as safe.
    """
    # Translations have no-break spaces, and the two joiners shape Persian and emoji.
    if letter.isprintable() or letter in "\u00a0\u200c\u200d":
        return True
    # Unicode's tag characters are allowed because they spell out flags such as Scotland's.
    return "\U000e0020" <= letter <= "\U000e007f" or unicodedata.category(letter) == "Cn"


def unknown(kind: str, word: object, known: Mapping[str, str], choices: Iterable[str] = ()) -> str:
    """The error message for an unrecognised word, suggesting the closest known word.

    `kind` says what the word should name, such as "species". `known` maps each folded spelling to
    the spelling to suggest. When no word is close, the message lists the `choices`, or else
    everything known.
    """
    # This import is put off because this module loads at start-up, and only a mistake needs
    # difflib.
    from difflib import get_close_matches

    complaint = f"unknown {kind} {quote(word)}"
    if isinstance(word, str) and (close := get_close_matches(fold(word)[:60], known, n=1)):
        return f'{complaint}; did you mean "{known[close[0]]}"?'
    return f"{complaint}; choose from {', '.join(dict.fromkeys(choices or known.values()))}"


_SPECIES_BY_WORD = {
    word: species for species in Species for word in (species.full_name, species.colour)
} | {
    "Tyrannosaurus": TREX,
    "Tyrannosaurus Rex": TREX,
    "Plesiosaurus": PLESIOSAUR,
    "gray": PTERODACTYL,
}
_SPECIES = {fold(word): species for word, species in _SPECIES_BY_WORD.items()} | {
    fold(species.chip): species for species in Species
}


def species_named(word: object) -> Species:
    """The species with this name, id, three-letter abbreviation or colour, or a ValueError."""
    if isinstance(word, str) and (species := _SPECIES.get(fold(word))):
        return species
    # The abbreviations are matched too, so that "stego" and "para" get a full name as a suggestion.
    known = {fold(s.chip): s.full_name for s in BASE_SPECIES} | spellings(_SPECIES_BY_WORD)
    choices = [f"{species.full_name} ({species.colour})" for species in BASE_SPECIES]
    raise ValueError(unknown("species", word, known, choices))
