"""A review in the making, and which of its answers the players have seen."""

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

# One for each process, and one waiting. So few are soon done when the review has to stop.
_AT_ONCE = 3

# A seat, and the game and turn of one of its moves.
_TurnOfSeat = tuple[int, tuple[int, int]]


@lru_cache(maxsize=8)
def _found_so_far(match: Match, seed: int) -> dict[int, Finding]:
    """The findings by job. They outlive a review, so one that is begun again goes on from there."""
    return {}


class Review:
    """One finished game's review. It is read from the data folder, or saved there once whole."""

    def __init__(self, home: Path, sitting: Sitting) -> None:
        self.sitting, match = sitting, sitting.match
        self._result, self._jobs = match.result(), jobs(match, sitting.bot_seed)
        self._file = review_file(home, review_name(sitting.id, self._result.totals))
        self._solved: set[_TurnOfSeat] = set()
        saved = self._read()
        self._found = saved or _found_so_far(match, sitting.bot_seed)
        self._unasked = [index for index in range(len(self._jobs)) if index not in self._found]
        self._summed_up: tuple[int, tuple[Report, ...]] = -1, ()
        # The game and the turn of each reveal.
        self.turns = [
            (n, turn) for n, game in enumerate(match.games) for turn in range(len(game.revealed))
        ]
        # Each is called whenever a job has been done.
        self.watchers: set[Callable[[], object]] = set()
        self._answers_seen: set[_TurnOfSeat] = set()
        if not saved:
            self._save()

    @property
    def progress(self) -> float:
        return len(self._found) / len(self._jobs)

    @property
    def reports(self) -> tuple[Report, ...]:
        """By seat, from the jobs done so far."""
        if self._summed_up[0] != len(self._found):
            self._summed_up = len(self._found), summarise(self._result, self._found.values())
        return self._summed_up[1]

    @property
    def jobs_left(self) -> list[Job]:
        return [self._jobs[index] for index in self._unasked]

    def begin(self, background: Background) -> None:
        """Work it out in the background, until it is whole or is stopped."""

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
        """Take in the result of the first of the `jobs_left`, for a caller who runs them itself."""
        self._take_in(self._unasked.pop(0), finding)

    def stop(self) -> None:
        self._unasked = []

    def turn_of(self, seat: int, when: tuple[int, int]) -> Judged | None:
        return next((turn for turn in self.reports[seat].turns if turn.when == when), None)

    def hides_answer(self, turn: Judged) -> bool:
        """A marked turn's better move is hidden until the player finds one, or asks for it."""
        return turn.is_marked and (turn.seat, turn.when) not in self._answers_seen

    def show_answer(self, turn: Judged) -> None:
        self._answers_seen.add((turn.seat, turn.when))

    def hide_answer(self, turn: Judged) -> None:
        self._answers_seen.discard((turn.seat, turn.when))

    def try_again(
        self, turn: Judged, move: Move, background: Background, then: Callable[[Judged], object]
    ) -> None:
        """Judge another move at a turn. A sound one, found with the answer hidden, solves it."""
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
        return (turn.seat, turn.when) in self._solved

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

    def _take_in(self, index: int, finding: Finding) -> None:
        self._found[index] = finding
        self._save()

    def _save(self) -> None:
        """A review that cannot be saved is only worked out again another time."""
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
        """The saved findings, or none unless they are those of this very game."""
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
    """Whether a saved verdict is of this move, and has a legal better one at the same table."""
    view = turn.decision.view
    shape = view.seat, view.public.score(view.seat).points.keys(), *[len(view.public.zoos)] * 2
    forecasts = turn.played, turn.best
    alike = all(
        (f.seat, f.points.keys(), len(f.totals), len(f.chances)) == shape for f in forecasts
    )
    return alike and turn.played.move == played and not view.refusal(turn.best.move)


def review_again(home: Path, file: str) -> None:
    """Work out and save the whole review of a record. It takes seconds, so it is for a worker."""
    with suppress(UserError):
        review = Review(home, load_game(home, home / file))
        for job in review.jobs_left:
            review.take_next(job())
