"""The die, as a picture and in words."""

from typing import NamedTuple

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, die_picture
from draftosaurus_tui.art.text import Line, Span, spans, width_of, wrapped
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.words.die import die_badge, rolled, rolling, round_the_die
from rules.die import Face


class RollScene(NamedTuple):
    scene: Scene
    # Whether the table is still looking at the turn before this roll's.
    ahead: bool = False
    # How many more faces it will show before it comes to rest.
    tumble: int = 0


class Roll(Showing[RollScene]):
    """The die with its meaning beside it, or in one line if that is all the room there is."""

    DEFAULT_CSS = "Roll { height: 1fr; min-height: 1; max-height: 6; }"

    def paint(self, canvas: Canvas) -> None:
        (scene, _ahead, tumble), look = self.shown, self.look
        face, roller = scene.public.die, Span(scene.name(scene.public.roller), look.strong)
        if not face:
            return
        if canvas.height < 3:
            canvas.centre(canvas.height // 2, rolled(look, roller, face, canvas.width), look.text)
            return
        beside = canvas.width - DIE_WIDTH - 3
        drawn = look.sprites and canvas.height >= DIE_HEIGHT
        lines = self._lines(roller, face, beside if drawn else canvas.width)
        width = max(map(width_of, lines))
        x = max(0, canvas.width - width - (DIE_WIDTH + 2) * drawn) // 2
        if drawn:
            faces = list(Face)
            showing = faces[(faces.index(face) + tumble) % len(faces)]
            top = (canvas.height - DIE_HEIGHT) // 2
            canvas.draw(max(0, x - 2 * tumble), top, die_picture(look, showing))
            x += DIE_WIDTH + 2
        tumbling = wrapped(spans(rolling(roller), look.text), beside)
        top = max(0, canvas.height - len(lines)) // 2
        for y, line in enumerate(tumbling if tumble else lines, top):
            canvas.write(x, y, line)

    def _lines(self, roller: Span, face: Face, room: int) -> list[Line]:
        look, said = self.look, round_the_die(roller, ahead=self.shown.ahead)
        above, below = (wrapped(spans(each, look.text), room) for each in said)
        return [*above, die_badge(look, face, room), *below]
