"""Words about the players: how each bot plays, changes to a seat, and why a name is refused."""

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.table.cue import Cue, Offer
from rules.formats.names import MAX_NAME_CELLS, BadName, NameFault
from rules.formats.spelling import printable

_STYLES = {
    "random": N_("Puts anything anywhere. The very youngest can beat it."),
    "easy": N_("Grabs whatever scores most right now."),
    "normal": N_("Plays like a sensible person, and builds towards big pens."),
    "clever": N_("Plays like a keen adult, and slips only now and then."),
    "hard": N_("Remembers hands, counts the bag, and minds what it passes on."),
}


def bot_style(bot: str) -> str:
    return _(_STYLES[bot])


def what_to_change() -> str:
    return _("What would you like to change?")


def which_help(name: str) -> str:
    return _("What help should {name} get?").format(name=name)


def seat_changes(cue: Cue) -> dict[tuple[Offer, int], str]:
    """The label of each change to a player that the cue offers, by offer and seat."""
    # Translators: answers to "What would you like to change?", in 40 cells besides the name.
    back, correct = _("{name} is back, and plays again"), _("Correct the name {name}")
    helped = _("Change the help for {name}")
    seats = [*enumerate(cue.scene.players)]
    changes = [(Offer.RETURN_SEAT, seat, back) for seat, player in seats if player.stand_in]
    changes += [(Offer.RENAME, seat, correct) for seat, player in seats if player.has_person]
    changes += [(Offer.CHANGE_HELP, seat, helped) for seat, player in seats if not player.bot]
    return {
        (offer, seat): words.format(name=cue.scene.name(seat))
        for offer, seat, words in changes
        if offer in cue.offers
    }


def name_problem(error: BadName) -> str:
    """The sentence that tells a player why a name was refused."""
    words = {
        NameFault.EMPTY: _("A name cannot be empty."),
        NameFault.UNSHOWABLE: _('The name "{name}" has a character that cannot be shown.'),
        NameFault.TOO_LONG: _("A name may have {most} letters at most. Wide ones count twice."),
        NameFault.TAKEN: _('Two players are called "{name}". Give each their own name.'),
    }
    return words[error.reason].format(name=printable(error.name), most=MAX_NAME_CELLS)
