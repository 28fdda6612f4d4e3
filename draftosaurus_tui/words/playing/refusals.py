"""Why a piece cannot go somewhere."""

from draftosaurus_tui.art.look import chip_letters
from draftosaurus_tui.language import N_, _, pgettext
from draftosaurus_tui.words.names import face_name, species_name
from rules.die import Face
from rules.pens import Occupants, Pen, Wood
from rules.places import area_of
from rules.reasons import Reason
from rules.species import Species
from rules.zoo import Zoo

_WHY = {
    Reason.WRONG_TERRAIN: N_("Not there: the die says {face} only."),
    Reason.WRONG_BANK: N_("Not there: the die says {face}, across the River."),
    Reason.PEN_NOT_EMPTY: N_("Not there: the die asks for an empty pen."),
    Reason.PEN_HAS_TREX: N_("Not there: the die says no pens with a T-Rex."),
    Reason.PEN_FULL: N_("Not there: this pen is full."),
    Reason.NOT_THE_SAME_SPECIES: N_("Not there: this pen takes only {wanted} now."),
    Reason.SPECIES_ALREADY_THERE: N_("Not there: this pen already has a {species}."),
    Reason.OUT_OF_ORDER: N_("Not there: two species take turns here, and {wanted} is next."),
    Reason.SLOT_TAKEN: N_("Not there: that spot is taken."),
    Reason.ROW_NOT_OPEN: N_("Not there: the row beneath must be full first."),
    Reason.TOUCHES_SAME_SPECIES: N_("Not there: it would touch another {species}."),
    Reason.RIVER_ONLY: N_("Not there: a Plesiosaur goes only in the River."),
    Reason.NEST_ONLY: N_("Not there: a Pterodactyl goes only on a nest."),
    Reason.PTERODACTYLS_ONLY: N_("Not there: only Pterodactyls use the nests."),
    Reason.NEST_TAKEN: N_("Not there: that nest is taken."),
    Reason.NEST_NOT_OPEN: N_("Not there: that nest is not open yet."),
    Reason.A_NEST_IS_FREE: N_("Not there: a nest is still free."),
}
_BY_THE_DIE = (Reason.WRONG_TERRAIN, Reason.WRONG_BANK, Reason.PEN_NOT_EMPTY, Reason.PEN_HAS_TREX)


def why_not(reason: Reason, species: Species, zoo: Zoo, place: str, die: Face | None) -> str:
    """The sentence that tells a player why a piece of this species cannot go in this place."""
    wanted = _wanted(reason, zoo.by_pen().get(area_of(place), ()))
    if reason is Reason.OUT_OF_ORDER and not wanted:
        return _("Not there: two species take turns here, so a different one is next.")
    return _(_WHY[reason]).format(
        face=face_name(die) if die else "",
        species=species_name(species),
        wanted=species_name(wanted) if wanted else "",
    )


def why_shut(reason: Reason, pen: Pen, inside: Occupants) -> str:
    """A few words for the fence of a pen that cannot take the picked piece.

    A full pen says that it is full, whatever the `reason`, because that will outlast this turn.
    """
    if pen.is_full(inside):
        # Translators: on the fence of a pen that is full. At most 19 cells.
        return pgettext("barred by", "full")
    if reason in _BY_THE_DIE:
        # Translators: on the fence of a pen that the die has shut. At most 19 cells.
        return _("the die says no")
    if wanted := _wanted(reason, inside):
        # Translators: on a shut pen's fence, in at most 19 cells. {chip} is three letters.
        return _("only {chip} now").format(chip=chip_letters(wanted))
    assert reason in _WHY
    # Translators: on the fence of a pen whose own rule refuses the piece. At most 19 cells.
    return _("wrong dinosaur")


def _wanted(reason: Reason, inside: Occupants) -> Species | None:
    """The one species that the pen would take instead, if there is just one."""
    if reason is Reason.OUT_OF_ORDER:
        return Wood.next_species(inside)
    return inside[0] if reason is Reason.NOT_THE_SAME_SPECIES else None
