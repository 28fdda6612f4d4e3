"""A zoo at the end of the game, with an explanation of each line of its score sheet."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Static

from draftosaurus_tui.widgets.board.park import Park, least_rows
from draftosaurus_tui.widgets.board.zoo_picture import zoo_at_rest
from draftosaurus_tui.widgets.figures import columns
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.widgets.scrolling import UpAndDown
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.playing.explanations import why_scored
from draftosaurus_tui.words.playing.standing import Standing, counted_lines


class FinishedZoo(Widget):
    """Shows a player's park, and under it each line's points and the reason for them."""

    DEFAULT_CSS = """
    FinishedZoo {
        width: 1fr;
        height: 1fr;
        align: center middle;
        Park { max-width: 160; max-height: 42; }
        UpAndDown { height: auto; max-width: 160; scrollbar-size-vertical: 1; }
        Container { layout: horizontal; height: auto; }
        Static { width: 1fr; padding-left: 1; }
    }
    """

    def __init__(self, standing: Standing, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._standing = standing
        self._park, self._halves = Park(zoo_at_rest(standing)), (Static(), Static())
        self._scroll = UpAndDown(Container(*self._halves))

    def compose(self) -> ComposeResult:
        yield self._park
        yield self._scroll

    def on_mount(self) -> None:
        self.show(self._standing)

    def on_resize(self, event: events.Resize) -> None:
        self._scroll.styles.max_height = max(1, event.size.height - least_rows(self._standing.zoo))

    def show(self, standing: Standing) -> None:
        self._standing, look = standing, look_of(self)
        self._park.show(zoo_at_rest(standing))
        rows = [
            (short_line(line), str(points), why_scored(standing, line))
            for line, points in counted_lines(standing.score).items()
        ]
        middle = (len(rows) + 1) // 2
        for half, part in zip(self._halves, (rows[:middle], rows[middle:]), strict=True):
            half.update(columns((look.strong, look.accent, look.soft), part))
