"""The games and pads that one window has open, or has yet to get on to the disk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import _
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import unfinished_games
from draftosaurus_tui.storage.keeper import Keeper
from draftosaurus_tui.storage.last_table import note_firsts
from draftosaurus_tui.storage.pads import PadSave, half_filled
from draftosaurus_tui.storage.resume import last_unfinished
from draftosaurus_tui.storage.saves import Save, load_game
from draftosaurus_tui.table.player_names import player_names
from rules.sheet import Sheet
from rules.sitting import Kind, Sitting

Kept = TypeVar("Kept", bound=Keeper[Any])


class Caution(Enum):
    """What a player is asked before something opens."""

    GAME_OPEN_ELSEWHERE = auto()
    PAD_OPEN_ELSEWHERE = auto()
    # It is asked with the names of those who are still playing the deal.
    DEAL_STILL_IN_PLAY = auto()


# The last is called on a yes.
Ask = Callable[[Caution, Sequence[str], Callable[[], object]], object]


class Keeping:
    def __init__(self, home: Path, warn: Callable[[str | None], None], ask: Ask) -> None:
        self._home, self._warn, self._ask = home, warn, ask
        # The one that was opened last comes last.
        self._keepers: list[Keeper[Any]] = []

    def show(self, keeper: Keeper[Any]) -> None:
        """This one is now on show, in place of any other."""
        for other in self._keepers:
            if other is not keeper:
                other.leave()
        keeper.is_open = True
        self._keepers = [*(each for each in self.retry() if each is not keeper), keeper]

    def begin_game(self, sitting: Sitting) -> tuple[Save, Sitting]:
        save, sitting = Save(self._home), replace(sitting, firsts=note_firsts(self._home, sitting))
        self.show(save)
        save.keep(sitting)
        return save, sitting

    def open_game(
        self,
        path: Path | None,
        then: Callable[[Sitting, Save], object],
        check: Callable[[Sitting], object],
    ) -> bool:
        """With no path, it is the game left last. Returns whether its file was sound.

        `check` can refuse the game by raising, before any other window is disturbed.
        """
        if path is None:
            if (save := self._game_in_memory()) and save.content:
                then(save.content, save)
                return True
            try:
                path, _summary, notice = last_unfinished(self._home)
            except UserError as error:
                self._warn(str(error))
                return False
            self._warn(notice)
        load = partial(Save.open, self._home, path)
        return self._open(Save, path.name, load, Caution.GAME_OPEN_ELSEWHERE, then, check)

    def open_pad(self, file: str | None, then: Callable[[Sheet, PadSave], object]) -> bool:
        """With no file, it is the pad left half-filled. Returns whether there was a sound one."""
        unsaved = (each.name for each in self._unsaved(PadSave))
        try:
            file = file or next(unsaved, None) or half_filled(self._home)
        except UserError as error:
            self._warn(str(error))
        if not file:
            return False
        load = partial(PadSave.open, self._home, file)
        return self._open(PadSave, Path(file).name, load, Caution.PAD_OPEN_ELSEWHERE, then)

    def load(self, path: Path) -> Sitting | None:
        """To look at. A file that is not a sound record is warned of."""
        try:
            return load_game(self._home, path)
        except UserError as error:
            self._warn(str(error))
            return None

    def players_waiting(self) -> tuple[str, ...]:
        """The names in the game left last, or none if that cannot be opened."""
        if (save := self._game_in_memory()) and save.content:
            return player_names(save.content.players)
        try:
            return player_names(load_game(self._home, last_unfinished(self._home).path).players)
        except UserError:
            return ()

    def look_back(self, sitting: Sitting, then: Callable[[], object]) -> None:
        """Open a replay or a review, after a question if it would give away someone's hands."""
        if names := still_playing(self._home, sitting):
            self._ask(Caution.DEAL_STILL_IN_PLAY, names, then)
        else:
            then()

    def retry(self) -> list[Keeper[Any]]:
        """Try again to save whatever is not on disk. Returns the keepers that still fail."""
        for keeper in self._keepers:
            if keeper.failure:
                keeper.retry()
                self._warn(None if keeper.failure else keeper.take_notice())
        return [keeper for keeper in self._keepers if keeper.failure]

    def lost(self) -> str | None:
        """Why what was on show has to be left, if another window has taken it over."""
        keeper = self._keepers[-1] if self._keepers else None
        if not (keeper and keeper.is_open and keeper.is_taken):
            return None
        keeper.leave()
        if isinstance(keeper, PadSave):
            return _("The score pad was opened in another window. Go on with it there.")
        return _("Your game was opened in another window. Go on with it there.")

    def close(self) -> None:
        for keeper in self._keepers:
            keeper.leave()

    def _open(
        self,
        kind: type[Kept],
        name: str,
        load: Callable[[], tuple[Kept, Any]],
        caution: Caution,
        then: Callable[[Any, Kept], object],
        check: Callable[[Any], object] = lambda _content: None,
        *,
        take_over: bool = False,
    ) -> bool:
        self.retry()
        try:
            # What could not be saved goes on from memory.
            keeper = next((each for each in self._unsaved(kind) if each.name == name), None)
            keeper = keeper or load()[0]
        except UserError as error:
            self._warn(str(error))
            return False
        check(keeper.content)
        for each in self._keepers:
            if each is not keeper and each.name == name:
                each.leave()
        if not (other := keeper.hold(take_over=take_over)):
            self.show(keeper)
            then(keeper.content, keeper)
        elif other.has_unsaved:
            self._warn(_("Another window has this open, and could not save it yet. Go on there."))
        else:
            again = partial(self._open, kind, name, load, caution, then, check, take_over=True)
            self._ask(caution, (), again)
        return True

    def _unsaved(self, kind: type[Kept]) -> list[Kept]:
        """The latest first."""
        kept = (each for each in reversed(self._keepers) if isinstance(each, kind))
        return [each for each in kept if each.failure and each.content]

    def _game_in_memory(self) -> Save | None:
        saves = self._unsaved(Save)
        return next((s for s in saves if s.content and not s.content.match.is_over), None)


def still_playing(home: Path, sitting: Sitting) -> list[str]:
    """Whoever is in the middle of a game that counts, with the same hands as this one."""
    setup = sitting.match.game.public.setup
    deal = sitting.bot_seed, sitting.match.zoo, setup.players, not setup.marina, not setup.mountain
    names = (
        player.name
        for game in unfinished_games(home)
        if game.kind is Kind.COUNTED and _deal_of(game) == deal
        for player in game.players
        if not player.bot
    )
    return [*dict.fromkeys(names)]


def _deal_of(game: StoredGame) -> tuple[object, ...]:
    zoo, marina, mountain = game.boards
    return game.bot_seed, zoo, len(game.players), not marina, not mountain
