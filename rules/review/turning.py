"""Finding the turning point: the turn on which a player's game was won or lost, and the cause."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from rules.review.verdicts import Judged
from rules.review.work import Luck
from rules.scoring import Result

# A change in the chance of winning must be at least this large to be a turning point.
_LEAST_CHANGE = 0.1
# A roll or a deal is the cause if it was worth this many points, in the direction of the change.
_LEAST_LUCK = 1.0


class Cause(Enum):
    """What changed a seat's chance: its own choice, a roll, a deal, or the rivals' moves."""

    CHOICE = auto()
    DIE = auto()
    DEAL = auto()
    RIVALS = auto()


class Turning(NamedTuple):
    """A change in one seat's chance of winning, as estimated from what that seat knew."""

    # `turn` is the seat's own move on the turn where the change shows.
    turn: Judged
    cause: Cause
    before: float
    after: float
    # For `Cause.RIVALS`, `rival` is the seat whose chance changed most the other way.
    rival: int | None = None


def turning(result: Result, turns: Sequence[Judged], luck: Sequence[Luck]) -> Turning | None:
    """The turning point in one seat's `turns`, or `None` if no change was large enough.

    For a loser it is the largest fall in the chance of winning that was never made up. For a winner
    it is the largest rise that lasted.
    """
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
    """Yield two changes for each turn: what the seat's choice did, and what happened next.

    The second change runs up to the seat's next choice, or to the end of the match.
    """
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
