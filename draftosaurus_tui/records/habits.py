"""How well one player chooses, over the games of theirs that have been reviewed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from draftosaurus_tui.records.careers import PlayedSeat
from draftosaurus_tui.storage.reviews import SeatReview, kept_reviews, review_file, review_name
from rules.bots.why import Fault

# Older games say little about how someone plays now.
_LATEST = 30


class Habits(NamedTuple):
    # By game, the latest first.
    accuracies: tuple[float, ...]
    # The kind of mistake that has cost most, if they have made any, and how often they made it.
    costliest: Fault | None
    times: int

    @property
    def accuracy(self) -> float:
        return fmean(self.accuracies)


def habits(home: Path, appearances: Iterable[PlayedSeat]) -> Habits | None:
    """Over the latest games that they played without help; `None` if none has been reviewed."""
    if not (reviews := [*islice(_reviews(home, appearances), _LATEST)]):
        return None
    mistakes = [mistake for review in reviews for mistake in review.mistakes]
    costs = defaultdict[Fault, float](float)
    for mistake in mistakes:
        costs[mistake.fault] += mistake.cost
    costliest = max(costs, key=costs.__getitem__, default=None)
    times = sum(mistake.fault is costliest for mistake in mistakes)
    return Habits(tuple(review.accuracy for review in reviews), costliest, times)


def _reviews(home: Path, appearances: Iterable[PlayedSeat]) -> Iterator[SeatReview]:
    if not (kept := kept_reviews(home)):
        return
    for each in sorted(appearances, key=lambda each: each.game.played, reverse=True):
        name = review_name(each.game.id, each.final.totals)
        if name in kept and not each.player.was_helped:
            yield from review_file(home, name).value[each.seat :][:1]
