"""What plain mode says and asks. It only ever adds lines, except to wipe a secret away."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from draftosaurus_tui.art.text import width_of
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.plain.keyboard import Keyboard, can_wipe
from draftosaurus_tui.plain.rows import rows
from draftosaurus_tui.table.keeping import Caution
from draftosaurus_tui.table.seating import has_secrets
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.terminal import HUNG_UP, stop_until_fg, watch_for_the_end
from draftosaurus_tui.words.questions import Asked, cautioned
from draftosaurus_tui.words.typed import needs_wiping
from rules.formats.spelling import printable
from rules.sitting import Player, Sitting

if TYPE_CHECKING:
    from draftosaurus_tui.table.director import Director

Result = TypeVar("Result")

# The scrollback goes last, since some terminals push a cleared screen into it.
WIPE = "\x1b[H\x1b[2J\x1b[3J"
# The room that a question leaves on its row, for the answer.
_ANSWER_ROOM = 12


class Ended(BaseException):
    """The player has quit, or the input or the terminal has gone."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Wiped(BaseException):
    """We were suspended with a secret on show. Whoever is back may be someone else."""


class SentHome(BaseException):
    """Another window has taken the game over."""


class _Suspended(BaseException):
    def __init__(self, *, already: bool) -> None:
        self.already = already


class Console:
    """The window's `Display`."""

    def __init__(self, home: Path, confirm: Callable[["Console", Asked], object]) -> None:
        self.window, self._confirm = Window(home, self), confirm
        self.can_wipe = can_wipe()
        # A game that has begun, for which every menu closes.
        self.next_game: Director | None = None
        # Whether the terminal has to be wiped before anyone else may look at it.
        self.guarded = False
        self._keyboard = Keyboard()
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._notices: list[str] = []
        # A signal waits until we do, so that it never cuts a save short.
        self._signalled: BaseException | None = None
        self._waiting = False

    def deliver(self, call: Callable[[], None]) -> None:
        self._calls.put(call)

    def warn(self, notice: str) -> None:
        """It is said before the next menu or question, where no wipe can take it unread."""
        self._notices.append(notice)

    def show_game(self, director: "Director") -> None:
        self.next_game = director

    def go_home(self) -> None:
        """`catch_up` does that."""

    def ask_first(self, caution: Caution, names: Sequence[str], then: Callable[[], object]) -> None:
        if self._confirm(self, cautioned(caution, names)):
            then()

    def say(self, *lines: str) -> None:
        """Empty ones are left out. They go in one write, which a screen reader reads in one go."""
        said = [printable(line) for line in lines if line]
        if self._keyboard.typed:
            said = [row for line in said for row in rows(line, _columns())]
        self._wait(partial(print, "".join(f"{row}\n" for row in said), end="", flush=True))

    def say_notices(self) -> None:
        self.say(*self._take_notices())

    def ask(self, question: str) -> str:
        self.catch_up()
        self.say_notices()
        prompt = f"{printable(question)} "
        if self._keyboard.typed and width_of(prompt) + _ANSWER_ROOM > _columns():
            # Readline would show only its end.
            self.say(question)
            prompt = ""
        answer = self._wait(partial(self._keyboard.read, prompt, self._meanwhile), in_a_line=True)
        self.catch_up()
        return answer

    def catch_up(self) -> None:
        """Take in what other windows have done, and whatever the background has finished."""
        if self.window.watch():
            raise SentHome
        while not self._calls.empty():
            self._calls.get()()

    def wait_until(self, done: Callable[[], object]) -> None:
        while not done():
            # Signals are heard between these short waits, where they can drop no result.
            self._wait(lambda: None)
            try:
                call = self._calls.get(timeout=0.05)
            except Empty:
                continue
            call()

    def wait_for(self, ask: Callable[[Callable[[Result], None]], object]) -> Result:
        """`ask` is given the function to call with the result."""
        results: list[Result] = []
        ask(results.append)
        self.wait_until(lambda: results)
        return results[0]

    def can_play(self, players: Sequence[Player], *, open_hands: bool) -> bool:
        """Secret hands need a terminal that can be wiped."""
        return self.can_wipe or not has_secrets(players, open_hands=open_hands)

    def require_wiping(self, sitting: Sitting) -> None:
        if not self.can_play(sitting.players, open_hands=sitting.open_hands):
            raise UserError(needs_wiping())

    def ring(self) -> None:
        if self._keyboard.typed:
            print("\a", end="")

    def drop_typed_ahead(self) -> None:
        """What comes through a pipe was meant, and is kept."""
        if self._keyboard.typed:
            self._wait(self._keyboard.drop_typed_ahead)

    def forget_lines(self) -> None:
        self._keyboard.forget()

    def wipe(self) -> None:
        self.forget_lines()
        self._keyboard.drop_half_a_line()
        print(WIPE, end="", flush=True)

    def clear_secrets(self) -> None:
        if self.guarded:
            self.wipe()
        self.guarded = False

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Answer signals, and leave no secret behind, whatever ends it."""
        leave = partial(self._on_signal, Ended())
        watch_for_the_end(leave, partial(self._on_signal, Ended(HUNG_UP)))
        signal.signal(signal.SIGINT, lambda *_: leave())
        if sys.platform != "win32" and self._keyboard.typed:
            signal.signal(signal.SIGTSTP, lambda *_: self._on_signal(_Suspended(already=False)))
            signal.signal(signal.SIGCONT, lambda *_: self._on_signal(_Suspended(already=True)))
        try:
            yield
        finally:
            self.window.close()
            if self._keyboard.typed and not sys.stdin.isatty():
                # The terminal has gone, and there is nobody to say goodbye to.
                self.window.retry_saves()
                os._exit(HUNG_UP)
            with suppress(OSError):
                self.clear_secrets()
                for notice in self._take_notices():
                    print(printable(notice))

    def _meanwhile(self) -> None:
        if self._waiting:
            self._waiting = False
            self.catch_up()
            self._begin_waiting()

    def _begin_waiting(self) -> None:
        self._waiting = True
        if signalled := self._signalled:
            self._signalled = None
            raise signalled

    def _take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _on_signal(self, event: BaseException) -> None:
        if self._waiting:
            self._waiting = False
            raise event
        if not isinstance(self._signalled, Ended):
            self._signalled = event

    def _wait(self, action: Callable[[], Result], *, in_a_line: bool = False) -> Result:
        """Do something that may block, and do it again if we are suspended meanwhile."""
        while True:
            try:
                self._begin_waiting()
                return action()
            except (EOFError, Ended, SentHome, _Suspended) as event:
                self._waiting = False
                if in_a_line and self._keyboard.typed:
                    with suppress(OSError):
                        print(flush=True)
                if isinstance(event, EOFError):
                    raise Ended from None
                if not isinstance(event, _Suspended):
                    raise
                self._step_away(already=event.already)
            finally:
                self._waiting = False

    def _step_away(self, *, already: bool) -> None:
        if self.guarded:
            self.wipe()
        if not already:
            # The terminal has told the rest of the job itself.
            stop_until_fg(whole_job=False, before_ending=self.window.retry_saves)
        if self.guarded:
            raise Wiped


def _columns() -> int:
    return max(shutil.get_terminal_size().columns - 1, 10)
