"""The words that are typed in plain mode, and what is said of those that will not do."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from draftosaurus_tui.art.look import chip_letters
from draftosaurus_tui.language import N_, _, pgettext
from draftosaurus_tui.words.names import (
    in_place,
    nickname,
    place_name,
    short_place,
    species_name,
    spoken_place,
    the_place,
)
from draftosaurus_tui.words.phrases import either, labelled
from rules.formats.spelling import can_show, quote
from rules.places import BOX, NEST, RIVER
from rules.species import Species
from rules.zoo import Zoo


class Command(StrEnum):
    """Its value is its English word, which works in every language."""

    HAND = auto()
    DIE = auto()
    MOVES = auto()
    ZOO = auto()
    WHY = auto()
    SCORE = auto()
    LAST = auto()
    HINT = auto()
    NOTES = auto()
    RULES = auto()
    UNDO = auto()
    BACK = auto()
    HIDE = auto()
    SEAT = auto()
    PLAYERS = auto()
    LEAVE = auto()
    HELP = auto()
    QUIT = auto()


_DOES = {
    # Translators: this and the next 16 are plain mode's help. Each follows its word and a colon.
    Command.HAND: N_("your dinosaurs, and their numbers."),
    Command.DIE: N_("the roll, and the places that are open."),
    Command.MOVES: N_("where each dinosaur may go, and for how many points."),
    Command.ZOO: N_("your zoo. Add a player's name for theirs."),
    Command.WHY: N_("with a pen's name or letter, its rule and what bars it."),
    Command.SCORE: N_("everyone's points."),
    Command.LAST: N_("last turn's picks."),
    Command.HINT: N_("the best moves."),
    Command.NOTES: N_("the hands that you have seen."),
    Command.RULES: N_("how to play."),
    Command.UNDO: N_("take back the last move."),
    Command.BACK: N_("go back, and choose again."),
    Command.HIDE: N_("hide your hand."),
    Command.SEAT: N_("give your seat to a bot."),
    Command.PLAYERS: N_("take a seat back from a bot, or correct a name."),
    Command.LEAVE: N_("go to the main menu."),
    Command.QUIT: N_("stop playing. The game is saved."),
}


def word(command: Command) -> str:
    # Translators: every "typed" message is a command of plain mode: ONE word in lower case.
    # They all differ, and none is another's English word, or the name of a dinosaur or a pen.
    return {
        Command.HAND: pgettext("typed", "hand"),
        Command.DIE: pgettext("typed", "die"),
        Command.MOVES: pgettext("typed", "moves"),
        Command.ZOO: pgettext("typed", "zoo"),
        Command.WHY: pgettext("typed", "why"),
        Command.SCORE: pgettext("typed", "score"),
        Command.LAST: pgettext("typed", "last"),
        Command.HINT: pgettext("typed", "hint"),
        Command.NOTES: pgettext("typed", "notes"),
        Command.RULES: pgettext("typed", "rules"),
        Command.UNDO: pgettext("typed", "undo"),
        Command.BACK: pgettext("typed", "back"),
        Command.HIDE: pgettext("typed", "hide"),
        Command.SEAT: pgettext("typed", "seat"),
        Command.PLAYERS: pgettext("typed", "players"),
        Command.LEAVE: pgettext("typed", "leave"),
        Command.HELP: pgettext("typed", "help"),
        Command.QUIT: pgettext("typed", "quit"),
    }[command]


def spellings(command: Command) -> list[str]:
    return [word(command), command.value]


def commands_told(commands: Iterable[Command]) -> list[str]:
    return [labelled(word(each), _(_DOES[each])) for each in commands if each in _DOES]


def how_to_move() -> str:
    # Translators: "1 r" is typed, and is the same in every language.
    return _("To move, type a dinosaur's number and a place's letter, such as 1 r for the River.")


def try_help() -> str:
    # Translators: {help} is the word to type.
    return _("Type {help} for all that you can ask.").format(help=word(Command.HELP))


def not_understood(typed: str, nearest: Sequence[str], otherwise: str) -> str:
    if nearest:
        return _("Did you mean {words}?").format(words=either(nearest))
    shown = quote("".join(letter if can_show(letter) else "?" for letter in typed))
    # Translators: {typed} is what the player typed, in quotation marks.
    words = _("{typed} means nothing here.")
    return f"{words.format(typed=shown)} {otherwise}".rstrip()


def too_long() -> str:
    return _("That line is too long.")


def not_now(command: Command) -> str:
    # Translators: {word} is a word that the player typed, such as "undo".
    return _('"{word}" cannot be used just now.').format(word=word(command))


def numbered(number: int, label: str, about: str = "") -> str:
    return f"{number}. {labelled(label, about) if about else label}"


def which_number(last: int) -> str:
    # Translators: plain mode's question under a numbered list.
    return _("Which one, from 1 to {last}?").format(last=last)


def which_number_again(title: str) -> str:
    # Translators: plain mode's question on coming back to a numbered list. {title} is its name.
    return _("{title}: which one? Enter lists them.").format(title=title)


def type_a_number(last: int) -> str:
    return _("Type a number from 1 to {last}.").format(last=last)


def menu_help() -> str:
    # Translators: {back} and {quit} are words to type.
    words = _("Type a number, or the first letters. You can also type {back} or {quit}.")
    return words.format(back=word(Command.BACK), quit=word(Command.QUIT))


def needs_wiping() -> str:
    return _(
        "Secret hands need a terminal that can be wiped, and this is not one."
        " To play with hands face up, add --open-hands to play or resume."
    )


def species_spellings(species: Species) -> list[str]:
    return [species_name(species), nickname(species), chip_letters(species), species.value]


def area_spellings(zoo: Zoo) -> dict[str, list[str]]:
    areas = [*zoo.by_pen(), RIVER, *[BOX] * bool(zoo.mountain)]
    forms = (spoken_place, short_place, place_name, the_place, in_place)
    found = {area: [*(form(area) for form in forms), area] for area in areas}
    return found | ({NEST: [_("Nest"), _("Mountain"), NEST]} if zoo.mountain else {})
