"""Everything random in a game, drawn once at the start so that reloading cannot redraw it."""

from collections import Counter
from random import Random
from typing import NamedTuple

from rules.die import Face
from rules.setup import EGGS_EACH, Setup
from rules.species import BASE_SPECIES, SPECIES_ORDER, Species

Hand = tuple[Species, ...]


class Deal(NamedTuple):
    """A game's random draws: each seat's eggs, the order of the bag, and each turn's roll."""

    eggs: tuple[Hand, ...]
    bag: tuple[Species, ...]
    dice: tuple[Face, ...]

    @classmethod
    def draw(cls, setup: Setup, rng: Random) -> "Deal":
        pieces = list(setup.pieces().elements())
        bag = [species for species in pieces if species in BASE_SPECIES]
        rng.shuffle(bag)
        each = _eggs_each(setup)
        eggs = tuple(_in_order([bag.pop() for _ in range(each)]) for _ in range(setup.players))
        if expansion_pieces := [species for species in pieces if species not in BASE_SPECIES]:
            bag += expansion_pieces
            rng.shuffle(bag)
        faces = tuple(Face)
        return cls(eggs, tuple(bag), tuple(rng.choice(faces) for _ in setup.schedule))

    def fits(self, setup: Setup) -> bool:
        """Whether `draw` could have given this deal."""
        eggs = [egg for clutch in self.eggs for egg in clutch]
        return (
            [len(clutch) for clutch in self.eggs] == [_eggs_each(setup)] * setup.players
            and all(egg in BASE_SPECIES for egg in eggs)
            and Counter((*eggs, *self.bag)) == setup.pieces()
            and len(self.dice) == len(setup.schedule)
        )

    def hands(self, setup: Setup, round_: int) -> tuple[Hand, ...]:
        """The hands that are dealt at the start of a round, by seat."""
        size = setup.hand_sizes[round_]
        first = setup.players * sum(setup.hand_sizes[:round_])
        starts = range(first, first + size * setup.players, size)
        return tuple(_in_order(list(self.bag[start : start + size])) for start in starts)


def _eggs_each(setup: Setup) -> int:
    return EGGS_EACH if setup.mountain else 0


def _in_order(pieces: list[Species]) -> Hand:
    # The pieces are sorted so that a hand says nothing about the order of the bag.
    return tuple(sorted(pieces, key=SPECIES_ORDER.__getitem__))
