"""What a click on a painted widget can be aimed at."""

from dataclasses import dataclass

from rules.scoring import MARINA_LINE


@dataclass(frozen=True)
class Area:
    """A pen, the River or the nests: what one letter picks."""

    area: str


@dataclass(frozen=True)
class Place:
    """One slot of the Pyramid, or one nest."""

    place: str


@dataclass(frozen=True)
class Topic:
    """Something that can only be explained."""

    topic: str


@dataclass(frozen=True)
class Piece:
    index: int


@dataclass(frozen=True)
class Seat:
    seat: int


@dataclass(frozen=True)
class Swimmers:
    """The Marina, while there is a choice of ways to swim."""


@dataclass(frozen=True)
class ChartPoint:
    """One turn on a chart."""

    step: int


Target = Area | Place | Topic | Piece | Seat | Swimmers | ChartPoint


def subject(target: Target | None) -> str | None:
    """What there is to explain about a target."""
    match target:
        case Area(place) | Place(place) | Topic(place):
            return place
        case Swimmers():
            return MARINA_LINE
    return None
