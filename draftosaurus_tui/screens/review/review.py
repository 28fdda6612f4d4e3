"""The review: how well each player chose, how lucky they were, and where the game turned."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container
from textual.reactive import var
from textual.renderables.bar import Bar
from textual.widgets import ProgressBar

from draftosaurus_tui.art.text import Span, Text, clipped, fitting, joined, width_of
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.review.base import FinishedGamePage
from draftosaurus_tui.screens.review.moment import MomentScreen, entries, next_marked
from draftosaurus_tui.screens.review.retry import RetryScreen
from draftosaurus_tui.widgets import targets
from draftosaurus_tui.widgets.bars import Caption, Words
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.score.chart import ChanceChart, ChancePicture
from draftosaurus_tui.widgets.score.comparison import Comparison
from draftosaurus_tui.widgets.score.plot import seat_badge
from draftosaurus_tui.words.looking_back.story import (
    figures,
    flawless,
    headings,
    legend,
    story,
    thinking,
    worth_telling,
)
from draftosaurus_tui.words.looking_back.verdicts import (
    FOR_THE_WIN,
    MARKS,
    judgement,
    kind_name,
    mark_of,
    turn_name,
    verdict_shown,
    why_better,
)
from draftosaurus_tui.words.moves import headed, in_brief
from rules.moves import Move
from rules.review.verdicts import Judged
from rules.sitting import Sitting

# In a terminal of at least this size, the chosen turn's boards fit under the chart.
_ROOMY_WIDTH, _ROOMY_HEIGHT = 120, 40
# The legend is hidden, to make room for the chart, unless the screen has this many rows besides one
# for each player.
_LEGEND_ROWS = 20
# These are the greatest widths of each column's figures. They are fixed in advance so that the
# columns do not move as the review fills them in.
_FIGURE_WIDTHS = (3, 4, 5, 5, 15)


class _FlatBar(Bar):
    """A bar that is drawn only with a character that every console font has."""

    HALF_BAR_LEFT = BAR = HALF_BAR_RIGHT = "■"


class Progress(ProgressBar):
    """The bar that shows how much of the review has been worked out."""

    BAR_RENDERABLE = _FlatBar


class ReviewScreen(FinishedGamePage):
    """Shows every player's figures, and one player's story, chart of chances and chosen turn.

    The screen fills in as the review is worked out in the background.
    """

    TITLE = N_("Review")
    DEFAULT_CSS = """
    ReviewScreen {
        #story { min-height: 3; padding: 0 1; }
        ChanceChart { max-height: 24; }
        #progress { height: 1; }
        #comparison { display: none; }
        Caption { height: 3; padding: 0 1; }
        &.-tall #legend, &.-tall #story { margin-bottom: 1; }
        &.-boards #comparison { display: block; height: 40%; min-height: 17; }
        &.-wide #story { min-height: 2; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,shift+tab", "seat(-1)", show=False),
        Binding("tab", "seat(1)", show=False),
        # Translators: also in the footer, where it is what the arrows choose.
        Binding("down", "seat(1)", N_("Player"), key_display="↑ ↓"),
        Binding("left", "jump(-1)", show=False),
        Binding("right", "jump(1)", N_("Mistakes"), key_display="← →"),
        Binding("enter,space", "look", show=False),
        Binding("t", "try_again", N_("Try again")),
        Binding("v", "answer", show=False),
    ]

    # The keys depend on whether a turn is in view, so the footer is rebuilt when this changes.
    _has_a_turn = var(False, bindings=True)

    def __init__(self, lobby: Lobby, sitting: Sitting) -> None:
        super().__init__(lobby, sitting)
        self.review, self._result = lobby.review(sitting), sitting.match.result()
        people = [seat for seat, each in enumerate(sitting.players) if each.has_person]
        # The review opens at the person who finished lowest, who probably has the most questions.
        self.seat = max(people or [0], key=self._result.ranks.__getitem__)
        self._chosen: Judged | None = None
        self._figures = Figures(choosable=True, focus=False)
        self._figures.cursor_foreground_priority = "renderable"
        self._story, self._caption = Words(id="story"), Caption()
        self._boards = Container(id="comparison")
        self._chart = ChanceChart(self._chart_picture())
        self._progress = Progress(1, show_eta=False)
        self._comparison: Comparison | None = None

    @property
    def turn(self) -> Judged | None:
        """The turn in view: the one chosen, or else the first of those `worth_telling`.

        That is the costliest mistake, if the player made any.
        """
        return self._chosen or next(iter(worth_telling(self.review.reports[self.seat])), None)

    def status(self, room: int) -> Text:
        """The key to the chart's marks, or as much of it as fits."""
        look, marks = self.look, reversed(MARKS.items())
        poor: list[Text] = [
            [Span(mark, look.badge(look.palette.bad)), f" {kind_name(kind)}"]
            for kind, mark in marks
        ]
        # Translators: in the chart's legend: a good move that gave up points to win more often.
        bold = Span(FOR_THE_WIN, look.badge(look.palette.good)), " ", _("for the win")
        return fitting(room, joined([bold, *poor], "   "), joined(poor, "   "), "")

    def compose_body(self) -> ComposeResult:
        yield Center(self._figures)
        yield Words(legend(), id="legend", classes="centred faint")
        yield self._story
        yield self._chart
        yield Center(self._progress, id="progress")
        yield self._boards
        yield self._caption

    def on_mount(self) -> None:
        self.review.watchers.add(self._show)

    def on_unmount(self) -> None:
        self.review.watchers.discard(self._show)

    def on_screen_resume(self) -> None:
        """Update the screen, since a turn's answer may have been found or shown on another one."""
        self._show()

    def on_resize(self) -> None:
        self.query_one("#legend").display = self.size.height - len(self.names) >= _LEGEND_ROWS
        self._show()

    def on_figures_row_clicked(self, event: Figures.RowClicked) -> None:
        if event.row != self.seat:
            self.action_seat(event.row - self.seat)

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if not isinstance(event.target, targets.ChartPoint):
            return
        when = self.review.turns[event.target.step :][:1]
        turn = next((each for each in self._turns() if each.when in when), None)
        if turn and turn is self.turn:
            self.action_look()
        elif turn:
            self._chosen = turn
            self._show()

    def on_prompt_pressed(self) -> None:
        self.action_look()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("jump", "look", "try_again", "answer") or self.turn is not None

    def action_seat(self, by: int) -> None:
        self.seat, self._chosen = (self.seat + by) % len(self.names), None
        self._show()

    def action_jump(self, by: int) -> None:
        """Choose this player's next or previous marked turn."""
        self._chosen = next_marked(self._turns(), self.turn, by)
        self._show()

    def action_look(self) -> None:
        """Open the turn in view: to try it again if its answer is hidden, or else to explain it."""
        if self.turn and self.review.hides_answer(self.turn):
            self.action_try_again()
        elif self.turn and self.is_active:
            self._chosen = self.turn
            self.app.push_screen(MomentScreen(self.lobby, self.sitting, self.turn))

    def action_try_again(self) -> None:
        if not ((turn := self.turn) and self.is_active):
            return

        def tried(move: Move | None) -> None:
            self.app.switch_screen(MomentScreen(self.lobby, self.sitting, turn, move))

        self._chosen = turn
        self.app.push_screen(RetryScreen(self.lobby, self.sitting, turn, tried))

    def action_answer(self) -> None:
        """Show the turn's better move: here if the boards fit, or else on the turn's own screen."""
        if self.turn:
            self.review.show_answer(self.turn)
            self._chosen = self.turn
            (self._show if self.has_class("-boards") else self.action_look)()

    def _turns(self) -> tuple[Judged, ...]:
        return self.review.reports[self.seat].turns

    def _show(self) -> None:
        reports, done = self.review.reports, self.review.progress == 1
        self._story.say(joined(story(self.seat, reports, self.names, self._result, whole=done)))
        self._progress.update(progress=self.review.progress)
        self.query_one("#progress").display = not done
        self._chart.show(self._chart_picture())
        self._show_figures()
        self._show_turn()
        self._has_a_turn = self.turn is not None

    def _show_figures(self) -> None:
        look, reports = self.look, self.review.reports
        widths = [
            max(width_of(each), least)
            for each, least in zip(headings(), _FIGURE_WIDTHS, strict=True)
        ]
        room = min(max(map(width_of, self.names)), self.size.width - sum(widths) - 15)
        rows: list[list[Text]] = []
        for seat, report in enumerate(reports):
            mark = Span("►" if seat == self.seat else " ", look.accent)
            name = clipped([Span(f" {self.names[seat]}")], room + 1)
            cells = figures(report, self._result.totals[seat])[: None if report.turns else 1]
            rows.append([[mark, seat_badge(look, seat), *name], *cells])
        self._figures.fill_in(["", *headings()], rows, max(room, 1) + 3, *widths)
        self._figures.move_cursor(row=self.seat)

    def _show_turn(self) -> None:
        look, turn, (width, height) = self.look, self.turn, self.size
        roomy = width >= _ROOMY_WIDTH and height >= _ROOMY_HEIGHT
        self.set_class(bool(roomy and turn), "-boards")
        if not turn:
            done = self.review.progress == 1
            said = flawless(self.names[self.seat]) if done else thinking()
            prompt = _("Press ↓ for the next player, or click any turn.")
            self._caption.show([said], [prompt])
            return
        name = Span(turn_name(turn, len(self.sitting.match.games)), look.strong)
        verdict, hidden = [verdict_shown(look, turn)], self.review.hides_answer(turn)
        if roomy:
            self._show_boards(turn, hidden=hidden)
            texts = judgement(verdict, [] if hidden else why_better(turn, self.names))
            prompt = _("Press t to try this turn again.")
        else:
            played = [*in_brief(look, turn.played.move), ". ", *verdict]
            texts = [
                *judgement(played, [] if turn.is_marked else why_better(turn, self.names)),
                verdict,
            ]
            prompt = _("Press Enter to see why, or t to try this turn again.")
        if hidden:
            prompt = _("Press Enter to look for a better move, or v to see the answer.")
        abouts = [headed(name, text) for text in texts]
        self._caption.show(abouts, [prompt])

    def _show_boards(self, turn: Judged, *, hidden: bool) -> None:
        view, moves = turn.decision.view, entries(turn, _("Played"), hidden=hidden)
        if self._comparison:
            self._comparison.show(view, moves)
        else:
            self._comparison = Comparison(view, self.names, moves)
            self._boards.mount(self._comparison)

    def _chart_picture(self) -> ChancePicture:
        steps, games, turn = self.review.turns, self.sitting.match.games, self.turn
        ticks = [
            # Translators: under a chart, in one cell: the Quarantine move.
            str(number + 1) if number < len(games[game].public.moves) else _("Q")
            for game, number in steps
        ]
        marks = {steps.index(each.when): mark_of(each) for each in self._turns() if mark_of(each)}
        return ChancePicture(
            # Translators: over a chart.
            _("{name}: chance of winning, turn by turn").format(name=self.names[self.seat]),
            # Translators: under a chart, after the last turn, in at most 4 cells.
            (*ticks, _("End")),
            self.review.chances(),
            self.seat,
            marks,
            steps.index(turn.when) if turn else None,
            steps.index((1, 0)) if games[1:] else None,
        )
