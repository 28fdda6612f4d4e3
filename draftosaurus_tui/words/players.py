"""What set-up says of the bots, and of a name that will not do."""

from draftosaurus_tui.language import N_, _
from rules.formats.names import MAX_NAME_CELLS, BadName, NameFault
from rules.formats.spelling import printable

_STYLES = {
    "random": N_("Puts anything anywhere. The very youngest can beat it."),
    "easy": N_("Grabs whatever scores most right now."),
    "normal": N_("Plays like a sensible person, and builds towards big pens."),
    "hard": N_("Remembers hands, counts the bag, and minds what it passes on."),
}


def bot_style(bot: str) -> str:
    return _(_STYLES[bot])


def name_problem(error: BadName) -> str:
    words = {
        NameFault.EMPTY: _("A name cannot be empty."),
        NameFault.UNSHOWABLE: _('The name "{name}" has a character that cannot be shown.'),
        NameFault.TOO_LONG: _("A name may have {most} letters at most. Wide ones count twice."),
        NameFault.TAKEN: _('Two players are called "{name}". Give each their own name.'),
    }
    return words[error.reason].format(name=printable(error.name), most=MAX_NAME_CELLS)
