"""The count: every zoo's points pen by pen, with that pen lit, and the winner last."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.message import Message

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.widgets.board.zoo_scene import ZooScene, plain_scene
from draftosaurus_tui.widgets.game.pick_card import points_badge
from draftosaurus_tui.widgets.painted import settings_of
from draftosaurus_tui.widgets.ring import Ring, seat_bar
from draftosaurus_tui.widgets.ring_plan import RingPlan, as_boards, as_chips
from draftosaurus_tui.widgets.score.scoreboard import Scoreboard
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.phrases import pts
from draftosaurus_tui.words.standing import Standing
from rules.places import NEST, RIVER
from rules.scoring import MOUNTAIN_LINE, TREX_LINE, Result, trex_bonus
from rules.sides import PENS
from rules.zoo import Zoo

# Long enough to find the pen in one's own zoo and read its points aloud.
_SECONDS_A_LINE = 1.5
# Besides a row for each line: the names, the sums, the verdict and a small headline.
_MIDDLE_ROWS = 7


class Count(Ring[Tally]):
    class Done(Message):
        """The winner has been named."""

    def __init__(
        self,
        names: Sequence[str],
        result: Result,
        zoos: Sequence[tuple[Zoo, ...]],
        *,
        halfway: bool = False,
        slowly: bool = True,
    ) -> None:
        tally = Tally(names, result, zoos, len(result.scores) - 1)
        self._scoreboard = Scoreboard(tally, halfway=halfway)
        super().__init__(tally, self._scoreboard)
        if slowly and settings_of(self).animations:
            self.show(tally._replace(reached=0))

    @property
    def game(self) -> int:
        """In a match, the game whose pens are listed."""
        return self.shown.game

    @property
    def done(self) -> bool:
        return self.shown.done

    def on_mount(self) -> None:
        self._timer = self.set_interval(_SECONDS_A_LINE, self.count_on, pause=self.done)

    def count_on(self) -> None:
        self.show(self.shown.next())

    def skip(self) -> bool:
        """Go straight to the winner. Returns whether there was anything to skip."""
        counting = not self.done
        self.show(self.shown._replace(reached=None))
        return counting

    def other_game(self) -> None:
        self.show(self.shown._replace(game=(self.game + 1) % len(self.shown.result.scores)))

    def show(self, shown: Tally) -> None:
        ending = shown.done and not self.done
        super().show(shown)
        self._scoreboard.show(shown)
        if ending:
            self.post_message(self.Done())

    def on_count_done(self) -> None:
        self._timer.stop()

    def plan(self, size: Size) -> RingPlan:
        tally, zoos = self.shown, self.shown.zoos[self.game]
        rows = len(tally.lines) + _MIDDLE_ROWS + 2 * (len(tally.zoos) > 1)
        return (
            as_boards(zoos, size, 1, rows + 4 + len(zoos))
            or as_boards(zoos, size, 1, rows)
            or as_chips(self.look, zoos, size, 1, rows + 1)
            or RingPlan((), size.region)
        )

    def paint(self, canvas: Canvas) -> None:
        look, tally, plan = self.look, self.shown, self.plan(canvas.region.size)
        self.paint_verges(canvas, plan, tally.zoos[self.game][0].side)
        for seat, place in enumerate(plan.seats):
            self.paint_zoo(canvas, plan, seat, self._zoo(seat))
            aside: Text = [Span(pts(tally.totals()[seat]), look.strong)]
            if tally.line:
                aside = [points_badge(look, tally.counted()[seat][tally.line]), " ", *aside]
            elif tally.done and seat in tally.result.winners:
                aside = [Span(f" ☼ {pts(tally.totals()[seat])} ", look.lit)]
            seat_bar(canvas, look, place._replace(height=1), seat, tally.names[seat], aside)

    def _zoo(self, seat: int) -> ZooScene:
        """Only the pens that have been counted show their points."""
        tally = self.shown
        standing = Standing(tally.zoos[self.game], seat, tally.names)
        scene, zoo = plain_scene(standing, as_counted=True), standing.zoo
        lines = {pen.id: pen.line for pen in PENS[zoo.side]} | {RIVER: RIVER}
        counted = tally.lines[: tally.reached]
        points = {
            area: each for area, each in (scene.points or {}).items() if lines[area] in counted
        }
        lit = [area for area, line in lines.items() if line == tally.line]
        if tally.line == TREX_LINE:
            lit = [pen for pen, inside in zoo.by_pen().items() if trex_bonus(inside)]
        elif tally.line and not lit:
            lit = [NEST if tally.line == MOUNTAIN_LINE else tally.line]
        return scene._replace(points=points, lit=tuple(lit))
