"""Decorative dinosaurs: the title picture, the row above a form, and a guide page's mascot."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import scatter, terrain_picture, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink
from draftosaurus_tui.widgets.painted import Painted, Showing
from rules.pens import Terrain
from rules.sides import Side
from rules.species import BASE_SPECIES, Species

_TITLE = "Draftosaurus"


class Parade(Showing[tuple[Species, ...]]):
    """A decorative row of dinosaurs, one for each species that it is given."""

    def paint(self, canvas: Canvas) -> None:
        if self.shown:
            _line_up(canvas, self.look, canvas.region, self.shown)


class TitleParade(Painted):
    """The title picture: the game's name above the six base species on a river bank."""

    def paint(self, canvas: Canvas) -> None:
        look, ground = self.look, self.look.palette.summer
        bank, river = (Region(0, canvas.height - up, canvas.width, 1) for up in (2, 1))
        canvas.fill(bank, ground.woods)
        undergrowth(canvas, bank, look, Side.SUMMER, Terrain.GRASSLANDS)
        canvas.fill(river, ground.water)
        scatter(canvas, river, "≈~", Ink(ground.ripples), 4)
        herd = _line_up(canvas, look, canvas.region.shrink((3, 0, 2, 0)), BASE_SPECIES)
        tree = terrain_picture(look, Side.SUMMER, Terrain.WOODLANDS)
        if look.sprites and look.tinted and herd.x >= tree.width:
            for x in (herd.x - tree.width, herd.right):
                canvas.draw(x, bank.y - tree.height, tree)
        colours = look.palette.bodies[: len(BASE_SPECIES)]
        title = lettering(_TITLE, colours, canvas.width - 4, herd.y) if look.sprites else None
        if title:
            y = max(0, herd.y - title.height - 1)
            canvas.draw((canvas.width - title.width) // 2, y, title)
        else:
            canvas.centre(herd.y // 2, " ".join(_TITLE.upper()), look.accent)


def _line_up(canvas: Canvas, look: Look, region: Region, herd: tuple[Species, ...]) -> Region:
    """Draw the herd in a row at the bottom of the region, in the largest sprites that fit.

    With sprites off, the dinosaurs are chips. Returns the region that the row takes up.
    """
    fitting = (
        each
        for each in reversed(Scale)
        if each.height <= region.height and (each.width + 1) * len(herd) <= region.width
    )
    scale = next(fitting, Scale.SMALL)
    row = Region(region.x, region.bottom - scale.height, region.width, scale.height)
    spots = list(side_by_side(row, len(herd), scale.width + 1))
    for species, spot in zip(herd, spots, strict=True):
        if look.sprites:
            canvas.draw(spot.x, spot.y, sprite(look, species, scale))
        else:
            canvas.centre(spot.bottom - 1, [look.chip(species)], span=spot)
    return spots[0].union(spots[-1])


class Mascot(Showing[Species]):
    """One decorative dinosaur, as large as the height allows. It is blank if sprites are off."""

    def paint(self, canvas: Canvas) -> None:
        sizes = (scale for scale in reversed(Scale) if scale.height < canvas.height)
        if self.look.sprites and (scale := next(sizes, None)):
            canvas.draw((canvas.width - scale.width) // 2, 1, sprite(self.look, self.shown, scale))
