"""The Marina: river segments below the zoo, joined by bridges that Plesiosaurs swim under."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from rules.places import RIVER
from rules.reasons import Reason
from rules.species import Species

RIVER_POINTS = 1


class Segment(NamedTuple):
    """A stretch of the Marina's water, and the points for each Plesiosaur that ends there."""

    id: str
    points: int


class Bridge(NamedTuple):
    """A one-way passage between two waters, which opens when one of its `species` is placed."""

    source: str
    target: str
    species: tuple[Species, ...]


class Crossing(NamedTuple):
    """A number of Plesiosaurs swimming under the bridge from `source` to `target`."""

    source: str
    target: str
    plesiosaurs: int


# A swim is all the crossings of one move. It is empty if the player lets no Plesiosaur swim.
Swim = tuple[Crossing, ...]


@dataclass(frozen=True)
class Marina:
    """The layout of a Marina board. Each `Zoo` stores where its own Plesiosaurs are.

    `reconstructed` marks a layout that is a guess at the printed board. In the methods, `waiting`
    is the number of Plesiosaurs on each water, and `placed` is the species that the move places.
    """

    name: str
    reconstructed: bool
    segments: tuple[Segment, ...]
    bridges: tuple[Bridge, ...]

    @property
    def waters(self) -> list[str]:
        """Everywhere that a Plesiosaur can be: the River, then each segment."""
        return [RIVER, *(segment.id for segment in self.segments)]

    def points(self, segment: str) -> int:
        """The points for one Plesiosaur that ends the game on this segment, or in the River."""
        return RIVER_POINTS if segment == RIVER else dict(self.segments)[segment]

    def exits(self, segment: str) -> list[Bridge]:
        """The bridges that lead downstream from this segment."""
        return [bridge for bridge in self.bridges if bridge.source == segment]

    def within_reach(self, segment: str, crossings: int) -> list[str]:
        """The waters at most `crossings` bridges from `segment`, nearest first, itself included."""
        reached = [segment]
        for _ in range(min(crossings, len(self.segments))):
            further = [bridge.target for bridge in self.bridges if bridge.source in reached]
            reached = [*dict.fromkeys([*reached, *further])]
        return reached

    def opened_by(self, species: Species) -> list[Bridge]:
        return [bridge for bridge in self.bridges if species in bridge.species]

    def crossable(self, waiting: Mapping[str, int], placed: Species) -> list[Bridge]:
        """The bridges that this placement opens, and at which a Plesiosaur waits."""
        return [bridge for bridge in self.opened_by(placed) if waiting.get(bridge.source)]

    def swims(self, waiting: Mapping[str, int], placed: Species) -> list[Swim]:
        """Every swim that this placement allows, from all Plesiosaurs crossing down to none.

        The list is empty if the placement opens no bridge at which a Plesiosaur waits.
        """
        bridges = self.crossable(waiting, placed)
        by_source = (
            _shares(waiting[source], [bridge for bridge in bridges if bridge.source == source])
            for source in dict.fromkeys(bridge.source for bridge in bridges)
        )
        return [sum(parts, ()) for parts in product(*by_source)] if bridges else []

    def swim_refusal(
        self, waiting: Mapping[str, int], placed: Species, swim: Swim
    ) -> Reason | None:
        """Why the swim is illegal after this placement, or `None` if it is legal."""
        # Crossings are counted against where the Plesiosaurs were before the move, so that no
        # Plesiosaur can pass under two bridges in one turn.
        opened = {(bridge.source, bridge.target) for bridge in self.opened_by(placed)}
        leaving: Counter[str] = Counter()
        for source, target, plesiosaurs in swim:
            if (source, target) not in opened:
                return Reason.BRIDGE_CLOSED
            leaving[source] += plesiosaurs
            if plesiosaurs < 1 or leaving[source] > waiting.get(source, 0):
                return Reason.NOT_THAT_MANY_WAITING
        return None

    def waiting_is_pointless(self, swim: Swim) -> bool:
        """Whether the swim gives nothing up, so that there is no reason to stay behind.

        That is so if no crossing chooses a branch of a fork or leads to a segment worth less.
        """
        return all(
            len(self.exits(source)) == 1 and self.points(target) >= self.points(source)
            for source, target, _ in swim
        )


def _shares(plesiosaurs: int, bridges: Sequence[Bridge]) -> Iterator[Swim]:
    """Every way to send up to `plesiosaurs` under these bridges, with the largest counts first."""
    if not bridges:
        yield ()
        return
    bridge, *others = bridges
    for count in range(plesiosaurs, -1, -1):
        crossing = (Crossing(bridge.source, bridge.target, count),) if count else ()
        for rest in _shares(plesiosaurs - count, others):
            yield crossing + rest
