"""The count at the end of a game, which adds up all the zoos pen by pen and names the winner."""

from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.message import Message

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.game.pick_card import points_badge
from draftosaurus_tui.widgets.ring.middle import CentredText
from draftosaurus_tui.widgets.ring.plan import Boards, RingPlan, as_boards, as_grid
from draftosaurus_tui.widgets.ring.ring import Ring, seat_bar
from draftosaurus_tui.widgets.score.scoreboard import Scoreboard
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.widgets.score.tally_grid import tally_grid
from draftosaurus_tui.words.phrases import pts
from draftosaurus_tui.words.playing.standing import Standing
from rules.places import NEST, RIVER
from rules.scoring import MOUNTAIN_LINE, TREX_LINE, trex_bonus
from rules.sides import PENS

# A score sheet that only repeats the points on the boards is shown only if it leaves this many rows
# for the winner's name.
_HEADLINE_ROWS = 3


class Count(Ring[Tally]):
    """The ring of zoos during the count, with the pen that is being counted lit in each zoo.

    Its middle is a `Scoreboard`, which is passed `afterwards` and `halfway`.
    """

    class Done(Message):
        """Posted when the count ends and the winner is named."""

    def __init__(self, tally: Tally, *afterwards: CentredText, halfway: bool = False) -> None:
        self._scoreboard = Scoreboard(tally, afterwards, halfway=halfway)
        super().__init__(tally, self._scoreboard)

    @property
    def game(self) -> int:
        """The index of the game whose pens are listed, which is 0 unless this is a match."""
        return self.shown.game

    @property
    def done(self) -> bool:
        return self.shown.done

    def count_on(self) -> None:
        """Count the next line of the score sheet, or end the count after the last line."""
        self.show(self.shown.next())

    def skip(self) -> None:
        """Jump to the end of the count."""
        self.show(self.shown._replace(reached=None))

    def other_game(self) -> None:
        """In a match, switch to listing the pens of the other game."""
        self.show(self.shown._replace(game=(self.game + 1) % len(self.shown.result.scores)))

    def show(self, shown: Tally) -> None:
        ending = shown.done and not self.done
        self._scoreboard.show(shown)
        super().show(shown)
        if ending:
            self.post_message(self.Done())

    def lay_out(self, size: Size) -> RingPlan:
        def needs(width: int) -> int:
            sheet = self._scoreboard.sheet.rows_at(width) or size.height
            return self._scoreboard.least_rows(width) + (sheet if self._needs_a_sheet else 0)

        boards = as_boards(self.shown.zoos[self.game], size, lambda _wide: (1,), needs, wants=0)
        return boards or as_grid(tally_grid(self.look, self.shown, size.width), size)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        sheet, plan = self._scoreboard.sheet, self.plan(size)
        width, height = plan.middle.size
        spare = height - self._scoreboard.least_rows(width) - sheet.rows_at(width)
        worth_it = self._needs_a_sheet or spare >= _HEADLINE_ROWS
        sheet.wanted = isinstance(plan, Boards) and worth_it
        return super().arrange(size, optimal)

    @property
    def _needs_a_sheet(self) -> bool:
        """Whether the score sheet must be shown, because the boards cannot show all the points.

        The boards have no place for an expansion's points, or for those of a match's other game.
        """
        tally = self.shown
        pens = PENS[tally.zoos[self.game][0].side]
        on_a_board = {RIVER, TREX_LINE, *(pen.line for pen in pens)}
        return tally.is_a_match or not on_a_board.issuperset(tally.lines)

    def paint_head(self, canvas: Canvas, head: Region, seat: int) -> None:
        look, tally = self.look, self.shown
        total = pts(tally.totals()[seat])
        aside: Text = [Span(total, look.strong)]
        if tally.line:
            aside = [points_badge(look, tally.counted()[seat][tally.line]), " ", *aside]
        elif tally.done and seat in tally.result.winners:
            aside = [Span(f" ☼ {total} ", look.lit)]
        seat_bar(canvas, look, head, seat, tally.names[seat], aside)

    def board(self, seat: int) -> ZooPicture:
        """A seat's zoo, with points only for the lines counted so far, and the current line lit."""
        tally = self.shown
        board = zoo_at_rest(Standing(tally.zoos[self.game], seat, tally.names))
        lit = [pen.id for pen in PENS[board.zoo.side] if pen.line == tally.line]
        if tally.line == TREX_LINE:
            lit = [pen for pen, inside in board.zoo.by_pen().items() if trex_bonus(inside)]
        elif tally.line and not lit:
            lit = [NEST if tally.line == MOUNTAIN_LINE else tally.line]
        return board._replace(points=tally.counted()[seat], lit=tuple(lit))
