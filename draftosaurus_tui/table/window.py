"""One run of the program: what outlives a screen, or a question in plain mode."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from draftosaurus_tui.background import Background
from draftosaurus_tui.language import set_language, system_language
from draftosaurus_tui.storage.settings import Settings, settings_file
from draftosaurus_tui.table.evening import Evening

# The home screen is drawn before pydantic has loaded.
if TYPE_CHECKING:
    from draftosaurus_tui.storage.games import StoredGame
    from draftosaurus_tui.storage.keeper import Keeper
    from draftosaurus_tui.storage.saves import Save
    from draftosaurus_tui.table.daily import Pars
    from draftosaurus_tui.table.director import Director
    from draftosaurus_tui.table.keeping import Keeping
    from draftosaurus_tui.table.question import Question
    from draftosaurus_tui.table.review import Review
    from rules.sitting import Sitting

# A key that is held down repeats within this many seconds. No display takes that for a new press.
REPEAT_DELAY = 0.7


class Display(Protocol):
    """The screens, or lines of text."""

    def deliver(self, call: Callable[[], None]) -> object:
        """Called from any thread: make this call between two of the player's keys."""

    def warn(self, notice: str) -> None:
        """It outlives what is on show, so it is never a secret."""

    def show_game(self, director: "Director") -> None:
        """A game begins, in place of whatever was on show."""

    def go_home(self) -> None:
        """Drop whatever is on show."""

    def ask(self, question: "Question", on_yes: Callable[[str], object]) -> None:
        """Put the question. `on_yes` is given the answer, unless that is no."""


class Window:
    def __init__(self, home: Path, display: Display) -> None:
        self.home, self._display = home, display
        self.settings_file = settings_file(home)
        # The game on show or left last.
        self.director: Director | None = None
        # The one review that is being worked out, or was last.
        self._review: Review | None = None
        self.evening = Evening()
        # Raises UserError for a game that this window has no way to show.
        self.require_playable: Callable[[Sitting], object] = lambda _sitting: None
        # Texts to print, once each, when the terminal has been given back.
        self.to_print: dict[str, None] = {}

    @property
    def settings(self) -> Settings:
        return self.settings_file.value

    @cached_property
    def background(self) -> Background:
        return Background(self._display.deliver)

    @cached_property
    def keeping(self) -> "Keeping":
        from draftosaurus_tui.table.keeping import Keeping

        return Keeping(self.home, self.warn, self._display.ask)

    @cached_property
    def pars(self) -> "Pars":
        from draftosaurus_tui.table.daily import Pars

        return Pars(self.home, self.background)

    def warn(self, notice: str | None) -> None:
        if notice:
            self._display.warn(notice)

    def change_settings(self, **changes: Any) -> None:
        """Change these settings here and in the file, where another window's changes stay."""
        self.settings_file.value = self.settings._replace(**changes)
        file = settings_file(self.home)
        self.warn(file.remember(file.value._replace(**changes)))

    def change_language(self, language: str | None) -> None:
        """`None` follows the system."""
        set_language(language or system_language())
        self.change_settings(language=language)

    def play(self, sitting: "Sitting", save: "Save | None" = None) -> None:
        """Play a new game or, with its `save`, one from disk."""
        from draftosaurus_tui.table.director import Director
        from draftosaurus_tui.table.seating import correct_last_table

        self.require_playable(sitting)
        self._stop_reviewing()
        if self.director:
            self.director.left = True
        if save is None:
            save, sitting = self.keeping.begin_game(sitting)
        else:
            save.touch()
            if sitting.match.is_over:
                save.leave()
        self.director = Director(
            sitting,
            save,
            self.background,
            self.evening,
            self.home,
            self.settings,
        )
        self.director.on_correction = partial(correct_last_table, self.home)
        self.director.on_finish = self.begin_review
        self._display.show_game(self.director)
        if sitting.daily:
            self.pars.ask(sitting.daily)

    def begin_review(self, sitting: "Sitting") -> None:
        """While the count is being read, so that the review is ready if anyone asks for it."""
        self.review(sitting)

    def review(self, sitting: "Sitting") -> "Review":
        """It is worked out until it is whole, or until another review or a game begins."""
        from draftosaurus_tui.table.review import Review

        if not (self._review and self._review.sitting == sitting):
            self._stop_reviewing()
            self._review = Review(self.home, sitting)
            self._review.begin(self.background)
        return self._review

    def resume(self, path: Path | None = None, *, open_hands: bool = False) -> bool:
        """Go on with this game, or the one left last. Returns whether its file was sound."""

        def opened(sitting: "Sitting") -> "Sitting":
            return replace(sitting, open_hands=True, confirmed=None) if open_hands else sitting

        def play(sitting: "Sitting", save: "Save") -> None:
            if open_hands and not (sitting.open_hands or sitting.match.is_over):
                save.keep(sitting := opened(sitting))
            self.play(sitting, save)

        return self.keeping.open_game(
            path, play, lambda sitting: self.require_playable(opened(sitting))
        )

    def open_game(self, game: "StoredGame", look_at: Callable[["Sitting"], object]) -> None:
        """One of History's records: go on with it or, if it is finished, look at it."""
        if not game.final:
            self.resume(self.home / game.file)
        elif sitting := self.keeping.load(self.home / game.file):
            look_at(sitting)

    def play_daily(self, day: date, name: str) -> None:
        """Go on with this person's first try, or begin it, or else begin a practice try."""
        from draftosaurus_tui.records.tries import Tries
        from draftosaurus_tui.storage.history import History
        from draftosaurus_tui.table.daily import next_sitting

        # History is read now, since another window may have begun the try a moment ago.
        tries = Tries(self.home, day, History(self.home).games)
        game = tries.under_way(name)
        if not (game and self.resume(self.home / game.file)):
            self.play(next_sitting(tries, name, self.warn))

    def watch(self) -> bool:
        """Go home if another window has taken over what is on show. Returns whether it had.

        Call it before acting on anything that the player does, and now and then besides.
        """
        if not (why := "keeping" in vars(self) and self.keeping.lost()):
            return False
        if self.director:
            self.director.left, self.director = True, None
        self._display.go_home()
        self.warn(why)
        return True

    def retry_saves(self) -> list["Keeper[Any]"]:
        """Try again to save whatever is not on disk. Returns the games and pads that still fail."""
        return self.keeping.retry() if "keeping" in vars(self) else []

    def _stop_reviewing(self) -> None:
        if self._review:
            self._review.stop()
        self._review = None

    def close(self) -> None:
        if "background" in vars(self):
            self.background.close()
        if "keeping" in vars(self):
            self.keeping.close()


class Launch(NamedTuple):
    """What a command asks a window to open with. With nothing given, it is the main menu."""

    new_game: "Sitting | None" = None
    # Opens a game that may be on disk already.
    go_on: Callable[[Window], object] | None = None
    replay: "Sitting | None" = None
    # Whether to ask who plays the deal of `day`, which is today's unless it is given.
    daily: bool = False
    day: date | None = None
    notices: Sequence[str | None] = ()

    def begin(self, window: Window) -> None:
        """All of it that is the same in both ways to play."""
        for notice in self.notices:
            window.warn(notice)
        if self.new_game:
            window.play(self.new_game)
        if self.go_on:
            self.go_on(window)
