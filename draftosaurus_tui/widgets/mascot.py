"""One large dinosaur, to brighten a page."""

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.widgets.painted import Showing
from rules.species import Species


class Mascot(Showing[Species]):
    def paint(self, canvas: Canvas) -> None:
        sizes = (scale for scale in reversed(Scale) if scale.height < canvas.height)
        if self.look.sprites and (scale := next(sizes, None)):
            canvas.draw((canvas.width - scale.width) // 2, 1, sprite(self.look, self.shown, scale))
