"""Between the games of a match: Winter comes, and its first die is rolled."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT
from draftosaurus_tui.art.scenery import landmark, scatter
from draftosaurus_tui.art.text import Ink, Text
from draftosaurus_tui.screens.game.base import GamePage
from draftosaurus_tui.widgets.controls import cap
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.roll import paint_roll
from rules.pens import Terrain


class OpeningPage(GamePage):
    def prompt(self) -> Text:
        return f"Press {cap(next(iter(self.ways)).key)} to begin, or ? to learn the new pens."

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, side = self.look, self.scene.public.setup.side
        ground = look.palette.ground(side)
        canvas.fill(body, ground.woods)
        y = body.y + (body.height - DIE_HEIGHT - 12) // 2
        headline(canvas, look, Region(0, y, body.width, 5), side.capitalize(), [ground.ripples])
        canvas.centre(y + 6, "New pens, a fresh bag, and Summer's points are kept.", look.strong)
        paint_roll(canvas, look, Region(0, y + 8, body.width, DIE_HEIGHT), self.scene)
        if look.sprites:
            for index, x in enumerate(range(1, body.width - 7, 9)):
                fir = landmark(
                    look, side, Terrain.GRASSLANDS if index % 3 == 1 else Terrain.WOODLANDS
                )
                canvas.draw(x, body.bottom - fir.height, fir)
        scatter(canvas, body, "*·", Ink(ground.tufts), 29)
