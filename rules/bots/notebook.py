"""What one seat can work out about the draft by remembering hands and counting the bag."""

from collections import Counter
from typing import NamedTuple

from rules.deal import Hand
from rules.places import BOX
from rules.species import PLESIOSAUR, PTERODACTYL, Species
from rules.steps import hand_after
from rules.view import PublicView, View


class Travelling(NamedTuple):
    """A hand that this seat holds or has held, and that is still going round."""

    # `holder` is the seat that has the hand on this turn.
    holder: int
    # `pieces` is what the hand holds before this turn's pick.
    pieces: Hand
    # The hand returns to this seat in `back_in` turns, holding `size_then` pieces. If it runs out
    # first, they are `None` and 0.
    back_in: int | None
    size_then: int


class Notebook(NamedTuple):
    """The hands whose contents a seat can work out, and a count of the pieces it has not seen."""

    # `hands` starts with this seat's own hand, and then goes left round the table.
    hands: tuple[Travelling, ...]
    # `unseen` counts, for each species in the game, the pieces that are in the bag or in hands that
    # this seat has not held.
    unseen: dict[Species, int]


def notebook(view: View) -> Notebook:
    """Work out a seat's notebook from the hands that it has held and the moves revealed."""
    hands = () if view.rehousing else _travelling(view)
    pieces = unplaced(view.public)
    pieces.subtract(piece for hand in hands for piece in hand.pieces)
    return Notebook(hands, dict(pieces))


def unplaced(public: PublicView) -> Counter[Species]:
    """The pieces that are in a hand or in the bag."""
    pieces = public.setup.pieces()
    for zoo in public.zoos:
        pieces.subtract((*zoo.dinosaurs(), *zoo.eggs))
        pieces.subtract([PLESIOSAUR] * len(zoo.downstream) + [PTERODACTYL] * len(zoo.nests))
    for moves in public.moves:
        pieces.subtract([move.dinosaur for move in moves if move.to == BOX])
        pieces.subtract([move.discard for move in moves if move.discard])
    return pieces


def _travelling(view: View) -> tuple[Travelling, ...]:
    public, setup = view.public, view.public.setup
    held = (*view.seen, view.hand)
    found = []
    for passes in range(min(setup.schedule[public.turn].turn_in_round + 1, setup.players)):
        hand, seat = held[-1 - passes], view.seat
        for moves in public.moves[public.turn - passes :]:
            hand, seat = hand_after(hand, moves[seat]), setup.left_of(seat)
        turns = setup.players - passes
        size = max(len(hand) - turns * (2 if setup.discards else 1), 0)
        found.append(Travelling(seat, hand, turns if size else None, size))
    return tuple(found)
