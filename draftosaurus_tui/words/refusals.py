"""Why a piece cannot go somewhere."""

from draftosaurus_tui.words.names import FACES
from rules.die import Face
from rules.pens import Occupants
from rules.reasons import Reason
from rules.species import Species

_WHY = {
    Reason.WRONG_TERRAIN: "the die says {face} only",
    Reason.WRONG_BANK: "the die says {face}, across the River",
    Reason.PEN_NOT_EMPTY: "the die asks for an empty pen",
    Reason.PEN_HAS_TREX: "the die says no pens with a T-Rex",
    Reason.PEN_FULL: "this pen is full",
    Reason.NOT_THE_SAME_SPECIES: "this pen takes only {first} now",
    Reason.SPECIES_ALREADY_THERE: "this pen already has a {species}",
    Reason.OUT_OF_ORDER: "two species take turns here, and {wanted} is next",
    Reason.SLOT_TAKEN: "that spot is taken",
    Reason.ROW_NOT_OPEN: "the row beneath must be full first",
    Reason.TOUCHES_SAME_SPECIES: "it would touch another {species}",
    Reason.RIVER_ONLY: "a Plesiosaur goes only in the River",
    Reason.NEST_ONLY: "a Pterodactyl goes only on a nest",
    Reason.PTERODACTYLS_ONLY: "only Pterodactyls use the nests",
    Reason.NEST_TAKEN: "that nest is taken",
    Reason.NEST_NOT_OPEN: "that nest is not open yet",
    Reason.A_NEST_IS_FREE: "a nest is still free",
}


def why_not(reason: Reason, species: Species, inside: Occupants, die: Face | None) -> str:
    """`inside` is what stands in the pen that refused."""
    names = [each.full_name for each in inside if each]
    return "Not there: {}.".format(
        _WHY[reason].format(
            face=FACES[die] if die else "",
            species=species.full_name,
            first=names[0] if names else "",
            wanted=names[-2] if len(names) > 1 else "a different one",
        )
    )
