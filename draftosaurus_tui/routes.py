"""Which screen leads to which. Each is imported when first wanted, to keep the start quick."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from draftosaurus_tui.errors import UserError
from draftosaurus_tui.screens.home import HomePage, MenuItem
from draftosaurus_tui.screens.page import Action, Host
from draftosaurus_tui.storage.files import UNFINISHED, files_in
from draftosaurus_tui.widgets.controls import Key

if TYPE_CHECKING:
    from draftosaurus_tui.screens.game.director import Director
    from draftosaurus_tui.storage.history import Entry
    from draftosaurus_tui.storage.last_table import LastTable
    from draftosaurus_tui.storage.preferences import Preference
    from draftosaurus_tui.storage.saves import Save
    from draftosaurus_tui.table.pad import Pad
    from draftosaurus_tui.table.thinker import Thinker
    from rules.sitting import Sitting


class Routes:
    def __init__(self, host: Host, home: Path) -> None:
        self._host, self._home = host, home
        # The game on screen or left last, and any others whose last choices are not yet on disk.
        self.director: Director | None = None
        self._unsaved: list[Save] = []
        self._in_game = False

    @cached_property
    def thinker(self) -> "Thinker":
        from draftosaurus_tui.table.thinker import Thinker

        return Thinker(self._host.soon)

    def home(self) -> None:
        self._in_game = False
        waiting = self._game_in_memory() or files_in(self._home / UNFINISHED, ".json")
        resume = self.resume if waiting else None
        menu = [
            MenuItem("n", "New game", "start a new game", self.new_game),
            MenuItem("c", "Continue", "go on with your last unfinished game", resume),
            MenuItem("?", "How to play", "learn the game in a minute", self.guide),
            MenuItem("h", "History", "see past games and the hall of fame", self.history),
            MenuItem("p", "Score pad", "count a game played with the box", self.score_pad),
            MenuItem("s", "Settings", "change how the game looks", self.settings),
            MenuItem("q", "Quit", "quit", self._host.leave),
        ]
        self._host.show(HomePage(menu))

    def guide(self) -> None:
        from draftosaurus_tui.screens.guide.guide import GuidePage

        table = self.director.table if self.director and self._in_game else None
        self._host.open(GuidePage(table.match.game.public.setup if table else None))

    def settings(self) -> None:
        from draftosaurus_tui.screens.settings import SettingsPage

        self._host.show(SettingsPage(self._host.settings, self._host.change_settings, self.home))

    def new_game(self) -> None:
        from draftosaurus_tui.screens.setup import SetupPage
        from draftosaurus_tui.storage.boards import read_shelf
        from draftosaurus_tui.table.seating import sit_down
        from rules.sitting import Player

        last, shelf = self._last_table, read_shelf(self._home)

        def start(table: "LastTable") -> None:
            # A failure here would only repeat what the game's own save is about to say.
            last.remember(table)
            players = [Player(player.name, player.bot) for player in table.players]
            marina = shelf.marinas.get(table.marina or "")
            mountain = shelf.mountains.get(table.aerial_show or "")
            self.play(sit_down(players, table.zoo, marina, mountain, hints=table.hints))

        self._host.tell(last.problem)
        self._host.show(SetupPage(last.value, shelf, start, self.home))

    def play(self, sitting: "Sitting", save: "Save | None" = None) -> None:
        """Play a new game, or with its `save`, one from disk."""
        from draftosaurus_tui.screens.game.director import Director
        from draftosaurus_tui.storage.saves import Save

        self.retry_saves()
        if save is None:
            save = Save(self._home)
            save.keep(sitting)
        host, self._in_game = self._host, True
        self.director = Director(
            host, sitting, save, self.thinker, leave=self.home, finish=self.results
        )
        self.director.show()

    def resume(self) -> None:
        from draftosaurus_tui.storage.resume import last_unfinished

        if director := self._game_in_memory():
            self.play(director.table.sitting, director.save)
            return
        try:
            self._open(last_unfinished(self._home).path)
        except UserError as error:
            self._host.tell(str(error))

    def results(self, sitting: "Sitting", back: Action | None = None) -> None:
        from draftosaurus_tui.screens.results import ResultsPage
        from draftosaurus_tui.table.seating import rematch

        self._in_game = False
        ways: dict[Key, Action] = {
            Key("r", "rematch", lit=True): lambda: self.play(rematch(sitting)),
            Key("p", "replay"): partial(
                self.replay, sitting, back or partial(self.results, sitting)
            ),
            Key("escape", "go home"): self.home,
        }
        names = [player.name for player in sitting.players]
        self._host.show(ResultsPage(names, sitting.match.result(), ways))

    def replay(self, sitting: "Sitting", back: Action | None = None) -> None:
        from draftosaurus_tui.screens.replay import ReplayPage

        back = back or self.home
        self._host.show(
            ReplayPage(sitting, self.thinker, partial(self.results, sitting, back), back)
        )

    def history(self) -> None:
        from draftosaurus_tui.screens.fame import FamePage
        from draftosaurus_tui.screens.history import HistoryPage
        from draftosaurus_tui.storage.history import read_history

        self.retry_saves()

        def fame(games: "list[Entry]") -> None:
            self._host.open(FamePage(games))

        self._host.show(HistoryPage(read_history(self._home), self._open, fame, self.home))

    def score_pad(self) -> None:
        from draftosaurus_tui.screens.pad import PadPage
        from draftosaurus_tui.screens.pad_setup import PadSetupPage

        def fill(pad: "Pad") -> None:
            self._host.show(PadPage(pad, self.home))

        names = [player.name for player in self._last_table.value.players if not player.bot]
        self._host.show(PadSetupPage(names or ["Player 1"], fill, self.home))

    def retry_saves(self) -> list["Save"]:
        """Try again to save whatever is not on disk. Returns the saves that still fail."""
        saves = dict.fromkeys([*self._unsaved, *([self.director.save] if self.director else [])])
        for save in saves:
            save.retry()
        self._unsaved = [save for save in saves if save.failure]
        return self._unsaved

    def close(self) -> None:
        if "thinker" in vars(self):
            self.thinker.close()

    @cached_property
    def _last_table(self) -> "Preference[LastTable]":
        from draftosaurus_tui.storage.last_table import last_table_file

        return last_table_file(self._home)

    def _game_in_memory(self) -> "Director | None":
        """The game left last, if the disk has less of it than we do."""
        director = self.director
        ahead = director and director.save.failure and not director.table.match.is_over
        return director if ahead else None

    def _open(self, path: Path) -> None:
        from draftosaurus_tui.storage.saves import Save

        try:
            save, sitting = Save.open(self._home, path)
        except UserError as error:
            self._host.tell(str(error))
            return
        if (director := self._game_in_memory()) and director.save.path == path:
            save, sitting = director.save, director.table.sitting
        if sitting.match.is_over:
            self.replay(sitting, self.history)
        else:
            self.play(sitting, save)
