"""The score pad: zoos copied from a real table, with every change undoable."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.formats.scoresheet import Scoresheet
from rules.moves import Move
from rules.places import QUARANTINE, RIVER
from rules.placing import placement_refusal
from rules.quarantine import best_rehousing, rehoused, rehousing_gain
from rules.reasons import Reason
from rules.scoring import Result
from rules.setup import MAX_PLAYERS, Setup
from rules.sides import PENS, PENS_BY_ID, Side
from rules.species import Species
from rules.zoo import Zoo

MAX_EXTRA = 999


class _Sheet(NamedTuple):
    seat: int
    zoos: tuple[Zoo, ...]
    extras: tuple[int, ...]


class Pad:
    def __init__(self, names: Sequence[str], side: Side) -> None:
        self.names = tuple(names)
        self.seat = 0
        self.zoos = (Zoo.empty(side),) * len(names)
        self.extras = (0,) * len(names)
        self._earlier: list[_Sheet] = []

    @property
    def zoo(self) -> Zoo:
        return self.zoos[self.seat]

    @property
    def is_blank(self) -> bool:
        return not any(self.extras) and not any(zoo.dinosaurs() for zoo in self.zoos)

    @property
    def is_full(self) -> bool:
        """Whether every zoo has a dinosaur for each turn of a game."""
        turns = len(Setup(MAX_PLAYERS).schedule)
        return all(len(zoo.dinosaurs()) >= turns for zoo in self.zoos)

    def result(self) -> Result:
        return Scoresheet(self.names, self.zoos, self.extras).result()

    def add(self, species: Species, place: str) -> Reason | None:
        """Put a dinosaur in a place, or in a pen's first slot that takes it; or say why not."""
        places = PENS_BY_ID[place].places if place in PENS_BY_ID else (place,)
        refusals = {each: placement_refusal(self.zoo, species, each, None) for each in places}
        for each, reason in refusals.items():
            if not reason:
                self._change(self.zoo.with_piece(species, each))
                return None
        return next((r for r in refusals.values() if r is not Reason.SLOT_TAKEN), Reason.SLOT_TAKEN)

    def remove(self, area: str) -> None:
        """Take out the last dinosaur of a pen, which always leaves the rest legal."""
        zoo = self.zoo
        if area == RIVER:
            self._change(zoo._replace(river=zoo.river[:-1]))
            return
        pen = PENS_BY_ID[area]
        index = PENS[zoo.side].index(pen)
        inside = pen.empty
        for slot, species in [each for each in enumerate(zoo.pens[index]) if each[1]][:-1]:
            inside = pen.admit(inside, species, slot) if species else inside
        self._change(zoo.with_pen(index, inside))

    def set_extra(self, points: int) -> None:
        self._change(self.zoo, max(0, min(points, MAX_EXTRA)))

    def suggestion(self, seat: int) -> tuple[Move, int] | None:
        """The best move for a dinosaur still in Quarantine, and what it gains."""
        move = best_rehousing(self.zoos, seat)
        if not move or move.to == QUARANTINE:
            return None
        return move, rehousing_gain(self.zoos, seat, move)

    def follow_suggestion(self) -> None:
        if suggestion := self.suggestion(self.seat):
            self._change(rehoused(self.zoo, suggestion[0]))

    def undo(self) -> None:
        if self._earlier:
            self.seat, self.zoos, self.extras = self._earlier.pop()

    def _change(self, zoo: Zoo, extra: int | None = None) -> None:
        seat, before = self.seat, _Sheet(self.seat, self.zoos, self.extras)
        self.zoos = (*self.zoos[:seat], zoo, *self.zoos[seat + 1 :])
        if extra is not None:
            self.extras = (*self.extras[:seat], extra, *self.extras[seat + 1 :])
        if before != (seat, self.zoos, self.extras):
            self._earlier.append(before)
