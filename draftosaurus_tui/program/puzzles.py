"""A player's own mistakes, dealt one after another as puzzles until each is solved."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.open_saves import still_playing
from draftosaurus_tui.program.review import review_again
from draftosaurus_tui.records.careers import PlayedSeat
from draftosaurus_tui.records.habits import Habits, Puzzle, habits
from rules.review.verdicts import Judged
from rules.sitting import Sitting


class Puzzles:
    """A queue of puzzles. One that is left unsolved goes to the back, and so comes round again."""

    def __init__(self, lobby: Lobby, puzzles: Iterable[Puzzle]) -> None:
        self._lobby, self._queue = lobby, deque(puzzles)
        self._dealt: tuple[Sitting, Judged] | None = None

    @property
    def unsolved(self) -> int:
        return len(self._queue) - self._has_solved_the_last()

    def deal(self) -> tuple[Sitting, Judged] | None:
        """Move on to the next puzzle and return its game and turn, or None when none is left."""
        if self._has_solved_the_last():
            self._queue.popleft()
        elif self._dealt:
            self._queue.rotate(-1)
        self._dealt = None
        while self._queue and not self._dealt:
            self._dealt = self._open(self._queue[0])
            if not self._dealt:
                self._queue.popleft()
        return self._dealt

    def _has_solved_the_last(self) -> bool:
        """Whether the puzzle that was dealt most recently has been solved."""
        return bool(self._dealt and self._lobby.review(self._dealt[0]).is_solved(self._dealt[1]))

    def _open(self, puzzle: Puzzle) -> tuple[Sitting, Judged] | None:
        """Load a puzzle's game and turn with the answer hidden, or None if it cannot be shown."""
        lobby = self._lobby
        if not (sitting := lobby.saves.load(lobby.home / puzzle.file)):
            return None
        # The turn would show its hand to whoever is still playing the same deal.
        if still_playing(lobby.home, sitting):
            return None
        review = lobby.review(sitting)
        if not (turn := review.turn_of(puzzle.seat, puzzle.when)):
            return None
        review.hide_answer(turn)
        return sitting, turn


def follow_habits(
    lobby: Lobby, appearances: Sequence[PlayedSeat], show: Callable[[Habits], bool]
) -> None:
    """Read a player's habits in the background, and refresh them as old reviews are redone.

    Reviews in an outdated format are worked out again one at a time, and the habits are read again
    after each. `show` is given every reading, and returns False to stop the work when nobody is
    looking any more.
    """
    tried: set[str] = set()

    def read(_done: None = None) -> None:
        lobby.background.read(partial(habits, lobby.home, appearances), arrived)

    def arrived(found: Habits) -> None:
        outdated = tuple(file for file in found.outdated if file not in tried)
        if show(found._replace(outdated=outdated)) and outdated:
            tried.add(outdated[0])
            lobby.background.ask(partial(review_again, lobby.home, outdated[0]), read)

    read()
