"""Where games and reviews are opened, whichever display then shows them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from draftosaurus_tui.background import Background
from draftosaurus_tui.program.daily import Pars, next_sitting
from draftosaurus_tui.program.display import Switchboard
from draftosaurus_tui.program.evening import Evening
from draftosaurus_tui.program.open_saves import OpenSaves
from draftosaurus_tui.program.preferences import Preferences
from draftosaurus_tui.program.review import Review
from draftosaurus_tui.program.setting_up import correct_last_table
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.storage.game_save import GameSave
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.table.director import Director
from rules.sitting import Player, Sitting


class Lobby:
    """Starts and resumes games, and starts their reviews, on behalf of either display.

    At most one game and one review are open at a time. The lobby is the `Host` of the game's
    director.
    """

    def __init__(
        self,
        home: Path,
        switchboard: Switchboard,
        preferences: Preferences,
        background: Background,
    ) -> None:
        self.home, self.preferences, self.background = home, preferences, background
        self._switchboard = switchboard
        self.saves = OpenSaves(home, switchboard.warn, switchboard.ask)
        self.pars = Pars(home, background)
        self.evening = Evening()
        # The game on show, or the one left last.
        self.director: Director | None = None
        # The review that is being worked out, or that was opened last.
        self._review: Review | None = None
        # Texts to print when the program exits and the terminal has been given back. The dict is
        # used as an ordered set, so that each is printed once.
        self.to_print: dict[str, None] = {}

    def warn(self, notice: str | None) -> None:
        self._switchboard.warn(notice)

    def play(self, sitting: Sitting, save: GameSave | None = None) -> None:
        """Show a game in place of any other. Pass its `save` if it was loaded from disk."""
        self._switchboard.display.check_playable(sitting)
        self._stop_reviewing()
        if self.director:
            self.director.left = True
        if save is None:
            save, sitting = self.saves.begin_game(sitting)
        else:
            save.touch()
            if sitting.match.is_over:
                save.leave()
        settings, wins = self.preferences.settings, self.evening.wins(sitting)
        self.director = Director(sitting, save, self, settings, wins)
        self._switchboard.display.show_game(self.director)
        if sitting.daily:
            self.pars.ask(sitting.daily)

    def show_again(self) -> None:
        """Show the current game on a display that has just connected, unless it has been left."""
        if self.director and not self.director.left:
            self._switchboard.display.show_game(self.director)

    def resume(self, path: Path | None = None, *, open_hands: bool = False) -> bool:
        """Resume the game saved at `path`, or else the unfinished game that was left last.

        Returns False, after a warning, if there is no such game or its file cannot be used.
        `open_hands` switches the game to open hands.
        """

        def opened(sitting: Sitting) -> Sitting:
            return replace(sitting, open_hands=True, confirmed=None) if open_hands else sitting

        def play(sitting: Sitting, save: GameSave) -> None:
            if open_hands and not (sitting.open_hands or sitting.match.is_over):
                save.update(sitting := opened(sitting))
            self.play(sitting, save)

        def check(sitting: Sitting) -> None:
            self._switchboard.display.check_playable(opened(sitting))

        return self.saves.open_game(path, play, check)

    def open_game(self, game: StoredGame, look_at: Callable[[Sitting], object]) -> None:
        """Resume a game that History lists or, if it is finished, load it for `look_at`."""
        if not game.final:
            self.resume(self.home / game.file)
        elif sitting := self.saves.load(self.home / game.file):
            look_at(sitting)

    def play_daily(self, day: date, name: str) -> None:
        """Play a day's deal: resume this person's unfinished first try, or else start a new try."""
        # History is read afresh, since another window may have begun the try a moment ago.
        tries = Tries(self.home, day, History(self.home).games)
        game = tries.under_way(name)
        if not (game and self.resume(self.home / game.file)):
            self.play(next_sitting(tries, name, self.warn))

    def review(self, sitting: Sitting) -> Review:
        """Return a finished game's review, and start working it out if it is not already open.

        The work goes on in the background until it is complete, or another game or review is
        opened.
        """
        if not (self._review and self._review.sitting == sitting):
            self._stop_reviewing()
            self._review = Review(self.home, sitting)
            self._review.begin(self.background)
        return self._review

    def watch(self) -> bool:
        """Go home if another window has taken over the open game or pad. Returns whether so.

        This also retries failed saves. Call it before acting on anything that the player does, and
        at intervals besides.
        """
        if not (why := self.saves.lost()):
            return False
        if self.director:
            self.director.left, self.director = True, None
        self._switchboard.display.go_home()
        self.warn(why)
        return True

    def cue_changed(self) -> None:
        self._switchboard.display.follow_game()

    def players_corrected(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        self.evening.rename(before, after)
        correct_last_table(self.home, before, after)

    def game_finished(self, sitting: Sitting) -> None:
        self.evening.note(sitting)
        self.begin_review(sitting)

    def begin_review(self, sitting: Sitting) -> None:
        """Start a game's review while the players read the scores, so it is ready if they ask."""
        self.review(sitting)

    def _stop_reviewing(self) -> None:
        if self._review:
            self._review.stop()
        self._review = None
