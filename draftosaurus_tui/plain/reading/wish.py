"""Finding a piece and its place in a typed line. A doubtful reading is never played unasked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase, Term
from draftosaurus_tui.plain.reading.request import not_understood
from draftosaurus_tui.plain.reading.vocabulary import Unclear, bare
from draftosaurus_tui.plain.words import turn as told
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker, word
from draftosaurus_tui.words.learning.coach import suggestion_told
from draftosaurus_tui.words.names import species_name
from rules.moves import Move
from rules.places import BOX, NEST, area_of
from rules.sides import PENS_BY_ID
from rules.species import Species
from rules.view import View

# On a line with a piece or a place, these commands' words are only verbs or politeness, as in "yes,
# take the Stego".
_VERBS = (Command.TAKE, Command.LEAVE, Command.YES)
# A place typed with no more letters than this, and with no piece named, has to be confirmed unless
# it is the place's key. Otherwise a stray word could play the last dinosaur of a hand.
_SLIGHT = 2


class Wish(NamedTuple):
    """As much of a move as a player has typed: a piece, a place, a discard, or some of those."""

    # This is the piece's position in the hand, or among the eggs, from 0.
    piece: int | None = None
    # This is true if the piece was given by its number. A letter after a number is always a place's
    # key, and never the initial of a place's name.
    by_number: bool = False
    # These are the places that the words allow. All are in one area, such as the Pyramid's slots.
    places: Sequence[str] = ()
    discard: Species | None = None
    # This is false if the reading is doubtful, and the player is then asked to confirm it.
    is_sure: bool = True

    @property
    def area(self) -> str:
        return area_of(self.places[0])


class HalfUnclear(Unclear):
    """Raised when only one of a piece and its place is clear.

    `half` is the clear part, which is remembered while the player is asked for the other.
    """

    def __init__(self, unclear: Unclear, half: Wish) -> None:
        super().__init__(*unclear.reply, guess=unclear.guess)
        self.half = half


def as_said(line: str, view: View, begun: Move | None) -> Move | None:
    """The move that a line gives in the exact words of a hint or of the coach, or None.

    The line may stop after any step, and the move then does too. With a move `begun`, the line
    holds the words for its next steps.
    """

    def wordings(move: Move | None) -> list[str]:
        return [bare(told.move_told(view, move)), bare(suggestion_told(move))] if move else ["", ""]

    def matches(move: Move | None) -> Iterator[Move]:
        for option in view.options(move):
            pairs = [*zip(wordings(option), wanted, strict=True)]
            if any(said == whole for said, whole in pairs):
                yield option
            elif any(whole.startswith(said) for said, whole in pairs):
                yield from matches(option)

    wanted = [said + bare(line) for said in wordings(begun)]
    return next(matches(begun), None)


class WishReader:
    """Reads typed lines that choose among `pieces`, which are a hand or the eggs."""

    def __init__(self, lexicon: Lexicon, view: View, pieces: Sequence[Species]) -> None:
        self._lexicon, self._view, self._pieces = lexicon, view, pieces

    def wish(self, phrase: Phrase, half: Wish) -> Wish:
        """What the line names, added to the `half` that earlier lines did. Raises `Unclear`."""
        terms, discard = self._without_the_discard(phrase)
        of_piece, of_place, others = self._sorted(phrase, terms, half)
        if second := self._second_species(of_piece, of_place):
            of_piece, others = [term for term in of_piece if term is not second], [*others, second]
            if not of_place:
                of_place = [second._replace(places=self._where_is(second), species=())]
            elif not (discard or phrase.has(Marker.NEXT)):
                # In "on the Pyramid next to the T-Rex", the second species is no discard.
                discard = self._pieces[self.piece(phrase, [second])]
        # In "stego xyzzy", the second word was meant for the other half.
        is_botched = len(phrase.line.split()) == 2 and any(term.is_unknown for term in others)
        if is_botched or not (of_piece or of_place):
            raise not_understood(phrase, self._lexicon, typed.try_help())
        wish = Wish() if of_piece and of_place else half
        try:
            wish = self._with_piece(wish, phrase, of_piece)
        except Unclear as unclear:
            places = _shared(of_place)
            if len(_areas(places)) == 1 and any(term.species[1:] for term in of_piece):
                raise HalfUnclear(unclear, Wish(places=places)) from None
            raise
        try:
            wish = wish._replace(places=self._places(wish, phrase, of_place) or wish.places)
        except Unclear as unclear:
            raise HalfUnclear(unclear, wish._replace(places=())) from None
        is_misspelt = any(term.is_misspelt for term in terms)
        is_sure = wish.is_sure and not (
            others
            or is_misspelt
            or phrase.is_question
            or _is_loose(terms, of_piece, of_place, half)
        )
        return wish._replace(discard=discard or wish.discard, is_sure=is_sure)

    def discard(self, phrase: Phrase) -> Species:
        """The piece that answers "Which one do you discard?". Raises `Unclear`."""
        terms = [t for t in phrase.terms if not (t.marker is Marker.DISCARD or t.places == [BOX])]
        if not (named := [term for term in terms if term.names_a_piece]):
            raise not_understood(phrase, self._lexicon, typed.try_help())
        self._ask_if_a_command(phrase, named[0])
        species = self._pieces[self.piece(phrase, named)]
        if len(named) < len(terms) or phrase.is_question or named[0].is_misspelt:
            name = species_name(species)
            raise Unclear(told.is_this_discarded(species), guess=name)
        return species

    def _second_species(self, of_piece: Sequence[Term], of_place: Sequence[Term]) -> Term | None:
        """The second of two species on a line, if it can stand for a discard or a place.

        If the line has a place, it is the discard, in a game that has discards. Otherwise it stands
        for the pen that holds that species, as in "Stego with my T-Rex".
        """
        match [term for term in of_piece if term.species]:
            case [_, second] if (
                self._view.public.setup.discards if of_place else self._where_is(second)
            ):
                return second
        return None

    def _where_is(self, term: Term) -> list[str]:
        """The places of the pen that holds this species, if just one of the player's does."""
        pens = [id for id, inside in self._view.zoo.by_pen().items() if term.species[0] in inside]
        return [*PENS_BY_ID[pens[0]].places] if len(pens) == 1 else []

    def piece(self, phrase: Phrase, terms: Sequence[Term]) -> int:
        """The position of the piece that all these terms name. Raises `Unclear`."""
        positions = [self._position(phrase, term) for term in terms]
        if len(named := dict.fromkeys(self._pieces[at] for at in positions)) > 1:
            raise Unclear(typed.did_you_mean([*map(species_name, named)]))
        numbered = (at for at, term in zip(positions, terms, strict=True) if term.number)
        return next(numbered, positions[0])

    def _position(self, phrase: Phrase, term: Term) -> int:
        if term.number is not None:
            if not 1 <= term.number <= len(self._pieces):
                raise Unclear(typed.type_a_number(len(self._pieces)))
            return term.number - 1
        if len(term.species) > 1:
            raise phrase.did_you_mean(term, [*map(species_name, term.species)])
        if term.species[0] not in self._pieces:
            raise Unclear(told.none_such(term.species[0]))
        return self._pieces.index(term.species[0])

    def _without_the_discard(self, phrase: Phrase) -> tuple[list[Term], Species | None]:
        """Split off "discard" and its piece. Returns the other terms, and that species or None."""
        terms = [*phrase.terms]
        for at, term in enumerate(terms[:-1]):
            if term.marker is Marker.DISCARD and terms[at + 1].names_a_piece:
                discard = self._pieces[self.piece(phrase, [terms[at + 1]])]
                return terms[:at] + terms[at + 2 :], discard
        return terms, None

    def _sorted(
        self, phrase: Phrase, terms: Sequence[Term], half: Wish
    ) -> tuple[list[Term], list[Term], list[Term]]:
        """The terms that name the piece, those that name the place, and those left over."""
        if phrase.is_terse and not (half.piece is not None and _is_key_and_name(terms)):
            return [terms[0]], [terms[1]], []
        terms = [t for t in terms if not (t.is_whole and {*t.commands} & {*_VERBS})]
        others = [t for t in terms if t.marker or not (t.names_a_piece or t.places)]
        named = [term for term in terms if term not in others]
        if _has_both_in_full(named):
            others += [term for term in named if term.is_misspelt]
            named = [term for term in named if not term.is_misspelt]
        of_piece = [term for term in named if not term.places]
        # A term such as "tri" or "b" could be a piece or a place, so it is taken for whichever is
        # still missing.
        either = [term for term in named if term.places and term.species]
        if either and not of_piece and half.piece is None:
            has_a_place = half.places or len(named) > 1
            if not either[0].is_key or (has_a_place and either[0] is named[0]):
                of_piece = either[:1]
        return of_piece, [t for t in named if not any(t is each for each in of_piece)], others

    def _ask_if_a_command(self, phrase: Phrase, term: Term) -> None:
        """Raise `Unclear` if a line's only term could be a command as well as a piece."""
        if len(phrase.terms) == 1 and term.commands:
            names = [*map(species_name, term.species), *map(word, term.commands)]
            raise phrase.did_you_mean(term, names)

    def _with_piece(self, wish: Wish, phrase: Phrase, terms: Sequence[Term]) -> Wish:
        """The wish with the piece that the terms name, or with the only species there is."""
        if terms:
            self._ask_if_a_command(phrase, terms[0])
            by_number = any(term.number for term in terms)
            return wish._replace(piece=self.piece(phrase, terms), by_number=by_number)
        only_one = wish.piece is None and len({*self._pieces}) == 1
        return wish._replace(piece=0) if only_one else wish

    def _places(self, wish: Wish, phrase: Phrase, terms: Sequence[Term]) -> list[str]:
        places = _shared(terms)
        areas = _areas(places or [place for term in terms for place in term.places])
        if terms and all(term.is_key for term in terms) and not wish.by_number:
            areas = _areas([*self._lexicon.initial_of(terms[0].typed), *areas])
        if len(areas) > 1:
            raise Unclear(typed.did_you_mean([*map(self._lexicon.areas.name, areas)]))
        return places


def _shared(terms: Sequence[Term]) -> list[str]:
    """The places that all these terms allow, as "Pyramid" and "top" allow one slot."""
    places = terms[0].places if terms else ()
    return [place for place in places if all(place in term.places for term in terms)]


def _areas(places: Sequence[str]) -> list[str]:
    areas = dict.fromkeys(map(area_of, places))
    return [area for area in areas if not (area == BOX and NEST in areas)]


def _has_both_in_full(terms: Sequence[Term]) -> bool:
    """Whether the terms spell out both a piece and a place.

    If so, no other word on the line is taken for a misspelling of either.
    """
    whole = [term for term in terms if term.is_whole]
    return any(term.names_a_piece for term in whole) and any(term.places for term in whole)


def _is_key_and_name(terms: Sequence[Term]) -> bool:
    """Whether the terms are one place's key and then its name, as in "b King"."""
    return terms[0].is_key and bool(_shared(terms))


def _is_loose(
    terms: Sequence[Term], of_piece: Sequence[Term], of_place: Sequence[Term], half: Wish
) -> bool:
    """Whether the word taken for the place may not have been meant as a place at all.

    An example is "love", which hints at the Prairie of Love, in "I love the Stegosaurus".
    """
    if not of_place or any(t.is_key or (t.is_whole and not t.species) for t in of_place):
        return False
    if of_piece:
        return of_place[0] in terms and terms.index(of_place[0]) < terms.index(of_piece[0])
    return half.piece is None and len(of_place[0].typed) <= _SLIGHT
