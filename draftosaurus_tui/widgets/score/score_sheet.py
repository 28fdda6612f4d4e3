"""Two views of a result while it is counted: the score sheet, and a bar for each player's total."""

from collections.abc import Sequence

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Ink, Span, Text, clipped, spans, unstyled, width_of
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.painted import Showing, look_of
from draftosaurus_tui.widgets.ring.middle import Part
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.names import line_name, short_line
from rules.species import BASE_SPECIES

# A player's column is wide enough for any name, for a short name, or at the least for the start of
# a name.
_WIDEST_COLUMN, _ROOMY_COLUMN, _LEAST_COLUMN = 22, 11, 6
# In a `TotalsBars`, these widths are for the rank before a name, and for the total and the winner's
# sign after the bar.
_RANK_WIDTH, _TOTAL_WIDTH = 3, 6


class ScoreSheet(Figures, Part):
    """The score sheet, with a row for each line and a column for each player.

    A line's points are blank until it has been counted, and the line being counted is lit.
    """

    JUSTIFY = "center"

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.cell_padding = 0
        self._tally = tally
        # `Count` turns this off to hide the sheet. It does so while the zoos are a grid, which is a
        # score sheet itself, and when a sheet that is not needed would crowd out the winner's name.
        self.wanted = True

    def rows_at(self, width: int) -> int:
        """The height of the sheet, or 0 if its columns would be too narrow at this width."""
        _labels, _margin, column = self._columns(width)
        return (
            1 + len(self._tally.lines) + len(self._tally.sums()) if column >= _LEAST_COLUMN else 0
        )

    def heights(self, width: int) -> Sequence[int]:
        return (0, self.rows_at(width)) if self.wanted else (0,)

    def width_in(self, room: int) -> int:
        _labels, margin, column = self._columns(room)
        return margin + column * len(self._tally.names)

    def on_resize(self) -> None:
        self.show(self._tally)

    def show(self, tally: Tally) -> None:
        self._tally, look, counted = tally, look_of(self), tally.counted()
        if not self.size.width:
            return
        labels, margin, column = self._columns(self.size.width)
        rows: list[list[Text]] = []
        shades = []
        for row, (line, label) in enumerate(zip(tally.lines, labels, strict=True)):
            lit, stripe = line == tally.line, Ink(bg=look.palette.panel if row % 2 else None)
            nought = Ink() if lit else look.faint
            rows.append([f" {label}", *(_figure(points.get(line), nought) for points in counted)])
            shades.append(look.lit if lit else stripe)
        for label, totals in tally.sums():
            rows.append([f" {label}", *(_figure(total, Ink()) for total in totals)])
            shades.append(Ink(bg=look.palette.bar, bold=True))
        names = (unstyled(clipped(spans(name), column - 1)) for name in tally.names)
        widths = margin, *[column] * len(tally.names)
        self.fill_in([f" {tally.title}", *names], rows, *widths, shades=shades)

    def _columns(self, room: int) -> tuple[list[str], int, int]:
        """Return the lines' labels, the labels' column width and each player's column width."""
        tally, seats = self._tally, len(self._tally.names)
        for name in (line_name, short_line):
            labels = [*map(name, tally.lines)]
            margin = 2 + max(map(width_of, [*labels, *dict(tally.sums()), tally.title]))
            if margin + _ROOMY_COLUMN * seats <= room:
                break
        return labels, margin, min((room - margin) // seats, _WIDEST_COLUMN)


def _figure(points: int | None, nought: Ink) -> Text:
    """A cell of the score sheet: blank for `None`, and in the ink `nought` for 0.

    The text is always three cells wide, so that the units line up in a centred column.
    """
    words = "" if points is None else str(points)
    return [Span(words.rjust(3), Ink() if points else nought)]


class TotalsBars(Showing[Tally], Part):
    """A bar chart of the players' totals so far, with the highest at the top.

    The ranks and the winner's sign appear once the count is over.
    """

    def heights(self, width: int) -> Sequence[int]:
        seats = len(self.shown.names)
        return (0, seats) if seats > 1 else (0,)

    def width_in(self, room: int) -> int:
        return min(room, 40 + 7 * len(self.shown.names))

    def paint(self, canvas: Canvas) -> None:
        look, names, result = self.look, self.shown.names, self.shown.result
        totals, done = self.shown.totals(), self.shown.done
        name_width = min(max(map(width_of, names)), canvas.width // 2)
        room = canvas.width - _RANK_WIDTH - name_width - 1 - _TOTAL_WIDTH
        ranks = result.ranks if done else [0] * len(names)
        for y, seat in enumerate(sorted(range(len(names)), key=lambda s: (-totals[s], ranks[s]))):
            canvas.write(0, y, f"{ranks[seat]}." if done else "", look.soft)
            canvas.write(_RANK_WIDTH, y, names[seat], look.strong, name_width)
            length = round(room * totals[seat] / max(*result.totals, 1))
            bar = Span("■" * length, Ink(look.body(BASE_SPECIES[seat])))
            crown = Span(" ☼" if done and seat in result.winners else "", look.accent)
            line: Text = [bar, f" {totals[seat]}", crown]
            canvas.write(_RANK_WIDTH + name_width + 1, y, line, look.strong)
