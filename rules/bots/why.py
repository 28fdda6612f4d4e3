"""How one move is expected to turn out better than another. The app makes the sentence."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rules.bots.forecast import Forecast
from rules.moves import Move
from rules.places import RIVER, area_of
from rules.scoring import MARINA_LINE, MOUNTAIN_LINE, score, trex_bonus
from rules.sides import PENS_BY_ID
from rules.species import Species
from rules.steps import hand_after, placed_species
from rules.view import View
from rules.zoo import Zoo

# A smaller difference between two forecasts may be only the noise of their samples.
NOTABLE = 0.5
ISLAND = "island"


class Gain(NamedTuple):
    """A line of the seat's own score sheet that ends higher."""

    # In points of lead over the others' mean.
    weight: float
    line: str


class Denial(NamedTuple):
    """A rival who ends lower."""

    weight: float
    seat: int
    # With a `line`, no more than the move takes from that line.
    points: float
    # The rival's line that the move itself takes most of this from, if there is one.
    line: str | None
    # Otherwise the pieces that the next player is not passed.
    kept: Counter[Species]


Advantage = Gain | Denial


class Fault(StrEnum):
    """A kind of mistake. The values are stored."""

    SPOILT_ISLAND = "spoilt-island"
    HELPED_A_RIVAL = "helped-a-rival"
    TOO_SOON = "too-soon"
    WRONG_SPECIES = "wrong-species"
    WRONG_PEN = "wrong-pen"
    RIVER = "river"
    MARINA = "marina"
    MOUNTAIN = "mountain"
    POINTS_OVER_WINNING = "points-over-winning"


def advantages(view: View, forecast: Forecast, other: Forecast) -> list[Advantage]:
    """Those that are clear of the noise, largest first."""
    found: list[Advantage] = [*_gains(view, forecast, other), *_denials(view, forecast, other)]
    return sorted((each for each in found if each.weight >= NOTABLE), key=lambda e: -e.weight)


def fault(view: View, played: Forecast, better: Forecast) -> Fault:
    """What kind of mistake a move was, going by the better move's largest advantage."""
    if better.risk or played.lead > better.lead:
        return Fault.POINTS_OVER_WINNING
    largest, filled = next(iter(advantages(view, better, played)), None), line_of(played.move)
    if isinstance(largest, Denial):
        return Fault.HELPED_A_RIVAL
    line = largest and largest.line
    if line == ISLAND and spoils_island(view, played.move):
        return Fault.SPOILT_ISLAND
    if line in (MARINA_LINE, MOUNTAIN_LINE):
        return Fault(line)
    if filled and filled == line_of(better.move):
        same = placed_species(played.move) is placed_species(better.move)
        return Fault.WRONG_PEN if same else Fault.WRONG_SPECIES
    if filled and filled == line:
        return Fault.TOO_SOON
    return Fault.RIVER if played.move.to == RIVER and line_of(better.move) else Fault.WRONG_PEN


def wins_taken_from(forecast: Forecast, other: Forecast) -> int:
    """The rival whose chance of winning falls most with this move instead of the other."""
    rivals = sorted(set(range(len(forecast.chances))) - {forecast.seat})
    return max(rivals, key=lambda seat: other.chances[seat] - forecast.chances[seat])


def line_of(move: Move) -> str | None:
    """The line of the pen that the move fills, if it fills one."""
    pen = PENS_BY_ID.get(area_of((move.hatch or move).to))
    return pen.line if pen else None


def spoils_island(view: View, move: Move) -> bool:
    return view.score_after(move).points[ISLAND] < view.public.score(view.seat).points[ISLAND]


def trex_points(zoo: Zoo, line: str) -> int:
    """The T-Rex bonus that the board counts in with this line. A bank's is not the Bridge's."""
    return trex_bonus(zoo.by_pen().get(line, ()))


def expected(view: View, forecast: Forecast, line: str) -> float:
    """What the board should show for this line at the end."""
    return forecast.points[line] + trex_points(view.zoo_after(forecast.move), line)


def kept(view: View, move: Move, other: Move) -> Counter[Species]:
    """The pieces that the other move passes on, and this one does not."""
    return Counter(hand_after(view.hand, other)) - Counter(hand_after(view.hand, move))


def _gains(view: View, forecast: Forecast, other: Forecast) -> Iterator[Gain]:
    for line, points in forecast.points.items():
        # The other move's T-Rex may make up for it on the board. This move's own is another line.
        on_board = expected(view, forecast, line) - expected(view, other, line)
        yield Gain(min(on_board, points - other.points[line]), line)


def _denials(view: View, forecast: Forecast, other: Forecast) -> Iterator[Denial]:
    setup = view.public.setup
    for seat in set(range(setup.players)) - {view.seat}:
        points = other.totals[seat] - forecast.totals[seat]
        after, instead = (_points_of(view, each.move, seat) for each in (forecast, other))
        line = max(after, key=lambda each: instead[each] - after[each])
        weight, at_once = points / (setup.players - 1), instead[line] - after[line]
        if at_once > points / 2:
            yield Denial(weight, seat, min(points, at_once), line, Counter())
        else:
            passed_to = seat == setup.left_of(view.seat)
            pieces = kept(view, forecast.move, other.move) if passed_to else Counter()
            yield Denial(weight, seat, points, None, pieces)


def _points_of(view: View, move: Move, rival: int) -> dict[str, int]:
    """The rival's points by line, if this were the only move of the turn."""
    zoos = list(view.public.zoos)
    zoos[view.seat] = view.zoo_after(move)
    return score(zoos, rival).points
