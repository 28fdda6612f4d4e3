"""A result as it is counted: the points line by line, and a bar for each player."""

from collections.abc import Sequence

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import (
    Ink,
    Span,
    Text,
    clipped,
    joined,
    plain,
    spans,
    width_of,
    wrapped,
)
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.painted import Showing, look_of
from draftosaurus_tui.widgets.score.tally import Tally, game_name
from draftosaurus_tui.words.names import line_name, short_line
from rules.species import BASE_SPECIES

_WIDEST_COLUMN, _LEAST_COLUMN = 22, 11


class ScoreSheet(Figures):
    JUSTIFY = "center"

    def __init__(self) -> None:
        super().__init__()
        self.cell_padding = 0

    def show(self, tally: Tally, room: int) -> int:
        """Take no more than so many cells across. Returns the rows that it then needs."""
        look, seats, counted, sums = look_of(self), len(tally.names), tally.counted(), _sums(tally)
        labels = [*map(line_name, tally.lines)]
        if max(map(width_of, labels)) + 2 + _LEAST_COLUMN * seats > room:
            labels = [*map(short_line, tally.lines)]
        margin = 2 + max(map(width_of, [*labels, *dict(sums)]))
        column = max(1, min((room - margin) // seats, _WIDEST_COLUMN))
        rows: list[list[Text]] = []
        shades = []
        for row, (line, label) in enumerate(zip(tally.lines, labels, strict=True)):
            lit, stripe = line == tally.line, Ink(bg=look.palette.panel if row % 2 else None)
            nought = Ink() if lit else look.faint
            rows.append([f" {label}", *(_figure(points.get(line), nought) for points in counted)])
            shades.append(look.lit if lit else stripe)
        for label, totals in sums:
            rows.append([f" {label}", *(_figure(total, Ink()) for total in totals)])
            shades.append(Ink(bg=look.palette.bar, bold=True))
        two_rows = max(map(width_of, tally.names)) >= column
        self.header_height = 1 + two_rows
        corner = "\n" * two_rows + f" {game_name(tally.game)}" * bool(tally.result.scores[1:])
        names = (_heading(name, column - 1) for name in tally.names)
        self.fill_in([corner, *names], rows, margin, *[column] * seats, shades=shades)
        height = self.header_height + len(rows)
        self.styles.width, self.styles.height = margin + column * seats, height
        return height


def _sums(tally: Tally) -> list[tuple[str, Sequence[int]]]:
    sums = []
    if tally.result.scores[1:]:
        other = 1 - tally.game
        sums = [
            (game_name(tally.game), [sum(points.values()) for points in tally.counted()]),
            (game_name(other), [score.total for score in tally.result.scores[other]]),
        ]
    return [*sums, (_("Total"), tally.totals())]


def _heading(name: str, room: int) -> str:
    """In two rows at most."""
    first, *rest = wrapped([Span(name)], room)
    return f"{plain(first)}\n{plain(clipped(spans(joined(rest)), room))}".rstrip()


def _figure(points: int | None, nought: Ink) -> Text:
    """Three cells wide, so that the units line up in a centred column."""
    words = "" if points is None else str(points)
    return [Span(words.rjust(3), Ink() if points else nought)]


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
