"""Words as people type them."""

import unicodedata
from collections.abc import Iterable, Mapping

from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, TREX, Species


def fold(word: str) -> str:
    """Only the letters and digits, in lower case: "T Rex", "t-rex" and "TREX" are one word."""
    # Normalising turns full-width letters into plain ones, and can be slow on a long text.
    if len(word) < 100:
        word = unicodedata.normalize("NFKC", word)
    return "".join(filter(str.isalnum, word.casefold()))


def spellings(words: Iterable[str]) -> dict[str, str]:
    """Each word by its folded spelling."""
    return {fold(word): word for word in words}


def quote(value: object) -> str:
    """Someone's text, made short and harmless enough to stand in a message."""
    if isinstance(value, list | dict):
        # Never printed, since it may be nested too deeply for that.
        return "[…]" if isinstance(value, list) else "{…}"
    text = printable(str(value)[:41])
    return f'"{text[:39]}…"' if len(text) > 40 else f'"{text}"'


def printable(text: str) -> str:
    """The text with anything that a terminal might act on spelled out, as in \\x1b."""
    return "".join(letter if can_show(letter) else ascii(letter)[1:-1] for letter in text)


def can_show(letter: str) -> bool:
    """Whether a terminal only draws it: a character newer than this Python does no harm."""
    # Translations have no-break spaces, and the two joiners shape Persian and emoji.
    if letter.isprintable() or letter in "\u00a0\u200c\u200d":
        return True
    # Tags spell out flags such as Scotland's.
    return "\U000e0020" <= letter <= "\U000e007f" or unicodedata.category(letter) == "Cn"


def unknown(kind: str, word: object, known: Mapping[str, str], choices: Iterable[str] = ()) -> str:
    """A complaint about a word. `known` maps each folded spelling to the one to suggest.

    When none is close, it lists the `choices`, or else everything known.
    """
    # Imported late: this module loads at start-up, and only a mistake needs difflib.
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
    """The species with this name, id, chip or colour."""
    if isinstance(word, str) and (species := _SPECIES.get(fold(word))):
        return species
    # A chip stands for its name, so that "stego" and "para" lead somewhere.
    known = {fold(s.chip): s.full_name for s in BASE_SPECIES} | spellings(_SPECIES_BY_WORD)
    choices = [f"{species.full_name} ({species.colour})" for species in BASE_SPECIES]
    raise ValueError(unknown("species", word, known, choices))
