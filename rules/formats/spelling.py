"""Words as people type them."""

from collections.abc import Mapping
from difflib import get_close_matches

from rules.species import Species


def fold(word: str) -> str:
    """Only the letters and digits, in lower case: "T Rex", "t-rex" and "TREX" are one word."""
    return "".join(letter for letter in word.casefold() if letter.isalnum())


def quote(value: object) -> str:
    """Someone's text, made short and harmless enough to stand in a message."""
    text = printable(str(value))
    return f'"{text[:39]}…"' if len(text) > 40 else f'"{text}"'


def printable(text: str) -> str:
    """The text with anything that a terminal might act on spelled out, as in \\x1b."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def unknown(kind: str, word: object, known: Mapping[str, str]) -> str:
    """A complaint about a word. `known` maps each folded spelling to the one to suggest."""
    if close := get_close_matches(fold(str(word))[:60], known, n=1, cutoff=0.6):
        return f'unknown {kind} {quote(word)}; did you mean "{known[close[0]]}"?'
    return f"unknown {kind} {quote(word)}; choose from {', '.join(dict.fromkeys(known.values()))}"


_SPECIES = {
    fold(spelling): species
    for species in Species
    for spelling in (species, species.chip, species.colour)
}


def species_named(word: object) -> Species:
    """The species with this name, id, chip or colour."""
    if isinstance(word, str) and fold(word) in _SPECIES:
        return _SPECIES[fold(word)]
    raise ValueError(unknown("species", word, _SPECIES))
