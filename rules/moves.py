"""What one seat does in one turn: a few steps, confirmed together."""

from enum import StrEnum
from typing import NamedTuple

from rules.marina import Swim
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
