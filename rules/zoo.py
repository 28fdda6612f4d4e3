"""One player's zoo, with its expansion boards. `rules.placing` says what may be added to it."""

from collections import Counter
from typing import NamedTuple

from rules.marina import Marina, Swim
from rules.mountain import Effect, Mountain, Nest
from rules.pens import Occupants
from rules.places import BOX, QUARANTINE, RIVER, nest_place, spot_of
from rules.sides import PENS, SLOTS, Side
from rules.species import PLESIOSAUR, Species


class Zoo(NamedTuple):
    """The immutable contents of one player's zoo. Methods that add or move return a new zoo.

    `pens` is in the order of `PENS[side]`. `marina` and `mountain` are the layouts of the expansion
    boards, or `None` for an expansion that is not in play.
    """

    side: Side
    pens: tuple[Occupants, ...]
    river: tuple[Species, ...] = ()
    marina: Marina | None = None
    # `downstream` has one segment id for each Plesiosaur that has left the River.
    downstream: tuple[str, ...] = ()
    mountain: Mountain | None = None
    # `nests` has the ids of the occupied nests, and `eggs` has the eggs that are yet to hatch.
    nests: tuple[str, ...] = ()
    eggs: tuple[Species, ...] = ()

    @classmethod
    def empty(
        cls,
        side: Side,
        marina: Marina | None = None,
        mountain: Mountain | None = None,
        eggs: tuple[Species, ...] = (),
    ) -> "Zoo":
        pens = tuple(pen.empty for pen in PENS[side])
        return cls(side, pens, marina=marina, mountain=mountain, eggs=eggs)

    def by_pen(self) -> dict[str, Occupants]:
        """What stands in each pen, by pen id."""
        return {pen.id: inside for pen, inside in zip(PENS[self.side], self.pens, strict=True)}

    def dinosaurs(self) -> list[Species]:
        """The dinosaurs that count as in the zoo: those in the pens and the River, but no eggs."""
        return [species for inside in (*self.pens, self.river) for species in inside if species]

    def plesiosaurs(self) -> Counter[str]:
        """The number of Plesiosaurs on each Marina segment and in the River, by id."""
        return Counter((RIVER,) * self.river.count(PLESIOSAUR) + self.downstream)

    def occupied_nests(self) -> list[Nest]:
        nests = self.mountain.nests if self.mountain else ()
        return [nest for nest in nests if nest.id in self.nests]

    def ignores_die(self) -> bool:
        """Whether an occupied nest frees this zoo's player from obeying the die."""
        return any(nest.effect is Effect.IGNORE_DIE for nest in self.occupied_nests())

    def quarantined(self) -> Species | None:
        """The dinosaur in the Quarantine Zone, or `None` if there is none."""
        return next(iter(self.by_pen().get(QUARANTINE, ())), None)

    def has_place(self, place: str) -> bool:
        """Whether the place exists on this zoo's boards, whether or not it is free."""
        if place == RIVER or place in SLOTS[self.side]:
            return True
        nests = self.mountain.nests if self.mountain else ()
        return any(place in (BOX, nest_place(nest.id)) for nest in nests)

    def with_piece(self, species: Species, place: str) -> "Zoo":
        """This zoo with one more piece. The place must be legal: nothing is checked here."""
        if found := SLOTS[self.side].get(place):
            index, slot = found
            return self.with_pen(
                index, PENS[self.side][index].admit(self.pens[index], species, slot)
            )
        if place == RIVER:
            return self._replace(river=(*self.river, species))
        if place == BOX:
            return self
        return self._replace(nests=(*self.nests, spot_of(place)))

    def with_pen(self, index: int, inside: Occupants) -> "Zoo":
        pens = (*self.pens[:index], inside, *self.pens[index + 1 :])
        return Zoo(self.side, pens, *self[2:])

    def with_quarantine_emptied(self) -> "Zoo":
        return self.with_pen(SLOTS[self.side][QUARANTINE][0], ())

    def without_egg(self, species: Species) -> "Zoo":
        eggs = list(self.eggs)
        eggs.remove(species)
        return self._replace(eggs=tuple(eggs))

    def after_swim(self, swim: Swim) -> "Zoo":
        river, downstream = list(self.river), list(self.downstream)
        for source, target, plesiosaurs in swim:
            for _ in range(plesiosaurs):
                if source == RIVER:
                    river.remove(PLESIOSAUR)
                else:
                    downstream.remove(source)
                downstream.append(target)
        return self._replace(river=tuple(river), downstream=tuple(sorted(downstream)))
