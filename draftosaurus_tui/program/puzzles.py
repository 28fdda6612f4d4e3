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
        """The next puzzle's game and turn, or `None` when all are solved."""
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
        return bool(self._dealt and self._lobby.review(self._dealt[0]).is_solved(self._dealt[1]))

    def _open(self, puzzle: Puzzle) -> tuple[Sitting, Judged] | None:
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
    """Read a player's habits, and again after each of their outdated reviews is worked out anew.

    `show` is given each reading, and returns whether anyone is still looking.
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
