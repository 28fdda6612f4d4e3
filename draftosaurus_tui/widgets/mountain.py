"""The Mountain of the Aerial Show, drawn above the zoo with the player's eggs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.scenery import crag
from draftosaurus_tui.art.text import Ink, Line, Span, joined, width_of
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Area, Place, Topic
from draftosaurus_tui.widgets.zoo_scene import Gain, ZooScene
from draftosaurus_tui.words.explanations import EGGS
from draftosaurus_tui.words.moves import gained
from draftosaurus_tui.words.pen_rules import nest_motto
from rules.mountain import Mountain, Nest
from rules.places import NEST, nest_place
from rules.reasons import Reason
from rules.species import PTERODACTYL, Species

_BOXED_NEST_WIDTH = 15


class MountainScene(NamedTuple):
    mountain: Mountain | None
    nests: tuple[str, ...]
    eggs: tuple[Species, ...]
    offers: Mapping[str, Gain | None]
    cursor: str | None
    keys: bool

    @classmethod
    def of(cls, scene: ZooScene) -> "MountainScene":
        zoo = scene.zoo
        offers, cursor = scene.offers_in(NEST) or {}, scene.cursor_in(NEST)
        return cls(zoo.mountain, zoo.nests, zoo.eggs, offers, cursor, scene.keys)


class MountainBoard(Showing[MountainScene]):
    def paint(self, canvas: Canvas) -> None:
        scene, look, mountain = self.shown, self.look, self.shown.mountain
        if not mountain:
            return
        canvas.fill(canvas.region, look.palette.rock)
        flying = bool(scene.offers)
        key = [Span("n", look.lit if flying else look.soft, Area(NEST)), Span(" ")] * scene.keys
        ledge = canvas.region.shrink((0, 0, 0, 1))
        if canvas.height > 3:
            canvas.box(canvas.region, look.good if flying else Ink(look.palette.peak))
            canvas.write(2, 0, [" ", *key, f"Mountain: {mountain.name} "], look.strong)
            ledge, key = canvas.region.shrink((1, 1, 1, 1)), []
        eggs = [Span(" eggs ", look.soft), *joined([look.chip(egg)] for egg in scene.eggs), " "]
        start = canvas.right(ledge.right, 0, eggs if scene.eggs else [])
        canvas.hotspot(Region(start, 0, ledge.right - start, 1), Topic(EGGS))
        if ledge.y == 0:
            ledge = Region.from_corners(canvas.write(ledge.x, 0, key), 0, start, ledge.bottom)
        if ledge.height > 1 and ledge.width >= _BOXED_NEST_WIDTH * len(mountain.nests):
            self._in_columns(canvas, ledge, mountain)
        else:
            self._in_lines(canvas, ledge, mountain)

    def _in_columns(self, canvas: Canvas, ledge: Region, mountain: Mountain) -> None:
        look = self.look
        for nest, column in zip(
            mountain.nests, side_by_side(ledge, len(mountain.nests)), strict=True
        ):
            after = f"after {'/'.join(nest.after)}"
            closed = after if len(nest.id + after) + 9 <= column.width else "closed"
            state = closed if self._is_closed(nest) else "open"
            line = [*self._tag(nest), Span(" "), *(self._state(nest) or [Span(state, look.faint)])]
            crags = column.width >= _BOXED_NEST_WIDTH + 5 and look.sprites
            if crags:
                canvas.draw(column.x + 1, column.y, crag(look))
            _, y, width, _ = words = column.shrink((0, 0, 0, 6 if crags else 1))
            canvas.write(words.x, y, line, room=width)
            canvas.write(words.x, y + 1, nest_motto(nest, brief=False), self._ink(nest), width)
            canvas.hotspot(column, Place(nest_place(nest.id)))

    def _in_lines(self, canvas: Canvas, ledge: Region, mountain: Mountain) -> None:
        across = -(-len(mountain.nests) // ledge.height)
        for row, start in enumerate(range(0, len(mountain.nests), across)):
            self._in_a_line(
                canvas, ledge.translate((0, row)), mountain.nests[start : start + across]
            )

    def _in_a_line(self, canvas: Canvas, ledge: Region, nests: Sequence[Nest]) -> None:
        # The most that fits: effects in words, in brief, or left to the cursor's explanation.
        for brief, gap in ((False, "  "), (True, "  "), (True, " "), (None, " ")):
            entries = [self._entry(nest, brief) for nest in nests]
            if width_of(joined(entries, gap)) <= ledge.width:
                break
        places = [nest_place(nest.id) for nest in nests]
        cursor = places.index(self.shown.cursor) if self.shown.cursor in places else 0
        first = 0
        while first < cursor and width_of(joined(entries[first : cursor + 1])) >= ledge.width:
            first += 1
        canvas.write(ledge.x, ledge.y, joined(entries[first:], gap), room=ledge.width)

    def _entry(self, nest: Nest, brief: bool | None) -> Line:
        line = self._tag(nest)
        state = self._state(nest)
        if brief is False or (brief and not state):
            colon = "" if line[-1].words.endswith(")") else ":"
            line += [Span(colon + nest_motto(nest, brief=brief), self._ink(nest))]
        line += [Span(" " * (brief is False)), *state] if state else []
        return [span._replace(target=Place(nest_place(nest.id))) for span in line]

    def _tag(self, nest: Nest) -> Line:
        look = self.look
        if self.shown.cursor == nest_place(nest.id):
            return [Span(f"►{nest.id}", look.lit)]
        return [
            Span(f"({nest.id})", look.faint)
            if self._is_closed(nest)
            else Span(nest.id, look.strong)
        ]

    def _state(self, nest: Nest) -> Line:
        look, gain = self.look, self.shown.offers.get(nest_place(nest.id))
        if nest.id in self.shown.nests:
            return [look.chip(PTERODACTYL)]
        return [] if not (gain and gain.points) else [Span(gained(gain.points), look.gain)]

    def _ink(self, nest: Nest) -> Ink:
        scene = self.shown
        if scene.offers.get(nest_place(nest.id)) is not None:
            return self.look.good
        return self.look.faint if self._is_closed(nest) else self.look.text

    def _is_closed(self, nest: Nest) -> bool:
        return nest.refusal(self.shown.nests) is Reason.NEST_NOT_OPEN
