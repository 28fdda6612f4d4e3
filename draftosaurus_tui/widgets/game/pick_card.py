"""One player's pick at a reveal: the dinosaur, where it went, and what that scored."""

from functools import cached_property

from textual.geometry import Region, Size

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.scenery import ground_colour, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Line, Span, Text, fitting, joined, paragraphs, spans, width_of
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Reveal, Scene, Swing
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.ring.ring import seat_bar
from draftosaurus_tui.words.moves import steps_in_brief
from draftosaurus_tui.words.names import nickname, place_name, short_line, short_place, species_name
from draftosaurus_tui.words.phrases import gained
from draftosaurus_tui.words.playing.standing import running_score
from rules.moves import Move
from rules.places import QUARANTINE, RIVER, area_of
from rules.sides import PENS_BY_ID

# A move's further steps take at most `_MOST_STEP_ROWS` rows. The points are drawn in large figures
# only if that leaves `_LEAST_BESIDE_FIGURES` cells for the words beside them.
_MOST_STEP_ROWS, _LEAST_BESIDE_FIGURES = 5, 17


def points_badge(look: Look, gain: int) -> Span:
    """A badge such as "+3", which is green for a gain, red for a loss and grey for nought."""
    return Span(f" {gained(gain)} ", look.badge(_colour(look, gain)))


def _colour(look: Look, gain: int) -> str:
    return look.palette.bad if gain < 0 else look.palette.good if gain else look.palette.soft


def _figures_width(head: Size) -> int:
    """The width to set aside for a pick's points in large figures, in a head of this size.

    It holds a sign and two digits, or, in a tall head, a sign and one digit of twice the size.
    """
    return 18 if head.height > Scale.MEDIUM.height + 1 else 14


class PickCard:
    """Describes and paints one seat's pick at a reveal. It is a helper, and not a widget.

    A "head" is the region above a player's board, where the card is painted. A "swing" is a change
    in the player's points other than those of the place that the pick filled.
    """

    def __init__(self, look: Look, scene: Scene, reveal: Reveal, seat: int) -> None:
        """Make the card for one seat. `scene` is the public state after the reveal."""
        self.look, self.scene, self.reveal, self.seat = look, scene, reveal, seat
        self.move = reveal.moves[seat]

    @cached_property
    def _points(self) -> int | None:
        """The points that the pick itself scored, or `None` if scores are hidden."""
        return self.reveal.pick_points(self.seat) if self.scene.shows_scores else None

    @cached_property
    def _swings(self) -> list[Swing]:
        return [*self.reveal.swings(self.seat)] if self.scene.shows_scores else []

    def rows_beside(self, width: int, scale: Scale) -> int:
        """The rows that `paint_beside` needs in a head of this width, at this sprite size."""
        words = len(self._beside(width - scale.width - 3)) + self.scene.shows_scores
        return 1 + max(scale.height, words)

    def has_room_for_figures(self, head: Size, scale: Scale) -> bool:
        """Whether the pick's points can be drawn large without cutting the words beside them."""
        room = head.width - scale.width - 3 - _figures_width(head)
        if not (self.scene.shows_scores and self.look.sprites and room >= _LEAST_BESIDE_FIGURES):
            return False
        rows_for_swings = 1 if self._swings else 0
        return len(self._beside(room)) + rows_for_swings < head.height

    def paint_in_words(self, canvas: Canvas, head: Region) -> None:
        """Paint the player's name bar, with the pick and its points as one line of text.

        The text goes inside the bar, or under it if the head has more than one row.
        """
        start, end = self._name_bar(canvas, head._replace(height=1))
        if head.height > 1:
            start, end = head.x + 1, head.right
        room, steps = end - start, self._steps()
        moves: list[Text] = [_("nothing to move")]
        if self.move:
            chip = self.look.chip(self.move.dinosaur)
            where: list[Text] = [[chip, " ", place] for place in self._places(self.move)[-2:]]
            moves = [joined([where[0], *steps], ", "), *where, [chip]]
        said = (joined([move, self.badges(room - width_of(move) - 1)]) for move in moves)
        canvas.write(start, head.bottom - 1, fitting(room, *said), self.look.text, room)

    def paint_beside(self, canvas: Canvas, head: Region, scale: Scale, *, figures: bool) -> None:
        """Paint the player's name bar, and under it the dinosaur with the words beside it.

        With `figures`, the pick's points are drawn large on the right.
        """
        look = self.look
        self._name_bar(canvas, head._replace(height=1))
        stage, beside = head.shrink((1, 0, 0, 0)).split_vertical(scale.width + 2)
        self.paint_dinosaur(canvas, stage, scale)
        room = beside.shrink((0, _figures_width(head.size) if figures else 0, 0, 1))
        badges = self.badges(room.width, own=not figures)
        # The points always get their row, even if the last of the move's steps must be left out.
        rows_for_steps = room.height - 1 if badges else room.height
        lines: list[Text] = [*self._beside(room.width)[:rows_for_steps]]
        lines += [badges] if badges else []
        for y, line in enumerate(lines, room.y + (room.height - len(lines)) // 2):
            canvas.write(room.x, y, line, look.text, room.width)
        if figures and self._points is not None:
            spot = beside.split_vertical(room.width + 1)[1]
            headline(canvas, look, spot, f"{self._points:+d}", [_colour(look, self._points)])

    def paint_dinosaur(self, canvas: Canvas, stage: Region, scale: Scale, fall: int = 0) -> None:
        """Fill `stage` with the ground of the place that the dinosaur went to, and draw it there.

        `fall` is how many rows the dinosaur has still to drop, while it is being animated.
        """
        look, move, side = self.look, self.move, self.reveal.after.setup.side
        if not move:
            return
        pen = PENS_BY_ID.get(area_of(move.to))
        elsewhere = look.palette.ground(side).water if move.to == RIVER else look.palette.rock
        canvas.fill(stage, ground_colour(look, side, pen.terrain) if pen else elsewhere)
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

    def placement(self, width: int, *, together: bool = False) -> list[Line]:
        """Lines that name the picked species and, under it, the place that it went to.

        With `together`, the species and the place share one line if they fit.
        """
        look, move = self.look, self.move
        if not move:
            return paragraphs(spans(_("nothing to move"), look.faint), width)
        ink, places = look.species(move.dinosaur), self._places(move)
        names = [Span(name(move.dinosaur), ink) for name in (species_name, nickname)]
        parts: list[Text] = [fitting(width, *([name] for name in names)), fitting(width, *places)]
        one_row: list[Text] = [[name, " ", to] for name in names for to in places[:-1] or places]
        if together and width_of(one_row[-1]) <= width:
            parts = [fitting(width, *one_row)]
        return [line for part in parts for line in paragraphs(spans(part, look.text), width)]

    def further_steps(self, width: int) -> list[Line]:
        """Lines for the rest of the move: any hatched egg, swim and discard."""
        steps = joined(self._steps(), ", ")
        return paragraphs(spans(steps, self.look.soft), width)[:_MOST_STEP_ROWS]

    def badges(self, width: int, *, own: bool = True) -> Text:
        """Badges for the pick's own points and for each swing, or nothing if scores are hidden.

        If they do not fit the width, the swings lose their labels, and then all the badges become
        one for the net gain. With `own=False`, only the swings are shown, and they are never
        merged.
        """
        if self._points is None:
            return ""
        look = self.look
        first: list[Text] = [[points_badge(look, self._points)]] if own else []
        swings = [(short_line(each.line), points_badge(look, each.points)) for each in self._swings]
        named: list[Text] = [[line, " ", badge] for line, badge in swings]
        forms = [joined([*first, *named], "  "), joined([*first, *([b] for _line, b in swings)])]
        if own:
            forms.append([points_badge(look, self.reveal.gain(self.seat))])
        return fitting(width, *forms)

    def _name_bar(self, canvas: Canvas, row: Region) -> tuple[int, int]:
        """Paint the player's name and total, and return where the gap between starts and ends."""
        name = self.scene.name(self.seat)
        total = running_score(self.scene, self.seat, (row.width - width_of(name)) // 3)
        end = seat_bar(canvas, self.look, row, self.seat, name, total)
        return end + 1, row.right - width_of(total) - 2

    def _beside(self, width: int) -> list[Line]:
        """The lines that go beside the dinosaur: its placement, and then any further steps."""
        # Most heads have three rows for words, and the last of those is for the points, so the
        # species and its place share a row if there are further steps.
        steps = self.further_steps(width)
        return self.placement(width, together=bool(steps)) + steps

    def _steps(self) -> list[list[Span | str]]:
        move = self.move
        return steps_in_brief(self.look, move._replace(swim=move.swim or None))[1:] if move else []

    def _places(self, move: Move) -> list[str]:
        """Wordings of where the dinosaur went, from long to short."""
        if move.to == QUARANTINE and not self.reveal.before.die:
            return [_("stays put")]
        area, short = area_of(move.to), short_place(move.to)
        names = [place_name(area), short] if area in PENS_BY_ID else [short]
        return [*(f"→ {name}" for name in names), short]
