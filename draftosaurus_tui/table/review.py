"""A review in the making, and which of its answers the players have seen."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from draftosaurus_tui.background import Background
from draftosaurus_tui.storage.reviews import Mistake, SeatReview, review_file, review_name
from rules.bots.why import fault
from rules.match import Match
from rules.review.summary import Report, summarise
from rules.review.verdicts import Judged, Verdict
from rules.review.work import Finding, jobs
from rules.sitting import Sitting

# One for each process, and one waiting. So few are soon done when the review has to stop.
_AT_ONCE = 3
_MARKED = (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)


@lru_cache(maxsize=8)
def _found_so_far(match: Match, seed: int) -> dict[int, Finding]:
    """By job. It outlives the review, so one that is begun again goes on where it was."""
    return {}


def _marked(report: Report) -> list[Judged]:
    return [turn for turn in report.turns if turn.verdict in _MARKED]


def _mistake(turn: Judged) -> Mistake:
    return Mistake(fault=fault(turn.decision.view, turn.played, turn.best), cost=turn.cost)


class Review:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, match = sitting, sitting.match
        self._result, self._jobs = match.result(), jobs(match, sitting.bot_seed)
        self._found = _found_so_far(match, sitting.bot_seed)
        self._unasked = [index for index in range(len(self._jobs)) if index not in self._found]
        self._summed_up: tuple[int, tuple[Report, ...]] = -1, ()
        # The game and the turn of each reveal.
        self.turns = [
            (n, turn) for n, game in enumerate(match.games) for turn in range(len(game.revealed))
        ]
        # Called whenever a job has been done.
        self.on_news: Callable[[], object] = lambda: None
        self._answers_seen: set[tuple[int, tuple[int, int]]] = set()

    @property
    def progress(self) -> float:
        return len(self._found) / len(self._jobs)

    @property
    def reports(self) -> tuple[Report, ...]:
        """By seat, from the jobs done so far."""
        if self._summed_up[0] != len(self._found):
            self._summed_up = len(self._found), summarise(self._result, self._found.values())
        return self._summed_up[1]

    def begin(self, background: Background, on_done: Callable[["Review"], object]) -> None:
        def ask() -> None:
            if self._unasked:
                index = self._unasked.pop(0)
                background.ask(self._jobs[index], partial(answered, index))

        def answered(index: int, finding: Finding) -> None:
            self._found[index] = finding
            ask()
            if self.progress == 1:
                on_done(self)
            self.on_news()

        for _ in range(_AT_ONCE):
            ask()

    def keep(self, home: Path) -> str | None:
        """For the players' pages. Returns why it could not be kept, if so."""
        seats = [
            SeatReview(accuracy=report.accuracy, mistakes=tuple(map(_mistake, _marked(report))))
            for report in self.reports
        ]
        name = review_name(self.sitting.id, self._result.totals)
        return review_file(home, name).remember(seats)

    def stop(self) -> None:
        self._unasked = []

    def hides_answer(self, turn: Judged) -> bool:
        """A marked turn's better move is hidden until the player finds one, or asks for it."""
        return turn.verdict in _MARKED and (turn.seat, turn.when) not in self._answers_seen

    def show_answer(self, turn: Judged) -> None:
        self._answers_seen.add((turn.seat, turn.when))

    def tried(self, new: Judged) -> None:
        """Take in the verdict on another try at a turn."""
        if new.verdict not in _MARKED:
            self.show_answer(new)

    def chances(self) -> dict[int, tuple[float, ...]]:
        """Each seat's chance of winning after each of the `turns` judged, and then at the end.

        Each seat's is judged from its own view, as the story tells it, so they need not add up.
        """
        known = [{j.when: j.played.win_chance for j in report.turns} for report in self.reports]
        found = [tuple(1 / len(known) for _seat in known)]
        for when in self.turns:
            if self.progress < 1 and not all(when in own for own in known):
                return dict(enumerate(found[1:]))
            # A seat with no Quarantine move stays where it was.
            seats = zip(known, found[-1], strict=True)
            found.append(tuple(own.get(when, before) for own, before in seats))
        winners = self._result.winners
        end = tuple((seat in winners) / len(winners) for seat in range(len(known)))
        return dict(enumerate([*found[1:], end]))
