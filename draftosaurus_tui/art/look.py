"""The inks that everything is painted with, for one theme on one terminal."""

from functools import cache

from rich.cells import cell_len

from draftosaurus_tui.art.palette import Depth, palette_for
from draftosaurus_tui.art.text import Ink, Span
from draftosaurus_tui.language import N_, _
from rules.die import Face
from rules.species import BASE_SPECIES, SPECIES_ORDER, Species

# A chip is a species' name in three letters, such as REX, on a block of the species' colour.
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
# A token is a narrower chip, with two letters.
TOKEN_WIDTH = 2
# Each face of the die has a sign that is one cell wide, for use in text.
SIGNS = dict(zip(Face, "♣ψ◄►□×", strict=True))


def chip_letters(species: Species) -> str:
    """The three letters on a species' chip, in the current language.

    A translation of any other width is replaced by the English letters, because every pen is laid
    out for chips that are `CHIP_WIDTH` cells wide.
    """
    letters = _(_CHIPS[species])
    return letters if cell_len(letters) == CHIP_WIDTH else _CHIPS[species]


def token_letters(species: Species) -> str:
    """The two letters on a species' token, which is used where a chip would not fit."""
    # Translators: exactly two letters for each species, all different, in the order of the chips.
    tokens = _("Rx Tr St Pa Sp Br Pl Pt").split()
    whole = [cell_len(each) for each in tokens] == [TOKEN_WIDTH] * len(Species)
    return tokens[SPECIES_ORDER[species]] if whole else _CHIPS[species][:TOKEN_WIDTH]


class Look:
    """The palette and the inks for one theme at one colour depth. Get one from `look_for`.

    `sprites` is whether pixel pictures are drawn. Without them, dinosaurs are shown as chips.
    """

    def __init__(self, depth: Depth, dark: bool, sprites: bool) -> None:
        self.palette = palette = palette_for(depth, dark)
        self.dark = dark
        self.sprites = sprites
        self.coloured = depth != "none"
        # `tinted` means that there are at least 256 colours. With fewer, the ground has no colour
        # of its own, and two species may look alike, so each dinosaur needs its letters.
        self.tinted = depth in ("truecolor", "256")
        # `blends` means that any two colours can be mixed. Without true colour, the dimmed ground
        # of a shut pen would turn grey, so the ground is hatched instead.
        self.blends = depth == "truecolor"
        self.text = Ink(palette.text)
        self.strong = Ink(palette.text, bold=True)
        self.soft = Ink(palette.soft)
        self.faint = Ink(palette.faint)
        self.accent = Ink(palette.accent, bold=True)
        self.good = Ink(palette.good, bold=True)
        self.bad = Ink(palette.bad, bold=True)
        # `lit` highlights whatever is chosen, and the keys that can be pressed.
        self.lit = self.badge(palette.accent)
        # `gain` is for the points that a placement would add. It is not green, because a green
        # badge would pass for a Parasaurolophus's chip.
        self.gain = self.badge(palette.text)

    def badge(self, colour: str, on: str | None = None) -> Ink:
        """An ink for bold text on a block of `colour`, or reverse video if there is no colour.

        `on` is the colour of the text.
        """
        if not self.coloured:
            return Ink(bold=True, reverse=True)
        return Ink(on or self.palette.on_accent, colour, bold=True)

    def body(self, species: Species) -> str:
        """The main colour of a species."""
        return self.palette.bodies[SPECIES_ORDER[species]]

    def species(self, species: Species) -> Ink:
        """The ink for a species' name in running text, with no block of colour behind it."""
        colours = self.palette.bodies if self.dark else self.palette.markings
        return Ink(colours[SPECIES_ORDER[species]], bold=True)

    def chip(self, species: Species, words: str | None = None) -> Span:
        """A species' three letters, or the given `words`, on a block of its colour."""
        return Span(
            words or chip_letters(species), self.badge(self.body(species), self.palette.on_chip)
        )

    def token(self, species: Species) -> Span:
        """A species' two letters on a block of its colour."""
        return self.chip(species, token_letters(species))

    def seat(self, seat: int, words: str) -> Span:
        """Words on a block of the seat's colour, so that a change of player catches the eye.

        Each seat borrows the colour of one species.
        """
        return self.chip(BASE_SPECIES[seat], words)


@cache
def look_for(depth: Depth, dark: bool, sprites: bool) -> Look:
    """The shared `Look` for these settings.

    The same settings always give the same object, so a look can be part of a picture's cache key.
    """
    return Look(depth, dark, sprites)


# This look is for calling a function that builds styled text when only the words are wanted and the
# styles will be thrown away, as in plain mode.
NO_COLOURS = look_for("none", True, False)
