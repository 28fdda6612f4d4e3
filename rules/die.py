"""The placement die: its faces, and which pens each face forbids."""

from enum import StrEnum
from typing import assert_never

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


def die_refusal(die: Face | None, pen: Pen, inside: Occupants) -> Reason | None:
    """Why the face that was rolled forbids placing in this pen, or `None` if it allows it.

    `inside` is what the pen holds. Pass `None` as `die` for a player who need not obey the die.
    """
    match die:
        case None:
            return None
        case Face.WOODLANDS | Face.GRASSLANDS:
            return None if pen.terrain is Terrain(die) else Reason.WRONG_TERRAIN
        case Face.FOOD_COURT | Face.RESTROOMS:
            return None if pen.bank is Bank(die) else Reason.WRONG_BANK
        case Face.EMPTY_PEN:
            return Reason.PEN_NOT_EMPTY if any(inside) else None
        case Face.NO_TREX:
            return Reason.PEN_HAS_TREX if TREX in inside else None
    assert_never(die)
