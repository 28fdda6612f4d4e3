"""A review's findings added up for each seat, with the facts that explain its win or loss."""

from collections import Counter
from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from rules.review.turning import Turning, turning
from rules.review.verdicts import Judged, Verdict
from rules.review.work import Finding, Luck
from rules.scoring import Result

# A move's accuracy halves for every so many percentage points of the chance of winning that it
# gives up, as `Judged.waste` measures them.
_WASTE_TO_HALVE_ACCURACY = 8


class LineGap(NamedTuple):
    """A seat's points and its rival's points on one line of the score sheet."""

    line: str
    own: int
    rival: int


class Gap(NamedTuple):
    """A seat's score compared with the winner's, or a winner's with the best of the others."""

    rival: int
    # `points` is the rival's total minus this seat's, so it is zero or negative for a winner.
    points: int
    # `lines` has every line, from where the rival gained most to where this seat gained most.
    lines: tuple[LineGap, ...]


class Report(NamedTuple):
    """One seat's review."""

    turns: tuple[Judged, ...]
    # `accuracy` runs from 0 to 100, and is the mean over the moves that were not forced.
    accuracy: float
    # `lost` is what the seat's moves gave up, and `luck` is what the rolls and deals brought it.
    # Both are in points of lead over the others' mean.
    lost: float
    luck: float
    gap: Gap
    # The turn that most changed this seat's chance of winning, or `None` if no turn changed it
    # much. It is provisional while the review is still being worked out.
    turning: Turning | None


def summarise(result: Result, findings: Iterable[Finding]) -> tuple[Report, ...]:
    """Build each seat's report from the findings so far, which may be in any order."""
    found, seats = list(findings), range(len(result.totals))
    moves = sorted((each for each in found if isinstance(each, Judged)), key=lambda j: j.when)
    turns = [tuple(move for move in moves if move.seat == seat) for seat in seats]
    lost = [_tenths(fsum(move.behind for move in own)) for own in turns]
    draws = [each for each in found if isinstance(each, Luck)]
    luck = [_tenths(fsum(f.roll[seat] + f.deal[seat] for f in draws)) for seat in seats]
    return tuple(
        Report(
            own,
            _accuracy(own),
            lost[seat],
            luck[seat],
            _gap(result, seat),
            turning(result, own, draws),
        )
        for seat, own in enumerate(turns)
    )


def _accuracy(turns: Iterable[Judged]) -> float:
    marks = [
        0.5 ** (j.waste / _WASTE_TO_HALVE_ACCURACY)
        for j in turns
        if j.verdict is not Verdict.FORCED
    ]
    return _tenths(100 * fsum(marks) / len(marks)) if marks else 100.0


def _gap(result: Result, seat: int) -> Gap:
    players = len(result.totals)
    rival = min((other for other in range(players) if other != seat), key=result.ranks.__getitem__)
    own, theirs = Counter[str](), Counter[str]()
    for game in result.scores:
        own.update(game[seat].points)
        theirs.update(game[rival].points)
    lines = sorted((LineGap(n, own[n], theirs[n]) for n in own), key=lambda n: n.own - n.rival)
    points = result.totals[rival] - result.totals[seat]
    return Gap(rival, points, tuple(lines))


def _tenths(points: float) -> float:
    # Adding 0.0 turns -0.0 into 0.0.
    return round(points, 1) + 0.0
