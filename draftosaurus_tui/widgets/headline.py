"""Headlines: a few words drawn as large as there is room for."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import DOUBLE, Canvas
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import width_of
from draftosaurus_tui.widgets.painted import Painted


class Headline(Painted):
    def __init__(self, words: str, colours: Sequence[str] = ()) -> None:
        super().__init__()
        self.words, self._colours = words, colours

    def paint(self, canvas: Canvas) -> None:
        headline(canvas, self.look, canvas.region, self.words, self._colours)


def headline(
    canvas: Canvas,
    look: Look,
    region: Region,
    words: str,
    colours: Sequence[str] = (),
    shorter: str = "",
) -> Region:
    """Paint words in the middle of a region, in large pixel letters if possible.

    The letters take the `colours` in turn. If `words` cannot be drawn in the region, `shorter` is
    tried. If that fails too, or if sprites are off, `words` is written as ordinary text in a frame.
    Returns the part of the region that the headline takes up.
    """
    colours = tuple(colours) or (look.palette.accent,)
    pictures = (
        lettering(each, colours, region.width - 2, region.height)
        for each in (words, shorter)
        if each
    )
    if look.sprites and (picture := next(filter(None, pictures), None)):
        x = region.x + (region.width - picture.width) // 2
        canvas.draw(x, region.y + (region.height - picture.height) // 2, picture)
        return region._replace(x=x, width=picture.width)
    width = min(width_of(words) + 10, region.width)
    frame = Region(region.x + (region[2] - width) // 2, region.y + (region[3] - 3) // 2, width, 3)
    canvas.box(frame, look.accent, DOUBLE)
    canvas.centre(frame.y + 1, words, look.accent, frame.shrink((0, 1, 0, 1)))
    return frame
