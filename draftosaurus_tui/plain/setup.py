"""Setting up a game: the last table is offered, and any part of it can be changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.console import Console
from draftosaurus_tui.plain.menu import ask_for_text, choose, pick
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from draftosaurus_tui.table.player_names import player_name
from draftosaurus_tui.table.seating import named, set_table
from draftosaurus_tui.words import setup as words
from draftosaurus_tui.words import spoken_menus as told
from draftosaurus_tui.words.phrases import labelled, listed
from draftosaurus_tui.words.players import name_problem
from draftosaurus_tui.words.questions import Option
from draftosaurus_tui.words.typed import numbered
from rules.formats.names import BadName
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sitting import Player

Value = TypeVar("Value")


class SetupMenu:
    def __init__(self, console: Console) -> None:
        self._console, home = console, console.window.home
        last, shelf = last_table_file(home), read_shelf(home)
        for problem in (last.problem, *shelf.problems):
            console.window.warn(problem)
        table = last.value
        self._players: Sequence[Player] = table.seats
        self._zoo = _Field(_("Zoo"), words.zoo_options(), table.zoo)
        self._marina = _Field(_("Marina"), words.marina_options(shelf.marinas), table.marina)
        mountains = words.mountain_options(shelf.mountains)
        self._mountain = _Field(_("Aerial Show"), mountains, table.aerial_show)
        self._hands = _Field(_("Hands"), words.hands_options(), table.open_hands)

    def run(self) -> None:
        console, fields = self._console, (self._zoo, self._marina, self._mountain, self._hands)
        if not self._players:
            self._ask_for_players()
        while self._players:
            players = labelled(_("Players"), listed([*map(player_name, self._players)]))
            actions: dict[Callable[[], None], str] = {
                self._start: _("Start"),
                self._ask_for_players: players,
                **{partial(field.ask, console): field.label for field in fields},
                self._ask_for_help: told.help_label(self._players),
            }
            if not (action := choose(console, _("New game"), actions, back=True)):
                return
            action()

    def _start(self) -> None:
        console = self._console
        if not console.can_play(self._players, open_hands=self._hands.value):
            console.say(told.choose_open_hands())
            return
        boards = self._zoo.value, self._marina.value, self._mountain.value
        players = named(self._players)
        sitting = set_table(console.window.home, players, *boards, open_hands=self._hands.value)
        console.window.play(sitting)

    def _ask_for_players(self) -> None:
        """Someone who is named again keeps their help."""
        console, bots = self._console, words.bot_options()
        by_number = {str(number): bot.value for number, bot in enumerate(bots, 1)}
        known = {each.name: each for each in self._players if not each.bot}
        console.say(told.who_plays())
        console.say(*(numbered(n, bot.name, bot.about) for n, bot in enumerate(bots, 1)))
        seats: list[Player] = []
        while len(seats) < MAX_PLAYERS:
            enough = len(seats) >= MIN_PLAYERS
            typed = ask_for_text(console, told.seat_question(len(seats) + 1, enough=enough))
            if typed is None:
                return
            if not typed and enough:
                break
            bot = by_number.get(typed)
            try:
                seats = [
                    *named([*seats, Player("", bot) if bot else known.get(typed, Player(typed))])
                ]
            except BadName as error:
                console.say(name_problem(error))
        self._players = seats

    def _ask_for_help(self) -> None:
        players = [*self._players]
        for seat, player in enumerate(players):
            if not player.bot:
                if not (chosen := pick(self._console, player.name, words.help_options())):
                    break
                players[seat] = player._replace(help=chosen.value)
        self._players = players


class _Field(Generic[Value]):
    def __init__(self, title: str, options: Sequence[Option[Value]], value: Value) -> None:
        """A board that has left the shelf gives way to the first option."""
        self._title, self._options = title, options
        self._chosen = next((each for each in options if each.value == value), options[0])

    @property
    def value(self) -> Value:
        return self._chosen.value

    @property
    def label(self) -> str:
        return labelled(self._title, self._chosen.name)

    def ask(self, console: Console) -> None:
        self._chosen = pick(console, self._title, self._options) or self._chosen
