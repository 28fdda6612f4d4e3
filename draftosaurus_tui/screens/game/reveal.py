"""The table's shared moment: every pick lands at once, the points show, and the die rolls."""

import math
from collections.abc import Mapping

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.dice import DIE_HEIGHT
from draftosaurus_tui.art.scenery import ground_colour, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, spans, wrapped
from draftosaurus_tui.screens.game.base import GamePage
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.widgets.controls import Key, cap
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.roll import paint_roll
from draftosaurus_tui.words.moves import gained, in_brief
from draftosaurus_tui.words.names import NICKNAMES, line_name, pts, short_place, when
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, area_of
from rules.sides import PENS_BY_ID

# The animation's beats, as fractions of it.
_LANDED, _SCORED = 0.25, 0.45


class RevealPage(GamePage):
    def __init__(self, scene: Scene, reveal: Reveal, ways: Mapping[Key, Action]) -> None:
        super().__init__(scene, ways)
        self._reveal = reveal
        self._totals = [
            (reveal.before.score(seat).total, reveal.after.score(seat).total)
            for seat in range(len(reveal.moves))
        ]

    def on_mount(self) -> None:
        self.play_animation()
        if self.host.settings.bell:
            self.app.bell()

    def heading(self) -> Text:
        return f"{when(self._reveal.before)}: the picks"

    def prompt(self) -> Text:
        way = next(iter(self.ways))
        return f"Have a good look, then press {cap(way.key)} to go on."

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, moves = self.look, self._reveal.moves
        width = min(body.width // len(moves), 30)
        scale = Scale.LARGE if width >= 22 and body.height >= 27 else Scale.MEDIUM
        extras = max(len(self._extras(move, width - 2)) for move in moves)
        place_rows = 1 if width >= 24 else 2
        card = scale.height + 4 + place_rows + extras
        letters = 6 if body.height >= card + DIE_HEIGHT + 6 else 3
        roll = DIE_HEIGHT if body.height >= card + letters + DIE_HEIGHT else 3
        gap = max(0, body.height - card - letters - roll) // 4
        y = body.y + max(0, body.height - card - letters - roll - 2 * gap) // 2
        if self.progress >= _LANDED:
            shake = int(self.progress * 30) % 2 * 2 - 1 if self.progress < _SCORED else 0
            roar = Region(shake, y, body.width, letters)
            headline(canvas, look, roar, "ROAR!", look.palette.bodies)
        row = Region(0, y + letters + gap, body.width, card)
        for seat, column in enumerate(side_by_side(row, len(moves), width)):
            self._card(canvas, column, seat, scale, place_rows)
        foot = Region(0, row.bottom + gap, body.width, roll)
        if not self.scene.public.die:
            over = "The Quarantine moves come next." if self.scene.waiting else "Time to count!"
            first = "That was the last turn. " * bool(self._reveal.before.die)
            canvas.centre(foot.y + foot.height // 2, first + over, look.accent)
        elif self.progress >= _SCORED:
            paint_roll(canvas, look, foot, self.scene, math.ceil((1 - self.progress) * 12))

    def _card(self, canvas: Canvas, card: Region, seat: int, scale: Scale, place_rows: int) -> None:
        look, move = self.look, self._reveal.moves[seat]
        inner = card.shrink((1, 1, 1, 1))
        canvas.fill(inner, look.palette.panel)
        canvas.box(card, look.soft)
        canvas.centre(card.y, f" {self.scene.name(seat)} ", look.strong, inner.grow((0, 1, 0, 1)))
        stage = Region(inner.x, inner.y, inner.width, scale.height)
        if not move:
            canvas.centre(stage.bottom - 1, "nothing", look.faint, inner)
            canvas.centre(stage.bottom, "to move", look.faint, inner)
        else:
            self._landing(canvas, stage, move, scale)
        if move and self.progress >= _LANDED:
            name = move.dinosaur.full_name
            name = name if len(name) <= inner.width else NICKNAMES[move.dinosaur]
            canvas.centre(stage.bottom, name, look.species(move.dinosaur), inner)
            area = area_of(move.to)
            whole = area in PENS_BY_ID and "," not in line_name(area)
            place = line_name(area) if whole else short_place(move.to)
            if move.to == QUARANTINE and not self._reveal.before.die:
                place = "stays put"
            rows = Region(inner.x, stage.bottom + 1, inner.width, place_rows)
            canvas.paragraph(rows, place, look.text, centred=True)
            for y, line in enumerate(self._extras(move, inner.width), rows.bottom):
                canvas.centre(y, line, span=inner)
        if self.progress >= _SCORED and self.host.settings.running_scores:
            before, after = self._totals[seat]
            colour = look.palette.good if after > before else look.palette.soft
            badge = look.badge(look.palette.bad if after < before else colour)
            line = [Span(f" {gained(after - before)} ", badge), Span(f" {pts(after)}", look.text)]
            canvas.centre(inner.bottom - 1, line, span=inner)

    def _landing(self, canvas: Canvas, stage: Region, move: Move, scale: Scale) -> None:
        """The dinosaur dropping onto the ground of the place that it went to."""
        look, side = self.look, self.scene.public.setup.side
        pen = PENS_BY_ID.get(area_of(move.to))
        elsewhere = look.palette.ground(side).water if move.to == RIVER else look.palette.rock
        canvas.fill(stage, ground_colour(look, side, pen.terrain) if pen else elsewhere)
        fall = math.ceil(max(0.0, 1 - (self.progress / _LANDED) ** 2) * scale.height)
        x = stage.x + (stage.width - scale.width) // 2
        if pen:
            for verge in (
                stage.split_vertical(x - stage.x)[0],
                stage.shrink((0, 0, 0, x - stage.x + scale.width)),
            ):
                undergrowth(canvas, verge, look, side, pen.terrain)
        if look.sprites:
            canvas.draw(x, stage.y - fall, sprite(look, move.dinosaur, scale), stage)
        elif fall <= scale.height // 2:
            chip = look.chip(move.dinosaur, f"  {move.dinosaur.chip}  ")
            canvas.centre(stage.y + scale.height // 2 - fall, [chip], span=stage)

    def _extras(self, move: Move | None, width: int) -> list[list[Span]]:
        """The move's further steps: the egg, the swim, the discard."""
        steps = in_brief(self.look, move._replace(swim=move.swim or None))[1:] if move else []
        lines = [line for step in steps for line in wrapped(spans(step, self.look.soft), width)]
        return lines[:5]
