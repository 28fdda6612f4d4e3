"""What the players are called. A bot is named in the reader's language, by its level."""

from collections.abc import Sequence

from draftosaurus_tui.language import N_, _
from rules.formats.names import MAX_NAME_CELLS, BadName, NameFault, spare_name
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


def player_name(player: Player) -> str:
    """A bot that stands in for a person keeps that person's name."""
    return bot_name(player.bot) if player.bot and not player.stand_in else player.name


def player_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The names to show, by seat. A bot whose name is taken at this table gets a number."""
    names = [player.name if player.stand_in or not player.bot else "" for player in players]
    for seat, player in enumerate(players):
        names[seat] = names[seat] or spare_name(player_name(player), names)
    return tuple(names)


def unnamed(number: int) -> str:
    # Translators: a name to type over; 20 cells at most.
    return _("Player {number}").format(number=number)


def name_problem(error: BadName) -> str:
    words = {
        NameFault.EMPTY: _("A name cannot be empty."),
        NameFault.UNSHOWABLE: _('The name "{name}" has a character that cannot be shown.'),
        NameFault.TOO_LONG: _("A name may have {most} letters at most. Wide ones count twice."),
        NameFault.TAKEN: _('Two players are called "{name}". Give each their own name.'),
    }
    return words[error.reason].format(name=printable(error.name), most=MAX_NAME_CELLS)
