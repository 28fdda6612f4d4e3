"""The die, as a picture and in words."""

from typing import NamedTuple

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT, DIE_WIDTH, die_picture
from draftosaurus_tui.art.text import Line, Span, fill, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.words.table import die_badge, rolled
from rules.die import Face


class RollScene(NamedTuple):
    scene: Scene
    # Whether the table is still looking at the turn before this roll's.
    ahead: bool = False
    # How many more faces it will show before it comes to rest.
    tumble: int = 0


class Roll(Showing[RollScene]):
    """The die with its meaning beside it, or in one line if that is all the room there is."""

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
        rolling = wrapped(spans(fill(_("{name} rolls the die..."), name=roller), look.text), beside)
        top = max(0, canvas.height - len(lines)) // 2
        for y, line in enumerate(rolling if tumble else lines, top):
            canvas.write(x, y, line)

    def _lines(self, roller: Span, face: Face, room: int) -> list[Line]:
        ahead, look = self.shown.ahead, self.look
        intro = _("Next turn's die, rolled by {name}:") if ahead else _("{name} rolled the die:")
        # Translators: "it" is the die, which does not bind the player who rolled it.
        free = _("{name} may ignore it.")
        above, below = (
            wrapped(spans(fill(words, name=roller), look.text), room) for words in (intro, free)
        )
        return [*above, die_badge(look, face, room), *below]
