"""A question at the table. Besides its answer, a player may type any command that fits."""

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

# The command that takes each offer up. The others are taken by a move, a number or an empty line.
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
    """The player has taken up an offer, which ends the question."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer


class Prompt(NamedTuple, Generic[Meant]):
    """What is asked, and how it is answered. Half an answer can change these, so they are calls."""

    words: Callable[[], str]
    # Finds the answer in a line that is no command, or raises `Unclear`.
    understand: Callable[[Phrase], Meant]
    # What `repeat` says, and an empty line too, unless `on_enter` answers with that.
    again: Callable[[], Sequence[str]] = tuple
    on_enter: Callable[[], Meant] | None = None
    # The commands that answer this question, or that mean something else here.
    commands: Callable[[], Mapping[Command, Callable[[], Meant]]] = dict
    # Tried first on every line, for the game's own sentences, which are full of command words.
    verbatim: Callable[[str], Meant | None] = lambda _line: None


class Listener:
    """Puts the questions of one cue."""

    def __init__(self, console: Console, cue: Cue, lookups: Lookups) -> None:
        self.console, self.cue = console, cue
        self.lexicon = Lexicon(cue.scene.public)
        # A Pterodactyl's move, while its egg is being placed.
        self.landed: Move | None = None
        self._answers = Answers(cue, self.lexicon, lookups)
        self._offers = {
            word: offer for offer, word in _OFFER_COMMANDS.items() if offer in cue.offers
        }

    def ask(self, prompt: Prompt[Meant]) -> Meant:
        """Ask until the question is answered. Raises `Taken` if an offer is taken up instead."""
        return ask_until_clear(self.console, prompt.words, lambda line: self._hear(prompt, line))

    def _hear(self, prompt: Prompt[Meant], line: str) -> Meant:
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
