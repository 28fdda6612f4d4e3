"""Every zoo at once: as real boards on a large screen, and as chips on a small one."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.art.text import Line, Span, Text, width_of
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.park import least_rows, park_picture
from draftosaurus_tui.widgets.board.summary import (
    name_bar,
    species_counts,
    species_heads,
    whole_zoo,
)
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.board.zoo_scene import plain_scene
from draftosaurus_tui.widgets.game.rivals import last_move
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.standing import running_score, standing_in

_WIDEST_CHIPS = 44
# The most rows that a board is given, by the size of its dinosaurs.
_TALLEST = {Scale.SMALL: 36, None: 24}


class CardsScene(NamedTuple):
    scene: Scene
    scores: bool


class _Plan(NamedTuple):
    across: int
    card: Size
    boards: bool
    empty_pens: bool = True


class ZooCards(Showing[CardsScene]):
    """As tall as it needs to be, for a container that scrolls."""

    DEFAULT_CSS = "ZooCards { height: auto; }"
    _room = 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._room = container.height
        plan = self._plan(width)
        return plan.card.height * -(-self._seats // plan.across)

    def paint(self, canvas: Canvas) -> None:
        look, (scene, scores), plan = self.look, self.shown, self._plan(canvas.width)
        for seat in range(self._seats):
            row = Region(0, seat // plan.across * plan.card.height, canvas.width, plan.card.height)
            card = list(side_by_side(row, plan.across, plan.card.width))[seat % plan.across]
            card, standing = card.shrink((0, 0, 0, 1)), standing_in(scene, seat)
            canvas.fill(card, look.palette.panel)
            canvas.hotspot(card, Seat(seat))
            name: Text = [Span(str(seat + 1), look.lit), " ", scene.name(seat), " "]
            aside = f" {running_score(scene, seat, card.width - width_of(name) - 2)}" * scores
            name_bar(canvas, look, card._replace(height=1), name, aside)
            inner = card.shrink((1, 0, 0, 0))
            if plan.boards:
                picture = park_picture(look, plain_scene(standing, scores=scores), inner.size)
                canvas.paste(picture, *inner.offset)
                continue
            for y, line in enumerate(self._lines(seat, inner.width, plan.empty_pens), inner.y):
                canvas.write(inner.x, y, line)

    @property
    def _seats(self) -> int:
        return self.shown.scene.public.setup.players

    def _plan(self, width: int) -> _Plan:
        seats, least = self._seats, least_rows(self.shown.scene.public.zoos[0]) + 1
        # With sprites if there is room. The expansions are worth a little scrolling.
        for scale, tallest in _TALLEST.items():
            most = min(seats, width // (LEAST[scale].width + 1))
            down = -(-seats // max(most, 1))
            if most > 1 and (LEAST[scale].height + 1) * down <= self._room:
                across, tall = -(-seats // down), max(least, min(self._room // down, tallest))
                return _Plan(across, Size(width // across, tall), boards=True)
        across = 3 if seats in (3, 5) else 2
        wide, down = min(width // across, _WIDEST_CHIPS), -(-seats // across)
        for empty_pens in (True, False):
            tall = 1 + max(len(self._lines(seat, wide - 1, empty_pens)) for seat in range(seats))
            if tall * down <= self._room:
                break
        tall += (tall + 1) * down <= self._room
        return _Plan(across, Size(wide, tall), False, empty_pens)

    def _lines(self, seat: int, width: int, empty_pens: bool) -> list[Line]:
        look, public = self.look, self.shown.scene.public
        zoo = public.zoos[seat]
        counts = [species_heads(look), species_counts(look, zoo)]
        pens = whole_zoo(look, zoo, width, empty_pens=empty_pens)
        return [*counts, *pens, *last_move(look, public, seat, width)]
