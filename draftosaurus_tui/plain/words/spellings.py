"""Every word that plain mode understands: the commands, the names, and the words to skip."""

from enum import Enum, StrEnum, auto

from draftosaurus_tui.art.look import chip_letters
from draftosaurus_tui.language import _, pgettext
from draftosaurus_tui.words.names import (
    in_place,
    line_name,
    nickname,
    place_name,
    short_line,
    short_place,
    species_count,
    species_name,
    spoken_place,
    the_place,
)
from rules.places import NEST
from rules.sides import PENS_BY_ID
from rules.species import Species


class Command(StrEnum):
    """Something to type besides a move. Its value is its English word, which always works."""

    HAND = auto()
    DIE = auto()
    MOVES = auto()
    ZOO = auto()
    COUNT = auto()
    WHY = auto()
    SCORE = auto()
    LAST = auto()
    HINT = auto()
    TAKE = auto()
    NOTES = auto()
    RULES = auto()
    REPEAT = auto()
    PREVIOUS = auto()
    UNDO = auto()
    BACK = auto()
    HIDE = auto()
    SEAT = auto()
    PLAYERS = auto()
    LEAVE = auto()
    HELP = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()


class Marker(Enum):
    """A word that changes what the rest of a line means."""

    QUESTION = auto()
    DISCARD = auto()
    EVERYONE = auto()
    # The dinosaur in Quarantine stays there, or no Plesiosaur swims.
    STAY = auto()
    # Go on, where an empty line would do the same.
    NEXT = auto()


def word(command: Command) -> str:
    """The word that the game itself gives for a command."""
    return words_for(command)[0]


def words_for(command: Command) -> list[str]:
    """The command's own word, and then the everyday words and phrases that mean the same."""
    # Translators: every "typed" message is a list, in lower case, of what a player might type.
    # Add whatever people would say, and keep the first: the game shows it, and scripts use it.
    # No entry may be in two lists, or be the name of a dinosaur or a pen.
    lists = {
        Command.HAND: pgettext("typed", "hand, hands, cards, holding, do i have, have i got"),
        Command.DIE: pgettext("typed", "die, dice, roll, rolled"),
        Command.MOVES: pgettext(
            "typed", "moves, options, choices, where, can i do, can i play, allowed, open, legal"
        ),
        Command.ZOO: pgettext("typed", "zoo, zoos, board, boards, park, pens"),
        Command.COUNT: pgettext("typed", "count, counts, how many, most"),
        Command.WHY: pgettext("typed", "why, explain, describe"),
        Command.SCORE: pgettext(
            "typed", "score, scores, points, standings, winning, leading, ahead, total, worth"
        ),
        Command.LAST: pgettext("typed", "last, happened, picks, picked, played, did"),
        Command.HINT: pgettext(
            "typed", "hint, hints, tip, advice, suggest, suggestion, best, should i, recommend"
        ),
        Command.TAKE: pgettext("typed", "take, accept, do it, do that, play it, play that"),
        Command.NOTES: pgettext("typed", "notes, notebook"),
        Command.RULES: pgettext("typed", "rules, rule, instructions, how to play, how do i play"),
        Command.REPEAT: pgettext("typed", "repeat, again, pardon, turn, turns, round"),
        Command.PREVIOUS: pgettext("typed", "previous, earlier"),
        Command.UNDO: pgettext("typed", "undo, oops, take back, take it back, take that back"),
        Command.BACK: pgettext("typed", "back, cancel, never mind"),
        Command.HIDE: pgettext("typed", "hide"),
        Command.SEAT: pgettext("typed", "seat"),
        Command.PLAYERS: pgettext("typed", "players, rename"),
        Command.LEAVE: pgettext("typed", "leave, menu, main menu"),
        Command.HELP: pgettext("typed", "help, commands, can i type, can i say"),
        Command.QUIT: pgettext("typed", "quit, exit, stop, bye"),
        Command.YES: pgettext("typed", "yes, yeah, yep, ok, okay, sure"),
        Command.NO: pgettext("typed", "no, nope"),
    }
    return _listed(lists[command])


def marker_words(marker: Marker) -> list[str]:
    lists = {
        # Translators: words that make a line a question, and never a move.
        Marker.QUESTION: pgettext(
            "typed", "what, which, who, whose, how, can, could, would, if, show, tell, read, look"
        ),
        Marker.DISCARD: pgettext("typed", "discard, throw away, throw out, get rid of, bin, toss"),
        # Translators: as in "zoo all".
        Marker.EVERYONE: pgettext("typed", "all, every, everyone, everybody, each, others, other"),
        # Translators: the dinosaur stays in Quarantine, or no Plesiosaur swims.
        Marker.STAY: pgettext("typed", "stay, stays, wait, none, nobody, leave it, keep it there"),
        Marker.NEXT: pgettext("typed", "next, more, continue, go on"),
    }
    return _listed(lists[marker])


def small_words() -> list[str]:
    # Translators: words to skip: articles, prepositions, politeness, and verbs such as "put".
    # Never a word for "not", "or" or "instead": a line with one of those must not be played.
    return _listed(
        pgettext(
            "typed",
            "the, a, an, my, me, i, it, this, that, one, in, into, on, onto, to, at, for, of, and,"
            " with, then, now, there, please, thanks, just, is, are, do, does, go, goes, put,"
            " place, play, move, try, add, drop, send, keep, pick, choose, use, hatch, want,"
            " will, let, give, say, about, pen, dino, dinosaur, egg, number, slot, game",
        )
    )


def species_spellings(species: Species) -> list[str]:
    """The names that may be cut short, beginning with the one that the game says."""
    return [species_name(species), nickname(species), chip_letters(species), species.value]


def species_plurals(species: Species) -> list[str]:
    return [species_count(species, 2).removeprefix("2"), f"{nickname(species)}s"]


def area_spellings(area: str) -> list[str]:
    """The names that may be cut short, beginning with the one that the game says."""
    if area == NEST:
        return [_("Nest"), _("Mountain"), NEST]
    names = [spoken_place(area), short_place(area), place_name(area), area]
    pen = PENS_BY_ID.get(area)
    return [*names, short_line(pen.line), line_name(pen.line)] if pen else names


def area_phrases(area: str) -> list[str]:
    """The shapes that a name takes in the game's own sentences."""
    return [] if area == NEST else [the_place(area), in_place(area)]


def _listed(words: str) -> list[str]:
    return [each.strip() for each in words.split(",")]
