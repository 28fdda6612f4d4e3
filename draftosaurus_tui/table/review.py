"""A review in the making: its jobs go to the thinker a few at a time, so that it can stop."""

from collections.abc import Callable
from functools import lru_cache, partial

from draftosaurus_tui.background import Background
from rules.match import Match
from rules.review.summary import Report, summarise
from rules.review.work import Finding, jobs
from rules.sitting import Sitting

# The next job is waiting while the last one's finding is drawn.
_AT_ONCE = 2


@lru_cache(maxsize=8)
def _found_so_far(match: Match, seed: int) -> dict[int, Finding]:
    """By job. It outlives the screen, so a review that is opened again goes on where it was."""
    return {}


class Review:
    def __init__(self, sitting: Sitting) -> None:
        match = sitting.match
        self._result, self._jobs = match.result(), jobs(match, sitting.bot_seed)
        self._found = _found_so_far(match, sitting.bot_seed)
        self._unasked = [index for index in range(len(self._jobs)) if index not in self._found]
        self.reports = self._summary()
        # The game and the turn of each reveal.
        self.turns = [
            (n, turn) for n, game in enumerate(match.games) for turn in range(len(game.revealed))
        ]
        self._on_news: Callable[[], object] | None = None

    @property
    def progress(self) -> float:
        return len(self._found) / len(self._jobs)

    def begin(self, thinker: Background, on_news: Callable[[], object]) -> None:
        self._on_news = on_news
        for _ in range(_AT_ONCE):
            self._ask(thinker)

    def stop(self) -> None:
        self._unasked, self._on_news = [], None

    def chances(self) -> dict[int, tuple[float, ...]]:
        """Each seat's chance of winning after each of the `turns` judged, and then at the end.

        Each seat's is judged from its own view, so they are scaled to add up to one.
        """
        known = [{j.when: j.played.win_chance for j in report.turns} for report in self.reports]
        found = [tuple(1 / len(known) for _seat in known)]
        for when in self.turns:
            if self.progress < 1 and not all(when in own for own in known):
                return dict(enumerate(found[1:]))
            # A seat with no Quarantine move stays where it was.
            seen = [own.get(when, before) for own, before in zip(known, found[-1], strict=True)]
            found.append(tuple(each / sum(seen) for each in seen) if any(seen) else found[-1])
        winners = self._result.winners
        end = tuple((seat in winners) / len(winners) for seat in range(len(known)))
        return dict(enumerate([*found[1:], end]))

    def _ask(self, thinker: Background) -> None:
        if self._unasked:
            index = self._unasked.pop(0)
            thinker.ask(self._jobs[index], partial(self._answered, thinker, index))

    def _answered(self, thinker: Background, index: int, finding: Finding) -> None:
        self._found[index] = finding
        self._ask(thinker)
        if self._on_news:
            self.reports = self._summary()
            self._on_news()

    def _summary(self) -> tuple[Report, ...]:
        return summarise(self._result, self._found.values())
