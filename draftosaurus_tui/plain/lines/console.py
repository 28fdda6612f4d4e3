"""What plain mode says and asks. It only ever adds lines, except to erase a secret."""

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

# No secret is let into the scrollback, unless the window shrinks. Not every terminal obeys this.
FORGET_SCROLLBACK = "\x1b[3J"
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
    """Plain mode's `Display`. `confirm` puts a question as a menu, and returns the answer."""

    def __init__(self, program: Program, confirm: Callable[["Console", Asked], str | None]) -> None:
        self.lobby, self._switchboard = program.open_lobby(), program.switchboard
        self._confirm = confirm
        self.can_wipe = can_wipe()
        # A game that has begun, for which every menu closes.
        self.next_game: Director | None = None
        # The secret turn on show, if there is one.
        self._page: SecretPage | None = None
        self._keyboard = Keyboard()
        self._notices: list[str] = []
        # A signal is acted on only while input or output is waited for, so it never cuts a save.
        self._signalled: BaseException | None = None
        self._waiting = False

    def wake(self) -> None:
        """Nothing needs waking: every wait here catches up by itself."""

    def follow_game(self) -> None:
        """Lines that have been said never change."""

    def warn(self, notice: str) -> None:
        """It is said before the next menu or question, where no wipe can take it unread."""
        self._notices.append(notice)

    def show_game(self, director: "Director") -> None:
        self.next_game = director

    def go_home(self) -> None:
        """`catch_up` does that."""

    def ask(self, question: Question, on_yes: Callable[[str], object]) -> None:
        if answer := self._confirm(self, asked(question)):
            on_yes(answer)

    def say(self, *lines: str) -> None:
        """Empty ones are left out. They go in one write, which a screen reader reads in one go."""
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
        self.catch_up()
        self.say_notices()
        prompt = f"{printable(question)} "
        if self._keyboard.typed and width_of(prompt) + _ANSWER_ROOM > _columns():
            # Readline would show only its end.
            self.say(question)
            prompt = ""
        while page := self._page:
            self._write(page.next_text())
            if not page.has_more:
                break
            if answer := self._read(f"{_('Press Enter for more.')} "[: _columns()]):
                # They have heard enough to answer.
                page.skip_the_rest()
                return answer
        return self._read(prompt)

    def catch_up(self) -> None:
        """Take in what other windows have done, and whatever the background has finished."""
        if self.lobby.watch():
            raise SentHome
        self._switchboard.catch_up()

    def wait_until(self, done: Callable[[], object]) -> None:
        """Take in the background's results until `done` is true. What has been said shows first."""
        if self._page and self._page.fits and not done():
            self._write(self._page.next_text())
        while not done():
            # Signals are heard between these short waits, where they can drop no result.
            self._wait(lambda: None)
            self._switchboard.catch_up(patience=0.05)

    def wait_for(self, ask: Callable[[Callable[[Result], None]], object]) -> Result:
        """`ask` is given the function to call with the result."""
        results: list[Result] = []
        ask(results.append)
        self.wait_until(lambda: results)
        return results[0]

    def can_play(self, players: Sequence[Player], *, open_hands: bool) -> bool:
        """Secret hands need a terminal that can be wiped."""
        return self.can_wipe or not has_secrets(players, open_hands=open_hands)

    def check_playable(self, sitting: Sitting) -> None:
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
        """Blank the terminal, and forget what was typed at it."""
        self.forget_lines()
        self._keyboard.drop_half_a_line()
        print(erasure() + FORGET_SCROLLBACK, end="", flush=True)

    def begin_secret(self) -> None:
        """All that is said from now until `hide_secrets` is kept out of the scrollback."""
        if self.can_wipe and not self._page:
            self._keyboard.mute()
            self._page = SecretPage()
            self._write(erasure())

    def end_secret(self) -> None:
        """Let the last words of a secret turn be heard, and then hide it."""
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
        """Have the terminal: answer signals, and leave no secret behind, whatever ends it."""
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
        if self._waiting:
            self._waiting = False
            self.catch_up()
            self._begin_waiting()

    def _begin_waiting(self) -> None:
        self._waiting = True
        if signalled := self._signalled:
            self._signalled = None
            raise signalled

    def take_notices(self) -> list[str]:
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
        was_secret = self.hide_secrets()
        if not already:
            # The terminal has told the rest of the job itself.
            stop_until_fg(whole_job=False, before_ending=self.lobby.saves.retry)
        if was_secret:
            raise Wiped


def _columns() -> int:
    return max(terminal_size().columns - 1, 10)
