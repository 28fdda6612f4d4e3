"""Finding the command in a typed line. One that only asks may be loose; one that acts may not."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.plain.reading.phrase import Lexicon, Phrase, Term
from draftosaurus_tui.plain.reading.vocabulary import Unclear, Vocabulary
from draftosaurus_tui.plain.words import typed
from draftosaurus_tui.plain.words.spellings import Command, Marker, word
from draftosaurus_tui.words.names import species_name, spoken_place
from rules.places import area_of

# These are followed by a player, a place, a piece or a chapter.
_TAKE_A_NAME = (Command.ZOO, Command.WHY, Command.MOVES, Command.RULES)
# These give way to another command on the line, as "how many" does to "points".
_VAGUE = (Command.COUNT, Command.WHY, Command.HELP, Command.REPEAT, Command.YES)
# These change something, so they are obeyed only where the line holds nothing else.
_ACTS = (
    Command.TAKE,
    Command.UNDO,
    Command.BACK,
    Command.HIDE,
    Command.SEAT,
    Command.LEAVE,
    Command.QUIT,
    Command.YES,
    Command.NO,
)
# Except for these, as in "undo my last move" and "hide my hand".
_THEIR_OBJECTS = (Command.LAST, Command.HAND, Command.REPEAT, Command.YES)


class Request(NamedTuple):
    command: Command
    # The line without the command's own words.
    rest: Phrase


def request_in(phrase: Phrase, players: Vocabulary[int]) -> Request | None:
    """The command that a line gives, or `None` if it may be a move. Raises `Unclear`."""
    terms = phrase.terms
    if phrase.is_terse or not terms or _names_a_placing(phrase):
        return None
    if typed_whole := [term for term in terms if term.commands and term.is_whole]:
        return _whole_request(phrase, typed_whole)
    if request := _cut_short(phrase):
        return request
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
    """The answer to a line with a word that means nothing: what it resembles, or else `advice`."""
    unknown = [term for term in phrase.terms if term.is_unknown]
    for term in unknown:
        names = [
            [*map(species_name, lexicon.species.near(term.typed))],
            [*map(lexicon.areas.name, lexicon.areas.near(term.typed))],
            [*map(word, lexicon.commands.near(term.typed))],
        ]
        if likest := _likest(term, [each for each in names if each]):
            return phrase.did_you_mean(term, likest)
    words = unknown[0].typed if len(unknown) == 1 else phrase.line.strip()
    return Unclear(typed.means_nothing(words, advice))


def _likest(term: Term, choices: Sequence[list[str]]) -> list[str]:
    """Of the nearest species, places and commands, those that the term most resembles."""
    by_name = Vocabulary(dict(enumerate(choices)))
    return choices[next(iter(by_name.near(term.typed)), 0)] if choices else []


def _names_a_placing(phrase: Phrase) -> bool:
    """Whether it has both a piece and a place in it. The move then decides what to ask."""
    first, *_rest = terms = phrase.terms
    if not (first.is_whole or first.is_key or first.species) and first.commands:
        return False
    pieces = [term for term in terms if term.names_a_piece and (term.is_whole or not term.places)]
    return bool(pieces) and any(_is_a_place(term) and term is not pieces[0] for term in terms)


def _is_a_place(term: Term) -> bool:
    return bool(term.places) and not (term.marker or (term.commands and term.is_whole))


def _whole_request(phrase: Phrase, typed_whole: Sequence[Term]) -> Request | None:
    term = next((each for each in typed_whole if each.commands[0] not in _VAGUE), typed_whole[0])
    command, others = term.commands[0], [each for each in phrase.terms if each is not term]
    if command in _ACTS:
        if any(each.names_a_piece or _is_a_place(each) for each in others):
            # As in "take the Stegosaurus".
            return None
        objects = (
            each.is_whole and {*each.commands} & {command, *_THEIR_OBJECTS} for each in others
        )
        if not all(objects) or (phrase.is_question and command is not Command.YES):
            raise Unclear(typed.did_you_mean([word(command)]), guess=word(command))
    return Request(command, phrase._replace(terms=others))


def _cut_short(phrase: Phrase) -> Request | None:
    """The command that the first word begins. A piece or a place that it begins too comes first."""
    first, *others = phrase.terms
    commands = [each for each in first.commands if not others or each in _TAKE_A_NAME]
    if not commands or first.is_key or first.is_small or (others and first.species):
        return None
    names = [*map(word, commands)]
    if not others:
        areas = dict.fromkeys(map(area_of, first.places))
        names = [*map(species_name, first.species), *map(spoken_place, areas), *names]
    if len(names) > 1:
        raise phrase.did_you_mean(first, names)
    return Request(commands[0], phrase._replace(terms=others))


def _implied(phrase: Phrase, players: Vocabulary[int]) -> Command | None:
    """The command for a question that names none, such as "what does the King do?"."""
    terms = phrase.terms
    if any(term.is_unknown for term in terms) and player_in(phrase, players) is not None:
        return (
            Command.COUNT if any(term.species and term.is_whole for term in terms) else Command.ZOO
        )
    if not phrase.is_question:
        return None
    if any(map(_is_a_place, (term for term in terms if term.is_whole and not term.species))):
        return Command.WHY
    if any(term.names_a_piece and term.is_whole for term in terms):
        return Command.MOVES
    if phrase.has(Marker.EVERYONE):
        return Command.ZOO
    # As in "what?".
    return Command.REPEAT if all(term.marker for term in terms) else None
