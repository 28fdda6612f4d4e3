"""One person's turn in a game: its opening, the coach, the hints and the notebook."""

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.answers import Lookups
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.listener import Listener
from draftosaurus_tui.plain.move import ask_for_a_move
from draftosaurus_tui.plain.reading.vocabulary import Unclear
from draftosaurus_tui.plain.words import turn as told
from draftosaurus_tui.plain.words.spellings import Command
from draftosaurus_tui.table.cue import Offer
from draftosaurus_tui.table.director import Director
from draftosaurus_tui.words.learning import coach
from rules.moves import Move


class TypedTurn:
    """The turn that the director's current cue is for, played in plain mode."""

    def __init__(self, console: Console, director: Director, lookups: Lookups) -> None:
        self._console, self._director = console, director
        self._cue = cue = director.cue()
        assert cue.view
        self._view, self._lookups = cue.view, {**lookups}
        if Offer.HINT in cue.offers:
            self._lookups |= {Command.HINT: self._hints, Command.NOTES: self._notes}
        # This is the move that the coach or a hint advised last, which the `take` command plays.
        self._advised: Move | None = None

    def ask_for_the_move(self) -> Move:
        """Say the turn's opening, ask for a move, and return it without playing it.

        The hand is said at once. Any remark by the coach follows when its lesson has been worked
        out.
        """
        console, director = self._console, self._director
        console.say(*told.opening(self._view, self._cue.scene))
        console.wait_until(lambda: not (lesson := director.cue().lesson) or lesson.is_ready)
        self._cue = director.cue()
        console.say(self._lesson())
        commands = {Command.TAKE: self._take} if Offer.HINT in self._cue.offers else {}
        move = ask_for_a_move(Listener(console, self._cue, self._lookups), self._again, commands)
        if lesson := self._cue.lesson:
            console.say(told.coached(coach.after_move(move, lesson, self._cue.scene)))
        return move

    def _again(self) -> list[str]:
        return [*told.opening(self._view, self._cue.scene), self._lesson()]

    def _lesson(self) -> str:
        """The coach's opening remark, or "". Any move that it suggests becomes the advised move."""
        lesson = self._cue.lesson
        if not (lesson and (saying := coach.opening(lesson, self._cue.scene))):
            return ""
        self._advised = lesson.suggestion or self._advised
        return told.coached(saying.whole)

    def _take(self) -> Move:
        if not self._advised:
            raise Unclear(_("No move has been advised on this turn."))
        return self._advised

    def _notes(self, _seat: int | None) -> list[str]:
        self._director.take(Offer.NOTEBOOK)
        return told.notes_told(self._view, self._cue.scene.names)

    def _hints(self, _seat: int | None) -> list[str]:
        director = self._director
        director.take(Offer.HINT)
        self._console.wait_until(lambda: director.cue().hints)
        hints = director.cue().hints
        self._advised = hints[0].advice.move
        return told.hints_told(self._view, self._cue.scene.names, hints)
