"""What the players are called. A bot is named in the reader's language, by its level."""

from collections.abc import Sequence
from itertools import chain, count

from draftosaurus_tui.language import N_, _
from rules.formats.names import MAX_NAME_CELLS, BadName, NameFault
from rules.formats.spelling import printable
from rules.sitting import Player

# A bot's name, and how it plays.
_BOTS = {
    "random": (N_("Random bot"), N_("Puts anything anywhere. The very youngest can beat it.")),
    "easy": (N_("Easy bot"), N_("Grabs whatever scores most right now.")),
    "normal": (N_("Normal bot"), N_("Plays like a sensible person, and builds towards big pens.")),
    "hard": (N_("Hard bot"), N_("Remembers hands, counts the bag, and minds what it passes on.")),
}


def bot_name(bot: str) -> str:
    return _(_BOTS[bot][0])


def bot_style(bot: str) -> str:
    return _(_BOTS[bot][1])


def player_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The names to show, by seat. A bot that stands in for a person keeps that person's name."""
    names = [player.name if player.stand_in or not player.bot else "" for player in players]
    for seat, player in enumerate(players):
        if player.bot and not player.stand_in:
            taken, name = {each.casefold() for each in names}, bot_name(player.bot)
            offered = chain([name], (f"{name} {number}" for number in count(2)))
            names[seat] = next(each for each in offered if each.casefold() not in taken)
    return tuple(names)


def unnamed(number: int) -> str:
    return _("Player {number}").format(number=number)


def name_problem(error: BadName) -> str:
    words = {
        NameFault.EMPTY: _("A name cannot be empty."),
        NameFault.UNSHOWABLE: _('The name "{name}" has a character that cannot be shown.'),
        NameFault.TOO_LONG: _("A name may have {most} letters at most. Wide ones count twice."),
        NameFault.TAKEN: _('Two players are called "{name}". Give each their own name.'),
    }
    return words[error.reason].format(name=printable(error.name), most=MAX_NAME_CELLS)
