"""A zoo at the end of the game, with why each line of its score sheet scored what it did."""

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from draftosaurus_tui.widgets.columns import columns
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.widgets.park import Park, least_rows
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import plain_scene
from draftosaurus_tui.words.explanations import why_scored
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.standing import Standing

_REASONS_WIDTH = 56


class FinishedZoo(Widget):
    DEFAULT_CSS = """
    FinishedZoo {
        width: 1fr;
        height: 1fr;
        Park { max-height: 38; }
        VerticalScroll { padding: 0 1; scrollbar-size-vertical: 1; }
    }
    """

    def __init__(self, standing: Standing, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._standing = standing
        self._park, self._reasons = Park(plain_scene(standing)), Static()
        self._scroll = VerticalScroll(self._reasons)

    def compose(self) -> ComposeResult:
        yield self._park
        yield self._scroll

    def on_mount(self) -> None:
        self.show(self._standing)

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        beside = width >= max(least.width for least in LEAST.values()) + _REASONS_WIDTH
        lines = len(self._standing.score.points)
        self.styles.layout = "horizontal" if beside else "vertical"
        self._scroll.styles.width = _REASONS_WIDTH if beside else "1fr"
        below = min(lines, height - least_rows(self._standing.zoo))
        self._scroll.styles.height = "1fr" if beside else max(1, below)

    def show(self, standing: Standing) -> None:
        self._standing, look = standing, look_of(self)
        self._park.show(plain_scene(standing))
        rows = (
            (short_line(line), str(points), why_scored(standing, line))
            for line, points in standing.score.points.items()
        )
        self._reasons.update(columns((look.strong, look.accent, look.soft), rows))
