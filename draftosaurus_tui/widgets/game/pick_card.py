"""One player's pick at a reveal: the dinosaur, where it went, and what that scored."""

import math
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import ground_colour, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Line, Span, Text, fitting, joined, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.ring import seat_bar
from draftosaurus_tui.words.moves import steps_in_brief
from draftosaurus_tui.words.names import nickname, place_name, short_line, short_place, species_name
from draftosaurus_tui.words.phrases import gained
from draftosaurus_tui.words.standing import running_score
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, area_of
from rules.sides import PENS_BY_ID

# The animation's beats, as fractions of it: the picks drop into view, and then go to their pens.
SHOWN, LEAVING, LANDED = 0.2, 0.35, 0.6
_MOST_STEP_ROWS, _LEAST_BESIDE_FIGURES = 5, 17


class PicksScene(NamedTuple):
    reveal: Reveal
    # The table after the reveal.
    table: Scene
    scores: bool
    # The rows that the news adds to the middle.
    said: int = 0
    progress: float = 1.0


def points_badge(look: Look, gain: int) -> Span:
    return Span(f" {gained(gain)} ", look.badge(_colour(look, gain)))


def _colour(look: Look, gain: int) -> str:
    return look.palette.bad if gain < 0 else look.palette.good if gain else look.palette.soft


def _figures_width(head: Size) -> int:
    """Room for a sign and two figures; or for one figure of twice the size, if it is that tall."""
    return 18 if head.height > Scale.MEDIUM.height + 1 else 14


class PickCard:
    def __init__(self, look: Look, shown: PicksScene, seat: int) -> None:
        self.look, self.shown, self.seat = look, shown, seat
        self.move = shown.reveal.moves[seat]

    def rows_beside(self, width: int, scale: Scale) -> int:
        """What it takes to lie over a zoo of this width."""
        return 1 + max(scale.height, len(self._words(width - scale.width - 3)) + self.shown.scores)

    def has_room_for_figures(self, head: Size, scale: Scale) -> bool:
        """Whether the pick's points can be drawn large, with the words still whole beside them."""
        room = head.width - scale.width - 3 - _figures_width(head)
        if not (self.shown.scores and self.look.sprites and room >= _LEAST_BESIDE_FIGURES):
            return False
        return len(self._words(room)) + bool(self._badges(room, own=False)) < head.height

    def paint_beside(self, canvas: Canvas, head: Region, scale: Scale, *, figures: bool) -> None:
        """A name bar, and under it the dinosaur with the words beside it."""
        look, (reveal, table, scores, _said, progress) = self.look, self.shown
        name, counted = table.name(self.seat), scores and progress >= LANDED
        total = running_score(table, self.seat, head.width - width_of(name) - 4) * counted
        seat_bar(canvas, look, head._replace(height=1), self.seat, name, total)
        stage, beside = head.shrink((1, 0, 0, 0)).split_vertical(scale.width + 2)
        self._drop(canvas, stage, scale)
        if progress < SHOWN:
            return
        room = beside.shrink((0, _figures_width(head.size) * figures, 0, 1))
        badges = self._badges(room.width, own=not figures) if scores else ""
        # The points keep their row, even if the last of the move's steps must go.
        lines: list[Text] = [*self._words(room.width)[: room.height - bool(badges)]]
        lines += [badges if counted else ""] * bool(badges)
        for y, line in enumerate(lines, room.y + (room.height - len(lines)) // 2):
            canvas.write(room.x, y, line, look.text, room.width)
        if figures and counted:
            points, spot = reveal.pick_points(self.seat), beside.split_vertical(room.width + 1)[1]
            headline(canvas, look, spot, f"{points:+d}", [_colour(look, points)])

    def rows_above(self, width: int) -> int:
        """What a card of this width takes besides its dinosaur."""
        return 2 + len(self._words(width - 2, stacked=True)) + 2 * self.shown.scores

    def paint_above(self, canvas: Canvas, card: Region, scale: Scale) -> None:
        """A framed card, for where there is no room for a zoo."""
        look, (_reveal, table, scores, _said, progress) = self.look, self.shown
        inner = card.shrink((1, 1, 1, 1))
        canvas.fill(inner, look.palette.panel)
        canvas.box(card, look.soft)
        canvas.centre(card.y, f" {table.name(self.seat)} ", look.strong, inner)
        self._drop(canvas, inner._replace(height=scale.height), scale)
        if progress >= SHOWN:
            rows = range(inner.y + scale.height, inner.bottom - 2 * scores)
            for y, line in zip(rows, self._words(inner.width, stacked=True), strict=False):
                canvas.centre(y, line, span=inner)
        if progress >= LANDED and scores:
            total = running_score(table, self.seat, inner.width)
            canvas.centre(inner.bottom - 2, self._badges(inner.width), look.text, inner)
            canvas.centre(inner.bottom - 1, total, look.text, inner)

    def _words(self, width: int, *, stacked: bool = False) -> list[Line]:
        """The species and its place, and then the further steps: the egg, the swim, the discard."""
        look, move = self.look, self.move
        if not move:
            return wrapped(spans(_("nothing to move"), look.faint), width)
        name = fitting(width, species_name(move.dinosaur), nickname(move.dinosaur))
        species, places = Span(name, look.species(move.dinosaur)), self._places(move)
        steps = steps_in_brief(look, move._replace(swim=move.swim or None))[1:]
        parts: list[Text] = [[species], fitting(width, *places)]
        together: list[Text] = [[species, " ", place] for place in places[:-1] or places]
        if steps and not stacked:
            # Most heads have three rows, and the last of them is for the points.
            parts = [fitting(width, *together)] if width_of(together[-1]) <= width else parts
            steps = [joined(steps, ", ")]
        lines = [line for part in parts for line in wrapped(spans(part, look.text), width)]
        further = [line for step in steps for line in wrapped(spans(step, look.soft), width)]
        return lines + further[:_MOST_STEP_ROWS]

    def _places(self, move: Move) -> list[str]:
        if move.to == QUARANTINE and not self.shown.reveal.before.die:
            return [_("stays put")]
        area = area_of(move.to)
        names = [place_name(area)] * (area in PENS_BY_ID) + [short_place(move.to)]
        return [*(f"→ {name}" for name in names), names[-1]]

    def _badges(self, width: int, *, own: bool = True) -> Text:
        """The pick's own points, and then each swing."""
        look, reveal = self.look, self.shown.reveal
        first = [[points_badge(look, reveal.pick_points(self.seat))]] * own
        swings = [(each.line, points_badge(look, each.points)) for each in reveal.swings(self.seat)]
        named: list[Text] = [[short_line(line), " ", badge] for line, badge in swings]
        return fitting(
            width,
            joined([*first, *named], "  "),
            joined([*first, *([badge] for _line, badge in swings)]),
            *[[points_badge(look, reveal.gain(self.seat))]] * own,
        )

    def _drop(self, canvas: Canvas, stage: Region, scale: Scale) -> None:
        """The dinosaur dropping onto the ground of the place that it went to."""
        look, move, side = self.look, self.move, self.shown.reveal.after.setup.side
        if not move:
            return
        pen = PENS_BY_ID.get(area_of(move.to))
        elsewhere = look.palette.ground(side).water if move.to == RIVER else look.palette.rock
        canvas.fill(stage, ground_colour(look, side, pen.terrain) if pen else elsewhere)
        fall = math.ceil(max(0.0, 1 - (self.shown.progress / SHOWN) ** 2) * stage.height)
        verge = (stage.width - scale.width) // 2
        if pen and verge > 1:
            for each in (stage.split_vertical(verge)[0], stage.split_vertical(-verge)[1]):
                undergrowth(canvas, each, look, side, pen.terrain)
        if look.sprites:
            top = stage.bottom - scale.height - fall
            canvas.draw(stage.x + verge, top, sprite(look, move.dinosaur, scale), stage)
        elif fall <= stage.height // 2:
            y = stage.y + stage.height // 2 - fall
            canvas.centre(y, [look.chip(move.dinosaur)], span=stage)
