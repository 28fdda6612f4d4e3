"""The games and pads that one window has open, or has yet to get on to the disk."""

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
    def __init__(self, home: Path, warn: Callable[[str | None], None], ask: Ask) -> None:
        self._home, self._warn, self._ask = home, warn, ask
        # The one that was opened last comes last. The others are here until they are on disk.
        self._saves: list[Save[Any]] = []
        # Those that the player has been told are not being saved, until everything is.
        self._warned_of: list[Save[Any]] = []

    def begin_game(self, sitting: Sitting) -> tuple[GameSave, Sitting]:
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
        """With no path, it is the game left last. Returns whether its file was sound.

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
        """Open this pad, or else the half-filled one. Returns whether there was a sound one."""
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
        """To look at. A file that is not a sound record is warned of."""
        try:
            return load_game(self._home, path)
        except UserError as error:
            self._warn(str(error))
            return None

    def players_waiting(self) -> tuple[str, ...] | None:
        """The names in the game left last: empty if it is damaged, and `None` if there is none."""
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
        """Open a replay or a review, after a question if it would give away someone's hands."""
        if names := still_playing(self._home, sitting):
            self._ask(Question(Matter.DEAL_STILL_IN_PLAY, names), lambda _yes: then())
        else:
            then()

    def retry(self) -> list[Save[Any]]:
        """Save whatever the disk does not have. Returns the keepers that still fail."""
        for save in self._saves:
            save.check()
        return [save for save in self._saves if save.failure]

    def lost(self) -> str | None:
        """Why what was on show has to be left, if another window has taken it over."""
        self.retry()
        save = self._saves[-1] if self._saves else None
        if not (save and save.is_open and save.is_taken):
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
        """Put this one on show, in place of any other."""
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
        # What could not be saved goes on from memory.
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
                # Another window could save right up until this one took the hold.
                save.reload()
        except UserError as error:
            save.let_go()
            self._warn(str(error))
            return False
        self._show(save)
        then(save.content, save)
        return True

    def _after_save(self, save: Save[Any]) -> None:
        """Say once that a save fails, and once that all of them work again."""
        if save.failure:
            if save not in self._warned_of:
                self._warned_of.append(save)
                self._warn(save.not_being_saved())
            return
        if failing := next((each for each in self._saves if each.failure), None):
            # The disk works, so try the next. If that is saved too, it comes back here.
            failing.check()
        elif self._warned_of:
            self._warned_of = []
            self._warn(_("Saving works again: the whole game is safe."))

    def _unsaved(self, kind: type[AnySave]) -> list[AnySave]:
        """The latest first."""
        of_that_kind = (each for each in reversed(self._saves) if isinstance(each, kind))
        return [
            each for each in of_that_kind if each.failure and each.content and not each.is_taken
        ]

    def _game_in_memory(self) -> GameSave | None:
        saves = self._unsaved(GameSave)
        return next((s for s in saves if s.content and not s.content.match.is_over), None)


def still_playing(home: Path, sitting: Sitting) -> list[str]:
    """Whoever is in the middle of a game that counts, with the same hands as this one."""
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
    zoo, marina, mountain = game.boards
    return game.bot_seed, zoo, len(game.players), not marina, not mountain
