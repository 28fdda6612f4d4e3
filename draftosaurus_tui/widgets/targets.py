"""The targets: the things on a painted widget that the mouse can click on or hover over."""

from dataclasses import dataclass

from rules.scoring import MARINA_LINE


@dataclass(frozen=True)
class Area:
    """A part of a zoo that one letter key picks: a pen, the River, or the nests as a whole."""

    area: str


@dataclass(frozen=True)
class Place:
    """One place within an area: a slot of the Pyramid, or a nest."""

    place: str


@dataclass(frozen=True)
class Topic:
    """Something that has an explanation but cannot be picked, such as the eggs."""

    topic: str


@dataclass(frozen=True)
class Piece:
    """A piece in the tray, by its position from the left."""

    index: int


@dataclass(frozen=True)
class Seat:
    """One player's zoo or name."""

    seat: int


@dataclass(frozen=True)
class Swimmers:
    """The Marina, while the player has a choice of ways for their Plesiosaurs to swim."""


@dataclass(frozen=True)
class ChartPoint:
    """One turn on a chart, by its step along the horizontal axis."""

    step: int


Target = Area | Place | Topic | Piece | Seat | Swimmers | ChartPoint


def subject(target: Target | None) -> str | None:
    """The id of the place or topic to explain for a target, or `None` if there is none."""
    match target:
        case Area(place) | Place(place) | Topic(place):
            return place
        case Swimmers():
            return MARINA_LINE
    return None
