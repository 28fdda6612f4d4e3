"""The inks that everything is painted with, for one theme on one terminal."""

from functools import cache

from rich.cells import cell_len

from draftosaurus_tui.art.palette import Depth, palette_for
from draftosaurus_tui.art.text import Ink, Span
from draftosaurus_tui.language import N_, _
from rules.die import Face
from rules.species import BASE_SPECIES, SPECIES_ORDER, Species

CHIP_WIDTH = 3
_CHIPS = {
    # Translators: exactly three capitals for the T-Rex.
    Species.TREX: N_("REX"),
    # Translators: exactly three capitals for the Triceratops.
    Species.TRICERATOPS: N_("TRI"),
    # Translators: exactly three capitals for the Stegosaurus.
    Species.STEGOSAURUS: N_("STE"),
    # Translators: exactly three capitals for the Parasaurolophus.
    Species.PARASAUROLOPHUS: N_("PAR"),
    # Translators: exactly three capitals for the Spinosaurus.
    Species.SPINOSAURUS: N_("SPI"),
    # Translators: exactly three capitals for the Brachiosaurus.
    Species.BRACHIOSAURUS: N_("BRA"),
    # Translators: exactly three capitals for the Plesiosaur.
    Species.PLESIOSAUR: N_("PLE"),
    # Translators: exactly three capitals for the Pterodactyl.
    Species.PTERODACTYL: N_("PTE"),
}
TOKEN_WIDTH = 2
# Each face of the die, in one cell.
SIGNS = dict(zip(Face, "♣ψ◄►□×", strict=True))


def chip_letters(species: Species) -> str:
    """Every pen is laid out for chips of one width, so a translation of another is not used."""
    letters = _(_CHIPS[species])
    return letters if cell_len(letters) == CHIP_WIDTH else _CHIPS[species]


def token_letters(species: Species) -> str:
    """A species in two letters, for where a chip's three would not fit."""
    # Translators: exactly two letters for each species, all different, in the order of the chips.
    tokens = _("Rx Tr St Pa Sp Br Pl Pt").split()
    whole = [cell_len(each) for each in tokens] == [TOKEN_WIDTH] * len(Species)
    return tokens[SPECIES_ORDER[species]] if whole else _CHIPS[species][:TOKEN_WIDTH]


class Look:
    def __init__(self, depth: Depth, dark: bool, sprites: bool) -> None:
        self.palette = palette = palette_for(depth, dark)
        self.dark = dark
        self.sprites = sprites
        self.coloured = depth != "none"
        # With fewer colours than this, two species may look alike, so each needs its letters.
        self.tinted = depth in ("truecolor", "256")
        # With fewer colours than this, a dimmed ground would turn grey, so it is hatched instead.
        self.blends = depth == "truecolor"
        self.text = Ink(palette.text)
        self.strong = Ink(palette.text, bold=True)
        self.soft = Ink(palette.soft)
        self.faint = Ink(palette.faint)
        self.accent = Ink(palette.accent, bold=True)
        self.good = Ink(palette.good, bold=True)
        self.bad = Ink(palette.bad, bold=True)
        self.lit = self.badge(palette.accent)
        # Not green, which would pass for a Parasaurolophus.
        self.gain = self.badge(palette.text)

    def badge(self, colour: str, on: str | None = None) -> Ink:
        """Text on a block of colour."""
        if not self.coloured:
            return Ink(bold=True, reverse=True)
        return Ink(on or self.palette.on_accent, colour, bold=True)

    def body(self, species: Species) -> str:
        return self.palette.bodies[SPECIES_ORDER[species]]

    def species(self, species: Species) -> Ink:
        """For a species' name among other words."""
        colours = self.palette.bodies if self.dark else self.palette.markings
        return Ink(colours[SPECIES_ORDER[species]], bold=True)

    def chip(self, species: Species, words: str | None = None) -> Span:
        return Span(
            words or chip_letters(species), self.badge(self.body(species), self.palette.on_chip)
        )

    def token(self, species: Species) -> Span:
        return self.chip(species, token_letters(species))

    def seat(self, seat: int, words: str) -> Span:
        """Words in the seat's own colour, so that a change of player catches the eye."""
        return self.chip(BASE_SPECIES[seat], words)


@cache
def look_for(depth: Depth, dark: bool, sprites: bool) -> Look:
    """One object for each look, so that pictures can be cached by it."""
    return Look(depth, dark, sprites)


# For a sentence that has colours on the screens, where only its words are wanted.
UNSEEN = look_for("none", True, False)
