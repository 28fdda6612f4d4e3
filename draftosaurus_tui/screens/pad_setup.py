"""Naming the players of a game that was played on a real table."""

from collections.abc import Callable, Sequence

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.screens.form import Option, Row
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.screens.seats import EMPTY, PERSON, SeatsPage
from draftosaurus_tui.table.pad import Pad
from draftosaurus_tui.words.names import SEASONS
from rules.sides import Side
from rules.sitting import Player

_KINDS = [
    Option(PERSON, "Playing", "Go clockwise round the table: the Lookout needs the order."),
    Option(EMPTY, "Empty", "Type a name to fill this seat."),
]


class PadSetupPage(SeatsPage):
    FEWEST = 1

    def __init__(self, names: Sequence[str], start: Callable[[Pad], None], back: Action) -> None:
        sides = [Option(side, SEASONS[side], "The side that you played on.") for side in Side]
        self._side = Row("Zoo", sides, Side.SUMMER)
        super().__init__(_KINDS, [Player(name) for name in names], [self._side], back)
        self._start = start

    def heading(self) -> Text:
        return "Score pad"

    def status(self, room: int) -> Text:
        return "for a game played with the box"

    def start(self, players: Sequence[Player]) -> None:
        self._start(Pad([player.name for player in players], self._side.value))
