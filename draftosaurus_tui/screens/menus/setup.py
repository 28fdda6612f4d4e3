"""Setting up a game: who sits where, with what help, and on which boards."""

from collections.abc import Sequence

from textual.app import ComposeResult

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.setting_up import set_table
from draftosaurus_tui.records.unnamed import unnamed
from draftosaurus_tui.screens.menus.seats import SeatsPage
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.words.choosing.settings import setting_label, setting_options
from draftosaurus_tui.words.choosing.setup import (
    hands_options,
    help_options,
    marina_options,
    mountain_options,
    seat_options,
    zoo_options,
)
from rules.setup import MIN_PLAYERS
from rules.sitting import Player


class SetupScreen(SeatsPage[None]):
    """The form for a new game, which opens with the players and boards that were chosen last."""

    TITLE = N_("New game")
    SUB_TITLE = N_("youngest first, then clockwise")
    FEWEST = MIN_PLAYERS

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        stored, shelf = last_table_file(lobby.home), read_shelf(lobby.home)
        last, self._problems = stored.value, (stored.problem, *shelf.problems)
        players = last.seats or [Player(unnamed(1)), Player(unnamed(2))]
        super().__init__(seat_options(), players, help_options())
        self._zoo = Choice(zoo_options(), last.zoo)
        self._marina = Choice(marina_options(shelf.marinas), last.marina)
        self._mountain = Choice(mountain_options(shelf.mountains), last.aerial_show)
        self._open_hands = Choice(hands_options(), last.open_hands)
        self._scores = Choice(
            setting_options("running_scores"), lobby.preferences.settings.running_scores
        )

    def compose_fields(self) -> ComposeResult:
        yield from self.seats
        yield Field(_("Zoo"), self._zoo, classes="apart")
        yield Field(_("Marina"), self._marina)
        yield Field(_("Aerial Show"), self._mountain)
        yield Field(_("Hands"), self._open_hands)
        yield Field(setting_label("running_scores"), self._scores)

    def on_mount(self) -> None:
        for problem in self._problems:
            self.lobby.warn(problem)

    def start(self, players: Sequence[Player]) -> None:
        boards = self._zoo.option.value, self._marina.option.value, self._mountain.option.value
        open_hands = self._open_hands.option.value
        if (shown := self._scores.option.value) != self.settings.running_scores:
            self.lobby.preferences.change(running_scores=shown)
        self.lobby.play(set_table(self.lobby.home, players, *boards, open_hands=open_hands))
