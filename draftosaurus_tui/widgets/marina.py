"""The Marina, drawn as a river below the zoo."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.scenery import scatter
from draftosaurus_tui.art.text import Ink, Line, Span, width_of
from draftosaurus_tui.widgets.herd import tally
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Swim, Topic
from draftosaurus_tui.widgets.zoo_scene import ZooScene
from draftosaurus_tui.words.explanations import MARINA
from draftosaurus_tui.words.names import segment_name
from rules.marina import Bridge, Marina
from rules.places import RIVER
from rules.sides import Side
from rules.species import PLESIOSAUR, Species

# How much is spelled out, from most to least. What is left out is explained under the cursor.
NAMED, NUMBERED, TIGHT, BARE = range(4)


def branches(marina: Marina) -> list[list[Bridge]]:
    """The bridges as runs downstream. Each run after the first leaves a fork in an earlier one."""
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


class MarinaScene(NamedTuple):
    marina: Marina | None
    side: Side
    plesiosaurs: Counter[str]
    opener: Species | None
    swimming: bool
    keys: bool

    @classmethod
    def of(cls, scene: ZooScene) -> "MarinaScene":
        zoo = scene.zoo
        return cls(
            zoo.marina, zoo.side, zoo.plesiosaurs(), scene.opener, scene.swimming, scene.keys
        )


class MarinaBoard(Showing[MarinaScene]):
    def paint(self, canvas: Canvas) -> None:
        scene, look, marina = self.shown, self.look, self.shown.marina
        if not marina:
            return
        ground = look.palette.ground(scene.side)
        canvas.fill(canvas.region, ground.water)
        canvas.hotspot(canvas.region, Swim() if scene.swimming else Topic(MARINA))
        key = [Span("s", look.lit if scene.swimming else look.soft), Span(" ")] * scene.keys
        water = canvas.region.shrink((0, 0, 0, scene.keys))
        if canvas.height > 3:
            canvas.box(canvas.region, look.accent if scene.swimming else Ink(ground.ripples))
            canvas.write(2, 0, [" ", *key, f"Marina: {marina.name} "], look.strong)
            water, key = canvas.region.shrink((1, 1, 1, 2)), []
        water = water.shrink((0, 0, 0, canvas.write(water.x, water.y, key) - water.x))
        for detail, stacked in product(range(BARE + 1), (True, False)):
            lines = self._lines(marina, detail, stacked=stacked)
            if len(lines) <= water.height and max(map(width_of, lines)) <= water.width:
                break
        scatter(canvas, water, "≈~", Ink(ground.ripples), 9)
        for y, line in enumerate(lines, water.y):
            indent = width_of(line[:1]) if y > water.y else 0
            canvas.write(
                water.x + indent, y, [*line[bool(indent) :], " "], room=water.width + 1 - indent
            )

    def _lines(self, marina: Marina, detail: int, *, stacked: bool) -> list[Line]:
        """Each branch on a line of its own under its fork, or all of them along one line."""
        look = self.look
        if detail == BARE:
            return [
                [part for each in marina.waters for part in self._segment(marina, each, detail)]
            ]
        lines = [self._segment(marina, RIVER, detail)]
        starts = {RIVER: 1}
        for index, run in enumerate(branches(marina)):
            if index and stacked:
                lines.append([Span(" " * starts[run[0].source]), Span("└─", look.text)])
            elif index:
                lines[-1].append(Span(f"│ or from {marina.points(run[0].source)}", look.soft))
            for bridge in run:
                lines[-1] += self._bridge(bridge, detail)
                starts.setdefault(bridge.target, width_of(lines[-1]) + 1)
                lines[-1] += self._segment(marina, bridge.target, detail)
        return lines

    def _segment(self, marina: Marina, segment: str, detail: int) -> Line:
        look, here = self.look, self.shown.plesiosaurs[segment]
        name = f"{segment_name(segment)} " if detail == NAMED else ""
        line = [Span(f" {name}", look.text), Span(f"{marina.points(segment)}", look.strong)]
        line += [Span("pt " if detail < TIGHT else " ", look.text)]
        if here and detail < TIGHT:
            line += [*tally(look, PLESIOSAUR, here), Span(" ")]
        elif here:
            line += [look.chip(PLESIOSAUR, f"P{here}"), Span(" ")]
        target = Swim() if self.shown.swimming else Topic(f"{MARINA}:{segment}")
        return [span._replace(target=target) for span in line]

    def _bridge(self, bridge: Bridge, detail: int) -> Line:
        look = self.look
        is_open = self.shown.opener in bridge.species
        ends = ("►", "►") if is_open else ("╡", "╞")
        ink = look.lit if is_open else look.text
        between = [Span("/", look.text)] * (detail < TIGHT or not look.coloured)
        species = [part for each in bridge.species for part in (*between, look.chip(each))]
        return [Span(ends[0], ink), *species[len(between) :], Span(ends[1], ink)]
