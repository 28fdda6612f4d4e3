"""A review's findings added up for each seat, and the facts of why it won or lost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from rules.review.verdicts import Judged, Verdict
from rules.review.work import Finding, Luck
from rules.scoring import Result

# A move's accuracy halves each time that it costs this many more wins in 100.
_HALVING = 8


class LineGap(NamedTuple):
    """One line of the score sheet, in two zoos."""

    line: str
    own: int
    rival: int


class Turning(NamedTuple):
    """The turn that decided the game: the winner's largest gain in chance that lasted."""

    seat: int
    # The game and the turn, as in `Judged.when`.
    when: tuple[int, int]
    # The winner's chance, from their own view, before and after.
    before: float
    after: float


class Gap(NamedTuple):
    """A seat beside the winner; or a winner beside the best of the others."""

    rival: int
    # The rival's total less this seat's, so nothing or less for a winner.
    points: int
    # Every line, from where the rival gained most to where this seat did.
    lines: tuple[LineGap, ...]
    # None until one of the winner's moves has been judged.
    decided: Turning | None


class Report(NamedTuple):
    """One seat's review."""

    turns: tuple[Judged, ...]
    # From 0 to 100, over the moves that were not forced.
    accuracy: float
    # These two are points of lead over the others' mean.
    lost: float
    luck: float
    gap: Gap


def summarise(result: Result, findings: Iterable[Finding]) -> tuple[Report, ...]:
    """By seat, from the findings so far, in whatever order they came."""
    found, seats = list(findings), range(len(result.totals))
    moves = sorted((each for each in found if isinstance(each, Judged)), key=lambda j: j.when)
    turns = [tuple(move for move in moves if move.seat == seat) for seat in seats]
    lost = [_tenths(fsum(move.behind for move in own)) for own in turns]
    draws = [each for each in found if isinstance(each, Luck)]
    luck = [_tenths(fsum(f.roll[seat] + f.deal[seat] for f in draws)) for seat in seats]
    return tuple(
        Report(own, _accuracy(own), lost[seat], luck[seat], _gap(result, seat, turns))
        for seat, own in enumerate(turns)
    )


def _accuracy(turns: Iterable[Judged]) -> float:
    marks = [0.5 ** (j.cost / _HALVING) for j in turns if j.verdict is not Verdict.FORCED]
    return _tenths(100 * fsum(marks) / len(marks)) if marks else 100.0


def _gap(result: Result, seat: int, turns: Sequence[Sequence[Judged]]) -> Gap:
    players = len(turns)
    rival = min((other for other in range(players) if other != seat), key=result.ranks.__getitem__)
    own, theirs = Counter[str](), Counter[str]()
    for game in result.scores:
        own.update(game[seat].points)
        theirs.update(game[rival].points)
    lines = sorted((LineGap(n, own[n], theirs[n]) for n in own), key=lambda n: n.own - n.rival)
    points = result.totals[rival] - result.totals[seat]
    winner = seat if seat in result.winners else rival
    return Gap(rival, points, tuple(lines), _turning(result, winner, turns[winner]))


def _turning(result: Result, winner: int, turns: Sequence[Judged]) -> Turning | None:
    if not turns:
        return None
    # The last turn's reveal ends the game, whatever the winner expected of it.
    chances = [turn.played.win_chance for turn in turns[:-1]]
    chances = [round(1 / len(result.totals), 2), *chances, round(1 / len(result.winners), 2)]
    lasting = list(accumulate(reversed(chances), min))[::-1]
    step = max(range(len(turns)), key=lambda step: lasting[step + 1] - lasting[step])
    return Turning(winner, turns[step].when, chances[step], chances[step + 1])


def _tenths(points: float) -> float:
    # Adding nothing turns -0.0 into 0.0.
    return round(points, 1) + 0.0
