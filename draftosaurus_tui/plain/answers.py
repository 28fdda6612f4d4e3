"""The replies to commands that ask about a game: the hand, a zoo, a pen's rule, the counts."""

from collections.abc import Callable, Mapping, Sequence

from draftosaurus_tui.plain.explainer import Explainer
from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase
from draftosaurus_tui.plain.reading.request import Request, player_in, surely_a_species
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary
from draftosaurus_tui.plain.reading.wish import WishReader
from draftosaurus_tui.plain.words import public, turn
from draftosaurus_tui.plain.words.spellings import Command, Marker
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.words.playing.die import roll_told
from draftosaurus_tui.words.playing.standing import standing_in
from draftosaurus_tui.words.playing.turn import passing
from rules.moves import Move
from rules.species import Species
from rules.view import View

# The caller supplies a function for each reply that cannot be made from the cue, such as the hints.
# The function is given the seat that the player named, or None, and returns the lines.
Lookups = Mapping[Command, Callable[[int | None], Sequence[str]]]


class Answers:
    """Replies to a player's questions about one cue.

    It changes nothing itself, although a lookup may, as when a hint is counted as seen. `players`
    is the vocabulary of the players' names and seat numbers.
    """

    def __init__(self, cue: Cue, lexicon: Lexicon, lookups: Lookups) -> None:
        self._cue, self._scene, self._view = cue, cue.scene, cue.view
        self._lexicon, self._lookups = lexicon, lookups
        seats = dict(enumerate(cue.scene.names))
        self.players = Vocabulary(
            {seat: [name, f"{name}s"] for seat, name in seats.items()},
            {seat: [str(seat + 1)] for seat in seats},
        )

    @property
    def commands(self) -> set[Command]:
        """The commands that `answer` can reply to for this cue."""
        anyones = {Command.DIE, Command.ZOO, Command.COUNT, Command.WHY, Command.SCORE}
        return {*anyones, *self._lookups, *((Command.HAND, Command.MOVES) if self._view else ())}

    def answer(self, request: Request, landed: Move | None) -> Sequence[str]:
        """The lines that reply to a request. Raises `Unclear` if it names something unclearly.

        While an egg is being placed, `landed` is the move of the Pterodactyl that hatches it.
        """
        (command, rest), cue, scene, view = request, self._cue, self._scene, self._view
        if lookup := self._lookups.get(command):
            return lookup(player_in(rest, self.players))
        match command:
            case Command.HAND if view:
                return [turn.hand_told(view), passing(scene, view.seat)]
            case Command.DIE:
                return [
                    roll_told(scene),
                    *(turn.open_places(view) if view else ()),
                    public.next_roller(scene),
                ]
            case Command.MOVES if view:
                pieces = view.zoo.eggs if landed else view.hand
                return turn.prospects(view, scene, self._pieces_in(rest, view, pieces), landed)
            case Command.ZOO:
                zoos = (standing_in(scene, seat) for seat in self._seats_in(rest))
                return [line for standing in zoos for line in public.zoo_told(standing)]
            case Command.COUNT:
                return public.counts_told(scene, self._species_in(rest))
            case Command.WHY:
                # A lone word is the pen, even if a player has the same name.
                whose = player_in(rest, self.players) if rest.terms[1:] else None
                return Explainer(cue, self._lexicon, landed).explain(rest, whose)
            case Command.SCORE if cue.result:
                return public.standing_told(scene.names, cue.result)
        return [public.standings(scene)]

    def _seats_in(self, phrase: Phrase) -> Sequence[int]:
        """The seats whose zoos a line asks for.

        If the line names nobody, that is the asker's own seat, or every seat if the cue has no
        seat.
        """
        names, own = self._scene.names, self._cue.seat
        words = " ".join(term.typed for term in phrase.terms)
        if seats := self.players.whole(words):
            return seats[:1]
        if (seat := player_in(phrase, self.players)) is not None:
            return [seat]
        if phrase.has(Marker.EVERYONE):
            return range(len(names))
        unknown = [term.typed for term in phrase.terms if not (term.marker or term.is_whole)]
        if name := next((each for each in (words, *unknown) if self.players.near(each)), None):
            return [self._seat_named(name)]
        if words and len(phrase.line.split()) == 2 and not phrase.is_question:
            return [self._seat_named(words)]
        return range(len(names)) if own is None else [own]

    def _seat_named(self, name: str) -> int:
        try:
            return self.players.one(name, public.which_of(self._scene.names))
        except Unclear as unclear:
            guess = unclear.guess and f"{Command.ZOO} {unclear.guess}"
            raise Unclear(*unclear.reply, guess=guess) from None

    def _pieces_in(
        self, phrase: Phrase, view: View, pieces: Sequence[Species]
    ) -> Sequence[Species]:
        """The one piece that a line asks about, or all the `pieces` if it singles none out."""
        terse = len(phrase.terms) == 1
        named = [
            term
            for term in phrase.terms
            if term.names_a_piece and (term.is_whole or terse or surely_a_species(term))
        ]
        if named and (named[0].number or not phrase.is_question or {*named[0].species} & {*pieces}):
            return [pieces[WishReader(self._lexicon, view, pieces).piece(phrase, named[:1])]]
        return pieces

    def _species_in(self, phrase: Phrase) -> Sequence[Species]:
        """The species that a line names, or every species in the game if it names none."""
        terse = len(phrase.terms) == 1
        named = [
            each
            for term in phrase.terms
            if terse or surely_a_species(term)
            for each in term.species
        ]
        return named or [*self._scene.public.setup.pieces()]
