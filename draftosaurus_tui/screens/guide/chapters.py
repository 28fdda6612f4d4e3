"""The guide's chapters, each paired with a picture that the game's own widgets draw."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, die_picture
from draftosaurus_tui.art.look import SIGNS
from draftosaurus_tui.art.text import Line, spans, wrapped
from draftosaurus_tui.widgets.board.marina import MarinaBoard, MarinaPicture, branches
from draftosaurus_tui.widgets.board.mountain import MountainBoard, MountainPicture
from draftosaurus_tui.widgets.board.park import Park
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.tray import Tray, TrayPicture
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.words.learning import guide
from draftosaurus_tui.words.names import face_allows, face_name
from draftosaurus_tui.words.playing.standing import Standing
from rules.die import Face
from rules.formats.spelling import species_named
from rules.marina import Crossing, Marina
from rules.mountain import Mountain
from rules.places import RIVER
from rules.setup import EGGS_EACH, Setup
from rules.sides import Side
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.zoo import Zoo

# These are the example zoos. Each entry is a place, followed by the dinosaurs to put in it.
_SUMMER = "forest PAR PAR PAR, king PAR, trio SPI SPI STE, meadow TRI STE REX, prairie BRA BRA"
_WINTER = (
    "wood STE TRI STE, lookout REX, bridge-left BRA, bridge-right BRA, quarantine SPI,"
    " pyramid:0 PAR, pyramid:1 REX, pyramid:2 PAR, pyramid:3 SPI"
)
# The die's faces are drawn in two rows of three, each face at most `_WIDEST` cells wide.
_TRIOS = tuple(Face)[:3], tuple(Face)[3:]
_WIDEST = 30


class IllustratedChapter(NamedTuple):
    """A chapter of the guide, with a function that makes its picture.

    `mascot` is a dinosaur to draw under the text. `side` is set if the chapter is about the pens of
    one side of the board.
    """

    chapter: guide.Chapter
    picture: Callable[[], Widget] | None = None
    # These are the heights that the picture can have, tallest first. A picture that works out its
    # own height has none.
    heights: Sequence[int] = ()
    mascot: Species | None = None
    side: Side | None = None


def chapters(setup: Setup | None) -> list[IllustratedChapter]:
    """The guide's chapters in order, showing the expansion boards of `setup` if it has any."""
    marina, mountain = guide.boards_shown(setup)
    tray = partial(Tray, TrayPicture(BASE_SPECIES, guide.six_species()))
    return [
        IllustratedChapter(guide.goal(), tray, [6, 5], Species.TRICERATOPS),
        IllustratedChapter(guide.die(), DieFaces),
        _pens(Side.SUMMER, _SUMMER),
        _pens(Side.WINTER, _WINTER),
        _marina(marina),
        _mountain(mountain),
        IllustratedChapter(guide.signs(), mascot=Species.STEGOSAURUS),
        IllustratedChapter(guide.keys(), mascot=Species.TREX),
    ]


def _pens(side: Side, filled: str) -> IllustratedChapter:
    """The chapter on one side's pens, with an example zoo whose contents `filled` lists."""
    zoo = Zoo.empty(side)
    for place, *chips in (pen.split() for pen in filled.split(",")):
        for chip in chips:
            zoo = zoo.with_piece(species_named(chip), place)
    park = partial(Park, zoo_at_rest(Standing([zoo], 0, [""]))._replace(keys=True))
    heights = [least.height + spare for least in LEAST.values() for spare in (1, 0)]
    return IllustratedChapter(guide.pens(side), park, heights, side=side)


def _marina(marina: Marina) -> IllustratedChapter:
    zoo = Zoo.empty(Side.SUMMER, marina)._replace(river=(PLESIOSAUR,) * 3)
    zoo = zoo.after_swim((Crossing(RIVER, marina.exits(RIVER)[0].target, 2),))
    board, lanes = partial(MarinaBoard, MarinaPicture.of(ZooPicture(zoo))), len(branches(marina))
    heights = [4 * lanes + 1, 3 * lanes + 1, 2 * lanes + 1] if lanes < 4 else [lanes]
    return IllustratedChapter(guide.marina(marina), board, heights, PLESIOSAUR)


def _mountain(mountain: Mountain) -> IllustratedChapter:
    zoo = Zoo.empty(Side.SUMMER, mountain=mountain, eggs=BASE_SPECIES[:EGGS_EACH])
    board = partial(MountainBoard, MountainPicture.of(ZooPicture(zoo)))
    return IllustratedChapter(guide.mountain(mountain), board, [7], Species.PTERODACTYL)


class DieFaces(Painted):
    """All six faces of the die, with what each one means."""

    DEFAULT_CSS = "DieFaces { height: auto; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(self._band(trio, width) for trio in _TRIOS)

    def paint(self, canvas: Canvas) -> None:
        look, top = self.look, 0
        for trio in _TRIOS:
            band = Region(0, top, canvas.width, self._band(trio, canvas.width))
            for face, spot in zip(trio, side_by_side(band, len(trio), _WIDEST), strict=True):
                if look.sprites:
                    x = spot.x + (spot.width - DIE_WIDTH) // 2
                    canvas.draw(x, spot.y + 1, die_picture(look, face))
                for y, line in enumerate(self._label(face, canvas.width), top + 1 + self._pictured):
                    canvas.centre(y, line, span=spot)
            top = band.bottom

    @property
    def _pictured(self) -> int:
        """The rows that the picture of a face takes, which is 0 if sprites are turned off."""
        return DIE_HEIGHT * self.look.sprites

    def _band(self, trio: Sequence[Face], width: int) -> int:
        """The height of one row of three faces, with their labels and a blank line."""
        return self._pictured + max(len(self._label(face, width)) for face in trio) + 1

    def _label(self, face: Face, width: int) -> list[Line]:
        look, room = self.look, min(width // 3, _WIDEST) - 1
        name = wrapped(spans(f"{SIGNS[face]} {face_name(face)}", look.accent), room)
        return name + wrapped(spans(face_allows(face), look.text), room)
