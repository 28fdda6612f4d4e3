"""What the program needs of a way to play, and the switch between the two ways."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Protocol

# The home screen is drawn before the rules have loaded.
if TYPE_CHECKING:
    from draftosaurus_tui.table.director import Director
    from draftosaurus_tui.table.question import Question
    from rules.sitting import Sitting

# A key that is held down repeats within this many seconds. No display takes that for a new press.
REPEAT_DELAY = 0.7


class Display(Protocol):
    """A way to play: the screens, or lines of text."""

    def wake(self) -> None:
        """Have `Switchboard.catch_up` called between two keys. Any thread may call this."""

    def warn(self, notice: str) -> None:
        """Tell the player something. It outlives what is on show, so it is never a secret."""

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        """Put a question. `on_yes` is given the answer, unless that is no."""

    def check_playable(self, sitting: "Sitting") -> None:
        """Raise UserError for a game whose hands this display could not hide."""

    def show_game(self, director: "Director") -> None:
        """Show a game, in place of whatever was on show."""

    def follow_game(self) -> None:
        """Show what has changed by itself: a bot's pick, the hints or a lesson."""

    def go_home(self) -> None:
        """Drop whatever is on show."""


class Switchboard:
    """Leads to whichever display has the terminal. A table with plain seats uses both in turn.

    Results from the background wait here, so none is lost between one display and the next.
    """

    def __init__(self) -> None:
        self._display: Display | None = None
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()

    @property
    def display(self) -> Display:
        assert self._display, "nothing is shown before a display connects"
        return self._display

    def connect(self, display: Display) -> None:
        self._display = display

    def deliver(self, call: Callable[[], None]) -> None:
        """Have this call made on the display's own thread. Any thread may call this."""
        self._calls.put(call)
        self.display.wake()

    def catch_up(self, patience: float = 0) -> None:
        """Make the calls that have been delivered, waiting so many seconds for the first."""
        with suppress(Empty):
            if patience:
                self._calls.get(timeout=patience)()
        while not self._calls.empty():
            self._calls.get()()

    def warn(self, notice: str | None) -> None:
        if notice:
            self.display.warn(notice)

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        self.display.ask(question, on_yes)
