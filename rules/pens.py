"""The pens: what each one takes and what it scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from rules.reasons import Reason
from rules.species import Species

# What stands in a pen, in slot order. Only the Pyramid has gaps.
Occupants = tuple[Species | None, ...]


class Terrain(StrEnum):
    WOODLANDS = "woodlands"
    GRASSLANDS = "grasslands"


class Bank(StrEnum):
    """A side of the River: the Food Court is on the left, the Restrooms on the right."""

    FOOD_COURT = "food-court"
    RESTROOMS = "restrooms"


class Surroundings(NamedTuple):
    """What a pen may look at beyond its own fence when it is scored."""

    pens: Mapping[str, Occupants]
    own: Sequence[Species]
    # Each other zoo's dinosaurs, going left round the table: the last is the zoo on the right.
    others: Sequence[Sequence[Species]]


@dataclass(frozen=True, eq=False)
class Pen:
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
        return Reason.PEN_FULL if self.is_full(inside) else self._own_rule(inside, species, slot)

    def admit(self, inside: Occupants, species: Species, slot: int = 0) -> Occupants:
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
    capacity = 6
    track = (2, 4, 8, 12, 18, 24)

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        return Reason.NOT_THE_SAME_SPECIES if inside and inside[0] != species else None


class Meadow(Track):
    capacity = 6
    track = (1, 3, 6, 10, 15, 21)

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        return Reason.SPECIES_ALREADY_THERE if species in inside else None


class Trio(Track):
    capacity = 3
    track = (0, 0, 7)


class Wood(Track):
    capacity = 6
    track = (2, 4, 8, 12, 18, 24)

    @staticmethod
    def next_species(inside: Occupants) -> Species | None:
        """Whose turn it is, once both species are settled."""
        return inside[-2] if len(inside) > 1 else None

    def _own_rule(self, inside: Occupants, species: Species, slot: int) -> Reason | None:
        wanted = self.next_species(inside)
        fits = species == wanted if wanted else species not in inside
        return None if fits else Reason.OUT_OF_ORDER


class Prairie(Pen):
    per_pair = 5

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return self.per_pair * sum(inside.count(species) // 2 for species in set(inside))


class King(Pen):
    capacity = 1
    prize = 7

    def points(self, inside: Occupants, around: Surroundings) -> int:
        if not inside:
            return 0
        own = around.own.count(inside[0])
        return 0 if any(zoo.count(inside[0]) > own for zoo in around.others) else self.prize


class Island(Pen):
    capacity = 1
    prize = 7

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return self.prize if inside and around.own.count(inside[0]) == 1 else 0


class Lookout(Pen):
    capacity = 1
    per_dinosaur = 2

    def points(self, inside: Occupants, around: Surroundings) -> int:
        if not inside or not around.others:
            return 0
        return self.per_dinosaur * around.others[-1].count(inside[0])


class LoversBank(Pen):
    """One end of the Lovers' Bridge. The two ends share a line, and either gives its points."""

    per_pair = 6
    ends = ("bridge-left", "bridge-right")

    @property
    def line(self) -> str:
        return "bridge"

    def points(self, inside: Occupants, around: Surroundings) -> int:
        left, right = (around.pens[end] for end in self.ends)
        return self.per_pair * sum(min(left.count(kind), right.count(kind)) for kind in set(left))


class Quarantine(Pen):
    capacity = 1

    def points(self, inside: Occupants, around: Surroundings) -> int:
        return 0


class Pyramid(Pen):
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


# A `match` over this that ends in `assert_never` fails mypy until it deals with a new pen.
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
