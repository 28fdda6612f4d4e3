"""The pens: which dinosaurs each pen accepts, and what it scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from rules.reasons import Reason
from rules.species import Species

# `Occupants` lists the dinosaurs in a pen, in slot order. Only the Pyramid has gaps (`None`).
Occupants = tuple[Species | None, ...]


class Terrain(StrEnum):
    WOODLANDS = "woodlands"
    GRASSLANDS = "grasslands"


class Bank(StrEnum):
    """A side of the River: the Food Court is on the left, the Restrooms on the right."""

    FOOD_COURT = "food-court"
    RESTROOMS = "restrooms"


class Surroundings(NamedTuple):
    """Everything outside a pen that its score can depend on."""

    # `pens` has every pen of the same zoo by pen id, and `own` lists all of that zoo's dinosaurs.
    pens: Mapping[str, Occupants]
    own: Sequence[Species]
    # `others` lists each other zoo's dinosaurs, going left round the table, so the last is the zoo
    # on the right.
    others: Sequence[Sequence[Species]]


@dataclass(frozen=True, eq=False)
class Pen:
    """A pen as printed on the board: its position, its placement rule and its scoring.

    A `Pen` holds no dinosaurs. The `Zoo` stores those, and passes them to these methods as
    `inside`. A `capacity` of `None` means no limit, and `empty` is the `inside` of an empty pen.
    """

    id: str
    name: str
    terrain: Terrain
    bank: Bank

    capacity: ClassVar[int | None] = None
    empty: ClassVar[Occupants] = ()

    @property
    def places(self) -> tuple[str, ...]:
        """The places that a move can name in this pen, by slot."""
        return (self.id,)

    @property
    def line(self) -> str:
        """The line of the score sheet that this pen's points go on."""
        return self.id

    def is_full(self, inside: Occupants) -> bool:
        return self.capacity is not None and len(inside) - inside.count(None) >= self.capacity

    def refusal(self, inside: Occupants, species: Species, slot: int = 0) -> Reason | None:
        """Why the pen cannot take this species, or `None` if it can. The die is not checked."""
        return Reason.PEN_FULL if self.is_full(inside) else self._own_rule(inside, species, slot)

    def admit(self, inside: Occupants, species: Species, slot: int = 0) -> Occupants:
        """The pen's occupants with one dinosaur added. Legality is not checked."""
        return (*inside, species)

    def points(self, inside: Occupants, around: Surroundings) -> int:
        """The points on this pen's line, without the T-Rex bonus."""
        raise NotImplementedError

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        return None


class Track(Pen):
    """A pen that fills from the left and scores the number under its last dinosaur."""

    track: ClassVar[tuple[int, ...]]

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return self.track[len(inside) - 1] if inside else 0


class Forest(Track):
    """The Forest of Sameness, whose dinosaurs must all be of one species."""

    capacity = 6
    track = (2, 4, 8, 12, 18, 24)

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        return Reason.NOT_THE_SAME_SPECIES if inside and inside[0] != species else None


class Meadow(Track):
    """The Meadow of Differences, whose dinosaurs must all be of different species."""

    capacity = 6
    track = (1, 3, 6, 10, 15, 21)

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        return Reason.SPECIES_ALREADY_THERE if species in inside else None


class Trio(Track):
    """The Woody Trio, which takes any species and scores only when it holds three."""

    capacity = 3
    track = (0, 0, 7)


class Wood(Track):
    """The Well-Ordered Wood, in which two different species must alternate."""

    capacity = 6
    track = (2, 4, 8, 12, 18, 24)

    @staticmethod
    def next_species(inside: Occupants) -> Species | None:
        """The species that must be placed next, or `None` until the Wood holds two dinosaurs."""
        return inside[-2] if len(inside) > 1 else None

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        wanted = self.next_species(inside)
        fits = species == wanted if wanted else species not in inside
        return None if fits else Reason.OUT_OF_ORDER


class Prairie(Pen):
    """The Prairie of Love, which scores for each pair of the same species."""

    per_pair = 5

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return self.per_pair * sum(inside.count(species) // 2 for species in set(inside))


class King(Pen):
    """The King of the Jungle, which scores unless another zoo has more of its one species."""

    capacity = 1
    prize = 7

    def points(self, inside: Occupants, around: Surroundings) -> int:
        if not inside:
            return 0
        own = around.own.count(inside[0])
        return 0 if any(zoo.count(inside[0]) > own for zoo in around.others) else self.prize


class Island(Pen):
    """The Solitary Island, which scores if its dinosaur is the zoo's only one of that species."""

    capacity = 1
    prize = 7

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return self.prize if inside and around.own.count(inside[0]) == 1 else 0


class Lookout(Pen):
    """The Lookout, which scores for each dinosaur of its species in the zoo on the right."""

    capacity = 1
    per_dinosaur = 2

    def points(self, inside: Occupants, around: Surroundings) -> int:
        if not inside or not around.others:
            return 0
        return self.per_dinosaur * around.others[-1].count(inside[0])


class LoversBank(Pen):
    """One end of the Lovers' Bridge, which scores for each same-species pair across the River.

    The two ends share a line of the score sheet, and `points` on either end returns the points of
    the whole bridge.
    """

    per_pair = 6
    ends = ("bridge-left", "bridge-right")

    @property
    def line(self) -> str:
        return "bridge"

    def points(self, inside: Occupants, around: Surroundings) -> int:
        left, right = (around.pens[end] for end in self.ends)
        return self.per_pair * sum(min(left.count(kind), right.count(kind)) for kind in set(left))


class Quarantine(Pen):
    """The Quarantine Zone, whose dinosaur may move to another place just before scoring."""

    capacity = 1

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return 0


class Pyramid(Pen):
    """The Pyramid: six slots in rows of three, two and one, filled from the bottom row up.

    Each filled slot scores its own points. Slots that touch may not hold the same species.
    """

    capacity = 6
    empty = (None,) * 6
    rows = ((0, 1, 2), (3, 4), (5,))
    slot_points = (2, 2, 2, 4, 4, 7)
    touching = ((0, 1), (1, 2), (3, 4), (0, 3), (1, 3), (1, 4), (2, 4), (3, 5), (4, 5))

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(f"{self.id}:{slot}" for slot in range(len(self.empty)))

    def admit(self, inside: Occupants, species: Species, slot: int = 0) -> Occupants:
        return (*inside[:slot], species, *inside[slot + 1 :])

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return sum(points for points, taken in zip(self.slot_points, inside, strict=True) if taken)

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        if inside[slot]:
            return Reason.SLOT_TAKEN
        row = next(row for row in self.rows if slot in row)
        if not all(inside[: row[0]]):
            return Reason.ROW_NOT_OPEN
        if any(slot in (a, b) and species in (inside[a], inside[b]) for a, b in self.touching):
            return Reason.TOUCHES_SAME_SPECIES
        return None


# `AnyPen` lists every kind of pen, so that mypy rejects a `match` ending in `assert_never` until it
# handles a newly added pen.
AnyPen = (
    Forest
    | King
    | Trio
    | Meadow
    | Prairie
    | Island
    | Wood
    | Lookout
    | LoversBank
    | Quarantine
    | Pyramid
)
