"""The games and pads that one window has open, or has yet to get on to the disk."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.keeper import Keeper
from draftosaurus_tui.storage.last_table import note_firsts
from draftosaurus_tui.storage.pads import PadSave
from draftosaurus_tui.storage.resume import (
    NoSuchGame,
    last_half_filled_pad,
    last_unfinished,
    may_have_unfinished_game,
)
from draftosaurus_tui.storage.saves import Save, load_game
from draftosaurus_tui.table.player_names import player_names
from draftosaurus_tui.table.question import Matter, Question
from rules.sheet import Sheet
from rules.sitting import Kind, Sitting

Kept = TypeVar("Kept", bound=Keeper[Any])


class Ask(Protocol):
    """Puts a question to the player."""

    def __call__(self, question: Question, on_yes: Callable[[str], object]) -> None: ...


class Keeping:
    def __init__(self, home: Path, warn: Callable[[str | None], None], ask: Ask) -> None:
        self._home, self._warn, self._ask = home, warn, ask
        # The one that was opened last comes last. The others are here until they are on disk.
        self._keepers: list[Keeper[Any]] = []
        # Those that the player has been told are not being saved, until everything is.
        self._warned_of: list[Keeper[Any]] = []

    def begin_game(self, sitting: Sitting) -> tuple[Save, Sitting]:
        sitting = replace(sitting, firsts=note_firsts(self._home, sitting))
        self._show(save := Save(self._home, self._after_save))
        save.keep(sitting)
        return save, sitting

    def begin_pad(self, begun: datetime) -> PadSave:
        self._show(save := PadSave(self._home, begun, self._after_save))
        return save

    def open_game(
        self,
        path: Path | None,
        then: Callable[[Sitting, Save], object],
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
                save, _sitting = Save.open(self._home, path, self._after_save)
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

    def retry(self) -> list[Keeper[Any]]:
        """Save whatever the disk does not have. Returns the keepers that still fail."""
        for keeper in self._keepers:
            keeper.check()
        return [keeper for keeper in self._keepers if keeper.failure]

    def lost(self) -> str | None:
        """Why what was on show has to be left, if another window has taken it over."""
        self.retry()
        keeper = self._keepers[-1] if self._keepers else None
        if not (keeper and keeper.is_open and keeper.is_taken):
            return None
        keeper.leave()
        if isinstance(keeper, PadSave):
            said = [_("The score pad was opened in another window. Go on with it there.")]
        else:
            said = [_("Your game was opened in another window. Go on with it there.")]
        if keeper.choice_refused:
            said.append(_("Your last choice came too late, so make it again."))
        return " ".join(said)

    def close(self) -> None:
        for keeper in self._keepers:
            keeper.leave()

    def _show(self, keeper: Keeper[Any]) -> None:
        """Put this one on show, in place of any other."""
        others = [each for each in self._keepers if each is not keeper]
        for other in others:
            other.leave()
        keeper.is_open = True
        self._keepers = [*(each for each in others if each.failure), keeper]

    def _open(
        self,
        keeper: Kept,
        matter: Matter,
        then: Callable[[Any, Kept], object],
        *,
        take_over: bool = False,
    ) -> bool:
        # What could not be saved goes on from memory.
        unsaved = (each for each in self._unsaved(type(keeper)) if each.id == keeper.id)
        keeper = next(unsaved, keeper)
        for each in self._keepers:
            if each is not keeper and each.id == keeper.id:
                each.leave()
        if other := keeper.hold(take_over=take_over):
            if other.has_unsaved:
                self._warn(
                    _("Another window has this open, and could not save it yet. Go on there.")
                )
            else:
                take_it = partial(self._open, keeper, matter, then, take_over=True)
                self._ask(Question(matter), lambda _yes: take_it())
            return True
        try:
            if not keeper.failure:
                # Another window could save right up until this one took the hold.
                keeper.reload()
        except UserError as error:
            keeper.let_go()
            self._warn(str(error))
            return False
        self._show(keeper)
        then(keeper.content, keeper)
        return True

    def _after_save(self, keeper: Keeper[Any]) -> None:
        """Say once that a save fails, and once that all of them work again."""
        if keeper.failure:
            if keeper not in self._warned_of:
                self._warned_of.append(keeper)
                self._warn(keeper.not_being_saved())
            return
        if failing := next((each for each in self._keepers if each.failure), None):
            # The disk works, so try the next. If that is saved too, it comes back here.
            failing.check()
        elif self._warned_of:
            self._warned_of = []
            self._warn(_("Saving works again: the whole game is safe."))

    def _unsaved(self, kind: type[Kept]) -> list[Kept]:
        """The latest first."""
        kept = (each for each in reversed(self._keepers) if isinstance(each, kind))
        return [each for each in kept if each.failure and each.content and not each.is_taken]

    def _game_in_memory(self) -> Save | None:
        saves = self._unsaved(Save)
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
