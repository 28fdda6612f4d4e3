"""The panel beside a player's zoo during their turn, which sums up the other zoos."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Line, Span, Text, fill, fitting, spans, width_of, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.herd import Run
from draftosaurus_tui.widgets.board.marks import point_at
from draftosaurus_tui.widgets.board.park import zoo_picture
from draftosaurus_tui.widgets.board.summary import (
    WHOLE_WIDTH,
    holding_name,
    holdings,
    name_bar,
    species_counts,
    species_heads,
)
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.moves import steps_in_brief
from draftosaurus_tui.words.names import area_keys
from draftosaurus_tui.words.playing.standing import running_score, standing_in
from rules.view import PublicView
from rules.zoo import Zoo

# The rivals' zoos are drawn as boards if the panel is at least this wide, and has the height of a
# board for each rival.
BOARDS_WIDTH = LEAST[None].width + WHOLE_WIDTH
# One rival's board takes at most this many rows.
_MOST_ROWS = 18
# The top rows of the panel hold the species' headings, the player's own name and their counts.
OWN_ROWS = 3
# The arrow before a rival's name is looked up by whether the player passes their hand to that
# rival, and whether that rival passes to the player.
_WAYS = {(True, True): "↔", (True, False): "→", (False, True): "←", (False, False): " "}


class RivalsPicture(NamedTuple):
    """The values that a `RivalsPanel` is painted from.

    `seat` is the player whose turn it is, and `pointed_at` is whether the coach points at the
    panel.
    """

    scene: Scene
    seat: int
    pointed_at: bool = False


class RivalsPanel(Showing[RivalsPicture]):
    """Shows each zoo's count of each species, starting with the player's own zoo.

    As far as there is room, it also shows what is in each rival's pens, and their last move.
    """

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
        """Paint each rival's zoo as a board, with their counts and last move to its left."""
        look, scene = self.look, self.shown.scene
        rows = min(room.height // len(seats), _MOST_ROWS)
        tall = max(rows - 1, LEAST[None].height)
        for index, seat in enumerate(seats):
            card = Region(room.x + 1, room.y + index * rows, room.width - 1, tall)
            canvas.hotspot(card, Seat(seat))
            size = Size(max(card.width - WHOLE_WIDTH, LEAST[None].width), tall)
            board = zoo_at_rest(standing_in(scene, seat))
            canvas.paste(zoo_picture(look, board, size), card.right - size.width, card.y)
            notes = card.shrink((0, size.width, 0, 0))
            self._name_bar(canvas, notes, seat)
            counts = [species_heads(look), species_counts(look, board.zoo)]
            lines = [*counts, *_last_move(look, scene.public, seat, notes.width), []]
            lines += _one_to_a_row(look, _on_the_boards(look, board.zoo), notes.width)
            for y, line in zip(notes.line_range[1:], lines, strict=False):
                canvas.write(notes.x, y, line, room=notes.width)

    def _as_chips(self, canvas: Canvas, room: Region, seats: list[int], x: int) -> None:
        """Paint each rival's zoo as lines of text, indented by `x` cells.

        The counts of species are always shown. The pens and the last moves are added if they fit.
        """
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
        """Yield the possible forms of the rivals' text, from the fullest to the shortest.

        Each form has, for each rival, the lines that go under their name.
        """
        look, public = self.look, self.shown.scene.public
        zoos = [public.zoos[seat] for seat in seats]
        counts = [[species_counts(look, zoo)] for zoo in zoos]
        last = [_last_move(look, public, seat, width) for seat in seats]
        for pens in _forms_of_the_pens(look, zoos, width):
            for parts in ([pens, last], [pens]):
                yield [[*chain(*each)] for each in zip(counts, *parts, strict=True)]

    def _name_bar(self, canvas: Canvas, card: Region, seat: int) -> None:
        look, (scene, own, _pointed_at) = self.look, self.shown
        setup = scene.public.setup
        # An arrow to the right means "you pass to", and one to the left means "passes to you".
        way = _WAYS[seat == setup.left_of(own), seat == setup.right_of(own)]
        # Translators: over the player's own count of each species, in at most 13 cells.
        who = Span(_("Your zoo"), look.accent) if seat == own else scene.name(seat)
        name: Text = [Span(way, look.accent), who, " "]
        points = running_score(scene, seat, card.width - width_of(name) - 2)
        name_bar(canvas, look, card._replace(height=1), name, f" {points}" if points else "")


def _forms_of_the_pens(look: Look, zoos: list[Zoo], width: int) -> Iterator[list[list[Line]]]:
    """Yield ever shorter ways to list what the zoos hold, each with the lines for every zoo.

    At first each place has its own row, in chips and then in tokens. Next the places run on one
    after another, then the expansion boards are left out, and then keys replace the places' names.
    The last form has no lines at all.
    """
    for tokens in (False, True):
        held = [_filled(holdings(look, zoo, tokens=tokens)) for zoo in zoos]
        yield [_one_to_a_row(look, each, width) for each in held]
    yield [_run_on(look, each, width, holding_name) for each in held]
    keys = area_keys(zoos[0].side)
    pens = [{place: run for place, run in each.items() if place in keys} for each in held]
    yield [_run_on(look, each, width, holding_name) for each in pens]
    yield [_run_on(look, each, width, keys.__getitem__) for each in pens]
    yield [[] for _zoo in zoos]


def _filled(held: Mapping[str, Run]) -> dict[str, Run]:
    return {place: run for place, run in held.items() if run.items}


def _on_the_boards(look: Look, zoo: Zoo) -> dict[str, Run]:
    """What is on a zoo's expansion boards, which `zoo_picture` leaves out.

    That is whatever is in its Marina and on its Mountain, and its eggs.
    """
    held = _filled(holdings(look, zoo, tokens=False))
    return {place: run for place, run in held.items() if place not in area_keys(zoo.side)}


def _one_to_a_row(look: Look, held: Mapping[str, Run], width: int) -> list[Line]:
    """List the places with each on a new row, and their contents lined up after their names."""
    margin = max((width_of(holding_name(place)) + 1 for place in held), default=0)
    lines = []
    for place, run in held.items():
        label = holding_name(place)
        for row in run.even_rows(width - margin):
            lines.append([Span(label + " " * (margin - width_of(label)), look.soft), *row])
            label = ""
    return lines


def _run_on(
    look: Look, held: Mapping[str, Run], width: int, name: Callable[[str], str]
) -> list[Line]:
    """List the places one after another, with each on the same row as its label if it fits."""
    items: list[Line] = []
    for place, run in held.items():
        label = Span(f"{name(place)} ", look.soft)
        first, *rest = run.rows(width - width_of([label]))
        items += [[label, *first], *rest]
    return Run(items).rows(width)


def _last_move(look: Look, public: PublicView, seat: int, width: int) -> list[Line]:
    if not public.moves:
        return []
    first, *further = steps_in_brief(look, public.moves[-1][seat])
    # Translators: a rival's last move, as in "last: REX → King". At most 8 cells besides it.
    labelled = fill(_("last: {move}"), move=first)
    said = [fitting(width, labelled, first), *further]
    return [line for step in said for line in wrapped(spans(step, look.soft), width)]
