"""The marks that several parts of the board share: a gain's badge, and the coach's arrows."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span
from draftosaurus_tui.widgets.board.zoo_scene import Gain
from draftosaurus_tui.words.moves import gained


def gain_badge(look: Look, gain: Gain, *, chosen: bool = False, pad: str = " ") -> Line:
    """Sure points stand on a block. Those that can be lost stand bare, with a question mark."""
    sure, line = gain.points - gain.unsure, []
    if sure or not gain.unsure:
        line.append(Span(f"{pad}{gained(sure)}{pad}", look.lit if chosen else look.gain))
    if gain.unsure:
        line.append(Span(f"{pad * (not line)}{gained(gain.unsure)}?{pad}", look.accent))
    elif gain.towards:
        line.append(Span(f"→{gain.towards}{pad}", look.good))
    return line


def point_at(canvas: Canvas, look: Look, region: Region, *, gaps_only: bool = False) -> None:
    """Arrows down both sides of the region, pointing in."""
    for y in region.intersection(canvas.region).line_range:
        for x, arrow in ((region.x, "►"), (region.right - 1, "◄")):
            if not gaps_only or canvas.rows[y][x][0] in (" ", "─"):
                canvas.write(x, y, arrow, look.accent)
