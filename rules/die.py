"""The placement die."""

from enum import StrEnum

from rules.pens import Bank, Occupants, Pen, Terrain
from rules.reasons import Reason
from rules.species import TREX


class Face(StrEnum):
    """A face of the placement die."""

    WOODLANDS = "woodlands"
    GRASSLANDS = "grasslands"
    FOOD_COURT = "food-court"
    RESTROOMS = "restrooms"
    EMPTY_PEN = "empty-pen"
    NO_TREX = "no-trex"


_TERRAINS = {Face(terrain): terrain for terrain in Terrain}
_BANKS = {Face(bank): bank for bank in Bank}


def die_refusal(die: Face | None, pen: Pen, inside: Occupants) -> Reason | None:
    """Why this face bars this pen. `None` stands for a player whom the die does not bind."""
    if die is None:
        return None
    if die in _TERRAINS:
        return None if pen.terrain is _TERRAINS[die] else Reason.WRONG_TERRAIN
    if die in _BANKS:
        return None if pen.bank is _BANKS[die] else Reason.WRONG_BANK
    if die == Face.EMPTY_PEN:
        return Reason.PEN_NOT_EMPTY if any(inside) else None
    return Reason.PEN_HAS_TREX if TREX in inside else None
