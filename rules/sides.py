"""The two sides of the zoo board, each with its six pens listed in reading order."""

from enum import StrEnum

from rules import pens
from rules.pens import AnyPen, Bank, Terrain
from rules.places import QUARANTINE


class Side(StrEnum):
    """A side of the zoo board."""

    SUMMER = "summer"
    WINTER = "winter"


_WOODS, _GRASS = Terrain.WOODLANDS, Terrain.GRASSLANDS
_LEFT, _RIGHT = Bank.FOOD_COURT, Bank.RESTROOMS

PENS: dict[Side, tuple[AnyPen, ...]] = {
    Side.SUMMER: (
        pens.Forest("forest", "Forest of Sameness", _WOODS, _LEFT),
        pens.King("king", "King of the Jungle", _WOODS, _RIGHT),
        pens.Trio("trio", "Woody Trio", _WOODS, _LEFT),
        pens.Meadow("meadow", "Meadow of Differences", _GRASS, _RIGHT),
        pens.Prairie("prairie", "Prairie of Love", _GRASS, _LEFT),
        pens.Island("island", "Solitary Island", _GRASS, _RIGHT),
    ),
    Side.WINTER: (
        pens.Wood("wood", "Well-Ordered Wood", _WOODS, _LEFT),
        pens.Lookout("lookout", "Lookout", _WOODS, _RIGHT),
        pens.LoversBank("bridge-left", "Lovers' Bridge, left", _WOODS, _LEFT),
        pens.LoversBank("bridge-right", "Lovers' Bridge, right", _GRASS, _RIGHT),
        pens.Quarantine(QUARANTINE, "Quarantine Zone", _GRASS, _LEFT),
        pens.Pyramid("pyramid", "Pyramid", _GRASS, _RIGHT),
    ),
}

PENS_BY_ID = {pen.id: pen for side in PENS.values() for pen in side}

# For each side, `SLOTS` maps a place to the index of its pen in `PENS` and its slot in that pen.
SLOTS = {
    side: {
        place: (index, slot)
        for index, pen in enumerate(side_pens)
        for slot, place in enumerate(pen.places)
    }
    for side, side_pens in PENS.items()
}

# `SEASONS` maps each value of the `zoo` option to the sides that are played, one game on each.
SEASONS = {"summer": (Side.SUMMER,), "winter": (Side.WINTER,), "both": (Side.SUMMER, Side.WINTER)}
