"""Working out a finished game's review, and tracking which answers the players have seen.

A review judges every move. A turn that is judged an inaccuracy or worse is "marked", and its
"answer" is the better move, which the player can try to find.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from draftosaurus_tui.background import Background
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.storage.game_save import load_game
from draftosaurus_tui.storage.reviews import StoredReview, StoredVerdict, review_file, review_name
from rules.match import Match
from rules.moves import Move
from rules.review.summary import Report, summarise
from rules.review.verdicts import Judged, judged
from rules.review.work import Finding, Job, Luck, decisions, jobs
from rules.sitting import Sitting

# How many of a review's jobs are queued at once: one for each worker process, and one waiting. With
# so few, the workers are soon free again when the review has to stop.
_AT_ONCE = 3

# One seat's turn, as (seat, (game, turn)).
_TurnOfSeat = tuple[int, tuple[int, int]]


@lru_cache(maxsize=8)
def _found_so_far(match: Match, seed: int) -> dict[int, Finding]:
    """The cached, mutable dict of a match's findings so far, by the index of their job.

    The dict outlives a `Review`, so a review that is stopped and begun again resumes where it was.
    """
    return {}


class Review:
    """The review of one finished game, which may still be being worked out.

    A review that is already in the data folder is read from there. Otherwise `begin` works it out,
    and it is saved once it is complete.
    """

    def __init__(self, home: Path, sitting: Sitting) -> None:
        self.sitting, match = sitting, sitting.match
        self._result, self._jobs = match.result(), jobs(match, sitting.bot_seed)
        self._file = review_file(home, review_name(sitting.id, self._result.totals))
        self._solved: set[_TurnOfSeat] = set()
        saved = self._read()
        self._found = saved or _found_so_far(match, sitting.bot_seed)
        self._unasked = [index for index in range(len(self._jobs)) if index not in self._found]
        # The cached `reports`, with the number of findings from which they were made.
        self._summed_up: tuple[int, tuple[Report, ...]] = -1, ()
        # Every turn of the match in order, as (game, turn).
        self.turns = [
            (n, turn) for n, game in enumerate(match.games) for turn in range(len(game.revealed))
        ]
        # Callbacks that are called whenever a background job has finished.
        self.watchers: set[Callable[[], object]] = set()
        self._answers_seen: set[_TurnOfSeat] = set()
        if not saved:
            self._save()

    @property
    def progress(self) -> float:
        """The fraction of the review's jobs that are done, from 0 to 1."""
        return len(self._found) / len(self._jobs)

    @property
    def reports(self) -> tuple[Report, ...]:
        """Each seat's report, summarising the jobs that are done so far."""
        if self._summed_up[0] != len(self._found):
            self._summed_up = len(self._found), summarise(self._result, self._found.values())
        return self._summed_up[1]

    @property
    def jobs_left(self) -> list[Job]:
        """The jobs that have not been started, in order."""
        return [self._jobs[index] for index in self._unasked]

    def begin(self, background: Background) -> None:
        """Start running the jobs in the background, until all are done or `stop` is called."""

        def ask() -> None:
            if self._unasked:
                index = self._unasked.pop(0)
                background.ask(self._jobs[index], partial(answered, index))

        def answered(index: int, finding: Finding) -> None:
            self._take_in(index, finding)
            ask()
            for watcher in self.watchers:
                watcher()

        for _ in range(_AT_ONCE):
            ask()

    def take_next(self, finding: Finding) -> None:
        """Record the result of the first of `jobs_left`, for a caller that runs the jobs itself."""
        self._take_in(self._unasked.pop(0), finding)

    def stop(self) -> None:
        """Start no more jobs. The results of those already queued are still recorded."""
        self._unasked = []

    def turn_of(self, seat: int, when: tuple[int, int]) -> Judged | None:
        """The verdict on a seat's move at `when`, a (game, turn) pair, if it has been judged."""
        return next((turn for turn in self.reports[seat].turns if turn.when == when), None)

    def hides_answer(self, turn: Judged) -> bool:
        """Whether a turn's better move is still hidden from the player.

        A marked turn's answer is hidden until the player finds a good move or asks to see it.
        """
        return turn.is_marked and (turn.seat, turn.when) not in self._answers_seen

    def show_answer(self, turn: Judged) -> None:
        self._answers_seen.add((turn.seat, turn.when))

    def hide_answer(self, turn: Judged) -> None:
        self._answers_seen.discard((turn.seat, turn.when))

    def try_again(
        self, turn: Judged, move: Move, background: Background, then: Callable[[Judged], object]
    ) -> None:
        """Judge a different move at a past turn in the background, and pass `then` the verdict.

        A move that would not be marked uncovers the answer. If the answer was still hidden, the
        turn is also saved as solved.
        """
        was_hidden = self.hides_answer(turn)

        def answered(new: Judged) -> None:
            if not new.is_marked:
                self.show_answer(turn)
                if was_hidden:
                    self._solved.add((turn.seat, turn.when))
                    self._save()
            then(new)

        background.ask(partial(judged, turn.decision, move), answered, urgent=True)

    def is_solved(self, turn: Judged) -> bool:
        """Whether the player has found a good move at this turn without seeing the answer."""
        return (turn.seat, turn.when) in self._solved

    def chances(self) -> dict[int, tuple[float, ...]]:
        """Each seat's chance of winning after every turn judged so far, by index into `turns`.

        A complete review has one more entry, for the actual result. Each seat's chance is judged
        from that seat's own view, as in the review's story of the game, so the chances need not add
        up to 1.
        """
        known = [{j.when: j.played.win_chance for j in report.turns} for report in self.reports]
        found = [tuple(1 / len(known) for _seat in known)]
        for when in self.turns:
            if self.progress < 1 and not all(when in own for own in known):
                return dict(enumerate(found[1:]))
            # A seat that had no Quarantine move to make has the same chance as before.
            seats = zip(known, found[-1], strict=True)
            found.append(tuple(own.get(when, before) for own, before in seats))
        winners = self._result.winners
        end = tuple((seat in winners) / len(winners) for seat in range(len(known)))
        return dict(enumerate([*found[1:], end]))

    def _take_in(self, index: int, finding: Finding) -> None:
        self._found[index] = finding
        self._save()

    def _save(self) -> None:
        """Save the review if it is complete.

        A failure is ignored, since the review is simply worked out again when it is next wanted.
        """
        if self.progress < 1:
            return
        findings = [self._found[index] for index in sorted(self._found)]
        stored = StoredReview(
            accuracies=tuple(report.accuracy for report in self.reports),
            verdicts=tuple(self._as_stored(each) for each in findings if isinstance(each, Judged)),
            luck=tuple(each for each in findings if isinstance(each, Luck)),
        )
        self._file.remember(stored)

    def _as_stored(self, turn: Judged) -> StoredVerdict:
        fields = {name: value for name, value in turn._asdict().items() if name != "decision"}
        return StoredVerdict(when=turn.when, solved=self.is_solved(turn), **fields)

    def _read(self) -> dict[int, Finding]:
        """Return the saved findings, numbered from 0, and restore which turns are solved.

        The result is empty if nothing is saved, or if what is saved does not match this game.
        """
        stored, made = self._file.value, decisions(self.sitting.match, self.sitting.bot_seed)
        if not stored or (len(stored.verdicts), len(stored.luck)) != (
            len(made),
            len(self._jobs) - len(made),
        ):
            return {}
        turns = [
            Judged(decision, each.played, each.best, each.verdict, each.waste, each.better_discard)
            for each, (decision, _move) in zip(stored.verdicts, made, strict=True)
        ]
        if not all(_fits(turn, move) for turn, (_decision, move) in zip(turns, made, strict=True)):
            return {}
        if any(
            {len(each.roll), len(each.deal)} != {len(self.sitting.players)} for each in stored.luck
        ):
            return {}
        self._solved = {(each.played.seat, each.when) for each in stored.verdicts if each.solved}
        return dict(enumerate([*turns, *stored.luck]))


def _fits(turn: Judged, played: Move) -> bool:
    """Whether a saved verdict matches the game's record.

    It must be about the move that was played, its better move must be legal, and both forecasts
    must have the right seat, score lines and number of players.
    """
    view = turn.decision.view
    shape = view.seat, view.public.score(view.seat).points.keys(), *[len(view.public.zoos)] * 2
    forecasts = turn.played, turn.best
    alike = all(
        (f.seat, f.points.keys(), len(f.totals), len(f.chances)) == shape for f in forecasts
    )
    return alike and turn.played.move == played and not view.refusal(turn.best.move)


def review_again(home: Path, file: str) -> None:
    """Work out and save the whole review of a saved game, unless the record cannot be read.

    This takes seconds, so call it in a worker process.
    """
    with suppress(UserError):
        review = Review(home, load_game(home, home / file))
        for job in review.jobs_left:
            review.take_next(job())
