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


class Choice(NamedTuple):
    """All that decides which moves are open to a seat."""

    zoo: Zoo
    hand: Hand
    die: Face | None
    discards: bool
    opens_bridges: bool = True


def next_step(choice: Choice, move: Move | None) -> Step | None:
    if move is None:
        return Step.PLACE if choice.hand else None
    if move.hatch is None and _hatches(choice.zoo, move):
        return Step.HATCH
    if move.swim is None and _swims(choice, move):
        return Step.SWIM
    if move.discard is None and choice.discards:
        return Step.DISCARD
    return None


def options(choice: Choice, move: Move | None) -> list[Move]:
    if move is None:
        return placements(choice.zoo, choice.hand, choice.die)
    step = next_step(choice, move)
    if step is None:
        return []
    if step is Step.HATCH:
        eggs = placements(choice.zoo, choice.zoo.eggs, None)
        return [move._replace(hatch=Hatch(egg.dinosaur, egg.to)) for egg in eggs]
    if step is Step.SWIM:
        return [move._replace(swim=swim) for swim in _swims(choice, move)]
    rest = dict.fromkeys(_without(choice.hand, move.dinosaur))
    return [move._replace(discard=species) for species in rest]


def complete_moves(choice: Choice, move: Move | None = None) -> list[Move]:
    longer = options(choice, move)
    if move and not longer:
        return [move]
    return [whole for option in longer for whole in complete_moves(choice, option)]


def refusal(choice: Choice, move: Move) -> Reason | None:
    """The one test of legality. A move that is right so far but unfinished gets STEP_MISSING."""
    zoo = choice.zoo
    if move.dinosaur not in choice.hand:
        return Reason.NOT_IN_HAND
    if reason := placement_refusal(zoo, move.dinosaur, move.to, choice.die):
        return reason
    if move.hatch is not None:
        if not _hatches(zoo, move):
            return Reason.NOTHING_TO_HATCH
        if move.hatch.dinosaur not in zoo.eggs:
            return Reason.NO_SUCH_EGG
        if reason := placement_refusal(zoo, *move.hatch, None):
            return reason
    if move.swim:
        if not (zoo.marina and choice.opens_bridges):
            return Reason.BRIDGE_CLOSED
        if reason := zoo.marina.swim_refusal(zoo.plesiosaurs(), placed_species(move), move.swim):
            return reason
    if move.discard is not None:
        if not choice.discards:
            return Reason.NOTHING_TO_DISCARD
        if move.discard not in _without(choice.hand, move.dinosaur):
            return Reason.DISCARD_NOT_IN_HAND
    return Reason.STEP_MISSING if next_step(choice, move) else None


def apply(zoo: Zoo, move: Move) -> Zoo:
    zoo = zoo.with_piece(move.dinosaur, move.to)
    if move.hatch:
        zoo = zoo.without_egg(move.hatch.dinosaur).with_piece(*move.hatch)
    return zoo.after_swim(move.swim) if move.swim else zoo


def hand_after(hand: Hand, move: Move) -> Hand:
    """What is passed on."""
    hand = _without(hand, move.dinosaur)
    return _without(hand, move.discard) if move.discard else hand


def placed_species(move: Move) -> Species:
    """The species that opens this move's bridges: the hatched egg, if there is one."""
    return move.hatch.dinosaur if move.hatch else move.dinosaur


def _hatches(zoo: Zoo, move: Move) -> bool:
    if not (zoo.eggs and zoo.mountain and move.dinosaur == PTERODACTYL):
        return False
    nest = zoo.mountain.nest(spot_of(move.to))
    return nest is not None and nest.effect is Effect.HATCH


def _swims(choice: Choice, move: Move) -> list[Swim]:
    marina = choice.zoo.marina
    if not (marina and choice.opens_bridges):
        return []
    return marina.swims(choice.zoo.plesiosaurs(), placed_species(move))


def _without(hand: Hand, species: Species) -> Hand:
    index = hand.index(species)
    return hand[:index] + hand[index + 1 :]
