"""Finding what was meant by typed words: in any case, without accents, and cut short."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Generic, TypeVar

from draftosaurus_tui.plain.keyboard import LONGEST_LINE
from draftosaurus_tui.words import typed as said

Meaning = TypeVar("Meaning")

_BETWEEN_WORDS = re.compile(r"[\s,]+")
_WITHIN_WORDS = str.maketrans("", "", " -'’.,()")
_NUMBER_FIRST = re.compile(r"^(\d+)(?=[^\W\d])")


class Unclear(Exception):
    """Its text is the sentence to answer with."""


class Understood(Unclear):
    """The words were clear, and what they ask for cannot be done."""


def words_in(line: str) -> list[str]:
    """`3b` is two words."""
    if len(line) > LONGEST_LINE:
        raise Unclear(said.too_long())
    return [*filter(None, _BETWEEN_WORDS.split(_NUMBER_FIRST.sub(r"\1 ", line.strip())))]


def bare(words: str) -> str:
    """The same for "T-Rex" and "trex", and for "Rivière" and "riviere". Stray signs are kept."""
    letters = unicodedata.normalize("NFKD", words.casefold()).translate(_WITHIN_WORDS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Vocabulary(Generic[Meaning]):
    """Each meaning with its spellings: first the one to suggest, and then ever less likely ones.

    A whole spelling beats the beginning of one, and a likely beginning beats an unlikely one.
    `keys` are taken only whole.
    """

    def __init__(
        self, spellings: Mapping[Meaning, Iterable[str]], keys: Mapping[str, Meaning] | None = None
    ) -> None:
        self._spellings = {meaning: [*each] for meaning, each in spellings.items()}
        self._keys = keys or {}

    def meanings(self, typed: str) -> list[Meaning]:
        typed = bare(typed)
        if typed in self._keys:
            return [self._keys[typed]]
        if not typed or typed.isdigit():
            return []
        ranked = [
            ((spelling != typed, spelling != typed and rank > 0), meaning)
            for meaning, spellings in self._spellings.items()
            for rank, spelling in enumerate(map(bare, spellings))
            if spelling.startswith(typed)
        ]
        best = min((fit for fit, _meaning in ranked), default=None)
        return [*dict.fromkeys(meaning for fit, meaning in ranked if fit == best)]

    def is_whole(self, typed: str) -> bool:
        known = (bare(spelling) for each in self._spellings.values() for spelling in each)
        return bool(typed) and bare(typed) in (*self._keys, *known)

    def near(self, typed: str) -> list[Meaning]:
        """All that the words could mean, or else the one thing that they most resemble."""
        if meanings := self.meanings(typed):
            return meanings
        typed = bare(typed)
        known = {
            form: meaning
            for meaning, spellings in self._spellings.items()
            for spelling in map(bare, spellings)
            # A misspelt word may have been cut short as well.
            for form in (spelling[: max(4, len(typed))], spelling)
        }
        return [known[close] for close in get_close_matches(typed, known, n=1, cutoff=0.66)]

    def one(self, typed: str, otherwise: str = "") -> Meaning:
        """Nothing is guessed. `otherwise` says what to type, where nothing comes near."""
        match self.meanings(typed):
            case [meaning]:
                return meaning
        nearest = [self._spellings[meaning][0] for meaning in self.near(typed)]
        raise Unclear(said.not_understood(typed, nearest, otherwise))
