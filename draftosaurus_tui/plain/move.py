"""Asking for a move: a piece and its place, and then each further step that leaves a choice."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import MappingProxyType
from typing import NoReturn

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.listener import Listener, Prompt
from draftosaurus_tui.plain.reading.phrase import Phrase
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary
from draftosaurus_tui.plain.reading.wish import HalfUnclear, Wish, WishReader, as_said
from draftosaurus_tui.plain.words import turn as told
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker
from draftosaurus_tui.words.learning.coach import about_step
from draftosaurus_tui.words.names import segment_name, slot_name
from draftosaurus_tui.words.phrases import sentence
from rules.moves import Move, Step
from rules.places import NEST, QUARANTINE, area_of, spot_of
from rules.species import PTERODACTYL, Species
from rules.steps import placed_species

# These are commands that can answer "Your move?", each with a function that gives the move.
MoveCommands = Mapping[Command, Callable[[], Move]]


class _StartAgain(Exception):
    """The player wants to think again about a move that is half made."""


def _start_again() -> NoReturn:
    raise _StartAgain


_WAYS_BACK: MoveCommands = dict.fromkeys((Command.BACK, Command.UNDO, Command.NO), _start_again)


def ask_for_a_move(
    listener: Listener,
    opening: Callable[[], Sequence[str]],
    commands: MoveCommands = MappingProxyType({}),
) -> Move:
    """Ask for each step of a move, and return the whole legal move.

    The questions begin again if the player goes back. `opening` gives the lines to say when they
    ask to hear the turn again.
    """
    while True:
        listener.landed = None
        with suppress(_StartAgain):
            return _Steps(listener, commands).move(opening)


class _Steps:
    """The questions of one attempt at a move. Going back throws the attempt away."""

    def __init__(self, listener: Listener, commands: MoveCommands) -> None:
        assert listener.cue.view
        self._listener, self._scene, self._view = listener, listener.cue.scene, listener.cue.view
        self._commands = commands
        # This is what the player has typed so far about the piece or the egg that is being placed.
        self._half = Wish()
        # This is what the player typed about the piece from the hand. The discard step needs it,
        # since it has the piece's position and may already name the discard.
        self._wish_so_far = Wish()

    def move(self, opening: Callable[[], Sequence[str]]) -> Move:
        view = self._view
        move = self._placing(None, _("Your move?"), opening)
        if view.step(move) is Step.HATCH:
            self._listener.landed, eggs = move, [told.eggs_told(view)]
            self._say(self._coached(Step.HATCH), *eggs)
            move = self._placing(move, _("An egg hatches! Which one?"), lambda: eggs)
            self._listener.landed = None
        if view.step(move) is Step.SWIM:
            move = self._swim(move)
        return self._discard(move) if view.step(move) is Step.DISCARD else move

    def _say(self, *lines: str) -> None:
        self._listener.console.say(*lines)

    def _coached(self, step: Step) -> str:
        lesson = self._listener.cue.lesson
        return told.coached(about_step(step, lesson, self._scene)) if lesson else ""

    def _placing(self, landed: Move | None, asked: str, again: Callable[[], Sequence[str]]) -> Move:
        """Ask for a piece and its place or, if a Pterodactyl has `landed`, an egg and its place."""
        pieces = self._view.zoo.eggs if landed else self._view.hand

        def prompt() -> str:
            if self._half.piece is not None:
                return told.where_to(pieces[self._half.piece])
            return (
                told.which_piece(self._half.area, egg=bool(landed)) if self._half.places else asked
            )

        def commands() -> MoveCommands:
            is_begun = landed or self._half != Wish()
            return {**self._commands, **_WAYS_BACK} if is_begun else self._commands

        self._half = Wish()
        return self._listener.ask(
            Prompt(
                prompt,
                partial(self._hear_a_placing, pieces, landed),
                again,
                commands=commands,
                verbatim=lambda line: as_said(line, self._view, landed),
            )
        )

    def _hear_a_placing(
        self, pieces: Sequence[Species], landed: Move | None, phrase: Phrase
    ) -> Move:
        """The move that a typed line names, together with any half that earlier lines gave.

        Raises `Unclear` if the line is only half a move, is not allowed, or needs confirming.
        """
        view = self._view
        if view.rehousing and phrase.has(Marker.STAY) and not phrase.is_question:
            phrase = self._listener.lexicon.read(QUARANTINE)
        try:
            wish = WishReader(self._listener.lexicon, view, pieces).wish(phrase, self._half)
        except HalfUnclear as unclear:
            self._half = unclear.half
            raise
        if wish.piece is None:
            self._hear_a_place(wish, landed)
        species = pieces[wish.piece]
        moves = told.placings(view, species, landed)
        if not landed:
            self._wish_so_far = wish
        if not wish.places:
            if species is PTERODACTYL or landed:
                return self._one_of(moves)
            self._half = wish
            raise Unclear(*told.prospects(view, self._scene, [species]))
        if wish.piece != self._half.piece:
            self._half = Wish()
        if not (there := [move for move in moves if move.destination in wish.places]):
            place = wish.area if wish.places[1:] else wish.places[0]
            raise Unclear(told.refused(view, species, place, landed))
        if not wish.is_sure:
            named = told.placing_named(species, wish.places)
            worth = "" if there[1:] else told.worth(view, self._scene, there[0], landed)
            if wish.discard:
                named, worth = told.and_discard(named, wish.discard), ""
            raise Unclear(told.is_this_meant(named, worth), guess=named)
        return self._one_of(there) if there[1:] else there[0]

    def _hear_a_place(self, wish: Wish, landed: Move | None) -> NoReturn:
        """Reply to a place typed without a piece, by raising `Unclear` with what fits there.

        If any piece fits, the place is remembered for the next line.
        """
        fitting = [m for m in self._view.options(landed) if m.destination in wish.places]
        self._half = wish if fitting else Wish()
        raise Unclear(*told.what_fits_told(self._view, self._scene, wish.area, landed))

    def _one_of(self, moves: list[Move]) -> Move:
        """Ask which of these moves is meant: which slot of a pen, nest, or place for an egg."""
        view, landed = self._view, self._listener.landed
        species, places = placed_species(moves[0]), [move.destination for move in moves]
        options, in_one_area = [], len({*map(area_of, places)}) == 1
        for move, place in zip(moves, places, strict=True):
            name, effect = told.spot_told(view.zoo, place)
            name = (in_one_area and slot_name(place)) or name
            options.append((name, effect or told.worth(view, self._scene, move, landed)))
        ids = {move: [spot_of(move.to)] for move in moves if area_of(move.destination) == NEST}

        def by_name(phrase: Phrase) -> Move | None:
            if by_id := Vocabulary({}, ids).whole(phrase.line):
                return by_id[0]
            by_word = Vocabulary({}, {move: slot_name(move.destination).split() for move in moves})
            if (
                len(found := [m for t in phrase.terms for m in by_word.whole(t.typed)])
                == len(phrase.terms)
                == 1
            ):
                return found[0]
            terms = [term for term in phrase.terms if species not in term.species or term.is_key]
            there = [m for m in moves if all(m.destination in term.places for term in terms)]
            if not (terms and there) or phrase.is_question or len(there) == len(moves) > 1:
                return None
            return self._one_of(there) if there[1:] else there[0]

        return self._ask_among(told.where_to(species), moves, options, by_name, landed)

    def _swim(self, move: Move) -> Move:
        moves = self._view.options(move)
        waiting = next(each for each in moves if not each.swim)
        waters = Vocabulary({m: [segment_name(c.target) for c in m.swim or ()] for m in moves})

        def by_name(phrase: Phrase) -> Move | None:
            if phrase.has(Marker.STAY):
                return waiting
            named = [waters.meanings(term.typed) for term in phrase.terms]
            return named[0][0] if len(named) == len(named[0]) == 1 else None

        self._say(self._coached(Step.SWIM))
        options = [(told.swim_told(self._view.zoo, each.swim or ()), "") for each in moves]
        answers: dict[Command, Callable[[], Move]] = {Command.NO: lambda: waiting}
        if len(moves) == 2:
            answers[Command.YES] = lambda: next(each for each in moves if each.swim)
        return self._ask_among(
            _("A bridge opens! Who swims?"), moves, options, by_name, move, answers
        )

    def _ask_among(
        self,
        title: str,
        moves: Sequence[Move],
        options: Sequence[tuple[str, str]],
        by_name: Callable[[Phrase], Move | None],
        begun: Move | None,
        answers: MoveCommands = MappingProxyType({}),
    ) -> Move:
        """Ask the player to choose one of the moves from a numbered list, by number or by name.

        A typed number means that line of the list, even if a nest has the same number for its id.
        """

        def understand(phrase: Phrase) -> Move:
            match [term.number for term in phrase.terms]:
                case [int(number)] if 1 <= number <= len(moves):
                    return moves[number - 1]
            if not (move := by_name(phrase)):
                raise Unclear(typed.type_a_number(len(moves)))
            return move

        lines = [title, *(sentence(typed.numbered(n, *each)) for n, each in enumerate(options, 1))]
        self._say(*lines)
        asked = typed.which_number(len(moves))
        return self._step(asked, understand, lines, begun, answers)

    def _discard(self, move: Move) -> Move:
        view, so_far = self._view, self._wish_so_far
        moves = view.options(move)
        if wished := [each for each in moves if each.discard is so_far.discard]:
            return wished[0]
        if len(moves) == 1:
            return moves[0]
        is_wished = so_far.piece is not None and view.hand[so_far.piece] is move.dinosaur
        rest = told.hand_told(
            view, without=so_far.piece if is_wished else view.hand.index(move.dinosaur)
        )

        def understand(phrase: Phrase) -> Move:
            if any(term.is_whole and {*term.commands} & {*_WAYS_BACK} for term in phrase.terms):
                # As in "no, I wanted the Stego there".
                _start_again()
            piece = WishReader(self._listener.lexicon, view, view.hand).discard(phrase)
            if (whole := move._replace(discard=piece)) not in moves:
                raise Unclear(f"{told.being_placed(piece)} {rest}")
            return whole

        # The placing is said back before the discard is asked for, so that the player can notice a
        # mistake while there is still a way back.
        lines = [sentence(told.placing_named(move.dinosaur, [move.to])), rest]
        self._say(lines[0], self._coached(Step.DISCARD), rest)
        return self._step(_("Which one do you discard?"), understand, lines, move)

    def _step(
        self,
        asked: str,
        understand: Callable[[Phrase], Move],
        again: Sequence[str],
        begun: Move | None,
        answers: MoveCommands = MappingProxyType({}),
    ) -> Move:
        """Ask one of a move's later questions, at which going back starts the move again."""
        question = Prompt(
            lambda: asked,
            understand,
            lambda: again,
            commands=lambda: {**self._commands, **_WAYS_BACK, **answers},
            verbatim=lambda line: as_said(line, self._view, begun),
        )
        return self._listener.ask(question)
