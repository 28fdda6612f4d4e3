"""How a score may still change: the points that can be lost, and the sets that pens have begun."""

from collections.abc import Mapping
from typing import NamedTuple

from rules import pens
from rules.pens import Occupants, Pen, Surroundings
from rules.places import RIVER
from rules.scoring import MARINA_LINE, TREX_LINE, surroundings, trex_bonus
from rules.sides import PENS
from rules.species import Species
from rules.view import PublicView
from rules.zoo import Zoo


class Goal(NamedTuple):
    """Progress towards a trio or a pair, which scores nothing until it is complete.

    `has` is the number of dinosaurs so far, `needs` is the size of the complete set, and `points`
    is what the complete set scores.
    """

    has: int
    needs: int
    points: int


def placements_left(public: PublicView, seat: int, moved: Zoo | None = None) -> int:
    """How many more dinosaurs this seat may put in pens, the one in Quarantine included.

    `moved` is the seat's zoo with this turn's move in it. If it is given, this turn is not counted.
    """
    turns = len(public.setup.schedule) - public.turn
    if moved:
        turns -= 1
    is_one_waiting = (moved or public.zoos[seat]).quarantined()
    return max(0, turns + 1 if is_one_waiting else turns)


def goal(pen: Pen, by_pen: Mapping[str, Occupants], placements: int) -> Goal | None:
    """The unfinished set in this pen, or `None` if it has none that `placements` can finish."""
    begun = _begun(pen, by_pen)
    return begun if begun and begun.needs - begun.has <= placements else None


def _begun(pen: Pen, by_pen: Mapping[str, Occupants]) -> Goal | None:
    inside = by_pen[pen.id]
    match pen:
        case pens.Trio() if 0 < len(inside) < pen.capacity:
            return Goal(len(inside), pen.capacity, pen.track[-1])
        case pens.Prairie() if any(inside.count(species) % 2 for species in inside):
            return Goal(1, 2, pen.per_pair)
        case pens.LoversBank():
            across = next(by_pen[end] for end in pen.ends if end != pen.id)
            if any(inside.count(species) > across.count(species) for species in inside):
                return Goal(1, 2, pen.per_pair)
    return None


def at_risk(public: PublicView, seat: int, moved: Zoo | None = None) -> dict[str, int]:
    """The points that this seat can still lose, by line. All its other points are sure.

    `moved` is the seat's zoo with this turn's move in it, while the other zoos are still without
    theirs. After the last turn, the Quarantine move is taken to be still to come, unless `moved` is
    given.
    """
    zoo = moved or public.zoos[seat]
    around = surroundings((*public.zoos[:seat], zoo, *public.zoos[seat + 1 :]), seat)
    # A turn adds at most one dinosaur to a zoo, since a hatched egg takes a Pterodactyl's turn.
    turns = len(public.setup.schedule) - public.turn
    own_turns = max(0, turns - 1 if moved else turns)
    risks: dict[str, int] = {}
    for pen, inside in zip(PENS[zoo.side], zoo.pens, strict=True):
        if not (species := next(iter(inside), None)):
            continue
        if isinstance(pen, pens.King):
            most = max(other.count(species) for other in around.others)
            if most + min(turns, _unplaced(public, around, species)) > around.own.count(species):
                risks[pen.line] = pen.points(inside, around)
        elif isinstance(pen, pens.Island) and own_turns and _unplaced(public, around, species):
            risks[pen.line] = pen.points(inside, around)
        elif isinstance(pen, pens.Quarantine) and (turns or not moved):
            risks[TREX_LINE] = trex_bonus(inside)
    if marina := zoo.marina:
        for segment, count in zoo.plesiosaurs().items():
            line = RIVER if segment == RIVER else MARINA_LINE
            # A Plesiosaur swims under one bridge a turn at most.
            poorest = min(map(marina.points, marina.within_reach(segment, own_turns)))
            drop = marina.points(segment) - poorest
            risks[line] = risks.get(line, 0) + count * drop
    return {line: points for line, points in risks.items() if points}


def _unplaced(public: PublicView, around: Surroundings, species: Species) -> int:
    """How many of this species are in no zoo and have not been discarded."""
    placed = sum(zoo.count(species) for zoo in (around.own, *around.others))
    turns = public.moves if public.setup.discards else ()
    discarded = sum(move.discard is species for turn in turns for move in turn)
    return public.setup.pieces()[species] - placed - discarded
