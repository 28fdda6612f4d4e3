"""What the zoo's widgets are asked to show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.moves import Move
from rules.places import NEST, RIVER, area_of
from rules.scoring import surroundings, trex_bonus
from rules.sides import PENS, Side
from rules.species import Species
from rules.zoo import Zoo

# A click on a pen acts as its key does. A click on one slot or nest names it after this prefix.
AT = "at:"
# The mouse resting here asks for an explanation, and a click does no more.
ABOUT = "about:"


def area_keys(side: Side) -> dict[str, str]:
    """The key for each area: the pens in reading order, the River and the nests."""
    pens = {pen.id: key for key, pen in zip("abcdef", PENS[side], strict=True)}
    return {**pens, RIVER: "r", NEST: "n"}


def area_for(side: Side, key: str) -> str | None:
    return next((area for area, own in area_keys(side).items() if own == key), None)


def place_under(side: Side, command: str | None) -> str | None:
    """What there is to explain where the mouse would give this command."""
    if command and command.startswith((AT, ABOUT)):
        return command.partition(":")[2]
    return area_for(side, command) if command else None


def filled_by(move: Move | None) -> tuple[str, ...]:
    return (move.to, *(move.hatch[1:] if move.hatch else ())) if move else ()


def pen_points(zoos: Sequence[Zoo], seat: int) -> dict[str, tuple[int, int]]:
    """Each pen's points and its T-Rex bonus."""
    around = surroundings(zoos, seat)
    pens = zip(PENS[zoos[seat].side], zoos[seat].pens, strict=True)
    return {pen.id: (pen.points(inside, around), trex_bonus(inside)) for pen, inside in pens}


class ZooScene(NamedTuple):
    zoo: Zoo
    # As `pen_points` gives them, or `None` while they are kept for the end.
    points: Mapping[str, tuple[int, int]] | None = None
    # The places that the move in the making has just filled.
    fresh: tuple[str, ...] = ()
    # Each legal place, with its gain once a piece is picked. `None` when nothing is being placed.
    offers: Mapping[str, int | None] | None = None
    cursor: str | None = None
    # The species that opens bridges, and whether there is a choice of ways to swim.
    opener: Species | None = None
    swimming: bool = False
    keys: bool = False

    def offers_in(self, area: str) -> Mapping[str, int | None] | None:
        offers = self.offers
        return offers and {place: gain for place, gain in offers.items() if area_of(place) == area}

    def cursor_in(self, area: str) -> str | None:
        return self.cursor if area_of(self.cursor or "") == area else None
