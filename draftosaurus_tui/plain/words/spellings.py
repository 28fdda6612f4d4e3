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
from rules.places import NEST, RIVER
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
    # This means that the dinosaur in Quarantine stays there, or that no Plesiosaur swims.
    STAY = auto()
    # This means "go on", at a question where an empty line would do the same.
    NEXT = auto()


class Topic(Enum):
    """Something that may be asked about, and is neither a place nor a piece."""

    TURNS = auto()
    PENS = auto()
    SCORING = auto()
    SEATING = auto()
    DISCARDING = auto()
    DIE = auto()
    MARINA = auto()
    EGGS = auto()


def word(command: Command) -> str:
    """A command's main word in the reader's language, which is the one that the help gives."""
    return words_for(command)[0]


def words_for(command: Command) -> list[str]:
    """The command's own word, and then the everyday words and phrases that mean the same."""
    # Translators: every "typed" message is a list, in lower case, of what a player might type.
    # Add whatever people would say, and keep the first: the game shows it, and scripts use it.
    # No entry may be in two lists, or be the name of a dinosaur or a pen.
    lists = {
        Command.HAND: pgettext(
            "typed", "hand, hands, cards, holding, do i have, have i got, am i holding"
        ),
        Command.DIE: pgettext("typed", "die, dice, roll, rolled"),
        Command.MOVES: pgettext(
            "typed",
            "moves, options, choices, where, can i do, allowed, open, legal, available, fit, fits,"
            " most points, scores most, scores the most, what can i, gives the most",
        ),
        Command.ZOO: pgettext(
            "typed", "zoo, zoos, board, boards, park, placed, so far, empty, filled, my pens"
        ),
        Command.COUNT: pgettext(
            "typed", "count, counts, how many, most, more, fewest, species, kinds, what dinosaurs"
        ),
        Command.WHY: pgettext(
            "typed",
            "why, explain, describe, mean, means, work, works, special, bonus, safe, understand,"
            " confused, point of, have to, must i",
        ),
        Command.SCORE: pgettext(
            "typed",
            "score, scores, points, point, standings, winning, losing, leading, lead, ahead,"
            " behind, total, worth, am i doing, won, winner, wins",
        ),
        Command.LAST: pgettext(
            "typed",
            "last, happened, picks, picked, played, took, what did, where did, lose, lost",
        ),
        Command.HINT: pgettext(
            "typed",
            "hint, hints, take a hint, tip, advice, suggest, suggestion, suggested, coach, best,"
            " should i, recommend, good move, stuck, would you, idea, suggestions, dont know, what"
            " to do, not sure",
        ),
        Command.TAKE: pgettext(
            "typed", "take, accept, follow, do it, do that, do what, go with, play it, play that"
        ),
        Command.NOTES: pgettext("typed", "notes, notebook, bag, next hand, get next, coming"),
        Command.RULES: pgettext("typed", "rules, rule, instructions, how to play, how do i play"),
        Command.REPEAT: pgettext(
            "typed", "repeat, again, pardon, whose turn, my turn, where are we, sorry, huh"
        ),
        Command.PREVIOUS: pgettext("typed", "previous, earlier"),
        Command.UNDO: pgettext(
            "typed", "undo, oops, take back, take it back, take that back, change my, mistake"
        ),
        Command.BACK: pgettext("typed", "back, cancel, never mind"),
        Command.HIDE: pgettext("typed", "hide"),
        Command.SEAT: pgettext("typed", "seat"),
        Command.PLAYERS: pgettext("typed", "players, rename"),
        Command.LEAVE: pgettext("typed", "leave, menu, main menu"),
        Command.HELP: pgettext(
            "typed", "help, commands, can i type, can i say, what can i type, what can i say"
        ),
        Command.QUIT: pgettext("typed", "quit, exit, stop, bye"),
        Command.YES: pgettext("typed", "yes, yeah, yep, ok, okay, sure"),
        Command.NO: pgettext("typed", "no, nope"),
    }
    return _listed(lists[command])


def marker_words(marker: Marker) -> list[str]:
    """The words and phrases that a player may type for a marker."""
    lists = {
        # Translators: words that make a line a question, and never a move.
        Marker.QUESTION: pgettext(
            "typed",
            "what, whats, which, who, whos, whose, how, hows, when, can, could, would, should, if,"
            " is, are, am, do, does, did, has, have, theres, thats, will i, will it, will the,"
            " will my,"
            " show, tell, read, look, list, check",
        ),
        Marker.DISCARD: pgettext("typed", "discard, throw away, throw out, get rid of, bin, ditch"),
        # Translators: as in "zoo all".
        Marker.EVERYONE: pgettext(
            "typed",
            "all, every, everyone, everybody, each, others, bot, bots, opponent, rival, rivals,"
            " anyone, anybody, other guy, other player",
        ),
        # Translators: the dinosaur stays in Quarantine, or no Plesiosaur swims.
        Marker.STAY: pgettext("typed", "stay, stays, wait, none, nobody, leave it, keep it there"),
        Marker.NEXT: pgettext("typed", "next, continue, go on"),
    }
    return _listed(lists[marker])


def topic_words(topic: Topic) -> list[str]:
    """The words and phrases that a player may type to ask about a topic."""
    lists = {
        Topic.TURNS: pgettext(
            "typed",
            "turn, turns, round, rounds, how long, game end, game over, almost over, nearly over,"
            " finish, finished, end, this the last, final turn",
        ),
        Topic.PENS: pgettext("typed", "pens, enclosures, places, summer, winter, season"),
        Topic.SCORING: pgettext(
            "typed",
            "scoring, goal, aim, how do i score, how do you score, how to score, how do i win,"
            " how do you win, how to win, get points, earn points, tie",
        ),
        Topic.SEATING: pgettext(
            "typed",
            "neighbour, neighbours, neighbor, on my right, on my left, to my right, to my left,"
            " next to me, sits, sitting, pass, passing, playing, against, opponents",
        ),
        Topic.DISCARDING: pgettext("typed", "discarding, discards, discarded"),
        Topic.DIE: pgettext("typed", "faces, symbols"),
        Topic.MARINA: pgettext("typed", "marina, swim, swims, swimming"),
        Topic.EGGS: pgettext("typed", "eggs, hatching"),
    }
    return _listed(lists[topic])


def small_words() -> list[str]:
    """The words that are skipped in a typed line, such as "the", "put" and "please"."""
    # Translators: words to skip: articles, prepositions, politeness, and verbs such as "put".
    # Never a word for "not", "or" or "is": a line with one of those must not be played unasked.
    return _listed(
        pgettext(
            "typed",
            "the, a, an, my, me, i, it, him, this, that, one, another, in, into, on, onto, over,"
            " to, at, for, of, from, and, with, then, now, there, please, thanks, just, other, go,"
            " goes, put, place, play, move, try, add, drop, throw, toss, stick, send, keep, pick,"
            " choose, use, hatch, want, like, will, let, lets, give, say, says, said, about, pen,"
            " dino, dinos, dinosaur, dinosaurs, egg, number, slot, game, any, some, things, thing",
        )
    )


def species_spellings(species: Species) -> list[str]:
    """The names of a species that may be abbreviated, beginning with the one that the game says."""
    return [species_name(species), nickname(species), chip_letters(species), species.value]


def species_words(species: Species) -> list[str]:
    """The names of a species that count only in full: its plurals, and what else people call it."""
    others = {
        # Translators: other names for each species, in the order T-Rex, Triceratops,
        # Parasaurolophus, Stegosaurus, Spinosaurus, Brachiosaurus.
        Species.TREX: pgettext("typed", "tyrannosaurus, tyrannosaur, rexes"),
        Species.TRICERATOPS: pgettext("typed", "trike, trikes"),
        Species.PARASAUROLOPHUS: pgettext("typed", "parasaur, parasaurs"),
        Species.STEGOSAURUS: pgettext("typed", "stegosaur, stegosaurs"),
        Species.SPINOSAURUS: pgettext("typed", "spinosaur, spinosaurs"),
        Species.BRACHIOSAURUS: pgettext("typed", "brachiosaur, bronto, brontosaurus, long neck"),
    }
    plurals = [species_count(species, 2).removeprefix("2"), f"{nickname(species)}s"]
    return [*plurals, *(_listed(others[species]) if species in others else ())]


def area_spellings(area: str) -> list[str]:
    """The names of an area that may be abbreviated, beginning with the one that the game says."""
    if area == NEST:
        return [_("Nest"), _("Mountain"), NEST]
    names = [spoken_place(area), short_place(area), place_name(area), area]
    pen = PENS_BY_ID.get(area)
    return [*names, short_line(pen.line), line_name(pen.line)] if pen else names


def pair_words() -> list[str]:
    """The words for a pair, which hint at the Prairie in Summer and the Bridge in Winter."""
    return _listed(pgettext("typed", "pair, pairs, couple"))


def area_phrases(area: str) -> list[str]:
    """The names of an area that count only in full, such as "in the Forest" or "woods"."""
    others = {
        # Translators: what else people call the River, the Forest, the Meadow and the Trio.
        RIVER: pgettext("typed", "water, stream"),
        "forest": pgettext("typed", "woods, all the same, all alike, same species"),
        "meadow": pgettext("typed", "all different, differences"),
        "trio": pgettext("typed", "pen of three, three pen"),
    }
    described = _listed(others[area]) if area in others else []
    return [] if area == NEST else [the_place(area), in_place(area), *described]


def _listed(words: str) -> list[str]:
    return [each.strip() for each in words.split(",")]
