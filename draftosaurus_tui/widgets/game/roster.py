"""The zoos between turns, as on the hand-over screen, with a note of who has picked."""

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, fitting, joined, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.board.summary import species_counts, species_heads
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.ring.grid import Grid, head_bands, zoo_bands, zoo_columns
from draftosaurus_tui.widgets.ring.plan import RingPlan, as_boards, as_grid
from draftosaurus_tui.widgets.ring.ring import Ring, seat_bar
from draftosaurus_tui.words.playing.standing import running_score, standing_in

# The head above a board has three rows, for a name, the species' headings and their counts, or else
# one row for the name alone.
_HEADS = (3, 1)
# The middle wants this many rows, for the name in large letters, the button and the die's picture.
_MIDDLE_ROWS = 15


class Roster(Ring[Scene]):
    """The ring of zoos between turns: each zoo as of the last reveal, and who has picked."""

    def lay_out(self, size: Size) -> RingPlan:
        zoos = self.shown.public.zoos
        boards = as_boards(zoos, size, lambda _wide: _HEADS, self.middle.least_rows, _MIDDLE_ROWS)
        return boards or as_grid(self._grid(size.width), size)

    def board(self, seat: int) -> ZooPicture:
        return zoo_at_rest(standing_in(self.shown, seat))

    def paint_head(self, canvas: Canvas, head: Region, seat: int) -> None:
        look, name, state = self.look, self.shown.name(seat), self._states(seat)[0]
        points = self._points(seat, head.width - width_of(name) - width_of(state) - 6)
        end = seat_bar(canvas, look, head._replace(height=1), seat, name, points) + 1
        room = head.right - end - width_of(points) - 2
        canvas.write(end, head.y, fitting(room, *self._states(seat)))
        if head.height > 1:
            x = head.x + (head.width - width_of(species_heads(look))) // 2
            canvas.write(x, head.y + 1, species_heads(look))
            canvas.write(x, head.y + 2, species_counts(look, self.shown.public.zoos[seat]))

    def _grid(self, width: int) -> Grid:
        look, names, zoos = self.look, self.shown.names, self.shown.public.zoos
        columns = zoo_columns(look, zoos, width)
        room, under = columns.room, []
        for seat in range(len(names)):
            points = self._points(seat, room - 2)
            both = (joined(filter(None, (points, each))) for each in self._states(seat))
            under.append(fitting(room, *both))
        # The row under the names is there even while it is blank, so that the other rows do not
        # shift when someone picks.
        heads = head_bands(look, names, room, [each or " " for each in under])
        return Grid(columns, [*heads, *zoo_bands(look, zoos, room)])

    def _points(self, seat: int, room: int) -> str:
        """The seat's running score, or, if scores are hidden, its points from a first game."""
        scene = self.shown
        if scene.shows_scores or not scene.carried:
            return running_score(scene, seat, room)
        # Translators: the points kept from a match's first game. At most 12 cells.
        return fitting(room, _("Summer {points}").format(points=scene.carried[seat]), "")

    def _states(self, seat: int) -> list[Text]:
        """Wordings of a seat's status this turn, from long to short.

        The status says that a person has picked, or that a bot is playing their seat. The last
        wording is always empty, for when there is no room or nothing to say.
        """
        look, player = self.look, self.shown.players[seat]
        if player.stand_in:
            # Translators: beside the name of a person whose seat a bot is playing.
            return [[Span(_("bot"), look.soft)], ""]
        # A bot is never marked as having picked, because the time that it takes to think could give
        # away something about its hand.
        if player.bot or seat in self.shown.waiting or not self.shown.public.die:
            return [""]
        # Translators: beside a player's name. At most 11 cells.
        return [[Span(f"√ {_('has picked')}", look.good)], [Span("√", look.good)], ""]
