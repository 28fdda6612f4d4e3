"""Finding what a typed word means: in any case, without accents, cut short or misspelt."""

import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Generic, TypeVar

from draftosaurus_tui.plain.words import typed as said

Meaning = TypeVar("Meaning")

_LEFT_OUT = str.maketrans(dict.fromkeys(" -'’.,:;!?¡¿()\"", "") | {"œ": "oe"})
# German writes its umlauts like this on a keyboard that lacks them.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A shorter word resembles too many others to be taken for a misspelling.
_SHORTEST_TO_CORRECT = 3
# A misspelling has to be this alike by difflib's measure, in which "knig" is 0.75 of "king".
_LEAST_LIKENESS = 0.74


class Unclear(Exception):
    """Raised for a typed line that does not answer the question.

    The lines of `reply` are said, and the question is asked again. This is also how the reply to a
    command, such as `hand`, is delivered.
    """

    def __init__(self, *reply: str, guess: str = "") -> None:
        self.reply = reply
        # If the reply is "Did you mean" with one choice, this is the line that a yes stands for.
        self.guess = guess


def bare(words: str) -> str:
    """The words in lower case, without accents, spaces or punctuation, ready for comparing.

    "T-Rex" and "trex" come out the same, and so do "Rivière" and "riviere".
    """
    letters = unicodedata.normalize("NFKD", words.casefold()).translate(_LEFT_OUT)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def forms(spelling: str) -> set[str]:
    """The bare ways to type a spelling: "König" is both "konig" and "koenig"."""
    return {bare(spelling), bare(spelling.casefold().translate(_UMLAUTS))} - {""}


class Vocabulary(Generic[Meaning]):
    """Looks up what typed words mean, given the ways to spell each meaning.

    A meaning's `spellings` may be abbreviated, and an abbreviation is tried against the first
    spelling of every meaning before the others. Its `exact` spellings count only in full. A full
    spelling always beats an abbreviation.
    """

    def __init__(
        self,
        spellings: Mapping[Meaning, Iterable[str]],
        exact: Mapping[Meaning, Iterable[str]] | None = None,
    ) -> None:
        self._names: dict[Meaning, str] = {}
        self._whole: dict[str, list[Meaning]] = {}
        # These phrases are never offered as corrections, or "theres" would be taken for "the
        # Forest".
        self._never_misspelt: set[str] = set()
        # The first list has each meaning's first spelling, and the second has the others.
        self._beginnings: tuple[list[tuple[str, Meaning]], ...] = [], []
        for meaning, each in spellings.items():
            for rank, spelling in enumerate(each):
                self._add(meaning, spelling)
                self._beginnings[rank > 0].extend((form, meaning) for form in forms(spelling))
        for meaning, each in (exact or {}).items():
            for spelling in each:
                self._add(meaning, spelling)
                if " " in spelling.strip():
                    self._never_misspelt |= forms(spelling)

    def name(self, meaning: Meaning) -> str:
        """The spelling to suggest for a meaning."""
        return self._names[meaning]

    def whole(self, typed: str) -> list[Meaning]:
        """The meanings that the typed words spell in full."""
        return self._whole.get(bare(typed), [])

    def meanings(self, typed: str) -> list[Meaning]:
        """The meanings that the typed words spell in full, or else those that they abbreviate."""
        start = bare(typed)
        if start in self._whole or not start or start.isdigit():
            return self.whole(typed)
        for spellings in self._beginnings:
            if begun := [meaning for form, meaning in spellings if form.startswith(start)]:
                return [*dict.fromkeys(begun)]
        return []

    def near(self, typed: str) -> list[Meaning]:
        """The `meanings` of the typed words, or else those of the spelling they most resemble."""
        if (meanings := self.meanings(typed)) or len(typed := bare(typed)) < _SHORTEST_TO_CORRECT:
            return meanings
        # A misspelt word may have been cut short as well.
        known: dict[str, list[Meaning]] = {}
        for form, each in self._whole.items():
            if form[0] != typed[0] or form in self._never_misspelt:
                continue
            known.setdefault(form, []).extend(each)
            known.setdefault(form[: max(4, len(typed))], []).extend(each)
        closest = get_close_matches(typed, known, n=1, cutoff=_LEAST_LIKENESS)
        return [*dict.fromkeys(known[closest[0]])] if closest else []

    def one(self, typed: str, otherwise: str = "") -> Meaning:
        """The single meaning of the typed words. Raises `Unclear` if there is not just one.

        The reply suggests the nearest meanings or, if there are none, gives `otherwise` as advice.
        """
        match self.meanings(typed):
            case [meaning]:
                return meaning
        nearest = [*map(self.name, self.near(typed))]
        if not nearest:
            raise Unclear(said.means_nothing(typed, otherwise))
        raise Unclear(said.did_you_mean(nearest), guess="" if nearest[1:] else nearest[0])

    def _add(self, meaning: Meaning, spelling: str) -> None:
        self._names.setdefault(meaning, spelling)
        for form in forms(spelling):
            if meaning not in (known := self._whole.setdefault(form, [])):
                known.append(meaning)
