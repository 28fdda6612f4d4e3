"""Cutting a typed line into terms, each with everything that it could mean in this game."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary, bare, forms
from draftosaurus_tui.plain.words import spellings, typed
from draftosaurus_tui.plain.words.spellings import Command, Marker, Topic
from draftosaurus_tui.words.names import area_keys, face_name, short_place, slot_name
from draftosaurus_tui.words.playing.explanations import EGGS, MARINA
from rules.die import Face
from rules.pens import LoversBank, Prairie
from rules.places import BOX, NEST, RIVER, nest_place
from rules.sides import PENS, PENS_BY_ID
from rules.species import Species
from rules.view import PublicView

# A line with more characters than this is refused, since no answer needs so many.
LONGEST_LINE = 200
# No name or everyday phrase has more words than this.
_LONGEST_TERM = 6
# These commands count only when typed in full, so that they do not compete for the abbreviations of
# other commands, as `repeat` would with `rules`.
_NEVER_CUT_SHORT = (
    Command.COUNT,
    Command.TAKE,
    Command.REPEAT,
    Command.PREVIOUS,
    Command.YES,
    Command.NO,
)
_BETWEEN_WORDS = re.compile(r'(?:[\s,;:()"«»“”!?¡¿>→=]|->|\.(?!\d))+')
# This matches the clipped part of a contraction, as in "Bo's", "I'll" and "l'île".
_CLIPPED = re.compile(r"['’](?:s|ll|d|m)\b|\b(?:[cdjlmst]|qu)['’]", re.IGNORECASE)
# A word is split after the digit in "3b", and at the hyphen in "mets-le". A name such as "T-Rex" is
# put together again later.
_INSIDE_A_WORD = re.compile(r"(?<=^\d)(?=[^\W\d])|(?<=\w)-(?=[^\W\d])")


class Term(NamedTuple):
    """A typed word, or a run of words that is one name, with everything that it could mean."""

    typed: str
    commands: Sequence[Command] = ()
    species: Sequence[Species] = ()
    # A pen with slots has them all here, and the Bridge has both banks.
    places: Sequence[str] = ()
    marker: Marker | None = None
    topic: Topic | Face | None = None
    # This is true if the term is spelled in full. If not, its meanings are all the names that it
    # begins or hints at.
    is_whole: bool = False
    # A key is a place's letter, and a small word is one such as "the" that can be skipped. Either
    # may have other meanings too.
    is_key: bool = False
    is_small: bool = False
    # This is true if the term only resembles the species or the place that it is taken for.
    is_misspelt: bool = False

    @property
    def number(self) -> int | None:
        return int(self.typed) if self.typed.isdecimal() else None

    @property
    def names_a_piece(self) -> bool:
        """Whether the term could name a piece, by its species or by its number in the hand."""
        return bool(self.species) or self.number is not None

    @property
    def is_unknown(self) -> bool:
        return not (self.commands or self.places or self.marker or self.topic or self.names_a_piece)


class Phrase(NamedTuple):
    """A typed line, and the terms that it was cut into."""

    line: str
    # Small words are left out of these, unless the line is terse or has nothing else.
    terms: Sequence[Term]
    # A terse line is a piece and then a place, and no more, as in "1 r". It is never a command.
    is_terse: bool = False

    @property
    def is_question(self) -> bool:
        """Whether the line ends with "?" or has a question word. A terse line needs the "?"."""
        asks = self.line.rstrip().endswith("?") or self.has(Marker.QUESTION)
        return asks and not (self.is_terse and "?" not in self.line)

    def has(self, marker: Marker) -> bool:
        return any(term.marker is marker for term in self.terms)

    def did_you_mean(self, term: Term, names: Sequence[str]) -> Unclear:
        """The `Unclear` that asks which of `names` a term was meant to be.

        If there is only one name, a yes stands for this line with that name in place of the term.
        """
        words = (names[0] if each is term else each.typed for each in self.terms)
        guess = " ".join(words) + ("?" if self.is_question else "")
        return Unclear(typed.did_you_mean(names), guess="" if names[1:] else guess)


def check_length(line: str) -> None:
    """Raise `Unclear` if the line is too long to be an answer."""
    if len(line) > LONGEST_LINE:
        raise Unclear(_("That line is too long."))


def _unclipped(words: str) -> str:
    """The words without their clipped parts, such as the "l'" of "l'île"."""
    return _CLIPPED.sub(" ", unicodedata.normalize("NFC", words))


def _command_vocabulary() -> Vocabulary[Command]:
    own = {command: [spellings.word(command), command.value] for command in Command}
    everyday = {
        command: [*map(_unclipped, spellings.words_for(command)), command.value]
        for command in Command
    }
    return Vocabulary({c: each for c, each in own.items() if c not in _NEVER_CUT_SHORT}, everyday)


class Lexicon:
    """All the words that mean something in one game, in the reader's language."""

    def __init__(self, public: PublicView) -> None:
        self.setup = public.setup
        zoo, pieces = public.zoos[0], public.setup.pieces()
        self.commands = _command_vocabulary()
        self.species = Vocabulary(
            {each: spellings.species_spellings(each) for each in pieces},
            {each: spellings.species_words(each) for each in pieces},
        )
        self._places_in = {pen.id: [*pen.places] for pen in PENS[zoo.side]} | {RIVER: [RIVER]}
        nests = (
            {nest_place(nest.id): nest.id for nest in zoo.mountain.nests} if zoo.mountain else {}
        )
        if nests:
            # As on the screens, the nests' key also serves a Pterodactyl that has none free.
            self._places_in |= {BOX: [BOX], NEST: [*nests, BOX]}
        self.areas = Vocabulary(
            {area: spellings.area_spellings(area) for area in self._places_in},
            {area: spellings.area_phrases(area) for area in self._places_in},
        )
        keys = area_keys(zoo.side).items()
        self._keys = {key: area for area, key in keys if area in self._places_in}
        slots = {
            to: [slot_name(to)] for pen in PENS[zoo.side] for to in pen.places if slot_name(to)
        }
        self._spots = Vocabulary({}, slots | {to: [short_place(to)] for to in nests})
        self._nest_ids = Vocabulary({}, {to: [id] for to, id in nests.items() if id[1:]})
        self._markers = Vocabulary(
            {}, {each: map(_unclipped, spellings.marker_words(each)) for each in Marker}
        )
        topics: dict[Topic | Face, list[str]] = {face: [face_name(face)] for face in Face}
        topics |= {each: [*map(_unclipped, spellings.topic_words(each))] for each in Topic}
        topics[Topic.MARINA].append(MARINA)
        topics[Topic.EGGS].append(EGGS)
        self._topics = Vocabulary({}, topics)
        # A small word is stored with its accents and without, and typed words are compared with
        # their accents on. So "de" is small, but the French for the die, "dé", is not.
        self._small = {form for each in spellings.small_words() for form in (each, *forms(each))}
        # Any one word of a longer name, such as "jungle" or "bank", hints at its place.
        self._area_words = Vocabulary({}, {area: self._hints_at(area) for area in self._places_in})
        self._slot_words = Vocabulary({}, {to: self._words_of(name) for to, name in slots.items()})

    def read(self, line: str) -> Phrase:
        """Cut a typed line into terms. A question mark alone is read as the `help` command."""
        terms = [*self._terms(self._words(line))]
        match terms:
            case [] if "?" in line:
                return Phrase(line, [Term("?", [Command.HELP], is_whole=True)])
            case [first, second] if (
                first.names_a_piece and second.places and not _is_command(first)
            ):
                return Phrase(line, terms, is_terse=True)
        meaningful = [term for at, term in enumerate(terms) if not _is_skipped(terms, at)]
        return Phrase(line, meaningful or terms)

    def initial_of(self, letter: str) -> list[str]:
        """The areas that have a name beginning with this letter."""
        return [
            area
            for area in self._places_in
            for name in spellings.area_spellings(area)
            if area != BOX and name != area and bare(name).startswith(bare(letter))
        ]

    def _words(self, line: str) -> list[str]:
        words: list[str] = []
        for word in filter(None, _BETWEEN_WORDS.split(_unclipped(line))):
            # At the start of a line "1a" is a piece and a pen. Later on it may be a nest.
            is_nest = words and self._nest_ids.whole(word)
            words += [word] if is_nest else _INSIDE_A_WORD.sub(" ", word).split()
        return words

    def _hints_at(self, area: str) -> list[str]:
        words = self._words_of(spellings.area_spellings(area))
        scores_pairs = isinstance(PENS_BY_ID.get(area), Prairie | LoversBank)
        return [*words, *spellings.pair_words()] if scores_pairs else words

    def _words_of(self, names: Sequence[str]) -> list[str]:
        words = (word for name in names for word in self._words(name))
        return [word for word in words if word.casefold() not in self._small]

    def _terms(self, words: list[str]) -> Iterator[Term]:
        """Group the words into terms, taking the longest run that is one name each time."""
        while words:
            runs = (words[:count] for count in range(min(len(words), _LONGEST_TERM), 1, -1))
            run = next((run for run in runs if self._is_one_name(run)), words[:1])
            yield self._whole_term(" ".join(run)) or self._partial_term(*run)
            words = words[len(run) :]

    def _is_one_name(self, run: Sequence[str]) -> bool:
        # The letters of "r a" or "2 r" never run together into some other word.
        are_words = all(map(bare, run)) and any(len(word) > 1 for word in run)
        return are_words and bool(self._whole_term(" ".join(run)))

    def _whole_term(self, words: str) -> Term | None:
        """The term for words that spell something in full, or None if they do not."""
        places = self._in(self.areas.whole(words)) or self._spots.whole(words)
        if not words.isdecimal():
            places = places or self._nest_ids.whole(words)
        commands, species = self.commands.whole(words), self.species.whole(words)
        markers, topics = self._markers.whole(words), self._topics.whole(words)
        if not (places or commands or species or markers or topics):
            return None
        # A whole word may also begin the name of a place: "tri" is short for Triceratops but begins
        # "Trio", and "look" is a question word but begins "Lookout".
        places = places or self._in(
            self.areas.meanings(words) if species or markers or topics else ()
        )
        marker, topic = next(iter(markers), None), next(iter(topics), None)
        is_small = words.casefold() in self._small
        return Term(
            words, commands, species, places, marker, topic, is_whole=True, is_small=is_small
        )

    def _partial_term(self, word: str) -> Term:
        """The term for any other word: a number, a key, a beginning, a misspelling or unknown."""
        if word.isdecimal():
            return Term(word, is_whole=True)
        key = self._keys.get(word.casefold())
        areas = [key] if key else self.areas.meanings(word) or self._hinted_at(word)
        term = Term(
            word,
            self.commands.meanings(word),
            self.species.meanings(word),
            self._in(areas) or self._slot_words.whole(word),
            is_key=bool(key),
            is_small=word.casefold() in self._small,
        )
        if term.is_small or not term.is_unknown:
            return term
        species = self.species.near(word)
        places = [] if species else self._in(self.areas.near(word))
        return term._replace(species=species, places=places, is_misspelt=bool(species or places))

    def _hinted_at(self, word: str) -> list[str]:
        """The areas that have this word in a name, as the Bridge has "bank", or "banks"."""
        return self._area_words.whole(word) or self._area_words.whole(word.removesuffix("s"))

    def _in(self, areas: Sequence[str]) -> list[str]:
        """All the places in these areas."""
        return [place for area in areas for place in self._places_in[area]]


def _is_command(term: Term) -> bool:
    return bool(term.commands and term.is_whole)


def _is_skipped(terms: Sequence[Term], at: int) -> bool:
    """Whether the term at this index is a small word that can be left out.

    The "a" of "stego a" or "a 1" is a pen's letter, so it is not skipped.
    """
    term, following = terms[at], terms[at + 1 :]
    if not (term.is_small and term.is_key):
        return term.is_small
    meaningful = [each for each in following if each.is_key or not each.is_small]
    ends_the_placing = not following or (meaningful and meaningful[0].marker is Marker.DISCARD)
    return not (ends_the_placing or (len(terms) == 2 and following[0].number))
