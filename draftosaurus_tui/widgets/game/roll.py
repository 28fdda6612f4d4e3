"""The roll of the die, as a picture and in words."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, die_picture
from draftosaurus_tui.art.text import Line, Span, paragraphs, spans, width_of
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.ring.middle import Part
from draftosaurus_tui.words.playing.die import badge_lines, die_captions, roll_in_brief, rolling
from rules.die import Face

# The words go beside the die's picture if they have at least this many cells there, and otherwise
# under it.
_LEAST_BESIDE = 30
_GAP = 2


class RollPicture(NamedTuple):
    """The values that a `Roll` is painted from."""

    scene: Scene
    # This is whether the roll is for the next turn, while the screen still shows the turn before.
    ahead: bool = False
    # While the roll is animated, this is how many more faces the die will show before it comes to
    # rest.
    tumble: int = 0


class Roll(Showing[RollPicture], Part):
    """Shows who rolled the die and what its face allows.

    The fullest form has a picture of the die beside or above the words. With fewer rows there are
    only the words, and the shortest form is one line. If no die has been rolled, it takes no rows.
    """

    def heights(self, width: int) -> Sequence[int]:
        if not (face := self.shown.scene.public.die):
            return [0]
        worded = [len(self._in_brief(face, width)), len(self._lines(face, width))]
        return [*worded, self._pictured_rows(face, width)] if self.look.sprites else worded

    def paint(self, canvas: Canvas) -> None:
        if not (face := self.shown.scene.public.die):
            return
        width, height = canvas.region.size
        if self.look.sprites and height >= self._pictured_rows(face, width):
            self._with_its_picture(canvas, face)
            return
        whole = self._lines(face, width)
        lines = self._settled(whole if len(whole) <= height else self._in_brief(face, width), width)
        for y, line in enumerate(lines, max(0, height - len(lines)) // 2):
            canvas.centre(y, line)

    def _with_its_picture(self, canvas: Canvas, face: Face) -> None:
        tumble, faces = self.shown.tumble, list(Face)
        picture = die_picture(self.look, faces[(faces.index(face) + tumble) % len(faces)])
        beside = _room_beside(canvas.width)
        lines = self._lines(face, beside or canvas.width)
        if beside:
            x = (canvas.width - max(map(width_of, lines)) - DIE_WIDTH - _GAP) // 2
            canvas.draw(max(0, x - 2 * tumble), (canvas.height - DIE_HEIGHT) // 2, picture)
            for y, line in enumerate(
                self._settled(lines, beside), (canvas.height - len(lines)) // 2
            ):
                canvas.write(x + DIE_WIDTH + _GAP, y, line)
        else:
            canvas.draw(max(0, (canvas.width - DIE_WIDTH) // 2 - tumble), 0, picture)
            for y, line in enumerate(self._settled(lines, canvas.width), DIE_HEIGHT):
                canvas.centre(y, line)

    def _pictured_rows(self, face: Face, width: int) -> int:
        if beside := _room_beside(width):
            return max(DIE_HEIGHT, len(self._lines(face, beside)))
        return DIE_HEIGHT + len(self._lines(face, width))

    @property
    def _roller(self) -> Span:
        scene = self.shown.scene
        return Span(scene.name(scene.public.roller), self.look.strong)

    def _settled(self, lines: list[Line], room: int) -> list[Line]:
        """The given lines if the die has come to rest, or else lines that say who is rolling."""
        tumbling = spans(rolling(self._roller), self.look.text)
        return paragraphs(tumbling, room) if self.shown.tumble else lines

    def _lines(self, face: Face, room: int) -> list[Line]:
        look, said = self.look, die_captions(self._roller, ahead=self.shown.ahead)
        above, below = (paragraphs(spans(each, look.text), room) for each in said)
        return [*above, *badge_lines(look, face, room), *below]

    def _in_brief(self, face: Face, room: int) -> list[Line]:
        said = roll_in_brief(self.look, self._roller, face, room, ahead=self.shown.ahead)
        return [spans(said, self.look.text)] if width_of(said) <= room else self._lines(face, room)


def _room_beside(width: int) -> int:
    """The width that is left for words beside the die's picture, or 0 if it is too narrow."""
    room = width - DIE_WIDTH - _GAP
    return room if room >= _LEAST_BESIDE else 0
