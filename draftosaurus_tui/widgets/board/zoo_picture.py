"""The description of a zoo that its widgets and painters are given to show."""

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
    """The area of this zoo that a letter key picks, or `None` if the key picks nothing."""
    area = next((area for area, own in area_keys(zoo.side).items() if own == key), None)
    return None if area == NEST and not zoo.mountain else area


class ZooPicture(NamedTuple):
    """The values that a zoo is painted from: its contents, its points and its highlights."""

    zoo: Zoo
    # The points are keyed by line of the score sheet. A line that is left out shows no number.
    points: Mapping[str, int] = MappingProxyType({})
    # These are the lines of the score sheet whose points can still be lost.
    at_risk: tuple[str, ...] = ()
    # This is the name of the player on the right, whose zoo the Lookout watches.
    on_right: str = ""
    # This is how many more dinosaurs the player may place. A pen shows its progress towards a set
    # only while there are enough placements left to complete the set.
    placements_left: int = 0
    # These places are marked as just filled, by the move that is being made or shown.
    fresh: tuple[str, ...] = ()
    # This maps each legal place to the points that the picked piece would add there, or to `None`
    # while no piece is picked.
    offers: Mapping[str, int | None] = MappingProxyType({})
    # This maps each shut pen to the reason why the piece may not go there.
    barred: Mapping[str, Reason] = MappingProxyType({})
    # This is the place that the cursor is on.
    cursor: str | None = None
    # `opener` is the species being placed, and the Marina's bridges that it opens are lit.
    # `swimming` is whether the player has a choice of ways for their Plesiosaurs to swim.
    opener: Species | None = None
    swimming: bool = False
    # This is whether each area shows the letter key that picks it. A read-only zoo shows none.
    keys: bool = False
    # This is the area that the coach points at.
    pointer: str | None = None
    # These areas are highlighted for the whole table, because a pick has just landed there or their
    # points are being counted.
    lit: tuple[str, ...] = ()

    def offers_in(self, area: str) -> Mapping[str, int | None]:
        return {place: gain for place, gain in self.offers.items() if area_of(place) == area}

    def cursor_in(self, area: str) -> str | None:
        return self.cursor if area_of(self.cursor or "") == area else None


def zoo_at_rest(standing: Standing) -> ZooPicture:
    """A seat's zoo with no move in progress, and with its points unless scores are hidden."""
    picture = ZooPicture(
        standing.zoo, on_right=standing.on_right, placements_left=standing.placements_left
    )
    if not standing.shows_scores:
        return picture
    return picture._replace(points=counted_lines(standing.score), at_risk=tuple(standing.risks))
