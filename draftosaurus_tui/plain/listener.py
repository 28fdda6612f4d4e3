"""A question at the table. Besides its answer, a player may type any command that fits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console, Ended
from draftosaurus_tui.plain.guide import read_the_rules
from draftosaurus_tui.plain.vocabulary import Unclear, Understood, Vocabulary, words_in
from draftosaurus_tui.table.cue import Cue, Offer
from draftosaurus_tui.words import spoken_table, spoken_turn
from draftosaurus_tui.words import typed as said
from draftosaurus_tui.words.die import roll_told
from draftosaurus_tui.words.explanations import EGGS, MARINA
from draftosaurus_tui.words.names import area_keys, line_name
from draftosaurus_tui.words.standing import standing_in
from draftosaurus_tui.words.typed import Command, area_spellings, species_spellings
from rules.moves import Move
from rules.species import Species
from rules.view import PublicView

Meant = TypeVar("Meant")

# The word that takes each offer up. The others are taken by a move or by an empty line.
OFFER_WORDS = {
    Offer.HIDE_HAND: Command.HIDE,
    Offer.HINT: Command.HINT,
    Offer.NOTEBOOK: Command.NOTES,
    Offer.TAKE_BACK: Command.UNDO,
    Offer.UNDO: Command.UNDO,
    Offer.GIVE_SEAT: Command.SEAT,
    Offer.RETURN_SEAT: Command.PLAYERS,
    Offer.RENAME: Command.PLAYERS,
    Offer.CHANGE_HELP: Command.PLAYERS,
    Offer.LEAVE: Command.LEAVE,
}
_TAKE_A_NAME = (Command.ZOO, Command.WHY, Command.MOVES, Command.RULES)
_PUBLIC = (Command.DIE, Command.ZOO, Command.WHY, Command.SCORE, Command.LAST, Command.RULES)


class Taken(BaseException):
    """An offer that ends the question."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer


class StartAgain(BaseException):
    """The player wants to think again about a move that is half made."""


class Lookups(NamedTuple):
    """The answers that a cue does not hold."""

    last: Callable[[], Sequence[str]]
    notes: Callable[[], Sequence[str]]
    hints: Callable[[], Sequence[str]] = tuple


def species_in(public: PublicView) -> Vocabulary[Species]:
    return Vocabulary({each: species_spellings(each) for each in public.setup.pieces()})


def areas_in(public: PublicView, more: dict[str, list[str]] | None = None) -> Vocabulary[str]:
    zoo = public.zoos[0]
    areas = area_spellings(zoo)
    keys = {key: area for area, key in area_keys(zoo.side).items() if area in areas}
    return Vocabulary(areas | (more or {}), keys)


class Listener:
    def __init__(
        self, console: Console, cue: Cue, lookups: Lookups, *, way_back: bool = False
    ) -> None:
        """With a `way_back`, the question itself can be left, as a menu can."""
        self._way_back = way_back
        self.console, self.cue, self._lookups = console, cue, lookups
        # The part of a move that has been typed, and whether an egg of it still needs a place.
        self.begun = False
        self.landed: Move | None = None
        self._scores = console.window.settings.running_scores
        self._offers = {OFFER_WORDS[each]: each for each in cue.offers if each in OFFER_WORDS}
        self._commands = Vocabulary(
            {command: said.spellings(command) for command in Command}, {"?": Command.HELP}
        )

    def ask(
        self,
        question: str,
        understand: Callable[[list[str]], Meant],
        again: Sequence[str] = (),
    ) -> Meant:
        """`understand` raises `Unclear`. After an empty line that it refuses, we say `again`."""
        while True:
            line = self.console.ask(question)
            try:
                words = words_in(line)
                if not self._commands.is_whole(words[0] if words else ""):
                    try:
                        return understand(words)
                    except Unclear as unclear:
                        if not words:
                            self.console.say(*again)
                            continue
                        if isinstance(unclear, Understood) or not self._is_command(words):
                            raise
                self.console.say(*self._obey(words))
            except Unclear as unclear:
                self.console.say(str(unclear))

    def _is_command(self, words: list[str]) -> bool:
        """Whether it is one, or more like one than like an answer."""
        near = self._commands.near(words[0])
        return bool(near) and (not words[1:] or near[0] in _TAKE_A_NAME)

    def _usable(self) -> list[Command]:
        mine = (Command.HAND, Command.MOVES) if self.cue.view else ()
        usable = (*mine, *_PUBLIC, *self._offers, Command.HELP, Command.QUIT)
        back = (Command.BACK,) if self.begun or self._way_back else ()
        return [each for each in Command if each in (*usable, *back)]

    def _obey(self, words: list[str]) -> Sequence[str]:
        command, name = self._commands.one(words[0]), " ".join(words[1:])
        cue, scene, view = self.cue, self.cue.scene, self.cue.view
        if name and command not in _TAKE_A_NAME:
            return [said.not_understood(" ".join(words), [said.word(command)], "")]
        if self.begun and command in (Command.BACK, Command.UNDO):
            raise StartAgain
        if command is Command.BACK and self._way_back:
            raise Taken(Offer.LEAVE)
        if command not in self._usable():
            return [said.not_now(command)]
        match command:
            case Command.HAND if view:
                return spoken_turn.hand_at_length(view, scene)
            case Command.DIE:
                return [roll_told(scene), *(spoken_turn.open_places(view) if view else ())]
            case Command.MOVES:
                return self._moves(name)
            case Command.ZOO:
                return self._zoo(name)
            case Command.WHY:
                return self._why(name)
            case Command.SCORE if cue.result:
                return spoken_table.standing_told(scene.names, cue.result)
            case Command.SCORE:
                return [spoken_table.standings(scene, scores=self._scores)]
            case Command.LAST:
                return self._lookups.last()
            case Command.HINT:
                return self._lookups.hints()
            case Command.NOTES:
                return self._lookups.notes()
            case Command.RULES:
                read_the_rules(self.console, scene.public.setup, name)
                return []
            case Command.HELP:
                return [said.how_to_move() if cue.view else "", *said.commands_told(self._usable())]
            case Command.QUIT:
                raise Ended
        raise Taken(self._offers[command])

    def piece_named(self, typed: str, pieces: Sequence[Species]) -> int:
        """Its place among these, by its number or its name."""
        if typed.isdecimal():
            if not 1 <= int(typed) <= len(pieces):
                raise Understood(said.type_a_number(len(pieces)))
            return int(typed) - 1
        species = species_in(self.cue.scene.public).one(typed, said.try_help())
        if species not in pieces:
            raise Understood(spoken_turn.none_such(species))
        return pieces.index(species)

    def _moves(self, name: str) -> list[str]:
        view = self.cue.view
        assert view
        pieces = view.zoo.eggs if self.landed else view.hand
        asked = [pieces[self.piece_named(name, pieces)]] if name else pieces
        return spoken_turn.prospects(view, self.cue.scene, asked, self.landed)

    def _zoo(self, name: str) -> list[str]:
        scene, seat = self.cue.scene, self.cue.seat
        if name:
            seats = range(len(scene.names))
            players = Vocabulary(
                {each: [scene.name(each)] for each in seats},
                {str(each + 1): each for each in seats},
            )
            seat = players.one(name, spoken_table.which_of(scene.names))
        if seat is None:
            return [spoken_table.which_of(scene.names)]
        return spoken_table.zoo_told(standing_in(scene, seat), scores=scene.shows_scores)

    def _why(self, name: str) -> list[str]:
        scene, view = self.cue.scene, self.cue.view
        standing = standing_in(scene, self.cue.seat or 0)
        zoo, topics = standing.zoo, {}
        if zoo.marina:
            topics[MARINA] = [line_name(MARINA), MARINA]
        if zoo.mountain:
            topics[EGGS] = [_("Eggs"), EGGS]
        areas = [area for area in area_spellings(zoo) if area in area_keys(zoo.side)]
        names = [
            *(spoken_turn.keyed(zoo, area) for area in areas),
            *(t[0] for t in topics.values()),
        ]
        if not name:
            return [spoken_table.which_of(names)]
        area = areas_in(scene.public, topics).one(name, spoken_table.which_of(names))
        scores = scene.shows_scores and self.cue.seat is not None
        lines = spoken_turn.rule_told(standing, area, scores=scores)
        if view and area in zoo.by_pen():
            lines += spoken_turn.bars_told(view, area, self.landed)
        return lines
