"""All six faces of the die, with what each one means."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, SIGNS, die_picture
from draftosaurus_tui.art.text import Line, spans, wrapped
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.words.names import face_allows, face_name
from rules.die import Face

_TRIOS = tuple(Face)[:3], tuple(Face)[3:]
_WIDEST = 30


class DieFaces(Painted):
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
        return DIE_HEIGHT * self.look.sprites

    def _band(self, trio: Sequence[Face], width: int) -> int:
        return self._pictured + max(len(self._label(face, width)) for face in trio) + 1

    def _label(self, face: Face, width: int) -> list[Line]:
        look, room = self.look, min(width // 3, _WIDEST) - 1
        name = wrapped(spans(f"{SIGNS[face]} {face_name(face)}", look.accent), room)
        return name + wrapped(spans(face_allows(face), look.text), room)
