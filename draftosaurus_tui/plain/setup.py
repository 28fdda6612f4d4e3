"""Setting up a game in plain mode, starting from the last game's players and boards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.menu import ask_for_text, choose, choose_option
from draftosaurus_tui.plain.reading.vocabulary import Vocabulary, bare
from draftosaurus_tui.plain.words import menus as told
from draftosaurus_tui.plain.words.typed import numbered
from draftosaurus_tui.program.setting_up import set_table
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from draftosaurus_tui.table.player_names import player_name
from draftosaurus_tui.table.seating import named
from draftosaurus_tui.words.choosing import setup as words
from draftosaurus_tui.words.choosing.players import name_problem
from draftosaurus_tui.words.phrases import labelled, listed, sentence
from draftosaurus_tui.words.questions import Option
from rules.formats.names import BadName
from rules.setup import MAX_PLAYERS, MIN_PLAYERS
from rules.sitting import Player

Value = TypeVar("Value")


class SetupMenu:
    """The New game menu, which has a line to start the game and one for each part of its set-up."""

    def __init__(self, console: Console) -> None:
        self._console, home = console, console.lobby.home
        last, shelf = last_table_file(home), read_shelf(home)
        for problem in (last.problem, *shelf.problems):
            console.lobby.warn(problem)
        table = last.value
        self._players: Sequence[Player] = table.seats
        self._zoo = _Field(_("Zoo"), words.zoo_options(), table.zoo)
        self._marina = _Field(_("Marina"), words.marina_options(shelf.marinas), table.marina)
        mountains = words.mountain_options(shelf.mountains)
        self._mountain = _Field(_("Aerial Show"), mountains, table.aerial_show)
        self._hands = _Field(_("Hands"), words.hands_options(), table.open_hands)
        self._fields = self._zoo, self._marina, self._mountain, self._hands

    def run(self) -> None:
        """Offer the menu until a game starts or the player goes back."""
        console = self._console
        if not self._players:
            self._ask_for_players()
        actions: list[Callable[[], None]] = [self._start, self._ask_for_players]
        actions += [*(partial(field.ask, console) for field in self._fields), self._ask_for_help]
        is_new = True
        while self._players:
            labels = dict(enumerate(self._labels()))
            if (line := choose(console, _("New game"), labels, listed=is_new, back=True)) is None:
                return
            actions[line]()
            if line:
                console.say(sentence(self._labels()[line]))
            is_new = False

    def _labels(self) -> list[str]:
        players = labelled(_("Players"), listed([*map(player_name, self._players)]))
        fields = (field.label for field in self._fields)
        return [_("Start"), players, *fields, told.help_label(self._players)]

    def _start(self) -> None:
        console = self._console
        if not console.can_play(self._players, open_hands=self._hands.value):
            console.say(told.choose_open_hands())
            return
        boards = self._zoo.value, self._marina.value, self._mountain.value
        players = named(self._players)
        sitting = set_table(console.lobby.home, players, *boards, open_hands=self._hands.value)
        console.lobby.play(sitting)

    def _ask_for_players(self) -> None:
        """Ask who sits in each seat. A person who is named again has the same help as before."""
        console, bots = self._console, words.bot_options()
        bots_named = Vocabulary(
            {}, {bot.value: told.bot_spellings(n, bot.value) for n, bot in enumerate(bots, 1)}
        )
        known = {each.name: each for each in self._players if not each.bot}
        console.say(_("For each seat, youngest first, type a name, or a bot's name or number."))
        console.say(*(numbered(n, bot.name, bot.about) for n, bot in enumerate(bots, 1)))
        seats: list[Player] = []
        while len(seats) < MAX_PLAYERS:
            enough = len(seats) >= MIN_PLAYERS
            typed = ask_for_text(console, told.seat_question(len(seats) + 1, enough=enough))
            if typed is None:
                return
            if not typed and enough:
                break
            if bare(typed) == "bot" or (typed.isdecimal() and not bots_named.whole(typed)):
                console.say(told.which_bot(len(bots)))
                continue
            person = known.get(typed, Player(typed))
            player = next((Player("", bot) for bot in bots_named.whole(typed)), person)
            try:
                seats = [*named([*seats, player])]
            except BadName as error:
                console.say(name_problem(error))
        self._players = seats

    def _ask_for_help(self) -> None:
        players = [*self._players]
        for seat, player in enumerate(players):
            if not player.bot:
                if not (chosen := choose_option(self._console, player.name, words.help_options())):
                    break
                players[seat] = player._replace(help=chosen.value)
        self._players = players


class _Field(Generic[Value]):
    """One line of the set-up menu, with its options and the one that is chosen."""

    def __init__(self, title: str, options: Sequence[Option[Value]], value: Value) -> None:
        """Start on the option that has this `value`, or on the first if there is none.

        There is none when the last game used a board that is not available any more.
        """
        self._title, self._options = title, options
        self._chosen = next((each for each in options if each.value == value), options[0])

    @property
    def value(self) -> Value:
        return self._chosen.value

    @property
    def label(self) -> str:
        return labelled(self._title, self._chosen.name)

    def ask(self, console: Console) -> None:
        self._chosen = choose_option(console, self._title, self._options) or self._chosen
