"""Asking a question during a game, where a player may type a command instead of an answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from draftosaurus_tui.plain.answers import Answers, Lookups
from draftosaurus_tui.plain.guide import read_the_rules
from draftosaurus_tui.plain.lines.console import Console, Ended
from draftosaurus_tui.plain.menu import ask_until_clear
from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase
from draftosaurus_tui.plain.reading.request import Request, request_in
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.guide import goal_told, pens_told
from draftosaurus_tui.plain.words.spellings import Command
from draftosaurus_tui.table.cue import Cue, Offer
from rules.moves import Move

Meant = TypeVar("Meant")

# These offers are taken by typing a command. The others are taken by a move, a seat's number or an
# empty line, or are handled by the turn itself, as the hints are.
_OFFER_COMMANDS = {
    Offer.HIDE_HAND: Command.HIDE,
    Offer.TAKE_BACK: Command.UNDO,
    Offer.UNDO: Command.UNDO,
    Offer.GIVE_SEAT: Command.SEAT,
    Offer.RETURN_SEAT: Command.PLAYERS,
    Offer.RENAME: Command.PLAYERS,
    Offer.CHANGE_HELP: Command.PLAYERS,
    Offer.LEAVE: Command.LEAVE,
}


class Taken(BaseException):
    """Raised when the player takes an offer, such as undo, instead of answering the question."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer


class Prompt(NamedTuple, Generic[Meant]):
    """A question for `Listener.ask`, and the ways in which it can be answered.

    The fields are functions because a partial answer, such as a piece with no place, can change
    both the question and the commands that apply.
    """

    words: Callable[[], str]
    # This finds the answer in a line that is not a command, or raises `Unclear`.
    understand: Callable[[Phrase], Meant]
    # This gives the lines to say for `repeat`, and for an empty line if there is no `on_enter`.
    again: Callable[[], Sequence[str]] = tuple
    # This gives the answer that an empty line stands for.
    on_enter: Callable[[], Meant] | None = None
    # These commands answer the question, in place of whatever they usually do.
    commands: Callable[[], Mapping[Command, Callable[[], Meant]]] = dict
    # This recognises a sentence of the game's own, such as a hint, typed back. It is tried first,
    # because such sentences are full of words that would be taken for commands.
    verbatim: Callable[[str], Meant | None] = lambda _line: None


class Listener:
    """Asks the questions of one cue, and obeys the commands that are typed meanwhile."""

    def __init__(self, console: Console, cue: Cue, lookups: Lookups) -> None:
        self.console, self.cue = console, cue
        self.lexicon = Lexicon(cue.scene.public)
        # While an egg is being placed, this is the move of the Pterodactyl that hatches it.
        self.landed: Move | None = None
        self._answers = Answers(cue, self.lexicon, lookups)
        self._offers = {
            word: offer for offer, word in _OFFER_COMMANDS.items() if offer in cue.offers
        }

    def ask(self, prompt: Prompt[Meant]) -> Meant:
        """Ask until the question is answered. Raises `Taken` if an offer is taken up instead."""
        return ask_until_clear(self.console, prompt.words, lambda line: self._hear(prompt, line))

    def _hear(self, prompt: Prompt[Meant], line: str) -> Meant:
        """The answer that a typed line gives.

        If the line is not an answer, this raises `Unclear` with the reply to say. That includes the
        reply to a command, so that the question is asked again after it.
        """
        phrase = self.lexicon.read(line)
        if not phrase.terms:
            if prompt.on_enter:
                return prompt.on_enter()
            raise Unclear(*prompt.again())
        if (meant := prompt.verbatim(line)) is not None:
            return meant
        if not (request := request_in(phrase, self._answers.players)):
            return prompt.understand(phrase)
        if answer := prompt.commands().get(request.command):
            return answer()
        raise Unclear(*self._obey(request, prompt))

    def _obey(self, request: Request, prompt: Prompt[Meant]) -> Sequence[str]:
        """Carry a command out, and return what there is to say."""
        match request.command:
            case command if command in self._answers.commands:
                return self._answers.answer(request, self.landed)
            case command if command in self._offers:
                raise Taken(self._offers[command])
            case Command.REPEAT:
                return prompt.again()
            case Command.RULES if request.rest.is_question:
                return [*goal_told(), *pens_told(self.cue.scene.public.setup.side)]
            case Command.RULES:
                chapter = " ".join(term.typed for term in request.rest.terms if not term.marker)
                read_the_rules(self.console, self.cue.scene.public.setup, chapter)
                return []
            case Command.HELP:
                usable = {*self._answers.commands, *self._offers, *prompt.commands()}
                usable |= {Command.RULES, Command.QUIT}
                how = typed.how_to_move() if self.cue.view else ""
                return [how, *typed.commands_told(each for each in Command if each in usable)]
            case Command.QUIT:
                raise Ended
        return [typed.not_now(request.command)]
