"""The turn on which a player's game was won or lost, and what did it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from rules.review.verdicts import Judged
from rules.review.work import Luck
from rules.scoring import Result

# A smaller change in the chance of winning is no turning point.
_LEAST_CHANGE = 0.1
# A roll or a deal is the cause if it was worth this many points, in the direction of the change.
_LEAST_LUCK = 1.0


class Cause(Enum):
    CHOICE = auto()
    DIE = auto()
    DEAL = auto()
    RIVALS = auto()


class Turning(NamedTuple):
    """A change in one seat's chance of winning, from its own view."""

    # The seat's own move on the turn where the change shows.
    turn: Judged
    cause: Cause
    before: float
    after: float
    # For `Cause.RIVALS`, the seat whose chance changed most the other way.
    rival: int | None = None


def turning(result: Result, turns: Sequence[Judged], luck: Sequence[Luck]) -> Turning | None:
    """A loser's largest fall that was never made up, or a winner's largest rise that lasted."""
    if not turns:
        return None
    changes = [*_changes(result, turns, luck)]
    chances = [changes[0].before, *(change.after for change in changes)]
    won = turns[0].seat in result.winners
    lasting = [*accumulate(reversed(chances), min if won else max)][::-1]
    sizes = [abs(after - before) for before, after in pairwise(lasting)]
    size, change = max(zip(sizes, changes, strict=True), key=lambda each: each[0])
    return change if size >= _LEAST_CHANGE else None


def _changes(result: Result, turns: Sequence[Judged], luck: Sequence[Luck]) -> Iterator[Turning]:
    """Two for each turn: what the seat's choice did, and what happened before its next choice."""
    seat = turns[0].seat
    draws = {(each.game, each.turn): each for each in luck}
    shares = [(each in result.winners) / len(result.winners) for each in range(len(result.totals))]
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        before = turn.played.chances
        yield Turning(turn, Cause.CHOICE, turn.best.win_chance, before[seat])
        after = following.best.chances if following else [round(share, 2) for share in shares]
        direction = 1 if after[seat] > before[seat] else -1
        rivals = (each for each in range(len(before)) if each != seat)
        rival = min(rivals, key=lambda each: direction * (after[each] - before[each]))
        change = Turning(following or turn, Cause.RIVALS, before[seat], after[seat], rival)
        if draw := following and draws.get(following.when):
            worth = {
                Cause.DIE: direction * draw.roll[seat],
                Cause.DEAL: direction * draw.deal[seat],
            }
            cause = max(worth, key=worth.__getitem__)
            if worth[cause] >= _LEAST_LUCK:
                change = change._replace(cause=cause, rival=None)
        yield change
