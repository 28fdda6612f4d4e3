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
    id: str
    points: int


class Bridge(NamedTuple):
    source: str
    target: str
    species: tuple[Species, ...]


class Crossing(NamedTuple):
    """Some Plesiosaurs swimming under one bridge."""

    source: str
    target: str
    plesiosaurs: int


Swim = tuple[Crossing, ...]


@dataclass(frozen=True)
class Marina:
    name: str
    reconstructed: bool
    segments: tuple[Segment, ...]
    bridges: tuple[Bridge, ...]

    @property
    def waters(self) -> list[str]:
        """Everywhere that a Plesiosaur can be: the River, then each segment."""
        return [RIVER, *(segment.id for segment in self.segments)]

    def points(self, segment: str) -> int:
        return RIVER_POINTS if segment == RIVER else dict(self.segments)[segment]

    def exits(self, segment: str) -> list[Bridge]:
        return [bridge for bridge in self.bridges if bridge.source == segment]

    def within_reach(self, segment: str, crossings: int) -> list[str]:
        """Where a Plesiosaur on this segment can get to in so many crossings, nearest first."""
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
        """Every choice that this placement gives, from all crossing down to none; [] if none."""
        bridges = self.crossable(waiting, placed)
        by_source = (
            _shares(waiting[source], [bridge for bridge in bridges if bridge.source == source])
            for source in dict.fromkeys(bridge.source for bridge in bridges)
        )
        return [sum(parts, ()) for parts in product(*by_source)] if bridges else []

    def swim_refusal(
        self, waiting: Mapping[str, int], placed: Species, swim: Swim
    ) -> Reason | None:
        # Counting against those who waited before the placement allows each one bridge at most.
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
        """Whether no crossing here gives up a fork's other branch or a better segment."""
        return all(
            len(self.exits(source)) == 1 and self.points(target) >= self.points(source)
            for source, target, _ in swim
        )


def _shares(plesiosaurs: int, bridges: Sequence[Bridge]) -> Iterator[Swim]:
    """Every way to send up to so many Plesiosaurs under these bridges, the most first."""
    if not bridges:
        yield ()
        return
    bridge, *others = bridges
    for count in range(plesiosaurs, -1, -1):
        crossing = (Crossing(bridge.source, bridge.target, count),) if count else ()
        for rest in _shares(plesiosaurs - count, others):
            yield crossing + rest
