"""What one seat does in one turn: a few steps, confirmed together."""

from enum import StrEnum
from operator import index
from typing import NamedTuple

from rules.marina import Crossing, Swim
from rules.species import Species


class Step(StrEnum):
    """A question that a turn can ask, in the order that they come."""

    PLACE = "place"
    HATCH = "hatch"
    SWIM = "swim"
    DISCARD = "discard"


class Hatch(NamedTuple):
    """An egg, and its place in the zoo."""

    dinosaur: Species
    to: str


class Move(NamedTuple):
    """A piece and its place, and the answers to any further steps.

    A step is `None` until it is answered, so letting no Plesiosaur swim is `swim=()`.
    In the Quarantine move, the place `quarantine` leaves the dinosaur where it is.
    """

    dinosaur: Species
    to: str
    hatch: Hatch | None = None
    swim: Swim | None = None
    discard: Species | None = None

    @property
    def last_place(self) -> str:
        """The egg's place, if one hatches; otherwise the piece's own."""
        return (self.hatch or self).to


def move_data(move: Move, *, empty_swim: bool = False) -> dict[str, object]:
    """The move as JSON. Only a record, which is replayed, needs the choice to let none swim."""
    data: dict[str, object] = {"dinosaur": move.dinosaur, "to": move.to}
    if move.hatch:
        data["hatch"] = move.hatch._asdict()
    if move.swim or (empty_swim and move.swim is not None):
        data["swim"] = [{"from": at, "to": to, "count": count} for at, to, count in move.swim]
    if move.discard:
        data["discard"] = move.discard
    return data


def well_formed(move: Move) -> Move:
    """The move in the engine's own types, or a ValueError if it is no move at all.

    A script may write ids for species and lists for tuples, and a game must not keep those.
    """
    if type(move) is Move:
        dinosaur, to, hatch, swim, discard = move
        plain = hatch is None and swim is None and discard is None
        if plain and type(dinosaur) is Species and type(to) is str:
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
