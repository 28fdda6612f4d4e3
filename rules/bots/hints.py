"""Advice for a person: the judge on their view alone."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from rules.bots import generator
from rules.bots.forecast import Forecast
from rules.moves import Move, well_formed
from rules.places import NEST, area_of
from rules.view import View

if TYPE_CHECKING:
    from rules.bots.judge.search import Search

_HINTS = 3
# A gap of up to this many standard errors is noise.
NOISE = 2
# Nor is a smaller gap than these worth telling: the network's own error is about as large.
_LEAST_CHANCE, _LEAST_POINTS = 0.015, 0.25


class Advice(NamedTuple):
    move: Move
    # Expected points behind the best move, counted as the lead over the others' mean score.
    behind: float
    # Whether the gaps in chance and in points are both within the estimate's noise. Never for the
    # best move itself.
    toss_up: bool


class Opinion(NamedTuple):
    played: Move
    best: Move
    behind: float
    toss_up: bool


class Hint(NamedTuple):
    advice: Advice
    forecast: Forecast
    # The best move is set against the second, and any other against the best.
    other: Forecast


def hints(view: View, seed: int) -> list[Advice]:
    """Up to three really different moves, best first."""
    return [hint.advice for hint in explained_hints(view, seed)]


def explained_hints(view: View, seed: int) -> list[Hint]:
    """The same moves as `hints`, each with its forecast."""
    search = search_for(view, seed)
    advised = _advised(search)

    def hint(forecast: Forecast) -> Hint:
        other = advised[:2][-1] if forecast is advised[0] else advised[0]
        return Hint(_advice(search, forecast, advised[0]), forecast, other)

    return list(map(hint, advised))


def second_opinion(view: View, played: Move, seed: int) -> Opinion:
    """How a legal move compares with the first hint, knowing no more than its player did."""
    search = search_for(view, seed, [move := well_formed(played)])
    best = _advised(search)[0]
    _, behind, toss_up = _advice(search, search.ranked([move])[0], best)
    return Opinion(played, best.move, behind, toss_up)


def search_for(view: View, seed: int, also: Sequence[Move] = ()) -> "Search":
    """The search behind a turn's hints, its verdict and every try at it."""
    # Imported here so that the app does not wait for NumPy to learn what an Advice is.
    from rules.bots.judge.search import Search

    # Not the worlds that `hard` imagined, or it would be marking its own work.
    return Search(view, Random(generator(seed, view).getrandbits(64)), also)


def distinct(ranked: Iterable[Move]) -> list[Move]:
    """Leaves out each move that takes the same piece to the same pen or nest as an earlier one."""
    found: dict[Hashable, Move] = {}
    for move in ranked:
        area = area_of(move.to)
        found.setdefault((move.dinosaur, move.to if area == NEST else area), move)
    return list(found.values())


def _advised(search: "Search") -> list[Forecast]:
    """The moves to advise, best first."""
    best = search.best()
    likely = [best, *(each.move for each in search.shortlist()), *search.leads]
    moves = [*distinct(likely)[:_HINTS], *list(dict.fromkeys(likely))[:2]]
    ranked = search.explained(moves)
    different = distinct(each.move for each in ranked)
    advised = [each for each in ranked if each.move in different or len(different) == 1]
    return advised[:_HINTS]


def _advice(search: "Search", forecast: Forecast, best: Forecast) -> Advice:
    noise, behind = search.noise(forecast.move, best.move), max(0.0, best.lead - forecast.lead)
    level = best.win_chance - forecast.win_chance < max(NOISE * noise.chance, _LEAST_CHANCE)
    level = level and behind < max(NOISE * noise.points, _LEAST_POINTS)
    return Advice(forecast.move, behind, level and forecast.move != best.move)
