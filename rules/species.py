"""The pieces in the bag."""

from enum import StrEnum


class Species(StrEnum):
    """A kind of piece. Its value is its id in files and flags."""

    TREX = "trex"
    TRICERATOPS = "triceratops"
    STEGOSAURUS = "stegosaurus"
    PARASAUROLOPHUS = "parasaurolophus"
    SPINOSAURUS = "spinosaurus"
    BRACHIOSAURUS = "brachiosaurus"
    PLESIOSAUR = "plesiosaur"
    PTERODACTYL = "pterodactyl"

    @property
    def full_name(self) -> str:
        return "T-Rex" if self is TREX else self.capitalize()

    @property
    def chip(self) -> str:
        return "REX" if self is TREX else self[:3].upper()

    @property
    def colour(self) -> str:
        return _COLOURS[self]


# Looking a member up on its enum is slow in Python 3.11, and these are read on every move.
TREX = Species.TREX
PLESIOSAUR = Species.PLESIOSAUR
PTERODACTYL = Species.PTERODACTYL

BASE_SPECIES = tuple(species for species in Species if species not in (PLESIOSAUR, PTERODACTYL))
SPECIES_ORDER = {species: index for index, species in enumerate(Species)}

_COLOURS = dict(
    zip(
        Species, ("red", "yellow", "blue", "green", "orange", "pink", "purple", "grey"), strict=True
    )
)
