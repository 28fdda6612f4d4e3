"""Every zoo's count of each species, one's own first, and what each rival did last."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, fill, fitting, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.board.park import zoo_picture
from draftosaurus_tui.widgets.board.summary import (
    WHOLE_WIDTH,
    expansions,
    name_bar,
    pen_lines,
    species_counts,
    species_heads,
)
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.board.zoo_scene import plain_scene
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.moves import steps_in_brief
from draftosaurus_tui.words.standing import running_score, standing_in
from rules.view import PublicView

# With this width, and a board's height for each, the rivals are drawn as real boards.
BOARDS_WIDTH = LEAST[None].width + WHOLE_WIDTH
_MOST_ROWS = 18
# The species' headings, and the player's own name and counts.
OWN_ROWS = 3


class RivalsScene(NamedTuple):
    scene: Scene
    seat: int
    scores: bool
    pointed_at: bool = False


class RivalsPanel(Showing[RivalsScene]):
    def paint(self, canvas: Canvas) -> None:
        look, setup = self.look, self.shown.scene.public.setup
        canvas.fill(canvas.region, look.palette.panel)
        seats = [(self.shown.seat + step) % setup.players for step in range(1, setup.players)]
        top, room = canvas.region.split_horizontal(OWN_ROWS)
        x = int(room.width > width_of(species_heads(look)))
        if room.width >= BOARDS_WIDTH and room.height >= len(seats) * LEAST[None].height:
            self._as_boards(canvas, room, seats)
            top = top.shrink((0, 0, 0, 1))
        else:
            self._as_chips(canvas, room, seats, x)
        self._name_bar(canvas, top.shrink((1, 0, 0, 0)), self.shown.seat)
        canvas.write(x, 0, species_heads(look))
        canvas.write(x, 2, species_counts(look, self.shown.scene.public.zoos[self.shown.seat]))
        if self.shown.pointed_at:
            point_at(canvas, look, canvas.region, gaps_only=True)

    def _as_boards(self, canvas: Canvas, room: Region, seats: list[int]) -> None:
        look, (scene, _own, scores, _pointed_at) = self.look, self.shown
        rows = min(room.height // len(seats), _MOST_ROWS)
        tall = max(rows - 1, LEAST[None].height)
        for index, seat in enumerate(seats):
            card = Region(room.x + 1, room.y + index * rows, room.width - 1, tall)
            canvas.hotspot(card, Seat(seat))
            size = Size(max(card.width - WHOLE_WIDTH, LEAST[None].width), tall)
            plain = plain_scene(
                standing_in(scene, seat), scores=scores and not scene.points_kept_back
            )
            canvas.paste(zoo_picture(look, plain, size), card.right - size.width, card.y)
            notes = card.shrink((0, size.width, 0, 0))
            self._name_bar(canvas, notes, seat)
            counts = [species_heads(look), species_counts(look, plain.zoo)]
            lines = [*counts, *last_move(look, scene.public, seat, notes.width), []]
            lines += expansions(look, plain.zoo, notes.width)
            for y, line in zip(notes.line_range[1:], lines, strict=False):
                canvas.write(notes.x, y, line)

    def _as_chips(self, canvas: Canvas, room: Region, seats: list[int], x: int) -> None:
        """The counts always; then the last moves, and the pens, as far as there is room."""
        for cards in self._cards(seats, room.width - x):
            if (spare := room.height - sum(len(lines) + 1 for lines in cards)) >= 0:
                break
        top, gap = room.y, max(0, min(spare // len(seats), 2))
        for seat, lines in zip(seats, cards, strict=True):
            card = Region(room.x, top, room.width, 1 + len(lines) + gap)
            canvas.hotspot(card, Seat(seat))
            self._name_bar(canvas, card, seat)
            for y, line in enumerate(lines, top + 1):
                canvas.write(x, y, line)
            top = card.bottom

    def _cards(self, seats: list[int], width: int) -> Iterator[list[list[Line]]]:
        """The lines under each name, from the fullest that there may be room for to the least."""
        look, public = self.look, self.shown.scene.public
        zoos = [public.zoos[seat] for seat in seats]
        counts = [[species_counts(look, zoo)] for zoo in zoos]
        last = [last_move(look, public, seat, width) for seat in seats]
        first_step = [last_move(look, public, seat, width, steps=1) for seat in seats]
        whole = [pen_lines(look, zoo, width) for zoo in zoos]
        used = [pen_lines(look, zoo, width, empty_pens=False) for zoo in zoos]
        more = [expansions(look, zoo, width) for zoo in zoos]
        with_pens = [whole, more, last], [used, more, last], [used, first_step], [used]
        choices = [*with_pens, [last], [first_step], []]
        for parts in choices:
            yield [[*chain(*each)] for each in zip(counts, *parts, strict=True)]

    def _name_bar(self, canvas: Canvas, card: Region, seat: int) -> None:
        look, (scene, own, scores, _pointed_at) = self.look, self.shown
        setup = scene.public.setup
        # The arrows are short for "you pass to" and "passes to you".
        way = "→" * (seat == setup.left_of(own)) + "←" * (seat == setup.right_of(own))
        # Translators: over the player's own count of each species, in at most 13 cells.
        who = Span(_("Your zoo"), look.accent) if seat == own else scene.name(seat)
        name: Text = [Span(way.replace("→←", "↔").ljust(1), look.accent), who, " "]
        points = running_score(scene, seat, card.width - width_of(name) - 2)
        name_bar(canvas, look, card._replace(height=1), name, f" {points}" * scores)


def last_move(
    look: Look, public: PublicView, seat: int, width: int, steps: int | None = None
) -> list[Line]:
    if not public.moves:
        return []
    first, *further = steps_in_brief(look, public.moves[-1][seat])
    # Translators: a rival's last move, as in "last: REX → King". At most 8 cells besides it.
    labelled = fill(_("last: {move}"), move=first)
    said = [fitting(width, labelled, first), *further][:steps]
    return [line for step in said for line in wrapped(spans(step, look.soft), width)]
