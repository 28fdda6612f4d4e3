"""Hints for a person, which the judge works out from only what that person's seat may know."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from rules.bots import generator
from rules.bots.cost import compare
from rules.bots.forecast import Depth, Forecast
from rules.bots.why import drawback, is_obviously_wasteful
from rules.moves import Move, normalised_move
from rules.places import NEST, area_of
from rules.view import View

if TYPE_CHECKING:
    from rules.bots.judge.search import Search

_HINTS = 3
# A gap of up to this many standard errors is noise.
NOISE = 2
# A gap in chance or in points that is smaller than these is not worth reporting either, because the
# network's own error is about as large.
_LEAST_CHANCE, _LEAST_POINTS = 0.015, 0.25
# A move that is this many points behind the best is never advised, even if it wins as often.
_MOST_BEHIND = 1.5


class Advice(NamedTuple):
    """A suggested move, and how it compares with the best move."""

    move: Move
    # `behind` is the expected points of lead that the move gives up compared with the best move. A
    # lead is the seat's total minus the mean of the others' totals.
    behind: float
    # `toss_up` is true if the gaps to the best move in chance and in points are both within the
    # estimate's noise. It is false for the best move itself.
    toss_up: bool


class Opinion(NamedTuple):
    """How a played move compares with the best move. `behind` and `toss_up` are as in `Advice`."""

    played: Move
    best: Move
    behind: float
    toss_up: bool


class Hint(NamedTuple):
    """A piece of advice, with the forecasts that are needed to explain it."""

    advice: Advice
    forecast: Forecast
    # `other` is the forecast that the advised move is compared with. It is the best move's, except
    # in the hint for the best move, where it is the most tempting alternative's.
    other: Forecast


def hints(view: View, seed: int) -> list[Advice]:
    """Suggest up to three really different moves, best first, that the review would not mark."""
    return [hint.advice for hint in explained_hints(view, seed)]


def explained_hints(view: View, seed: int) -> list[Hint]:
    """The same moves as `hints`, each with its forecast."""
    search = search_for(view, seed)
    best, *others = _contenders(search)
    advised = (each for each in others if is_advisable(view, search, each.move))
    rest = [Hint(_advice(search, each, best), each, best) for each in advised]
    first = Hint(_advice(search, best, best), best, _most_tempting(view, search, best, others))
    return [first, *sorted(rest, key=lambda hint: not hint.advice.toss_up)]


def second_opinion(view: View, played: Move, seed: int) -> Opinion:
    """How a legal move compares with the first hint, knowing no more than its player did."""
    search = search_for(view, seed, [move := normalised_move(played)])
    best = _contenders(search)[0]
    _, behind, toss_up = _advice(search, search.ranked([move])[0], best)
    return Opinion(played, best.move, behind, toss_up)


def is_advisable(view: View, search: "Search", move: Move) -> bool:
    """Whether a hint or a lesson may suggest this move.

    The move must be the judge's best, or else be sound, close to the best in points, and not
    obviously wasteful.
    """
    comparison = compare(search, move)
    played, best, _error = comparison
    if played is best:
        return True
    close = comparison.is_sound and best.lead - played.lead < _MOST_BEHIND
    return close and not is_obviously_wasteful(view, move, best.move)


def search_for(view: View, seed: int, also: Sequence[Move] = ()) -> "Search":
    """Build the search for a turn. Hints, the review's verdict and retries all use this search.

    `also` lists moves that will be asked about, even if the judge would not consider them itself.
    """
    # The search is imported here so that importing this module does not load NumPy.
    from rules.bots.judge.search import Search

    # The generator is reseeded so that the worlds differ from those that the `hard` bot imagined.
    # Otherwise the review would be marking that bot's moves with the bot's own figures.
    return Search(view, Random(generator(seed, view).getrandbits(64)), also)


def distinct(ranked: Iterable[Move]) -> list[Move]:
    """The moves in order, leaving out near-duplicates.

    A move is left out if it takes the same piece to the same pen or nest as an earlier move.
    """
    found: dict[Hashable, Move] = {}
    for move in ranked:
        area = area_of(move.to)
        found.setdefault((move.dinosaur, move.to if area == NEST else area), move)
    return list(found.values())


def _contenders(search: "Search") -> list[Forecast]:
    """The few moves that might be advised, best first."""
    best, leads = search.best(), search.leads
    shortlist = [best, *(each.move for each in search.shortlist())]
    near = (move for move, lead in leads.items() if leads[best] - lead < _MOST_BEHIND)
    return search.explained(distinct([*shortlist, *near])[:_HINTS])


def _most_tempting(
    view: View, search: "Search", best: Forecast, others: Sequence[Forecast]
) -> Forecast:
    """The forecast for the alternative that the best move should be explained against.

    The alternative is the move that scores most at once, if it outscores the best move and has a
    drawback to point to; otherwise it is the second best. With only one legal move, it is the best
    move itself.
    """
    greediest = max(search.leads, key=lambda move: view.score_after(move).total)
    if view.score_after(greediest).total > view.score_after(best.move).total:
        known = (each for each in others if each.move == greediest)
        tempting = next(known, None) or search.ranked([greediest], Depth.QUICK)[0]
        if drawback(view, tempting, best):
            return tempting
    if others:
        return others[0]
    rest = [*distinct([best.move, *search.leads])[1:], *(m for m in search.leads if m != best.move)]
    return search.ranked(rest[:1], Depth.QUICK)[0] if rest else best


def _advice(search: "Search", forecast: Forecast, best: Forecast) -> Advice:
    noise, behind = search.noise(forecast.move, best.move), max(0.0, best.lead - forecast.lead)
    level = best.win_chance - forecast.win_chance < max(NOISE * noise.chance, _LEAST_CHANCE)
    level = level and behind < max(NOISE * noise.points, _LEAST_POINTS)
    toss_up = level and forecast.move != best.move and compare(search, forecast.move).is_sound
    return Advice(forecast.move, behind, toss_up)
