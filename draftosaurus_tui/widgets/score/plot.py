"""The line chart that the charts of scores and of chances share, with a line for each player."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, Picture
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Ink, Span
from draftosaurus_tui.widgets.targets import ChartPoint
from rules.species import BASE_SPECIES

_CELLS_BETWEEN_NUMBERS = 16


def seat_badge(look: Look, seat: int) -> Span:
    """The number that labels a seat's line, so that lines can be told apart without colour."""
    return look.chip(BASE_SPECIES[seat], str(seat + 1))


class Plot:
    """Maps steps to the columns of a region and values to its rows, and paints lines there.

    The steps are evenly spaced. Values run from 0 at the bottom of the region to `top` at its top.
    """

    def __init__(self, region: Region, steps: Sequence[int], top: float) -> None:
        self.region, self._top = region, top
        last = max(len(steps) - 1, 1)
        # This maps each step to its column on the canvas.
        self.x = {step: region.x + (region.width - 1) * n // last for n, step in enumerate(steps)}

    def y(self, value: float) -> int:
        """The row of the canvas that a value falls in."""
        return self.region.y + self._pixel(value) // 2

    def paint(
        self,
        canvas: Canvas,
        look: Look,
        values: Mapping[int, Sequence[float]],
        chosen: int,
        *,
        rivals: bool = True,
    ) -> None:
        """Paint the seats' lines, and make the columns nearest each step a hotspot for it.

        The `chosen` seat's line is solid and shaded underneath. The other lines are dotted and
        numbered, and are left out unless `rivals` is set. `values` maps each step to a value for
        every seat, and may stop short of the last step.
        """
        columns = list(self.x.values())
        edges = [self.region.x, *((a + b + 1) // 2 for a, b in pairwise(columns)), columns[-1] + 1]
        for step, (left, right) in zip(self.x, pairwise(edges), strict=True):
            canvas.hotspot(Region(left, 0, right - left, canvas.height), ChartPoint(step))
        if not (values and self.region):
            return
        lines = [self._line(values, seat) for seat in range(len(next(iter(values.values()))))]
        colour = look.body(BASE_SPECIES[chosen])
        others = set(range(len(lines))) - {chosen} if rivals else set()
        self._shade(canvas, look, lines[chosen], colour)
        for seat in others:
            for x, value in enumerate(lines[seat], self.region.x):
                canvas.write(x, self.y(value), "·", Ink(look.body(BASE_SPECIES[seat]), bold=True))
        canvas.draw(*self.region.offset, self._solid(lines[chosen], colour))
        for order, seat in enumerate(sorted(others)):
            # The seats' numbers are staggered, so that lines which run together still show every
            # number.
            for dx in range(len(lines[seat]) - 1 - 2 * order, 0, -_CELLS_BETWEEN_NUMBERS):
                canvas.write(self.region.x + dx, self.y(lines[seat][dx]), [seat_badge(look, seat)])

    def _pixel(self, value: float) -> int:
        """How far a value is from the top of the region, in pixels of half a row."""
        return round((2 * self.region.height - 1) * (1 - value / self._top))

    def _line(self, values: Mapping[int, Sequence[float]], seat: int) -> list[float]:
        """The seat's value in each column, interpolated between the steps."""
        known = [(self.x[step], by_seat[seat]) for step, by_seat in values.items()]
        between = [
            start + (end - start) * (x - left) / (right - left)
            for (left, start), (right, end) in pairwise(known)
            for x in range(left, right)
        ]
        return [*between, known[-1][1]]

    def _shade(self, canvas: Canvas, look: Look, line: list[float], colour: str) -> None:
        for x, value in enumerate(line, self.region.x):
            top = (self._pixel(value) + 1) // 2 + self.region.y
            if look.tinted:
                canvas.fill(Region(x, top, 1, self.region.bottom - top), look.palette.bar)
            else:
                for y in range(self.y(value) + 1, self.region.bottom):
                    canvas.write(x, y, "░", Ink(colour))

    def _solid(self, line: list[float], colour: str) -> Picture:
        pixels: list[list[str | None]] = [[None] * len(line) for _ in range(2 * self.region.height)]
        heights = [self._pixel(value) for value in line]
        for x, (before, here) in enumerate(pairwise([heights[0], *heights])):
            for y in {here, *range(min(before, here) + 1, max(before, here))}:
                pixels[y][x] = colour
        return Picture.of(pixels)
