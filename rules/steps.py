"""A turn as steps: which comes next, what its options are, and whether a move is legal."""

from typing import NamedTuple

from rules.deal import Hand
from rules.die import Face
from rules.marina import Swim
from rules.mountain import Effect
from rules.moves import Hatch, Move, Step
from rules.places import spot_of
from rules.placing import placement_refusal, placements
from rules.reasons import Reason
from rules.species import PTERODACTYL, Species
from rules.zoo import Zoo


class Situation(NamedTuple):
    """Everything that decides which moves are open to a seat.

    `die` is `None` if the seat need not obey the die. `discards` says whether the move must include
    a discard. `opens_bridges` is false for the Quarantine move, which lets no Plesiosaur swim.
    """

    zoo: Zoo
    hand: Hand
    die: Face | None
    discards: bool
    opens_bridges: bool = True


def next_step(situation: Situation, move: Move | None) -> Step | None:
    """The first step that `move` has not answered, or `None` if the move is complete.

    Pass `None` as `move` when nothing has been chosen yet.
    """
    if move is None:
        return Step.PLACE if situation.hand else None
    if move.hatch is None and _hatches(situation.zoo, move):
        return Step.HATCH
    if move.swim is None and _swims(situation, move):
        return Step.SWIM
    if move.discard is None and situation.discards:
        return Step.DISCARD
    return None


def options(situation: Situation, move: Move | None) -> list[Move]:
    """Copies of `move`, one with each legal answer to its next step; [] if it is complete.

    When `move` is `None`, the options are every legal piece and place.
    """
    if move is None:
        return placements(situation.zoo, situation.hand, situation.die)
    step = next_step(situation, move)
    if step is None:
        return []
    if step is Step.HATCH:
        eggs = placements(situation.zoo, situation.zoo.eggs, None)
        return [move._replace(hatch=Hatch(egg.dinosaur, egg.to)) for egg in eggs]
    if step is Step.SWIM:
        return [move._replace(swim=swim) for swim in _swims(situation, move)]
    rest = dict.fromkeys(_without(situation.hand, move.dinosaur))
    return [move._replace(discard=species) for species in rest]


def complete_moves(situation: Situation, move: Move | None = None) -> list[Move]:
    """Every complete legal move, or only those that continue the unfinished `move`."""
    longer = options(situation, move)
    if move and not longer:
        return [move]
    return [whole for option in longer for whole in complete_moves(situation, option)]


def refusal(situation: Situation, move: Move) -> Reason | None:
    """Why the move is illegal, or `None` if it is legal. This is the only test of a whole move.

    A move that is right so far but unfinished gets STEP_MISSING.
    """
    zoo = situation.zoo
    if move.dinosaur not in situation.hand:
        return Reason.NOT_IN_HAND
    if reason := placement_refusal(zoo, move.dinosaur, move.to, situation.die):
        return reason
    if move.hatch is not None:
        if not _hatches(zoo, move):
            return Reason.NOTHING_TO_HATCH
        if move.hatch.dinosaur not in zoo.eggs:
            return Reason.NO_SUCH_EGG
        if reason := placement_refusal(zoo, *move.hatch, None):
            return reason
    if move.swim:
        if not (zoo.marina and situation.opens_bridges):
            return Reason.BRIDGE_CLOSED
        if reason := zoo.marina.swim_refusal(zoo.plesiosaurs(), placed_species(move), move.swim):
            return reason
    if move.discard is not None:
        if not situation.discards:
            return Reason.NOTHING_TO_DISCARD
        if move.discard not in _without(situation.hand, move.dinosaur):
            return Reason.DISCARD_NOT_IN_HAND
    return Reason.STEP_MISSING if next_step(situation, move) else None


def apply(zoo: Zoo, move: Move) -> Zoo:
    """The zoo after the move's placement, hatch and swim. Legality is not checked."""
    zoo = zoo.with_piece(move.dinosaur, move.to)
    if move.hatch:
        zoo = zoo.without_egg(move.hatch.dinosaur).with_piece(*move.hatch)
    return zoo.after_swim(move.swim) if move.swim else zoo


def hand_after(hand: Hand, move: Move) -> Hand:
    """The hand that is passed on: `hand` without the piece that is kept or the discard."""
    hand = _without(hand, move.dinosaur)
    return _without(hand, move.discard) if move.discard else hand


def placed_species(move: Move) -> Species:
    """The species that the move places: the hatched egg's if there is one, or else the piece's.

    This species decides which Marina bridges open.
    """
    return move.hatch.dinosaur if move.hatch else move.dinosaur


def _hatches(zoo: Zoo, move: Move) -> bool:
    if not (zoo.eggs and zoo.mountain and move.dinosaur == PTERODACTYL):
        return False
    nest = zoo.mountain.nest(spot_of(move.to))
    return nest is not None and nest.effect is Effect.HATCH


def _swims(situation: Situation, move: Move) -> list[Swim]:
    marina = situation.zoo.marina
    if not (marina and situation.opens_bridges):
        return []
    return marina.swims(situation.zoo.plesiosaurs(), placed_species(move))


def _without(hand: Hand, species: Species) -> Hand:
    index = hand.index(species)
    return hand[:index] + hand[index + 1 :]
