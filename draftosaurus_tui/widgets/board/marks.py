"""Marks that several parts of a board use: the badge for a gain, and arrows that point."""

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span
from draftosaurus_tui.words.phrases import gained


def gain_badge(look: Look, gain: int, *, chosen: bool = False, pad: str = " ") -> Line:
    """A badge, such as "+3", for the points that a placement would add."""
    return [Span(f"{pad}{gained(gain)}{pad}", look.lit if chosen else look.gain)]


def point_at(canvas: Canvas, look: Look, region: Region, *, gaps_only: bool = False) -> None:
    """Draw arrows down both sides of the region, pointing inwards.

    With `gaps_only`, an arrow is drawn only over a blank cell or a horizontal line, so that no text
    is hidden.
    """
    for y in region.intersection(canvas.region).line_range:
        for x, arrow in ((region.x, "►"), (region.right - 1, "◄")):
            if not gaps_only or canvas.rows[y][x][0] in (" ", "─"):
                canvas.write(x, y, arrow, look.accent)
