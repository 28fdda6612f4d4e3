"""A move: everything that one seat does in one turn, as a few steps confirmed together."""

from enum import StrEnum
from operator import index
from typing import NamedTuple

from rules.marina import Crossing, Swim
from rules.species import Species


class Step(StrEnum):
    """One of the choices that make up a move. The members are in the order they are asked."""

    PLACE = "place"
    HATCH = "hatch"
    SWIM = "swim"
    DISCARD = "discard"


class Hatch(NamedTuple):
    """The choice of which egg hatches, and of where in the zoo its dinosaur goes."""

    dinosaur: Species
    to: str


class Move(NamedTuple):
    """One seat's turn: the piece that it keeps, the piece's place, and any further steps.

    A step is `None` until it is answered, so letting no Plesiosaur swim is `swim=()`. In the
    Quarantine move, the place `quarantine` leaves the dinosaur where it is.
    """

    dinosaur: Species
    to: str
    hatch: Hatch | None = None
    swim: Swim | None = None
    discard: Species | None = None

    @property
    def destination(self) -> str:
        """Where the hatched egg goes if the move hatches one; otherwise where the piece goes."""
        return (self.hatch or self).to


def move_data(move: Move, *, empty_swim: bool = False) -> dict[str, object]:
    """The move as a dictionary ready for JSON, without the steps that it does not have.

    The choice to let no Plesiosaur swim is written only if `empty_swim` is set. Only a record needs
    that choice, because its moves are replayed.
    """
    data: dict[str, object] = {"dinosaur": move.dinosaur, "to": move.to}
    if move.hatch:
        data["hatch"] = move.hatch._asdict()
    if move.swim or (empty_swim and move.swim is not None):
        data["swim"] = [{"from": at, "to": to, "count": count} for at, to, count in move.swim]
    if move.discard:
        data["discard"] = move.discard
    return data


def normalised_move(move: Move) -> Move:
    """Convert a move to the engine's own types, or raise ValueError if it is not a move at all.

    A script may pass ids for species and lists for tuples, and a game must not store those.
    Legality is not checked.
    """
    if type(move) is Move:
        dinosaur, to, hatch, swim, discard = move
        one_step = hatch is None and swim is None and discard is None
        if one_step and type(dinosaur) is Species and type(to) is str:
            return move
    try:
        dinosaur, to, hatch, swim, discard = Move(*move)
        if hatch is not None:
            egg, egg_to = hatch
            hatch = Hatch(Species(egg), str(egg_to))
        if swim is not None:
            swim = tuple(Crossing(str(a), str(b), index(count)) for a, b, count in swim)
        discard = None if discard is None else Species(discard)
        return Move(Species(dinosaur), str(to), hatch, swim, discard)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{move!r} is not a move: {error}") from None
