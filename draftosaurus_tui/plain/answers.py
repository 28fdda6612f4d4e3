"""The replies to what may be asked at the table: the hand, a zoo, a pen's rule, the counts."""

from collections.abc import Callable, Mapping, Sequence

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase
from draftosaurus_tui.plain.reading.request import Request, not_understood, player_in
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary
from draftosaurus_tui.plain.reading.wish import WishReader
from draftosaurus_tui.plain.words import public, turn
from draftosaurus_tui.plain.words.spellings import Command, Marker
from draftosaurus_tui.plain.words.typed import did_you_mean
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.words.names import area_keys, line_name
from draftosaurus_tui.words.playing.die import roll_told
from draftosaurus_tui.words.playing.explanations import EGGS, MARINA
from draftosaurus_tui.words.playing.standing import standing_in
from draftosaurus_tui.words.playing.turn import passing
from rules.moves import Move
from rules.places import BOX, NEST, area_of
from rules.species import BASE_SPECIES, Species

# The replies that a cue does not hold, such as the hints. Each is given the seat named, if any.
Lookups = Mapping[Command, Callable[[int | None], Sequence[str]]]

# These are about a pen, or about a piece, when the line names one.
_GENERAL = (Command.WHY, Command.MOVES, Command.SCORE, Command.COUNT, Command.RULES, Command.HELP)


class Answers:
    """Answers questions about one cue. It only tells, and changes nothing."""

    def __init__(self, cue: Cue, lexicon: Lexicon, lookups: Lookups) -> None:
        self._cue, self._scene, self._view = cue, cue.scene, cue.view
        self._lexicon, self._lookups = lexicon, lookups
        seats = dict(enumerate(cue.scene.names))
        self.players = Vocabulary(
            {seat: [name, f"{name}s"] for seat, name in seats.items()},
            {seat: [str(seat + 1)] for seat in seats},
        )
        zoo = cue.scene.public.zoos[0]
        # What may be asked about, besides the places.
        self._topics = {MARINA: line_name(MARINA)} if zoo.marina else {}
        if zoo.mountain:
            self._topics[EGGS] = _("Eggs")

    @property
    def commands(self) -> set[Command]:
        anyones = {Command.DIE, Command.ZOO, Command.COUNT, Command.WHY, Command.SCORE}
        return {*anyones, *self._lookups, *((Command.HAND, Command.MOVES) if self._view else ())}

    def narrowed(self, request: Request) -> Request:
        """The request that a general word comes to, as in "how does the King score?"."""
        command, rest = request
        named = [
            term for term in rest.terms if term.is_whole and not (term.marker or term.commands)
        ]
        if command in _GENERAL and any(term.places and not term.species for term in named):
            return Request(Command.WHY, rest)
        if command in (Command.SCORE, Command.WHY, Command.DIE) and any(
            t.species and not t.places for t in named
        ):
            return Request(Command.MOVES if self._view else Command.COUNT, rest)
        return request

    def answer(self, request: Request, landed: Move | None) -> Sequence[str]:
        """`landed` is a Pterodactyl's move whose egg has yet to be placed. Raises `Unclear`."""
        (command, rest), cue, scene, view = request, self._cue, self._scene, self._view
        if lookup := self._lookups.get(command):
            return lookup(player_in(rest, self.players))
        match command:
            case Command.HAND if view:
                return [turn.hand_told(view), passing(scene, view.seat)]
            case Command.DIE:
                return [roll_told(scene), *(turn.open_places(view) if view else ())]
            case Command.MOVES if view:
                pieces = view.zoo.eggs if landed else view.hand
                return turn.prospects(view, scene, self._pieces_in(rest, pieces), landed)
            case Command.ZOO:
                zoos = (standing_in(scene, seat) for seat in self._seats_in(rest))
                return [line for standing in zoos for line in public.zoo_told(standing)]
            case Command.COUNT:
                return public.counts_told(scene, self._species_in(rest))
            case Command.WHY:
                # A lone word is the pen, even if a player has the same name.
                whose = player_in(rest, self.players) if rest.terms[1:] else None
                return self._why(self._area_in(rest), whose, landed)
            case Command.SCORE if cue.result:
                return public.standing_told(scene.names, cue.result)
        return [public.standings(scene)]

    def _why(self, area: str, seat: int | None, landed: Move | None) -> list[str]:
        scene, view = self._scene, self._view
        seat = self._cue.seat if seat is None else seat
        standing = standing_in(scene, seat or 0)
        if seat is None:
            # With no zoo in question, there is only the rule to give.
            return turn.rule_told(standing._replace(shows_scores=False), area)
        lines = [*turn.rule_told(standing, area), public.contents_told(standing.zoo, area)]
        if area == "king":
            crowned = [species for species in standing.zoo.by_pen()[area] if species]
            held = dict.fromkeys(
                each for each in (view.hand if view else ()) if each in BASE_SPECIES
            )
            lines += public.counts_told(scene, crowned or held or BASE_SPECIES)
        elif area == "lookout":
            lines.append(public.watched_told(scene, seat))
        if view and view.seat == seat and area in view.zoo.by_pen():
            lines += turn.bars_told(view, area, landed)
        return lines

    def _seats_in(self, phrase: Phrase) -> Sequence[int]:
        """The zoos asked for. With none named, it is the player's own, or else all of them."""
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
        if words and not phrase.is_question:
            return [self._seat_named(words)]
        return range(len(names)) if own is None else [own]

    def _seat_named(self, name: str) -> int:
        try:
            return self.players.one(name, public.which_of(self._scene.names))
        except Unclear as unclear:
            raise with_command(unclear, Command.ZOO) from None

    def _pieces_in(self, phrase: Phrase, pieces: Sequence[Species]) -> Sequence[Species]:
        terse = len(phrase.terms) == 1
        named = [term for term in phrase.terms if term.names_a_piece and (term.is_whole or terse)]
        if named:
            return [pieces[WishReader(self._lexicon, pieces).piece(phrase, named[:1])]]
        return pieces

    def _species_in(self, phrase: Phrase) -> Sequence[Species]:
        terse = len(phrase.terms) == 1
        named = [each for term in phrase.terms if term.is_whole or terse for each in term.species]
        return named or [*self._scene.public.setup.pieces()]

    def _area_in(self, phrase: Phrase) -> str:
        zoo = self._scene.public.zoos[0]
        topics = Vocabulary({topic: [name, topic] for topic, name in self._topics.items()})
        terms = sorted(phrase.terms, key=lambda term: bool(term.marker) or not term.is_whole)
        for term in terms:
            areas = [*dict.fromkeys(map(area_of, term.places))]
            if found := topics.whole(term.typed) or (not areas and topics.meanings(term.typed)):
                return found[0]
            if areas in ([NEST, BOX], ["bridge-left", "bridge-right"]) or len(areas) == 1:
                return areas[0]
            if areas:
                raise Unclear(did_you_mean([*map(self._lexicon.areas.name, areas)]))
        keyed = [
            turn.keyed(zoo, area) for area in area_keys(zoo.side) if area != NEST or zoo.mountain
        ]
        advice = public.which_of([*keyed, *self._topics.values()])
        if not any(term.is_unknown for term in terms):
            raise Unclear(advice)
        raise with_command(not_understood(phrase, self._lexicon, advice), Command.WHY)


def with_command(unclear: Unclear, command: Command) -> Unclear:
    """The same question about a command's name, where a yes gives the command again."""
    return Unclear(*unclear.reply, guess=unclear.guess and f"{command} {unclear.guess}")
