"""The facts behind a move, drawn from two forecasts. The app makes the sentence."""

from collections import Counter
from typing import NamedTuple

from rules.bots.forecast import Forecast
from rules.bots.notebook import notebook
from rules.moves import Move
from rules.places import BOX, NEST, RIVER, area_of
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE
from rules.sides import PENS, PENS_BY_ID
from rules.species import PLESIOSAUR, Species
from rules.steps import hand_after, placed_species
from rules.view import View

# A smaller difference between two forecasts may be only the noise of their samples.
NOTABLE = 0.5


class Change(NamedTuple):
    line: str
    # Always more than nothing, in a list of losses too.
    points: float


class Kept(NamedTuple):
    """Pieces that the next player does not get, and the points that this costs them."""

    seat: int
    pieces: tuple[Species, ...]
    points: float


class Why(NamedTuple):
    """What a move builds, and how it differs from another move."""

    # The piece, or the egg that it hatches, and the line that it builds; no line for the box.
    species: Species
    line: str | None
    # Whether that line's pens were empty. Never for the River or an expansion board.
    starts: bool
    # That line's points just after the move, and at the end of the game.
    now: int
    expected: float
    unseen: int
    # The seat's own lines that end higher and lower than after the other move, largest first.
    gains: tuple[Change, ...]
    losses: tuple[Change, ...]
    keeps: Kept | None


def why(view: View, forecast: Forecast, other: Forecast) -> Why:
    move, line = forecast.move, _line(forecast.move)
    species, zoo = placed_species(move), view.situation().zoo
    pens = [held for pen, held in zip(PENS[zoo.side], zoo.pens, strict=True) if pen.line == line]
    return Why(
        species,
        line,
        starts=bool(pens) and not any(map(any, pens)),
        now=view.score_after(move).points[line] if line else 0,
        expected=forecast.points[line] if line else 0,
        unseen=notebook(view).unseen[species],
        gains=_ahead(forecast, other),
        losses=_ahead(other, forecast),
        keeps=kept(view, forecast, other),
    )


def _line(move: Move) -> str | None:
    if move.dinosaur is PLESIOSAUR:
        return MARINA_LINE
    area = area_of((move.hatch or move).to)
    lines = {RIVER: RIVER, NEST: MOUNTAIN_LINE, BOX: None}
    return lines[area] if area in lines else PENS_BY_ID[area].line


def _ahead(forecast: Forecast, other: Forecast) -> tuple[Change, ...]:
    gaps = [Change(line, points - other.points[line]) for line, points in forecast.points.items()]
    return tuple(sorted((gap for gap in gaps if gap.points >= NOTABLE), key=lambda g: -g.points))


def kept(view: View, forecast: Forecast, other: Forecast) -> Kept | None:
    seat = view.public.setup.left_of(view.seat)
    passed, instead = (Counter(hand_after(view.hand, each.move)) for each in (forecast, other))
    pieces, points = tuple(instead - passed), other.totals[seat] - forecast.totals[seat]
    return Kept(seat, pieces, points) if pieces and points >= NOTABLE else None
