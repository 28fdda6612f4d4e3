"""What the zoo's widgets are asked to show."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from draftosaurus_tui.words.names import area_keys
from draftosaurus_tui.words.standing import Standing
from rules.marina import RIVER_POINTS
from rules.places import NEST, QUARANTINE, RIVER, area_of
from rules.reasons import Reason
from rules.scoring import TREX_LINE, surroundings, trex_bonus
from rules.sides import PENS
from rules.species import Species
from rules.zoo import Zoo


def area_for(zoo: Zoo, key: str) -> str | None:
    area = next((area for area, own in area_keys(zoo.side).items() if own == key), None)
    return None if area == NEST and not zoo.mountain else area


class PenPoints(NamedTuple):
    points: int
    bonus: int = 0
    # Whether each of the two can still be lost.
    unsure: bool = False
    bonus_unsure: bool = False


class PlaceGain(NamedTuple):
    """What a place would add to the score."""

    points: int
    # How many of those could be lost again.
    unsure: int = 0
    # The points of the set that it would bring nearer, without finishing it.
    towards: int = 0


class ZooScene(NamedTuple):
    zoo: Zoo
    # By pen and for the River, or `None` while they are kept for the end. A place that is left
    # out shows no number.
    points: Mapping[str, PenPoints] | None = None
    # The name of the player whose zoo the Lookout watches.
    on_right: str = ""
    # A pen shows what it is building to only while there is time to finish.
    placements_left: int = 0
    # The places that the move in the making has just filled.
    fresh: tuple[str, ...] = ()
    # Each legal place, with its gain once a piece is picked. `None` when nothing is being placed.
    offers: Mapping[str, PlaceGain | None] | None = None
    # Why each pen with no offer is barred.
    barred: Mapping[str, Reason] = MappingProxyType({})
    cursor: str | None = None
    # The species that opens bridges, and whether there is a choice of ways to swim.
    opener: Species | None = None
    swimming: bool = False
    keys: bool = False
    # The area that the coach points at.
    pointer: str | None = None
    # The areas that the whole table is looking at: where a pick landed, or what is being counted.
    lit: tuple[str, ...] = ()
    # Whether the Food Court and Restrooms signs must show, since a coach speaks of them.
    signs: bool = False

    def points_of(self, area: str) -> PenPoints | None:
        return None if self.points is None else self.points.get(area)

    def offers_in(self, area: str) -> Mapping[str, PlaceGain | None]:
        offers = self.offers or {}
        return {place: gain for place, gain in offers.items() if area_of(place) == area}

    def cursor_in(self, area: str) -> str | None:
        return self.cursor if area_of(self.cursor or "") == area else None


def plain_scene(standing: Standing, *, scores: bool = True, as_counted: bool = False) -> ZooScene:
    """A seat's zoo at rest. `as_counted` leaves the T-Rex bonus to a score sheet beside it."""
    zoo, risks = standing.zoo, standing.risks
    around = surroundings(standing.zoos, standing.seat)
    points = {
        pen.id: PenPoints(
            pen.points(inside, around),
            0 if as_counted else trex_bonus(inside),
            pen.line in risks,
            pen.id == QUARANTINE and TREX_LINE in risks,
        )
        for pen, inside in zip(PENS[zoo.side], zoo.pens, strict=True)
    }
    points[RIVER] = PenPoints(RIVER_POINTS * len(zoo.river))
    return ZooScene(zoo, points if scores else None, standing.on_right, standing.placements_left)
