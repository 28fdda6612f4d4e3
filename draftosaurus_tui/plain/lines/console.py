"""Plain mode's input and output. It only ever adds lines, except to erase a secret."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from draftosaurus_tui.art.text import width_of
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.keyboard import Keyboard, can_wipe
from draftosaurus_tui.plain.lines.rows import rows
from draftosaurus_tui.plain.lines.secret_page import SecretPage, erasure, terminal_size
from draftosaurus_tui.plain.words.typed import needs_wiping
from draftosaurus_tui.program.program import Program
from draftosaurus_tui.table.question import Question
from draftosaurus_tui.table.seating import has_secrets
from draftosaurus_tui.terminal import HUNG_UP, stop_until_fg, watch_for_the_end
from draftosaurus_tui.words.questions import Asked, asked
from rules.formats.spelling import printable
from rules.sitting import Player, Sitting

if TYPE_CHECKING:
    from draftosaurus_tui.table.director import Director

Result = TypeVar("Result")

# This escape sequence clears the scrollback. It is only a second defence, since not every terminal
# obeys it: a secret reaches the scrollback only if the terminal is made smaller.
FORGET_SCROLLBACK = "\x1b[3J"
# A question must leave this many cells on its row for the answer, or it gets a row of its own.
_ANSWER_ROOM = 12


class Ended(BaseException):
    """Raised to end the program: the player has quit, or the input or the terminal has gone."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Wiped(BaseException):
    """Raised on resuming if the program was suspended during a secret turn, which was wiped.

    Whoever has resumed it may be someone else, so the hand must not simply be shown again.
    """


class SentHome(BaseException):
    """Raised to leave a game that another window has taken over."""


class _Suspended(BaseException):
    """Raised by a signal that suspends or resumes the program.

    `already` is true if the program has been stopped and resumed, and false if it has yet to stop.
    """

    def __init__(self, *, already: bool) -> None:
        self.already = already


class Console:
    """Plain mode's `Display`: it says lines, reads answers, and hides secret turns.

    `confirm` asks a question as a menu, and returns the answer or None for no.
    """

    def __init__(self, program: Program, confirm: Callable[["Console", Asked], str | None]) -> None:
        self.lobby, self._switchboard = program.open_lobby(), program.switchboard
        self._confirm = confirm
        self.can_wipe = can_wipe()
        # This is a game that has begun and is waiting to be played. While it is set, every menu
        # closes.
        self.next_game: Director | None = None
        # This is the secret turn on show, if there is one.
        self._page: SecretPage | None = None
        self._keyboard = Keyboard()
        self._notices: list[str] = []
        # A signal is acted on only while waiting for input or output, so that it never interrupts a
        # save. At any other time its exception is stored here until the next wait.
        self._signalled: BaseException | None = None
        self._waiting = False

    def wake(self) -> None:
        """Do nothing, because every wait in plain mode calls `catch_up` by itself."""

    def follow_game(self) -> None:
        """Do nothing, because lines that have been said cannot be updated."""

    def warn(self, notice: str) -> None:
        """Queue a notice for just before the next menu or question, so no wipe erases it unread."""
        self._notices.append(notice)

    def show_game(self, director: "Director") -> None:
        """Note that a game has begun. The open menus then close, and the game is played."""
        self.next_game = director

    def go_home(self) -> None:
        """Do nothing, because `catch_up` leaves the game by raising `SentHome`."""

    def ask(self, question: Question, on_yes: Callable[[str], object]) -> None:
        if answer := self._confirm(self, asked(question)):
            on_yes(answer)

    def say(self, *lines: str) -> None:
        """Print the lines, leaving out empty ones, and wrapping them if this is a terminal.

        They go in one write, so that a screen reader reads them in one go. During a secret turn
        they are held until the next question or wait.
        """
        said = [printable(line) for line in lines if line]
        if self._keyboard.typed:
            said = [row for line in said for row in rows(line, _columns())]
        if self._page:
            self._page.add(said)
        else:
            self._write("".join(f"{row}\n" for row in said))

    def say_notices(self) -> None:
        self.say(*self.take_notices())

    def read_answer(self, question: str) -> str:
        """Say any notices and held lines, ask the question, and return the line that is typed."""
        self.catch_up()
        self.say_notices()
        prompt = f"{printable(question)} "
        if self._keyboard.typed and width_of(prompt) + _ANSWER_ROOM > _columns():
            # Readline would show only the end of so long a prompt, so the question is said as a
            # line.
            self.say(question)
            prompt = ""
        while page := self._page:
            self._write(page.next_text())
            if not page.has_more:
                break
            if answer := self._read(f"{_('Press Enter for more.')} "[: _columns()]):
                # The player has answered without waiting for the rest of the lines.
                page.skip_the_rest()
                return answer
        return self._read(prompt)

    def catch_up(self) -> None:
        """Handle finished background work. Raises `SentHome` if another window took the game."""
        if self.lobby.watch():
            raise SentHome
        self._switchboard.catch_up()

    def wait_until(self, done: Callable[[], object]) -> None:
        """Handle the background's results until `done` returns something true.

        The held lines of a secret turn are shown before the wait, if they fit on the screen.
        """
        if self._page and self._page.fits and not done():
            self._write(self._page.next_text())
        while not done():
            # Signals are acted on between these short waits, where their exceptions cannot cause a
            # result to be lost.
            self._wait(lambda: None)
            self._switchboard.catch_up(patience=0.05)

    def wait_for(self, ask: Callable[[Callable[[Result], None]], object]) -> Result:
        """Start some background work, wait for its result, and return that.

        `ask` starts the work, and is given the function to call with the result.
        """
        results: list[Result] = []
        ask(results.append)
        self.wait_until(lambda: results)
        return results[0]

    def can_play(self, players: Sequence[Player], *, open_hands: bool) -> bool:
        """Whether these people can play here. Secret hands need a terminal that can be wiped."""
        return self.can_wipe or not has_secrets(players, open_hands=open_hands)

    def check_playable(self, sitting: Sitting) -> None:
        if not self.can_play(sitting.players, open_hands=sitting.open_hands):
            raise UserError(needs_wiping())

    def ring(self) -> None:
        """Ring the terminal's bell, if there is a terminal."""
        if self._keyboard.typed:
            print("\a", end="")

    def drop_typed_ahead(self) -> None:
        """Throw away keys that were typed ahead. Piped input is deliberate, so it is left alone."""
        if self._keyboard.typed:
            self._wait(self._keyboard.drop_typed_ahead)

    def forget_lines(self) -> None:
        """Clear the history of typed lines, so that the next player cannot recall them."""
        self._keyboard.forget()

    def wipe(self) -> None:
        """Blank the terminal, and forget what was typed at it."""
        self.forget_lines()
        self._keyboard.drop_half_a_line()
        print(erasure() + FORGET_SCROLLBACK, end="", flush=True)

    def begin_secret(self) -> None:
        """Begin a secret turn on a blank screen. Nothing scrolls off it until `hide_secrets`."""
        if self.can_wipe and not self._page:
            self._keyboard.mute()
            self._page = SecretPage()
            self._write(erasure())

    def end_secret(self) -> None:
        """Show the last held lines of a secret turn, wait for any held key, and wipe the turn."""
        if self._page:
            self._write(self._page.next_text())
            self.drop_typed_ahead()
            self.hide_secrets()

    def hide_secrets(self) -> bool:
        """Wipe a secret turn away at once. Returns whether there was one."""
        if not self._page:
            return False
        self._page = None
        self.wipe()
        self._keyboard.unmute()
        return True

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """Take over the terminal for a `with` block, as the program's display.

        This installs plain mode's signal handlers. However the block ends, any secret turn is
        wiped.
        """
        self._switchboard.connect(self)
        leave = partial(self._on_signal, Ended())
        watch_for_the_end(leave, partial(self._on_signal, Ended(HUNG_UP)))
        signal.signal(signal.SIGINT, lambda *_: leave())
        if sys.platform != "win32" and self._keyboard.typed:
            signal.signal(signal.SIGTSTP, lambda *_: self._on_signal(_Suspended(already=False)))
            signal.signal(signal.SIGCONT, lambda *_: self._on_signal(_Suspended(already=True)))
        try:
            yield
        finally:
            if self._keyboard.typed and not sys.stdin.isatty():
                # The terminal has gone, and there is nobody to say goodbye to.
                self.lobby.saves.retry()
                os._exit(HUNG_UP)
            with suppress(OSError):
                self.hide_secrets()

    def _write(self, text: str) -> None:
        self._wait(partial(print, text, end="", flush=True))

    def _read(self, prompt: str) -> str:
        answer = self._wait(partial(self._keyboard.read, prompt, self._meanwhile), in_a_line=True)
        if self._page:
            self._page.note_answer(prompt, answer)
        self.catch_up()
        return answer

    def _meanwhile(self) -> None:
        """Catch up while a line is being typed. Signals are put off until that is done."""
        if self._waiting:
            self._waiting = False
            self.catch_up()
            self._begin_waiting()

    def _begin_waiting(self) -> None:
        """Let signals interrupt from here on, and raise any that was put off."""
        self._waiting = True
        if signalled := self._signalled:
            self._signalled = None
            raise signalled

    def take_notices(self) -> list[str]:
        """Return the queued notices, and empty the queue."""
        notices, self._notices = self._notices, []
        return notices

    def _on_signal(self, event: BaseException) -> None:
        if self._waiting:
            self._waiting = False
            raise event
        if not isinstance(self._signalled, Ended):
            self._signalled = event

    def _wait(self, action: Callable[[], Result], *, in_a_line: bool = False) -> Result:
        """Run an action that may block, letting signals interrupt it, and return its result.

        If the program is suspended meanwhile, the action is run again on resuming, unless a secret
        turn was on show, which raises `Wiped`. `in_a_line` says that the action reads a line, so an
        interruption must end the row that the cursor is on.
        """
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
        """Hide any secret turn, and stop the process unless it has `already` been stopped."""
        was_secret = self.hide_secrets()
        if not already:
            # The terminal has sent its stop signal to the job's other processes, so only this one
            # is left to stop.
            stop_until_fg(whole_job=False, before_ending=self.lobby.saves.retry)
        if was_secret:
            raise Wiped


def _columns() -> int:
    return max(terminal_size().columns - 1, 10)
