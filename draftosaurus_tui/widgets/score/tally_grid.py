"""The count as one grid, for a screen that has no room to draw the zoos as boards."""

from collections.abc import Mapping

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.widgets.board.herd import Run, one_by_one
from draftosaurus_tui.widgets.ring.grid import (
    Band,
    Columns,
    Grid,
    cell_lines,
    name_band,
    uniform_holdings,
)
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.names import short_line
from rules.pens import LoversBank
from rules.places import QUARANTINE, RIVER
from rules.scoring import TREX_LINE, trex_bonus
from rules.sides import PENS_BY_ID
from rules.species import TREX
from rules.zoo import Zoo

# The points in a cell take two digits and a gap.
_POINTS_WIDTH = 3


def tally_grid(look: Look, tally: Tally, width: int) -> Grid:
    """A grid with a band for each line of the score sheet, and then the totals.

    Each cell has a seat's points for the line, once it is counted, and the pieces that earned them.
    """
    zoos, counted, sums = tally.zoos[tally.game], tally.counted(), tally.sums()
    # A dinosaur that stayed in Quarantine scores nothing, but is still part of its zoo.
    lines = [*tally.lines, QUARANTINE] if any(zoo.quarantined() for zoo in zoos) else tally.lines
    columns = Columns.of(width, len(zoos), [*map(short_line, lines), *dict(sums), tally.title])
    room = columns.room - _POINTS_WIDTH
    held = uniform_holdings(look, zoos, room)
    bands = [name_band(look, tally.names, columns.room, tally.title)]
    for line in lines:
        lit = line == tally.line
        cells: list[list[Text]] = []
        for zoo, holdings, points in zip(zoos, held, counted, strict=True):
            first, *rest = cell_lines(look, _earners(look, zoo, holdings, line), room)
            figure = _figure(look, points.get(line), lit=lit)
            further: list[Text] = [[" " * _POINTS_WIDTH, *each] for each in rest]
            cells.append([[figure, " ", *first], *further])
        label = Span(short_line(line), look.lit if lit else look.soft)
        bands.append(Band([label], cells, bar=lit))
    winners = tally.result.winners if tally.done else ()
    for name, totals in sums:
        won = winners if totals is sums[-1][1] else ()
        cells = [[_sum(look, total, won=seat in won)] for seat, total in enumerate(totals)]
        bands.append(Band([Span(name, look.strong)], cells, bar=True))
    return Grid(columns, bands)


def _earners(look: Look, zoo: Zoo, holdings: Mapping[str, Run], line: str) -> Run:
    """The pieces in a zoo that earned the points of one line of the score sheet."""
    left, right = (holdings.get(end) for end in LoversBank.ends)
    if left and right and line == PENS_BY_ID[LoversBank.ends[0]].line:
        bridge = [[Span("═", look.soft)]] if left.items or right.items else []
        return Run([*left.items, *bridge, *right.items], left.gap)
    if line == TREX_LINE:
        earning = [TREX for inside in zoo.pens if trex_bonus(inside)]
        return one_by_one(look, earning, tokens=not holdings[RIVER].gap)
    # Points that were typed into a score pad have no pieces.
    return holdings.get(line, Run([[Span("")]]))


def _figure(look: Look, points: int | None, *, lit: bool) -> Span:
    if points is None:
        return Span("  ")
    return Span(f"{points:>2}", look.lit if lit else look.strong if points else look.faint)


def _sum(look: Look, total: int, *, won: bool) -> Text:
    """A total for the foot of the grid, which is lit and has the winner's sign if it `won`."""
    return [Span(f"{total:>2} ☼ ", look.lit) if won else Span(f"{total:>2}", look.strong)]
