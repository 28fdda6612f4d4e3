"""A view of every zoo at once, which unlike a `Ring` has no middle between the zoos."""

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.art.text import Span, Text, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.park import least_rows, park_canvas
from draftosaurus_tui.widgets.board.summary import name_bar
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST, NARROWEST
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.ring.grid import Band, Grid, head_bands, zoo_bands, zoo_columns
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.names import nickname
from draftosaurus_tui.words.playing.standing import running_score, standing_in
from rules.species import BASE_SPECIES, Species

# These are the forms of board to try, from the best to the barest. Each gives the smallest size
# that the board needs, and the most rows that it is given.
_BOARDS = (
    (LEAST[Scale.SMALL], 36),
    (LEAST[None], 24),
    (LEAST[None].with_width(NARROWEST), 24),
)


class ZooCards(Showing[Scene]):
    """Shows every player's zoo: as boards if they fit, or else as one grid of text."""

    def paint(self, canvas: Canvas) -> None:
        if places := self._places(canvas.region.size):
            for seat, place in enumerate(places):
                self._paint_board(canvas, place, seat)
        else:
            grid = self._grid(canvas.region.size)
            grid.paint(canvas, self.look, max(0, canvas.height - grid.height) // 2)

    def _places(self, size: Size) -> list[Region]:
        """The region of each seat's board, in reading order, or `[]` if they do not fit."""
        zoos = self.shown.public.zoos
        expansions = least_rows(zoos[0]) - LEAST[None].height
        for least, tallest in _BOARDS:
            down = -(-len(zoos) // max(1, (size.width + 1) // (least.width + 1)))
            across, tall = -(-len(zoos) // down), min(size.height // down, tallest)
            if least.width <= size.width and tall > least.height + expansions:
                top = (size.height - tall * down) // 2
                rows = (Region(0, top + n * tall, size.width + 1, tall) for n in range(down))
                places = [each for row in rows for each in side_by_side(row, across)]
                return [each.shrink((0, 1, 0, 0)) for each in places[: len(zoos)]]
        return []

    def _paint_board(self, canvas: Canvas, place: Region, seat: int) -> None:
        look, scene = self.look, self.shown
        bar, room = place.split_horizontal(1)
        name: Text = [self._key(seat), " ", look.seat(seat, f" {scene.name(seat)} ")]
        canvas.hotspot(place, Seat(seat))
        name_bar(
            canvas, look, bar, name, running_score(scene, seat, bar.width - width_of(name) - 2)
        )
        picture = park_canvas(look, zoo_at_rest(standing_in(scene, seat)), room.size)
        canvas.paste(picture, *room.offset)

    def _grid(self, size: Size) -> Grid:
        """The zoos as a grid, followed by each zoo's count of each species if there is room."""
        look, scene, zoos = self.look, self.shown, self.shown.public.zoos
        # Translators: over each zoo's count of each species, in at most 11 cells.
        in_all = _("In all")
        columns = zoo_columns(look, zoos, size.width, in_all, *map(nickname, BASE_SPECIES))
        room, seats = columns.room, range(len(zoos))
        under: list[Text] = [
            [self._key(seat), " ", running_score(scene, seat, room - 4)] for seat in seats
        ]
        bands = [*head_bands(look, scene.names, room, under), *zoo_bands(look, zoos, room)]
        counts = [
            Band(in_all, [[] for _seat in seats], bar=True),
            *map(self._count, BASE_SPECIES),
        ]
        whole = Grid(columns, [*bands, *counts])
        return whole if whole.height <= size.height else Grid(columns, bands)

    def _count(self, species: Species) -> Band:
        look = self.look
        counts = (zoo.dinosaurs().count(species) for zoo in self.shown.public.zoos)
        figures = [
            Span(str(n), look.species(species)) if n else Span("·", look.faint) for n in counts
        ]
        return Band(
            [Span(nickname(species), look.species(species))], [[[each]] for each in figures]
        )

    def _key(self, seat: int) -> Span:
        """The label of the number key that opens this seat's zoo."""
        return Span(f" {seat + 1} ", self.look.lit)
