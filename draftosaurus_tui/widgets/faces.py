"""All six faces of the die, with what each one means."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, SIGNS, die_picture
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.words.names import face_allows, face_name
from rules.die import Face

_BAND = DIE_HEIGHT + 3


class DieFaces(Painted):
    HEIGHT = 2 * _BAND

    def paint(self, canvas: Canvas) -> None:
        look, faces = self.look, list(Face)
        for row, trio in enumerate((faces[:3], faces[3:])):
            band = Region(0, row * _BAND, canvas.width, _BAND)
            for face, spot in zip(trio, side_by_side(band, len(trio), 30), strict=True):
                if look.sprites:
                    x = spot.x + (spot.width - DIE_WIDTH) // 2
                    canvas.draw(x, spot.y, die_picture(look, face))
                canvas.centre(
                    spot.bottom - 3, f"{SIGNS[face]} {face_name(face)}", look.accent, spot
                )
                canvas.centre(spot.bottom - 2, face_allows(face), look.text, spot)
