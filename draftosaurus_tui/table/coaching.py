"""Preparing the coach's lessons in the background, while the laptop goes round the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from draftosaurus_tui.background import Background
from draftosaurus_tui.storage.taught import note_taught, taught_to
from draftosaurus_tui.table.lesson import Idea, Lesson, lesson_for
from rules.moves import Move
from rules.sitting import Help, Kind, Sitting
from rules.view import View


class Coaching:
    """Prepares each coached person's lesson for a turn, and records what they have been taught.

    Lessons are worked out in the background, and `on_ready` is called when one arrives. Showing a
    hand never waits for its lesson.
    """

    def __init__(self, home: Path, background: Background, on_ready: Callable[[], object]) -> None:
        self._home, self._background, self._on_ready = home, background, on_ready
        # Lessons are cached by view, so a turn that is taken back or undone has the same lesson
        # again.
        self._lessons: dict[View, Lesson] = {}
        # What each seat has been taught. The data folder stores the same, but this copy still works
        # when the folder cannot be written to.
        self._taught: dict[int, frozenset[Idea]] = {}

    def prepare(self, sitting: Sitting) -> None:
        """Start working out the lesson of every coached person who has yet to pick."""
        for seat in sitting.match.waiting:
            view = sitting.match.view(seat)
            if _is_coached(sitting, seat) and view not in self._lessons:
                taught = self._taught_before(sitting, seat)
                self._lessons[view] = Lesson(view, taught)
                job = partial(lesson_for, view, sitting.bot_seed, taught)
                self._background.ask(job, partial(self._arrived, view))

    def lesson(self, sitting: Sitting, view: View) -> Lesson | None:
        """The lesson for a view, which may not be ready yet, or None if the seat has no coach."""
        return self._lessons.get(view) if _is_coached(sitting, view.seat) else None

    def note_move(self, sitting: Sitting, view: View, move: Move) -> None:
        """Record what the coach taught during the turn that ended with this move."""
        if lesson := self.lesson(sitting, view):
            self._taught[view.seat] = taught = lesson.taught_by(move)
            note_taught(self._home, sitting.players[view.seat].name, taught)

    def _taught_before(self, sitting: Sitting, seat: int) -> frozenset[Idea]:
        if seat in self._taught:
            return self._taught[seat]
        if sitting.kind is Kind.GUIDED and not sitting.match.game.public.turn:
            # The guided game gives every learner the same name, and this one may be someone new, so
            # what is stored under that name is ignored.
            return frozenset()
        stored = taught_to(self._home, sitting.players[seat].name)
        return frozenset(idea for idea in Idea if idea in stored)

    def _arrived(self, view: View, lesson: Lesson) -> None:
        self._lessons[view] = lesson
        self._on_ready()


def _is_coached(sitting: Sitting, seat: int) -> bool:
    player = sitting.players[seat]
    return player.help is Help.COACH and not player.bot
