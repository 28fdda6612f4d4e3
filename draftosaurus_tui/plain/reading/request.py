"""Finding the command in a typed line.

A command that only asks for information may be worded loosely. One that changes the game must be
all that the line says.
"""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.plain.reading.lookup import look_up
from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase, Term
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker, Topic, word
from draftosaurus_tui.words.names import species_name, spoken_place
from rules.places import area_of

# These commands can be followed by the name of a player, a place, a piece or a chapter.
_TAKE_A_NAME = (Command.ZOO, Command.WHY, Command.MOVES, Command.RULES)
# Each of these commands gives way to any other command on the line, or to one listed before it
# here, as "how many" does to "points" in "how many points do I have?".
_VAGUE = (
    Command.LAST,
    Command.SCORE,
    Command.HAND,
    Command.COUNT,
    Command.WHY,
    Command.PLAYERS,
    Command.HELP,
    Command.REPEAT,
    Command.YES,
    Command.NO,
)
# On a line with a pen, a species or a topic, these commands ask for that to be explained, as in
# "how does the King score?".
_ABOUT = (Command.WHY, Command.SCORE, Command.COUNT, Command.RULES, Command.HELP)
# These commands change something, so they are obeyed only if the line holds nothing else.
_ACTS = (
    Command.TAKE,
    Command.UNDO,
    Command.BACK,
    Command.HIDE,
    Command.SEAT,
    Command.LEAVE,
    Command.QUIT,
)
# The words of these commands may share a line with one of `_ACTS`, as in "undo my last move", "hide
# my hand" and "take the hint".
_THEIR_OBJECTS = (Command.LAST, Command.HAND, Command.HINT, Command.YES)


class Request(NamedTuple):
    """A command that a player has typed, with the rest of its line."""

    command: Command
    # This is the line without the term that gave the command, if one did.
    rest: Phrase


def request_in(phrase: Phrase, players: Vocabulary[int]) -> Request | None:
    """The command that a line gives, or None if it gives none and so may be a move.

    Raises `Unclear` if the player has to be asked which command they meant.
    """
    if phrase.is_terse or not phrase.terms:
        return None
    whole = [term for term in phrase.terms if term.commands and term.is_whole]
    if not whole and (request := _cut_short(phrase)):
        return request
    if _names_a_placing(phrase) and not any(term.commands[0] in _ABOUT for term in whole):
        return Request(Command.WHY, phrase) if _asks_about_two_species(phrase) else None
    if _only_describes_a_move(phrase, whole):
        return None
    if whole and (request := _whole_request(phrase, whole)):
        return _narrowed(request)
    return Request(command, phrase) if (command := _implied(phrase, players)) else None


def player_in(phrase: Phrase, players: Vocabulary[int]) -> int | None:
    """The seat whose whole name is in the line. It may be several words, as in "Easy bot 2"."""
    words = [term.typed for term in phrase.terms]
    runs = (
        " ".join(words[at:][:count])
        for count in range(len(words), 0, -1)
        for at in range(len(words))
    )
    return next((seat for run in runs if not run.isdecimal() for seat in players.whole(run)), None)


def not_understood(phrase: Phrase, lexicon: Lexicon, advice: str) -> Unclear:
    """The `Unclear` to raise for a line that is neither an answer nor a command.

    It suggests a command that the line resembles, or quotes the rule that a question seems to be
    about, or else says that the line means nothing and adds `advice`.
    """
    unknown = [term for term in phrase.terms if not term.marker]
    commands = Vocabulary({command: [word(command), command] for command in Command})
    if len(unknown) == 1 and (nearest := commands.near(unknown[0].typed)):
        return phrase.did_you_mean(unknown[0], [*map(word, nearest)])
    if phrase.is_question and (rules := look_up([term.typed for term in unknown], lexicon.setup)):
        return Unclear(*rules)
    return Unclear(typed.means_nothing(phrase.line.strip(), advice))


def surely_a_place(term: Term) -> bool:
    """Whether a term of a sentence names a place, and does not only happen to begin a name."""
    is_named = term.is_whole or term.is_misspelt or len(term.typed) > 3
    return bool(term.places) and is_named and not (term.marker or term.species or term.commands)


def surely_a_species(term: Term) -> bool:
    """Whether a term of a sentence names one species, and does not only happen to begin a name."""
    return len(term.species) == 1 and (term.is_whole or len(term.typed) > 3)


def _names_a_placing(phrase: Phrase) -> bool:
    """Whether a line has both a piece and a place in it.

    Such a line is left to be read as a move, which asks for confirmation if it is in doubt.
    """
    terms = phrase.terms
    pieces = [term for term in terms if term.names_a_piece and (term.is_whole or not term.places)]
    places = [term for term in terms if term.places and not term.marker]
    return bool(pieces) and any(term is not pieces[0] for term in places)


def _asks_about_two_species(phrase: Phrase) -> bool:
    """Whether a line is a question like "can the T-Rex go beside the Stego on the Pyramid?"."""
    return phrase.is_question and len([*filter(surely_a_species, phrase.terms)]) > 1


def _only_describes_a_move(phrase: Phrase, whole: Sequence[Term]) -> bool:
    """Whether a command's word is part of half a move, as in "the last one in the Trio"."""
    in_passing = all(term.commands[0] in (Command.LAST, Command.REPEAT) for term in whole)
    has_a_half = any(surely_a_place(term) or surely_a_species(term) for term in phrase.terms)
    return bool(whole) and in_passing and has_a_half and not phrase.is_question


def _vagueness(term: Term) -> int:
    """A rank for a term's command. Of several commands on a line, the lowest is the one meant.

    So "where should I go?" asks for a hint ("should I"), and not for the moves ("where").
    """
    command = term.commands[0]
    if command in _VAGUE:
        return 2 + _VAGUE.index(command)
    return 0 if command in (*_ACTS, Command.HINT) else 1


def _whole_request(phrase: Phrase, whole: Sequence[Term]) -> Request | None:
    """The request made by a line's `whole` terms, which are commands spelled in full.

    Returns None if the command's word is only part of an ordinary sentence. Raises `Unclear` to
    have a command that changes something confirmed, if the line holds more than that command.
    """
    term = min(whole, key=_vagueness)
    command, others = term.commands[0], [each for each in phrase.terms if each is not term]
    extra = [t for t in others if not (t.is_whole and {*t.commands} & {command, *_THEIR_OBJECTS})]
    if command in (Command.YES, Command.NO) and extra:
        return None
    if command in _ACTS and (extra or phrase.is_question):
        # The word may not be meant as a command, as in "take the Stegosaurus" or "how long will it
        # take?".
        if any(term.names_a_piece or term.places for term in extra):
            return None
        if command is Command.TAKE:
            rest = [each for each in whole if each is not term]
            return _whole_request(phrase._replace(terms=others), rest) if rest else None
        raise Unclear(typed.did_you_mean([word(command)]), guess=word(command))
    return Request(command, phrase._replace(terms=others))


def _narrowed(request: Request) -> Request:
    """The request with its command corrected to suit the rest of the line.

    For example, a line that names a pen, a topic or a species usually asks `why` about it,
    whichever command's word it has.
    """
    command, terms = request.command, request.rest.terms
    topics = {term.topic for term in terms if term.topic}
    if request.rest.has(Marker.DISCARD):
        topics.add(Topic.DISCARDING)
    if command is Command.DIE and any({*t.commands} & {Command.WHY, Command.RULES} for t in terms):
        # A line such as "how does the die work?" asks for the rule, and not for this turn's roll.
        about_the_die = Term(word(command), topic=Topic.DIE)
        return Request(Command.WHY, request.rest._replace(terms=[about_the_die]))
    if command is Command.RULES and len(terms) == 1 and not surely_a_place(terms[0]):
        # The one other word is taken for the name of a chapter of the guide.
        return request
    if command not in (Command.WHY, Command.COUNT, Command.RULES, Command.HELP):
        # With any other command, "pens" and "turn" are not what the line asks about, as in "which
        # pens are open this turn?".
        topics -= {Topic.PENS, Topic.TURNS}
    is_loose = command in (*_ABOUT, Command.DIE, Command.MOVES, Command.HAND)
    about_a_species = command in _ABOUT and command is not Command.COUNT
    if (is_loose and (topics or any(map(surely_a_place, terms)))) or (
        about_a_species and any(map(surely_a_species, terms))
    ):
        return request._replace(command=Command.WHY)
    if command is Command.HAND and any(term.topic is Topic.PENS for term in terms):
        return request._replace(command=Command.ZOO)
    if command is Command.HAND and any(Command.COUNT in term.commands for term in terms):
        # A line such as "how many T-Rexes do I have?" asks for a count, and not for the hand.
        return request._replace(
            command=Command.COUNT if any(map(surely_a_species, terms)) else command
        )
    return request


def _cut_short(phrase: Phrase) -> Request | None:
    """The request for a line whose first word is an abbreviated command, or else None.

    Raises `Unclear` if the word begins several names. Any species and places among them are
    suggested before the commands.
    """
    first, *others = phrase.terms
    commands = [each for each in first.commands if not others or each in _TAKE_A_NAME]
    if not commands or first.is_key or first.is_small or others[1:] or (others and first.species):
        return None
    names = [*map(word, commands)]
    if not others:
        areas = dict.fromkeys(map(area_of, first.places))
        names = [*map(species_name, first.species), *map(spoken_place, areas), *names]
    if len(names) > 1:
        raise phrase.did_you_mean(first, names)
    return Request(commands[0], phrase._replace(terms=others))


def _implied(phrase: Phrase, players: Vocabulary[int]) -> Command | None:
    """The command for a line that names none, such as "what does the King do?"."""
    terms = phrase.terms
    has_species = any(map(surely_a_species, terms))
    may_be_a_name = any(term.is_unknown or term.is_misspelt for term in terms)
    if may_be_a_name and player_in(phrase, players) is not None:
        return Command.COUNT if has_species else Command.ZOO
    if any(term.topic for term in terms) and not (has_species or any(map(surely_a_place, terms))):
        return Command.WHY
    if not phrase.is_question:
        return None
    if has_species or phrase.has(Marker.DISCARD) or any(map(surely_a_place, terms)):
        return Command.WHY
    if any(term.number for term in terms):
        return Command.MOVES
    if phrase.has(Marker.EVERYONE):
        return Command.ZOO
    # A bare question such as "what?" asks to hear the last lines again.
    return (
        Command.REPEAT if len(phrase.line.split()) <= 2 and all(t.marker for t in terms) else None
    )
