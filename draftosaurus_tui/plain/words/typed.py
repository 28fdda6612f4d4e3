"""What plain mode says about typing: its help, its questions, and its answers to a bad line."""

from collections.abc import Iterable, Sequence

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.plain.words.spellings import Command, Marker, marker_words, word
from draftosaurus_tui.words.phrases import either, labelled
from rules.formats.spelling import can_show, quote

_DOES = {
    # Translators: this and the next 18 are plain mode's help. Each follows its word and a colon.
    Command.HAND: N_("your dinosaurs, and their numbers."),
    Command.DIE: N_("the roll, and the places that are open."),
    Command.MOVES: N_("where each dinosaur may go, and for how many points."),
    Command.ZOO: N_("your zoo. Add a player's name for theirs, or {all} for every zoo."),
    Command.COUNT: N_("how many of each species every zoo has."),
    Command.WHY: N_("with a pen's name or letter, its rule and what bars it."),
    Command.SCORE: N_("everyone's points."),
    Command.LAST: N_("last turn's picks."),
    Command.HINT: N_("the best moves."),
    Command.TAKE: N_("play the move that the coach or a hint has just advised."),
    Command.NOTES: N_("the hands that you have seen."),
    Command.RULES: N_("how to play."),
    Command.UNDO: N_("take back the last move."),
    Command.BACK: N_("go back, and choose again."),
    Command.HIDE: N_("hide your hand."),
    Command.SEAT: N_("give your seat to a bot."),
    Command.PLAYERS: N_("take a seat back from a bot, or change a name or its help."),
    Command.LEAVE: N_("go to the main menu."),
    Command.QUIT: N_("stop playing. The game is saved."),
}


def commands_told(commands: Iterable[Command]) -> list[str]:
    """A line of help for each of these commands that has one."""
    everyone = marker_words(Marker.EVERYONE)[0]
    told = (command for command in commands if command in _DOES)
    return [labelled(word(each), _(_DOES[each]).format(all=everyone)) for each in told]


def how_to_move() -> str:
    # Translators: "1 r" is typed, and is the same in every language.
    return _("To move, name a dinosaur and a place, or type their number and letter, such as 1 r.")


def try_help() -> str:
    # Translators: {help} is the word to type.
    return _("Type {help} for all that you can ask.").format(help=word(Command.HELP))


def did_you_mean(names: Sequence[str]) -> str:
    return _("Did you mean {words}?").format(words=either(names))


def means_nothing(typed: str, advice: str) -> str:
    """The reply to a line that was not understood, which quotes the line and adds `advice`."""
    shown = quote("".join(letter if can_show(letter) else "?" for letter in typed))
    # Translators: {typed} is what the player typed, in quotation marks.
    words = _("{typed} means nothing here.")
    return f"{words.format(typed=shown)} {advice}".rstrip()


def not_now(command: Command) -> str:
    """The reply to a command that cannot be used at this question."""
    # Translators: {word} is a word that the player typed, such as "undo".
    return _('"{word}" cannot be used just now.').format(word=word(command))


def numbered(number: int, label: str, about: str = "") -> str:
    """One line of a numbered list, as in "2. Winter", followed by any explanation."""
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
    """The error for a game with secret hands on a terminal that cannot be wiped."""
    return _(
        "Secret hands need a terminal that can be wiped, and this is not one."
        " To play with hands face up, add --open-hands to play or resume."
    )
