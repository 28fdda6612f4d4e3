"""A card for each player's pick, all landing at once."""

import math
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.scenery import ground_colour, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, fitting, joined, spans, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.words.moves import gained, in_brief
from draftosaurus_tui.words.names import (
    nickname,
    place_name,
    short_line,
    short_place,
    species_name,
)
from draftosaurus_tui.words.standing import running_score
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, area_of
from rules.sides import PENS_BY_ID

# The animation's beats, as fractions of it.
LANDED, SCORED = 0.25, 0.45


class PicksScene(NamedTuple):
    reveal: Reveal
    # The table after the reveal.
    table: Scene
    scores: bool
    progress: float = 1.0


class Picks(Showing[PicksScene]):
    def paint(self, canvas: Canvas) -> None:
        scene, moves = self.shown, self.shown.reveal.moves
        width = min(canvas.width // len(moves), 30)
        place_rows = 1 if width >= 24 else 2
        words = 5 + place_rows + max(len(self._extras(move, width - 2)) for move in moves)
        fits = (
            each
            for each in reversed(Scale)
            if each.width + 4 <= width
            and each.height + words + 3 * (each is Scale.LARGE) <= canvas.height
        )
        scale = next(fits, Scale.SMALL)
        card = min(scale.height + words, canvas.height)
        letters = next((rows for rows in (6, 3) if card + rows <= canvas.height), 0)
        spare = canvas.height - card - letters
        y = spare - spare // 2 - (spare > 2)
        if letters and scene.progress >= LANDED:
            shake = int(scene.progress * 30) % 2 * 2 - 1 if scene.progress < SCORED else 0
            # Translators: a dinosaur's roar, drawn in big letters as the picks are shown.
            roar = _("ROAR!")
            headline(
                canvas,
                self.look,
                Region(shake, y, canvas.width, letters),
                roar,
                self.look.palette.bodies,
            )
        row = Region(0, y + letters + (spare > 2), canvas.width, card)
        for seat, column in enumerate(side_by_side(row, len(moves), width)):
            self._card(canvas, column, seat, scale, place_rows)

    def _card(self, canvas: Canvas, card: Region, seat: int, scale: Scale, place_rows: int) -> None:
        scene, look, move = self.shown, self.look, self.shown.reveal.moves[seat]
        inner = card.shrink((1, 1, 1, 1))
        canvas.fill(inner, look.palette.panel)
        canvas.box(card, look.soft)
        canvas.centre(card.y, f" {scene.table.name(seat)} ", look.strong, inner)
        stage = Region(inner.x, inner.y, inner.width, scale.height)
        if move:
            self._landing(canvas, stage, move, scale)
        else:
            middle = Region(inner.x, stage.bottom - 1, inner.width, 3)
            canvas.paragraph(middle, _("nothing to move"), look.faint, centred=True)
        if move and scene.progress >= LANDED:
            name = fitting(inner.width, species_name(move.dinosaur), nickname(move.dinosaur))
            canvas.centre(stage.bottom, name, look.species(move.dinosaur), inner)
            rows = Region(inner.x, stage.bottom + 1, inner.width, place_rows)
            place = fitting(inner.width, *self._place(move), rows=place_rows)
            canvas.paragraph(rows, place, look.text, centred=True)
            for y, line in enumerate(self._extras(move, inner.width), rows.bottom):
                canvas.centre(y, line, span=inner)
        if scene.progress >= SCORED and scene.scores:
            self._points(canvas, inner, seat)
        if scene.progress >= SCORED and scene.table.hands_passed:
            self._hand_passing(canvas, card)

    def _place(self, move: Move) -> list[str]:
        if move.to == QUARANTINE and not self.shown.reveal.before.die:
            return [_("stays put")]
        area = area_of(move.to)
        return [place_name(area)] * (area in PENS_BY_ID) + [short_place(move.to)]

    def _points(self, canvas: Canvas, inner: Region, seat: int) -> None:
        look, (reveal, scene, *_rest) = self.look, self.shown
        own, swings = self._badge(reveal.pick_points(seat)), [*reveal.swings(seat)]
        named: list[Text] = [
            [short_line(each.line), " ", self._badge(each.points)] for each in swings
        ]
        badges = fitting(
            inner.width,
            joined([[own], *named], "  "),
            joined([[own], *([self._badge(each.points)] for each in swings)]),
            [self._badge(reveal.gain(seat))],
        )
        canvas.centre(inner.bottom - 2, badges, look.text, inner)
        canvas.centre(inner.bottom - 1, running_score(scene, seat, inner.width), look.text, inner)

    def _badge(self, gain: int) -> Span:
        look = self.look
        colour = look.palette.bad if gain < 0 else look.palette.good if gain else look.palette.soft
        return Span(f" {gained(gain)} ", look.badge(colour))

    def _hand_passing(self, canvas: Canvas, card: Region) -> None:
        """The rest of the hand, sliding along the card's foot towards the next player."""
        hand = "■■■►"
        gone = (self.shown.progress - SCORED) / (1 - SCORED)
        x = card.x + 1 + round(gone * (card.width - len(hand) - 1))
        canvas.write(x, card.bottom - 1, hand, self.look.accent)

    def _landing(self, canvas: Canvas, stage: Region, move: Move, scale: Scale) -> None:
        """The dinosaur dropping onto the ground of the place that it went to."""
        look, side = self.look, self.shown.reveal.after.setup.side
        pen = PENS_BY_ID.get(area_of(move.to))
        elsewhere = look.palette.ground(side).water if move.to == RIVER else look.palette.rock
        canvas.fill(stage, ground_colour(look, side, pen.terrain) if pen else elsewhere)
        fall = math.ceil(max(0.0, 1 - (self.shown.progress / LANDED) ** 2) * scale.height)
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
            canvas.centre(
                stage.y + scale.height // 2 - fall, [look.chip(move.dinosaur)], span=stage
            )

    def _extras(self, move: Move | None, width: int) -> list[list[Span]]:
        """The move's further steps: the egg, the swim, the discard."""
        steps = in_brief(self.look, move._replace(swim=move.swim or None))[1:] if move else []
        lines = [line for step in steps for line in wrapped(spans(step, self.look.soft), width)]
        return lines[:5]
