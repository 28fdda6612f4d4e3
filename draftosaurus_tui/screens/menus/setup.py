"""Setting up a game: who sits where, and on which boards."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from textual.app import ComposeResult

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.menus.seats import EMPTY, PERSON, SeatsPage
from draftosaurus_tui.storage.last_table import LastTable, last_table_file
from draftosaurus_tui.storage.shelf import read_shelf
from draftosaurus_tui.table.names import bot_name, unnamed
from draftosaurus_tui.table.seating import sit_down
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.fields import Choice, Field, Option
from draftosaurus_tui.words.names import board_name, season_name
from draftosaurus_tui.words.players import bot_style
from rules.bots import BOTS
from rules.formats.spelling import printable
from rules.marina import Marina
from rules.mountain import Mountain
from rules.setup import MIN_PLAYERS
from rules.sitting import Player


class SetupScreen(SeatsPage[None]):
    FEWEST = MIN_PLAYERS

    def __init__(self, window: Window) -> None:
        self.window = window
        self._last, self._shelf = last_table_file(window.home), read_shelf(window.home)
        last = self._last.value
        players = [Player(player.name, player.bot) for player in last.players]
        super().__init__(_kinds(), players or [Player(unnamed(1)), Player(unnamed(2))])
        swimmers = _("An expansion: Plesiosaurs that swim downriver.")
        fliers = _("An expansion: Pterodactyls, nests and eggs.")
        self._zoo = Choice(_zoos(), last.zoo)
        self._marina = Choice(_boards(self._shelf.marinas, swimmers), last.marina)
        self._mountain = Choice(_boards(self._shelf.mountains, fliers), last.aerial_show)
        self._open_hands = Choice(_hands(), last.open_hands)
        self._hints = Choice(_hints(), last.hints)

    def heading(self) -> Text:
        return _("New game")

    def status(self, room: int) -> Text:
        return _("youngest first, then clockwise")

    def compose_fields(self) -> ComposeResult:
        yield from self.seats
        yield Field(_("Zoo"), self._zoo, classes="apart")
        yield Field(_("Marina"), self._marina)
        yield Field(_("Aerial Show"), self._mountain)
        yield Field(_("Hands"), self._open_hands)
        yield Field(_("Hints"), self._hints)

    def on_mount(self) -> None:
        for problem in (self._last.problem, *self._shelf.problems):
            self.window.warn(problem)

    def start(self, players: Sequence[Player]) -> None:
        table = LastTable.model_validate(
            {
                "players": [{"name": player.name, "bot": player.bot} for player in players],
                "zoo": self._zoo.value,
                "marina": self._marina.value,
                "aerial_show": self._mountain.value,
                "open_hands": self._open_hands.value,
                "hints": self._hints.value,
            }
        )
        # A failure here would only repeat what the game's own save is about to say.
        self._last.remember(table)
        marina = self._shelf.marinas.get(table.marina or "")
        mountain = self._shelf.mountains.get(table.aerial_show or "")
        self.window.play(
            sit_down(table.seats, table.zoo, marina, mountain, open_hands=table.open_hands)
        )


def _kinds() -> list[Option[str]]:
    person = _("Type a name, or press Tab and then → for a bot.")
    return [
        Option(PERSON, _("Person"), person),
        *(Option(bot, bot_name(bot), bot_style(bot)) for bot in BOTS),
        Option(EMPTY, _("Empty"), _("Type a name to sit here, or press Tab and then ← for a bot.")),
    ]


def _zoos() -> list[Option[str]]:
    about = {
        "summer": _("The side to learn on."),
        "winter": _("Trickier pens, for people who know Summer."),
        "both": _("Two whole games, with the points added up."),
    }
    return [Option(zoo, season_name(zoo), words) for zoo, words in about.items()]


def _boards(boards: Mapping[str, Marina | Mountain], about: str) -> list[Option[str | None]]:
    options: list[Option[str | None]] = [Option(None, _("Off"), about)]
    for source, board in boards.items():
        said = [about]
        if Path(source).suffix:
            said = [_("From the file {name}.").format(name=printable(source))]
        if board.reconstructed:
            said.append(_("This board is a reconstruction, not the printed one."))
        options.append(Option(source, board_name(board), " ".join(said)))
    return options


def _hands() -> list[Option[bool]]:
    return [
        Option(False, _("Secret"), _("The laptop goes round, and the others look away.")),
        Option(True, _("Open"), _("Everyone may watch. It is quicker, and suits small children.")),
    ]


def _hints() -> list[Option[bool]]:
    return [
        Option(True, _("On"), _("In your turn, h shows the best moves and k opens a notebook.")),
        Option(False, _("Off"), _("Nobody at this table gets hints or a notebook.")),
    ]
