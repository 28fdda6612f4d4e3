"""The interface that the screens and plain mode both implement, and the switch between them."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Protocol

# These are imported only for type checking, so that the home screen can be drawn before the rules
# have loaded.
if TYPE_CHECKING:
    from draftosaurus_tui.table.director import Director
    from draftosaurus_tui.table.question import Question
    from rules.sitting import Sitting

# A key that is held down repeats within this many seconds. Neither display treats such a repeat as
# a new press.
REPEAT_DELAY = 0.7


class Display(Protocol):
    """What the program needs from a user interface, which is either the screens or plain mode."""

    def wake(self) -> None:
        """Arrange for `Switchboard.catch_up` to be called soon, between key presses.

        Any thread may call this.
        """

    def warn(self, notice: str) -> None:
        """Show the player a notice.

        A notice can still be visible after the screen has changed, so it must never hold a secret.
        """

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        """Ask the player a question, and call `on_yes` with their answer unless they decline."""

    def check_playable(self, sitting: "Sitting") -> None:
        """Raise UserError for a game whose hands this display could not hide."""

    def show_game(self, director: "Director") -> None:
        """Show a game, in place of whatever was on show."""

    def follow_game(self) -> None:
        """Update the game on show after a bot's pick, the hints or a lesson have arrived."""

    def go_home(self) -> None:
        """Close whatever is on show, and return to the home screen or the main menu."""


class Switchboard:
    """Routes notices, questions and background results to the display that has the terminal.

    The display can change during a game, when only some of the players use plain mode. Background
    results are queued here, so that none is lost between one display and the next.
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
        """Make the calls that `deliver` has queued, waiting up to `patience` seconds for one."""
        with suppress(Empty):
            if patience:
                self._calls.get(timeout=patience)()
        while not self._calls.empty():
            self._calls.get()()

    def warn(self, notice: str | None) -> None:
        """Show a notice on the current display. None is ignored, so callers need not check."""
        if notice:
            self.display.warn(notice)

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        self.display.ask(question, on_yes)
