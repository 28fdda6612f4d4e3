"""Managing the games and score pads that this window has open, or has not yet managed to save."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.game_save import GameSave, load_game
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import note_firsts
from draftosaurus_tui.storage.pad_save import PadSave
from draftosaurus_tui.storage.resume import (
    NoSuchGame,
    last_half_filled_pad,
    last_unfinished,
    may_have_unfinished_game,
)
from draftosaurus_tui.storage.save import Save
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.question import Matter, Question
from rules.sheet import Sheet
from rules.sitting import Kind, Sitting

AnySave = TypeVar("AnySave", bound=Save[Any])


class Ask(Protocol):
    """Puts a question to the player."""

    def __call__(self, question: Question, on_yes: Callable[[str], object]) -> None: ...


class OpenSaves:
    """Opens games and score pads for this window, and looks after their saves.

    Only one game or pad is open at a time. One whose save has failed stays in memory after it is
    left, and is retried until it is on disk. `warn` shows the player a notice, and `ask` is used to
    ask before taking a game over from another window.
    """

    def __init__(self, home: Path, warn: Callable[[str | None], None], ask: Ask) -> None:
        self._home, self._warn, self._ask = home, warn, ask
        # The last item is the save that was opened most recently. Earlier ones are listed only
        # because they had not been written to disk when they were left.
        self._saves: list[Save[Any]] = []
        # The saves that the player has been warned are failing. The list is emptied once every save
        # works again.
        self._warned_of: list[Save[Any]] = []

    def begin_game(self, sitting: Sitting) -> tuple[GameSave, Sitting]:
        """Open and save a new game. Returns its save, and the sitting with `firsts` filled in."""
        sitting = replace(sitting, firsts=note_firsts(self._home, sitting))
        self._show(save := GameSave(self._home, self._after_save))
        save.update(sitting)
        return save, sitting

    def begin_pad(self, begun: datetime) -> PadSave:
        self._show(save := PadSave(self._home, begun, self._after_save))
        return save

    def open_game(
        self,
        path: Path | None,
        then: Callable[[Sitting, GameSave], object],
        check: Callable[[Sitting], object],
    ) -> bool:
        """Open the game at `path`, or else the one left last, and pass it to `then`.

        Returns False, after a warning, if there is no such game or its file cannot be used. True
        does not mean that `then` has been called: if another window has the game open, the player
        is first asked whether to take it over, or is told that they cannot yet.

        `check` can refuse the game by raising, before any other window is disturbed.
        """
        self.retry()
        try:
            if not (save := None if path else self._game_in_memory()):
                if not path:
                    path, notice = last_unfinished(History(self._home))
                    self._warn(notice)
                save, _sitting = GameSave.open(self._home, path, self._after_save)
        except UserError as error:
            self._warn(str(error))
            return False
        assert save.content
        check(save.content)
        return self._open(save, Matter.GAME_OPEN_ELSEWHERE, then)

    def open_pad(self, pad: StoredGame | None, then: Callable[[Sheet, PadSave], object]) -> bool:
        """Open a score pad, or else the latest half-filled one, and pass it to `then`.

        Returns False if there is no such pad or its file cannot be used. Another window that has
        the pad open is dealt with as in `open_game`.
        """
        self.retry()
        try:
            if not (save := None if pad else next(iter(self._unsaved(PadSave)), None)):
                history = History(self._home)
                if not (found := pad or last_half_filled_pad(history)):
                    return False
                files = (
                    history.files_of_pad(found) if isinstance(found, StoredGame) else [found.file]
                )
                save, _sheet = PadSave.open(self._home, files, self._after_save)
        except UserError as error:
            self._warn(str(error))
            return False
        return self._open(save, Matter.PAD_OPEN_ELSEWHERE, then)

    def load(self, path: Path) -> Sitting | None:
        """Read a game's record to look at, without opening it for play.

        If the file is not a valid record, this warns the player and returns None.
        """
        try:
            return load_game(self._home, path)
        except UserError as error:
            self._warn(str(error))
            return None

    def names_in_last_unfinished(self) -> tuple[str, ...] | None:
        """The players' names in the unfinished game that was left last.

        The result is empty if that game is damaged, and None if there is no unfinished game.
        """
        if (save := self._game_in_memory()) and save.content:
            return player_names(save.content.players)
        history = History(self._home)
        try:
            return player_names(load_game(self._home, last_unfinished(history).path).players)
        except NoSuchGame:
            return None
        except UserError:
            return ()

    def look_back(self, sitting: Sitting, then: Callable[[], object]) -> None:
        """Call `then` to open a replay or review, asking first if it would give away hands.

        It would do so if an unfinished game that counts has the same deal.
        """
        if names := still_playing(self._home, sitting):
            self._ask(Question(Matter.DEAL_STILL_IN_PLAY, names), lambda _yes: then())
        else:
            then()

    def retry(self) -> list[Save[Any]]:
        """Write whatever is not yet on disk. Returns the saves that are still failing."""
        for save in self._saves:
            save.check()
        return [save for save in self._saves if save.failure]

    def lost(self) -> str | None:
        """Check whether another window has taken over the open game or pad, and if so leave it.

        Returns the message that explains this to the player, or None if nothing was taken over.
        """
        self.retry()
        save = self._saves[-1] if self._saves else None
        if not (save and save.is_open and save.is_taken_over):
            return None
        save.leave()
        if isinstance(save, PadSave):
            said = [_("The score pad was opened in another window. Go on with it there.")]
        else:
            said = [_("Your game was opened in another window. Go on with it there.")]
        if save.choice_refused:
            said.append(_("Your last choice came too late, so make it again."))
        return " ".join(said)

    def close(self) -> None:
        for save in self._saves:
            save.leave()

    def _show(self, save: Save[Any]) -> None:
        """Make a save the open one, and leave all the others."""
        others = [each for each in self._saves if each is not save]
        for other in others:
            other.leave()
        save.is_open = True
        self._saves = [*(each for each in others if each.failure), save]

    def _open(
        self,
        save: AnySave,
        matter: Matter,
        then: Callable[[Any, AnySave], object],
        *,
        take_over: bool = False,
    ) -> bool:
        """Claim a save for this window, reload it, and pass its content to `then`.

        `matter` is the question to ask if another window has it open. Returns False only if the
        file cannot be reloaded.
        """
        # If this window has changes to the same game or pad that it could not save, it continues
        # from those rather than from the older file.
        unsaved = (each for each in self._unsaved(type(save)) if each.id == save.id)
        save = next(unsaved, save)
        for each in self._saves:
            if each is not save and each.id == save.id:
                each.leave()
        if other := save.hold(take_over=take_over):
            if other.has_unsaved:
                self._warn(
                    _("Another window has this open, and could not save it yet. Go on there.")
                )
            else:
                take_it = partial(self._open, save, matter, then, take_over=True)
                self._ask(Question(matter), lambda _yes: take_it())
            return True
        try:
            if not save.failure:
                # The file is read again, because another window could have saved to it right up
                # until this window took the hold.
                save.reload()
        except UserError as error:
            save.let_go()
            self._warn(str(error))
            return False
        self._show(save)
        then(save.content, save)
        return True

    def _after_save(self, save: Save[Any]) -> None:
        """After each attempt to save, warn once if it failed, and say once when all saves work."""
        if save.failure:
            if save not in self._warned_of:
                self._warned_of.append(save)
                self._warn(save.not_being_saved())
            return
        if failing := next((each for each in self._saves if each.failure), None):
            # The disk is working, so retry the next failed save. That attempt calls this method
            # again, which works through the rest.
            failing.check()
        elif self._warned_of:
            self._warned_of = []
            self._warn(_("Saving works again: the whole game is safe."))

    def _unsaved(self, kind: type[AnySave]) -> list[AnySave]:
        """The saves of one class that have failed and have not been taken over, latest first."""
        of_that_kind = (each for each in reversed(self._saves) if isinstance(each, kind))
        return [
            each
            for each in of_that_kind
            if each.failure and each.content and not each.is_taken_over
        ]

    def _game_in_memory(self) -> GameSave | None:
        """The latest unfinished game that has changes which could not be saved, if any."""
        saves = self._unsaved(GameSave)
        return next((s for s in saves if s.content and not s.content.match.is_over), None)


def still_playing(home: Path, sitting: Sitting) -> list[str]:
    """The names of the people in any unfinished, counted game with the same deal as this one."""
    if not may_have_unfinished_game(home):
        return []
    setup = sitting.match.game.public.setup
    deal = sitting.bot_seed, sitting.match.zoo, setup.players, not setup.marina, not setup.mountain
    names = (
        player.name
        for game in History(home).games
        if not (game.final or game.box) and game.kind is Kind.COUNTED and _deal_of(game) == deal
        for player in game.players
        if not player.bot
    )
    return [*dict.fromkeys(names)]


def _deal_of(game: StoredGame) -> tuple[object, ...]:
    """The facts that two games share if they were dealt the same hands."""
    zoo, marina, mountain = game.boards
    return game.bot_seed, zoo, len(game.players), not marina, not mountain
