"""What the zoo's widgets are asked to show."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from draftosaurus_tui.words.names import area_keys
from draftosaurus_tui.words.playing.standing import Standing, counted_lines
from rules.places import NEST, area_of
from rules.reasons import Reason
from rules.species import Species
from rules.zoo import Zoo


def area_for(zoo: Zoo, key: str) -> str | None:
    area = next((area for area, own in area_keys(zoo.side).items() if own == key), None)
    return None if area == NEST and not zoo.mountain else area


class ZooPicture(NamedTuple):
    zoo: Zoo
    # By line of the score sheet. A line that is left out shows no number.
    points: Mapping[str, int] = MappingProxyType({})
    # The lines whose points can still be lost.
    at_risk: tuple[str, ...] = ()
    # The name of the player whose zoo the Lookout watches.
    on_right: str = ""
    # A pen shows what it is building to only while there is time to finish.
    placements_left: int = 0
    # The places that the move in the making has just filled.
    fresh: tuple[str, ...] = ()
    # Each legal place, with what it would add to the total once a piece is picked.
    offers: Mapping[str, int | None] = MappingProxyType({})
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

    def offers_in(self, area: str) -> Mapping[str, int | None]:
        return {place: gain for place, gain in self.offers.items() if area_of(place) == area}

    def cursor_in(self, area: str) -> str | None:
        return self.cursor if area_of(self.cursor or "") == area else None


def zoo_at_rest(standing: Standing) -> ZooPicture:
    """A seat's zoo at rest."""
    scene = ZooPicture(
        standing.zoo, on_right=standing.on_right, placements_left=standing.placements_left
    )
    if not standing.shows_scores:
        return scene
    return scene._replace(points=counted_lines(standing.score), at_risk=tuple(standing.risks))
