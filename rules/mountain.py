"""The Mountain of the Aerial Show: nests above the zoo that Pterodactyls fill in order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, assert_never

from rules.reasons import Reason
from rules.species import Species


class Effect(StrEnum):
    """What a nest gives the player whose Pterodactyl occupies it."""

    HATCH = "hatch"
    IGNORE_DIE = "ignore-die"
    POINTS = "points"
    PER_SPECIES = "per-species"
    PER_NEIGHBOUR_PTERODACTYL = "per-neighbour-pterodactyl"


class Nest(NamedTuple):
    """One nest on the Mountain, with room for one Pterodactyl.

    The nest opens once any nest named in `after` is occupied, or at once if `after` is empty.
    `points` is a flat score or a score for each thing counted, according to the `effect`. `species`
    is the species that a `PER_SPECIES` nest counts.
    """

    id: str
    effect: Effect
    after: tuple[str, ...] = ()
    points: int = 0
    species: Species | None = None

    def refusal(self, occupied: Collection[str]) -> Reason | None:
        """Why a Pterodactyl cannot land here, given the occupied nests' ids; `None` if it can."""
        if self.id in occupied:
            return Reason.NEST_TAKEN
        if self.after and not any(earlier in occupied for earlier in self.after):
            return Reason.NEST_NOT_OPEN
        return None

    def score(self, dinosaurs: Sequence[Species], pterodactyls_on_left: int) -> int:
        """The nest's points when occupied.

        `dinosaurs` are those of its own zoo, and `pterodactyls_on_left` is the number of occupied
        nests in the zoo on the left.
        """
        match self.effect:
            case Effect.POINTS:
                return self.points
            case Effect.PER_SPECIES:
                return self.points * dinosaurs.count(self.species)
            case Effect.PER_NEIGHBOUR_PTERODACTYL:
                return self.points * pterodactyls_on_left
            case Effect.HATCH | Effect.IGNORE_DIE:
                return 0
        assert_never(self.effect)


@dataclass(frozen=True)
class Mountain:
    """The layout of a Mountain board. Each `Zoo` stores which of its own nests are occupied.

    `reconstructed` marks a layout that is a guess at the printed board.
    """

    name: str
    reconstructed: bool
    nests: tuple[Nest, ...]

    def nest(self, nest_id: str) -> Nest | None:
        return next((nest for nest in self.nests if nest.id == nest_id), None)

    def open_nests(self, occupied: Collection[str]) -> list[Nest]:
        """The nests that can take a Pterodactyl, given the ids of the occupied nests."""
        return [nest for nest in self.nests if not nest.refusal(occupied)]
