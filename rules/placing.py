"""The placement rules: whether a piece may go in a place, and every place where it may go."""

from collections.abc import Collection
from functools import lru_cache

from rules.die import Face, die_refusal
from rules.moves import Move
from rules.pens import Occupants, Pen
from rules.places import BOX, NEST, RIVER, area_of, nest_place, spot_of
from rules.reasons import Reason
from rules.sides import PENS, SLOTS
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, Species
from rules.zoo import Zoo

_TO_THE_RIVER = tuple(Move(species, RIVER) for species in (*BASE_SPECIES, PLESIOSAUR))


def placement_refusal(zoo: Zoo, species: Species, place: str, die: Face | None) -> Reason | None:
    """Why this piece cannot go in this place, or `None` if it can.

    Pass `None` as `die` for a placement that need not obey the die.
    """
    if species == PTERODACTYL:
        return _nest_refusal(zoo, place)
    if place == RIVER:
        return None
    if species == PLESIOSAUR:
        return Reason.RIVER_ONLY
    if found := SLOTS[zoo.side].get(place):
        index, slot = found
        return _pen_refusal(PENS[zoo.side][index], zoo.pens[index], species, slot, die)
    if zoo.mountain and area_of(place) in (NEST, BOX):
        return Reason.PTERODACTYLS_ONLY
    return Reason.NO_SUCH_PLACE


def placements(zoo: Zoo, pieces: Collection[Species], die: Face | None) -> list[Move]:
    """Every distinct legal placement of one of `pieces`, as a move with no further steps.

    The moves are ordered pen by pen, then the River, then the nests and the box.
    """
    found = [
        move
        for pen, inside in zip(PENS[zoo.side], zoo.pens, strict=True)
        for move in _pen_placements(pen, inside, die)
        if move[0] in pieces
    ]
    found += [move for move in _TO_THE_RIVER if move[0] in pieces]
    if zoo.mountain and PTERODACTYL in pieces:
        places = (*(nest_place(nest.id) for nest in zoo.mountain.nests), BOX)
        found += [Move(PTERODACTYL, place) for place in places if not _nest_refusal(zoo, place)]
    return found


def _pen_refusal(
    pen: Pen, inside: Occupants, species: Species, slot: int, die: Face | None
) -> Reason | None:
    return die_refusal(die, pen, inside) or pen.refusal(inside, species, slot)


@lru_cache(maxsize=4096)
def _pen_placements(pen: Pen, inside: Occupants, die: Face | None) -> tuple[Move, ...]:
    return tuple(
        Move(species, place)
        for species in BASE_SPECIES
        for slot, place in enumerate(pen.places)
        if not _pen_refusal(pen, inside, species, slot, die)
    )


def _nest_refusal(zoo: Zoo, place: str) -> Reason | None:
    if not zoo.mountain or area_of(place) not in (NEST, BOX):
        return Reason.NEST_ONLY
    if place == BOX:
        return Reason.A_NEST_IS_FREE if zoo.mountain.open_nests(zoo.nests) else None
    nest = zoo.mountain.nest(spot_of(place)) if area_of(place) == NEST else None
    return nest.refusal(zoo.nests) if nest else Reason.NO_SUCH_PLACE
