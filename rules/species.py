"""The species of dinosaur in the bag, with their names and colours."""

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
        """The three-letter abbreviation of the species, such as `REX` or `TRI`."""
        return "REX" if self is TREX else self[:3].upper()

    @property
    def colour(self) -> str:
        return _COLOURS[self]


# These members have module-level names because they are read on every move, and looking a member up
# on its enum is slow in Python 3.11.
TREX = Species.TREX
PLESIOSAUR = Species.PLESIOSAUR
PTERODACTYL = Species.PTERODACTYL

# The base species are the six that come without an expansion. Only they can go in pens.
BASE_SPECIES = tuple(species for species in Species if species not in (PLESIOSAUR, PTERODACTYL))
SPECIES_ORDER = {species: index for index, species in enumerate(Species)}

_COLOURS = dict(
    zip(
        Species, ("red", "yellow", "blue", "green", "orange", "pink", "purple", "grey"), strict=True
    )
)
