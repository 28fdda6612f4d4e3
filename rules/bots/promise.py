"""What a move scores at once and what it builds towards, from facts that a player can see."""

from collections import Counter
from typing import NamedTuple

from rules import pens
from rules.bots.notebook import unplaced
from rules.marina import Marina
from rules.moves import Move
from rules.pens import AnyPen, Occupants
from rules.places import RIVER, area_of
from rules.scoring import MARINA_LINE
from rules.sides import PENS_BY_ID
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.steps import placed_species
from rules.view import View
from rules.zoo import Zoo


class Promise(NamedTuple):
    """The most that a pen, a pair or a Plesiosaur can score, given the turns and pieces left."""

    line: str
    most: int
    # `more` is the part of `most` that has yet to be scored.
    more: int


def gain(view: View, move: Move) -> int:
    """The points that the move adds to the seat's total, with the other zoos as last shown."""
    return view.score_after(move).total - view.public.score(view.seat).total


def pen_of(move: Move) -> AnyPen | None:
    """The pen that the move fills, with its piece or with an egg, if it fills one."""
    return PENS_BY_ID.get(area_of(move.destination))


def line_of(move: Move) -> str | None:
    """The line of the score sheet for the pen that the move fills, if it fills one."""
    return pen.line if (pen := pen_of(move)) else None


def turns_after(view: View) -> int:
    """The number of turns left after this one, not counting the Quarantine move."""
    return max(0, len(view.public.setup.schedule) - view.public.turn - 1)


def still_to_come(view: View, move: Move) -> Counter[Species]:
    """The pieces that are in a hand or in the bag once this move is made."""
    if not turns_after(view):
        return Counter()
    return unplaced(view.public) - Counter(filter(None, (move.dinosaur, move.discard)))


def promise(view: View, move: Move) -> Promise | None:
    """What the move builds towards, or `None` if no later turn can add to what it has begun."""
    zoo, turns = view.zoo_after(move), turns_after(view)
    if move.dinosaur is PLESIOSAUR and zoo.marina:
        most = best_water(zoo.marina, RIVER, turns)
        more = most - zoo.marina.points(RIVER)
        return Promise(MARINA_LINE, most, more) if more > 0 else None
    if not (pen := pen_of(move)):
        return None
    inside, species = zoo.by_pen()[pen.id], placed_species(move)
    pieces = still_to_come(view, move)
    # The Quarantine's dinosaur is one more to place, after the last turn.
    quarantined = None if view.rehousing else zoo.quarantined()
    if view.score_after(move).points.get("island"):
        # A second dinosaur of the Island's species would cost more than it could add, so that
        # species is not counted on.
        del pieces[zoo.by_pen()["island"][0] or species]
    if isinstance(pen, pens.Prairie | pens.LoversBank):
        has_partner = (turns and pieces[species]) or quarantined is species
        can_pair = has_partner and _is_unpaired(zoo, pen, species)
        return Promise(pen.line, pen.per_pair, pen.per_pair) if can_pair else None
    if isinstance(pen, pens.Track | pens.Pyramid):
        grown = _grown(pen, inside, pieces, turns)
        if quarantined:
            grown = _grown(pen, grown, Counter([quarantined]), 1)
        most = _own_points(pen, grown)
        more = most - _own_points(pen, inside)
        return Promise(pen.line, most, more) if more else None
    return None


def best_water(marina: Marina, segment: str, turns: int) -> int:
    """The most points that a Plesiosaur on `segment` can reach in `turns`, at one bridge a turn."""
    return max(map(marina.points, marina.within_reach(segment, turns)))


def _is_unpaired(zoo: Zoo, pen: pens.Prairie | pens.LoversBank, species: Species) -> bool:
    by_pen = zoo.by_pen()
    count = by_pen[pen.id].count(species)
    if isinstance(pen, pens.Prairie):
        return count % 2 == 1
    return any(count > by_pen[end].count(species) for end in pen.ends)


def _grown(pen: AnyPen, inside: Occupants, pieces: Counter[Species], turns: int) -> Occupants:
    """The pen after each turn has added one of these pieces, the most plentiful that fits."""
    left = pieces.copy()
    for _ in range(turns):
        fitting = (
            (species, slot)
            for species, count in left.most_common()
            for slot in range(len(pen.places))
            if count and species in BASE_SPECIES and not pen.refusal(inside, species, slot)
        )
        if not (found := next(fitting, None)):
            break
        inside = pen.admit(inside, *found)
        left[found[0]] -= 1
    return inside


def _own_points(pen: pens.Track | pens.Pyramid, inside: Occupants) -> int:
    """The points of a Track or Pyramid pen, which depend on nothing outside the pen."""
    return pen.points(inside, pens.Surroundings({}, (), ()))
