"""A result as it is counted: the points line by line, and a bar for each player."""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.table import Column, Table
from rich.text import Text as RichText
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import (
    Ink,
    Span,
    clipped,
    joined,
    plain,
    spans,
    style_of,
    width_of,
    wrapped,
)
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.painted import Showing, look_of
from draftosaurus_tui.widgets.score.tally import Tally, game_name
from draftosaurus_tui.words.names import line_name, short_line
from rules.species import BASE_SPECIES

_WIDEST_COLUMN, _LEAST_COLUMN = 22, 11


class ScoreSheet(Widget):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._tally = tally

    def show(self, tally: Tally) -> None:
        self._tally = tally
        self.refresh()

    def fit(self, room: int) -> int:
        """Take no more than so many cells across. Returns the rows that it then needs."""
        names, sums = self._tally.names, self._sums()
        labels, column = self._widths(room)
        rows = self._name_rows(column) + len(self._tally.lines) + len(sums)
        self.styles.width, self.styles.height = labels + column * len(names), rows
        return rows

    def render(self) -> Table:
        tally, palette = self._tally, look_of(self).palette
        labels, column = self._widths(self.size.width)
        heavy = Style(bold=True, bgcolor=palette.bar)
        corner = RichText(f" {game_name(tally.game)}" * bool(tally.result.scores[1:]))
        table = Table(
            Column(corner, width=labels, no_wrap=True),
            *(
                Column(self._head(name, column), width=column, justify="center", vertical="top")
                for name in tally.names
            ),
            box=None,
            padding=0,
            header_style=heavy,
        )
        name, counted = self._line_namer(self.size.width), tally.counted()
        for row, line in enumerate(self._tally.lines):
            nought = None if line == tally.line else palette.faint
            cells = (_figure(points.get(line), nought) for points in counted)
            shade = Style(bgcolor=palette.panel if row % 2 else None)
            shade = style_of(look_of(self).lit) if line == tally.line else shade
            table.add_row(RichText(f" {name(line)}"), *cells, style=shade)
        for label, totals in self._sums():
            cells = (_figure(total, palette.text) for total in totals)
            table.add_row(RichText(f" {label}"), *cells, style=heavy)
        return table

    def _sums(self) -> list[tuple[str, Sequence[int]]]:
        tally, sums = self._tally, []
        if tally.result.scores[1:]:
            other = 1 - tally.game
            sums = [
                (game_name(tally.game), [sum(points.values()) for points in tally.counted()]),
                (game_name(other), [score.total for score in tally.result.scores[other]]),
            ]
        return [*sums, (_("Total"), tally.totals())]

    def _line_namer(self, room: int) -> Callable[[str], str]:
        longest = max(width_of(line_name(line)) for line in self._tally.lines)
        return (
            line_name
            if longest + 2 + _LEAST_COLUMN * len(self._tally.names) <= room
            else short_line
        )

    def _widths(self, room: int) -> tuple[int, int]:
        """Of the labels, and of each player's column."""
        labels = [*map(self._line_namer(room), self._tally.lines), *dict(self._sums())]
        width = 2 + max(map(width_of, labels))
        return width, max(1, min((room - width) // len(self._tally.names), _WIDEST_COLUMN))

    def _name_rows(self, column: int) -> int:
        return 1 + (max(map(width_of, self._tally.names)) >= column)

    def _head(self, name: str, column: int) -> RichText:
        first, *rest = wrapped([Span(name)], column - 1)
        lines = [first, clipped(spans(joined(rest)), column - 1)][: self._name_rows(column)]
        return RichText("\n".join(map(plain, lines)))


def _figure(points: int | None, nought: str | None) -> RichText:
    """Three cells wide, so that the units line up in a centred column."""
    words = "" if points is None else str(points).rjust(3)
    return RichText(words, style="" if points else Style(color=nought))


class Race(Showing[Tally]):
    """A bar for each total, the longest first."""

    def paint(self, canvas: Canvas) -> None:
        look, names, result = self.look, self.shown.names, self.shown.result
        totals, done = self.shown.totals(), self.shown.done
        name_width = min(max(map(width_of, names)), 22, canvas.width // 3)
        room = canvas.width - name_width - 11
        order = sorted(range(len(names)), key=lambda s: (-totals[s], result.ranks[s] * done))
        for y, seat in enumerate(order):
            canvas.write(0, y, f"{result.ranks[seat]}." * done, look.soft)
            canvas.write(3, y, names[seat], look.strong, name_width)
            length = round(room * totals[seat] / max(*result.totals, 1))
            bar = Span("■" * length, Ink(look.body(BASE_SPECIES[seat])))
            crown = Span(" ☼" * (done and seat in result.winners), look.accent)
            canvas.write(4 + name_width, y, [bar, f" {totals[seat]}", crown], look.strong)
