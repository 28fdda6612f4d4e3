"""Setting up a game: who sits where, and on which boards."""

from collections.abc import Callable, Mapping, Sequence

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.screens.form import Option, Row
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.screens.seats import EMPTY, PERSON, SeatsPage
from draftosaurus_tui.storage.boards import Shelf
from draftosaurus_tui.storage.last_table import LastTable
from draftosaurus_tui.words.names import RECONSTRUCTED, SEASONS
from rules.formats.spelling import printable
from rules.marina import Marina
from rules.mountain import Mountain
from rules.setup import MIN_PLAYERS
from rules.sitting import Player

_KINDS = [
    Option(
        PERSON, "Person", "Type a name. The youngest sits first, and the rest follow clockwise."
    ),
    Option("easy", "Easy bot", "Grabs whatever scores most right now."),
    Option("normal", "Normal bot", "Plays like a sensible person, and builds towards big pens."),
    Option("hard", "Hard bot", "Remembers hands, counts the bag, and minds what it passes on."),
    Option("random", "Random bot", "Puts anything anywhere. The very youngest can beat it."),
    Option(EMPTY, "Empty", "Type a name to sit here, or press → → for a bot."),
]
_ZOOS = [
    Option("summer", SEASONS["summer"], "The side to learn on."),
    Option("winter", SEASONS["winter"], "Trickier pens, for people who know Summer."),
    Option("both", SEASONS["both"], "Two whole games, with the points added up."),
]
_HINTS = [
    Option(True, "On", "Anyone can press h in their turn to see the best moves."),
    Option(False, "Off", "Nobody at this table gets hints."),
]


def _boards(boards: Mapping[str, Marina | Mountain], about: str) -> list[Option[str | None]]:
    options: list[Option[str | None]] = [Option(None, "Off", f"An expansion: {about}")]
    for source, board in boards.items():
        origin = f"From {printable(source)}. " if "." in source else ""
        caveat = f"Adds {about} A reconstructed board. " if board.reconstructed else ""
        options.append(Option(source, board.name, f"{origin}{caveat}".strip() or f"Adds {about}"))
    return options


class SetupPage(SeatsPage):
    FEWEST = MIN_PLAYERS

    def __init__(
        self, last: LastTable, shelf: Shelf, start: Callable[[LastTable], None], back: Action
    ) -> None:
        swimmers, fliers = "Plesiosaurs that swim downriver.", "Pterodactyls, nests and eggs."
        self._zoo = Row("Zoo", _ZOOS, last.zoo)
        self._marina = Row("Marina", _boards(shelf.marinas, swimmers), last.marina)
        self._mountain = Row("Aerial Show", _boards(shelf.mountains, fliers), last.aerial_show)
        self._hints = Row("Hints", _HINTS, last.hints)
        players = [Player(player.name, player.bot) for player in last.players]
        super().__init__(
            _KINDS, players, [self._zoo, self._marina, self._mountain, self._hints], back
        )
        self._problems, self._start = shelf.problems, start

    def heading(self) -> Text:
        return "New game"

    def status(self, room: int) -> Text:
        return "youngest first, then clockwise"

    def footnote(self) -> Text:
        if not self._problems:
            return RECONSTRUCTED.replace("The expansion", "The built-in expansion")
        # With several bad files, moving down the form shows each in turn.
        index = self.rows.index(self.row) % len(self._problems)
        count = (
            f"({index + 1} of {len(self._problems)}; ↓ shows the next) "
            if self._problems[1:]
            else ""
        )
        return [Span(count + self._problems[index], self.look.bad)]

    def start(self, players: Sequence[Player]) -> None:
        table = {
            "players": [player._asdict() for player in players],
            "zoo": self._zoo.value,
            "marina": self._marina.value,
            "aerial_show": self._mountain.value,
            "hints": self._hints.value,
        }
        self._start(LastTable.model_validate(table))
