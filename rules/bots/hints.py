"""Advice for a person: the judge on their view alone, with the gaps measured in points."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.bots import generator
from rules.bots.forecast import SINGLE_GAME, Forecast, Stakes
from rules.bots.why import Why, kept, why
from rules.moves import Move, well_formed
from rules.view import View

_HINTS = 3
# A gap of up to this many standard errors is a toss-up, and so is one that would show as 0.0.
_NOISE = 2
_LEAST_GAP = 0.05


class Advice(NamedTuple):
    move: Move
    # Expected points behind the best move, counted as the lead over the others' mean score.
    behind: float
    # Whether that gap is within the estimate's noise. Never for the best move itself.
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
    why: Why


def hints(view: View, seed: int) -> list[Advice]:
    """Up to three really different moves, best first."""
    return [hint.advice for hint in explained_hints(view, seed)]


def explained_hints(view: View, seed: int, stakes: Stakes = SINGLE_GAME) -> list[Hint]:
    """The same moves as `hints`, each with its forecast and its reasons."""
    return _consult(view, seed, stakes, ())[0]


def second_opinion(view: View, played: Move, seed: int) -> Opinion:
    """How a legal move compares with the first hint, knowing no more than its player did."""
    best, own = compared(view, played, seed)
    return Opinion(played, best.advice.move, own.advice.behind, own.advice.toss_up)


def compared(view: View, move: Move, seed: int, stakes: Stakes = SINGLE_GAME) -> tuple[Hint, Hint]:
    """The first hint, and a legal move as if it were another, from the same worlds."""
    (best, *_), (own,) = _consult(view, seed, stakes, (well_formed(move),))
    return best, own


def _consult(
    view: View, seed: int, stakes: Stakes, also: Sequence[Move]
) -> tuple[list[Hint], list[Hint]]:
    # Imported here so that the app does not wait for NumPy to learn what an Advice is.
    from rules.bots.judge.answers import distinct, forecasts, weigh

    # Not the worlds that `hard` imagined, or it would be marking its own work.
    rng = Random(generator(seed, view).getrandbits(64))
    ranked, trial = weigh(view, rng, _HINTS, also)
    different = distinct(ranked)
    advised = (different if len(different) > 1 else ranked)[:_HINTS]
    ends, best = forecasts(view, trial, stakes), advised[0]

    def hint(move: Move) -> Hint:
        behind = max(0.0, ends[best].lead - ends[move].lead)
        level = move != best and behind < max(_NOISE * trial.noise(move, best), _LEAST_GAP)
        other = advised[:2][-1] if move == best else best
        reasons = why(view, ends[move], ends[other])
        # Two moves of one piece keep the same from the next player, so look past them.
        passing = next((each for each in ranked if each.dinosaur != move.dinosaur), other)
        reasons = reasons._replace(keeps=reasons.keeps or kept(view, ends[move], ends[passing]))
        return Hint(Advice(move, behind, level), ends[move], reasons)

    return [hint(move) for move in advised], [hint(move) for move in also]
