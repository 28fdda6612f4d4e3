"""The Marina below the zoo: a picture of a river with bridges, or text if there is less room."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import CHIP_WIDTH, Look
from draftosaurus_tui.art.scenery import ground_colour, scatter, shore, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Line, Span, fill, fitting, joined, spans, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.board.herd import Run, chip_count
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Swimmers, Target, Topic
from draftosaurus_tui.words.names import board_name, segment_name
from draftosaurus_tui.words.phrases import either, pts
from draftosaurus_tui.words.playing.explanations import MARINA
from rules.marina import Bridge, Marina
from rules.pens import Terrain
from rules.places import RIVER
from rules.sides import Side
from rules.species import PLESIOSAUR, Species

# These are the levels of detail for the Marina as text, from most to least. `WORDED` names each
# segment and puts "or" between a bridge's species, `NAMED` puts a slash there instead, and
# `NUMBERED` also drops the names. The caption explains whatever is left out when the player points
# at it.
WORDED, NAMED, NUMBERED = range(3)
_LEAST_SEGMENT_WIDTH = 8


def branches(marina: Marina) -> list[list[Bridge]]:
    """Split the Marina's bridges into branches, each listed in order going downstream.

    The first branch starts at the River, and each later one starts at a fork in an earlier one.
    """
    runs: list[list[Bridge]] = []
    reached = {RIVER}
    forks = marina.exits(RIVER)
    while forks:
        runs.append([forks.pop(0)])
        while (segment := runs[-1][-1].target) not in reached:
            reached.add(segment)
            runs[-1] += marina.exits(segment)[:1]
            forks += marina.exits(segment)[1:]
    return runs


class MarinaPicture(NamedTuple):
    """The values that the Marina is painted from, taken from a `ZooPicture`."""

    marina: Marina | None
    side: Side
    plesiosaurs: Counter[str]
    opener: Species | None
    swimming: bool
    keys: bool

    @classmethod
    def of(cls, shown: ZooPicture) -> "MarinaPicture":
        zoo = shown.zoo
        return cls(
            zoo.marina, zoo.side, zoo.plesiosaurs(), shown.opener, shown.swimming, shown.keys
        )

    def target(self, segment: str) -> Target:
        """What a click on a segment means: the swim if there is a choice, or else a topic."""
        return Swimmers() if self.swimming else Topic(f"{MARINA}:{segment}")


class MarinaBoard(Showing[MarinaPicture]):
    """A widget that shows a Marina by itself, without its zoo."""

    def paint(self, canvas: Canvas) -> None:
        paint_marina(canvas, self.look, self.shown)


def paint_marina(canvas: Canvas, look: Look, shown: MarinaPicture) -> None:
    """Paint the Marina as a picture if the canvas has room for one, or else as text."""
    if not (marina := shown.marina):
        return
    canvas.hotspot(canvas.region, Swimmers() if shown.swimming else Topic(MARINA))
    key = [Span("s", look.lit if shown.swimming else look.soft), Span(" ")] if shown.keys else []
    if not _River(look, shown, marina).paint(canvas, key):
        _Lines(look, shown, marina).paint(canvas, key)


class _Reach(NamedTuple):
    """A segment of the Marina, with its position in the picture and the bridge leading to it.

    The picture is a grid with one lane (a row) for each branch. The River has no bridge.
    """

    lane: int
    column: int
    segment: str
    bridge: Bridge | None


class _River:
    """Paints the Marina as a picture of a river, with bridges and Plesiosaurs."""

    def __init__(self, look: Look, shown: MarinaPicture, marina: Marina) -> None:
        self.look, self.shown, self.marina = look, shown, marina
        self.reaches = [_Reach(0, 0, RIVER, None)]
        # This lists each lane after the first, with the reach that the lane forks from.
        self.forks: list[tuple[int, _Reach]] = []
        for lane, run in enumerate(branches(marina)):
            start = next(each for each in self.reaches if each.segment == run[0].source)
            self.forks += [(lane, start)] if lane else []
            for column, bridge in enumerate(run, start.column + 1):
                self.reaches.append(_Reach(lane, column, bridge.target, bridge))

    def paint(self, canvas: Canvas, key: Line) -> bool:
        """Paint the picture and return `True`, or return `False` if it cannot be drawn.

        It cannot be drawn if the canvas is too small, or if a fork would have to cross another
        branch. `key` is the label of the key for swimming, which goes before the title.
        """
        look, shown = self.look, self.shown
        lanes, columns = len(self.forks) + 1, max(each.column for each in self.reaches) + 1
        band = 3 if canvas.height >= 4 * lanes - 1 else 2
        chips_across = max(-(-len(bridge.species) // band) for bridge in self.marina.bridges)
        deck, pitch = chips_across * (CHIP_WIDTH + 1) + 1, canvas.width // columns
        crossing = any(
            start.lane < each.lane < lane and each.column == start.column
            for (lane, start), each in product(self.forks, self.reaches)
        )
        spare = canvas.height - band * lanes
        if crossing or spare < 0 or canvas.height < 3 or pitch - deck < _LEAST_SEGMENT_WIDTH:
            return False
        gap = int(spare >= lanes - 1)
        top = min(1, spare - gap * (lanes - 1))

        def cell(lane: int, column: int) -> Region:
            width = canvas.width - column * pitch if column == columns - 1 else pitch
            return Region(column * pitch, top + lane * (band + gap), width, band)

        waters = [cell(each.lane, each.column) for each in self.reaches]
        mouths = []
        for lane, start in self.forks:
            source = cell(start.lane, start.column)
            mouth = source.shrink((0, 0, 0, source.width - 7))
            mouths.append(mouth.union(mouth._replace(y=cell(lane, 0).y)))
        canvas.paste(_landscape(look, shown.side, canvas.region.size, (*waters, *mouths)))
        for mouth in mouths:
            canvas.write(mouth.x + 1, mouth.bottom - band, " └─→ ", look.strong)
        for reach in self.reaches:
            water = cell(reach.lane, reach.column)
            canvas.hotspot(water, shown.target(reach.segment))
            if reach.bridge:
                self._bridge(canvas, water._replace(width=deck), reach.bridge)
            self._segment(canvas, water.shrink((0, 0, 0, deck if reach.bridge else 0)), reach)
            if reach.lane and not gap:
                # With no row of land between two branches, a line keeps them apart.
                canvas.underline(water.x, water.y - 1, water.width)
        # Translators: a board's title, as in "Marina: Fork".
        titles = _("Marina: {board}").format(board=board_name(self.marina)), _("Marina")
        y, room = (0, canvas.width) if top else (canvas.height - 1, pitch)
        canvas.write(0, y, [" ", *key, fitting(room - 4, *titles), " "], look.strong)
        return True

    def _bridge(self, canvas: Canvas, deck: Region, bridge: Bridge) -> None:
        look = self.look
        is_open = self.shown.opener in bridge.species
        planks = Ink(look.palette.on_chip, look.palette.timber) if look.coloured else Ink()
        rail = Span("►", look.lit) if is_open else Span("║", planks)
        across = deck.width // (CHIP_WIDTH + 1)
        for row, y in enumerate(deck.line_range):
            canvas.write(deck.x, y, [rail, Span("═" * (deck.width - 2), planks), rail])
            openers = bridge.species[row * across : (row + 1) * across]
            canvas.write(deck.x + 1, y, joined([look.chip(each)] for each in openers))

    def _segment(self, canvas: Canvas, water: Region, reach: _Reach) -> None:
        look, here = self.look, self.shown.plesiosaurs[reach.segment]
        name, worth = segment_name(reach.segment), self.marina.points(reach.segment)
        herd = [Span(" "), *chip_count(look, PLESIOSAUR, here)] if here else []
        room = water.width - 2
        lines: list[Line] = [
            [Span(name if width_of(name) <= room else "", look.strong)],
            fitting(room, *([Span(each, look.text), *herd] for each in (pts(worth), str(worth)))),
        ]
        used = max(map(width_of, lines)) + 2
        canvas.fill(
            water._replace(width=used, height=2), look.palette.ground(self.shown.side).water
        )
        for y, line in enumerate(lines, water.y):
            canvas.write(water.x + 1, y, line)
        if look.sprites and water.height >= Scale.SMALL.height:
            wide = Scale.SMALL.width + 1
            for index in range(min(here, (water.width - used) // wide)):
                spot = Region(water.x + used + index * wide, water.y, wide, water.height)
                canvas.fill(spot, look.palette.ground(self.shown.side).water)
                canvas.draw(spot.x, spot.y, sprite(look, PLESIOSAUR, Scale.SMALL))


@lru_cache(maxsize=8)
def _landscape(look: Look, side: Side, size: Size, waters: tuple[Region, ...]) -> Canvas:
    """The background of the Marina's picture: grassland, with water in the given regions."""
    ground = look.palette.ground(side)
    canvas = Canvas(*size, Ink(bg=ground_colour(look, side, Terrain.GRASSLANDS)))
    if look.tinted and ground.water:
        for water in waters:
            shore(canvas, water, ground.water, Region.from_union(waters))
    undergrowth(canvas, canvas.region, look, side, Terrain.GRASSLANDS)
    for water in waters:
        canvas.fill(water, ground.water)
        scatter(canvas, water, "≈~", Ink(ground.ripples), 7 if look.tinted else 1)
    return canvas


class _Lines:
    """Paints the Marina as lines of text, for a canvas that has no room for the picture."""

    def __init__(self, look: Look, shown: MarinaPicture, marina: Marina) -> None:
        self.look, self.shown, self.marina = look, shown, marina

    def paint(self, canvas: Canvas, key: Line) -> None:
        ground = self.look.palette.ground(self.shown.side)
        canvas.fill(canvas.region, ground.water)
        water = canvas.region.shrink((0, 0, 0, canvas.write(0, 0, key[:1])))
        for lines in self._forms(water.width):
            if len(lines) <= water.height and max(map(width_of, lines)) <= water.width:
                break
        for y, line in enumerate(lines, water.y):
            end = canvas.write(water.x, y, line)
            ripples = Region.from_corners(end + 1, y, max(end + 1, water.right), y + 1)
            scatter(canvas, ripples, "≈~", Ink(ground.ripples), 9)

    def _forms(self, room: int) -> Iterator[list[Line]]:
        """Yield the ways to write the Marina, from the fullest to the most compact.

        The first forms show the branches with their bridges. The next show the segments without
        bridges, and the last show only the segments that have Plesiosaurs.
        """
        # A player who is placing a piece needs the bridges more than the segments' names, so a zoo
        # that shows its keys drops the names first.
        for detail in (WORDED, NAMED, NUMBERED) if self.shown.keys else (WORDED, NAMED):
            yield self._branches(detail)
        occupied = [each for each in self.marina.waters if self.shown.plesiosaurs[each]]
        for waters in (self.marina.waters, occupied or [RIVER]):
            for detail in (NAMED, NUMBERED):
                yield Run([self._segment(each, detail) for each in waters], "").rows(room)

    def _branches(self, detail: int) -> list[Line]:
        """A line for each branch. A later branch begins under the segment that it forks from."""
        lines = [self._segment(RIVER, detail)]
        starts = {RIVER: 1}
        for index, run in enumerate(branches(self.marina)):
            if index:
                lines.append([Span(" " * starts[run[0].source]), Span("└", self.look.text)])
            for bridge in run:
                lines[-1] += self._bridge(bridge, detail)
                starts.setdefault(bridge.target, width_of(lines[-1]) + 1)
                lines[-1] += self._segment(bridge.target, detail)
        return lines

    def _segment(self, segment: str, detail: int) -> Line:
        look, here, worth = self.look, self.shown.plesiosaurs[segment], self.marina.points(segment)
        line = [Span(f" {pts(worth)} ", look.strong)]
        if detail < NUMBERED:
            line = [Span(f" {segment_name(segment)} ", look.text), Span(f"{worth} ", look.strong)]
        if here:
            line += [*chip_count(look, PLESIOSAUR, here), Span(" ")]
        return [span._replace(target=self.shown.target(segment)) for span in line]

    def _bridge(self, bridge: Bridge, detail: int) -> Line:
        """A bridge as text: an arrow that runs through the chips of the species that open it."""
        look, chips = self.look, {str(each): self.look.chip(each) for each in bridge.species}
        species = joined(([chip] for chip in chips.values()), "/")
        if detail == WORDED:
            species = fill(either([f"{{{name}}}" for name in chips]), **chips)
        is_open = self.shown.opener in bridge.species
        arrow = Span("►", look.lit) if is_open else Span("→", look.text)
        return [Span("─", look.text), *spans(species, look.text), arrow]
