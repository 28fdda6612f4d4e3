"""The hall of fame, a zoo side at a time."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.screens.listing import ListPage
from draftosaurus_tui.storage.history import Entry, hall_of_fame
from draftosaurus_tui.table.ring import neighbour
from draftosaurus_tui.table.seating import is_a_bots_name
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.words.names import SEASONS

_WIDTH = 70
_COLUMNS = "{:>7}{:>7}{:>8}{:>7}"


class FamePage(ListPage):
    def __init__(self, games: Sequence[Entry]) -> None:
        super().__init__()
        self._halls = {zoo: hall_of_fame(games, zoo) for zoo in SEASONS}
        self._zoo: str = next((game.summary.zoo for game in games if game.summary.result), "summer")

    def count(self) -> int:
        return len(self._halls[self._zoo])

    def heading(self) -> Text:
        return "Hall of fame"

    def prompt(self) -> Text:
        return "Press ← → for another zoo side, or Esc to go back."

    def controls(self) -> Sequence[Key]:
        return [Key("escape", "back"), Key("right", "zoo side")]

    def paint(self, canvas: Canvas, body: Region) -> None:
        look = self.look
        letters = 5 if body.height > 30 else 3
        title = Region(0, body.y + 1, body.width, letters)
        headline(canvas, look, title, "Hall of fame", look.palette.bodies[:6])
        tabs = (
            [Span(f" {name} ", look.lit if zoo == self._zoo else look.text, zoo)]
            for zoo, name in SEASONS.items()
        )
        canvas.centre(title.bottom + 1, joined(tabs, "  "))
        table = Region.from_corners(
            (body.width - _WIDTH) // 2, title.bottom + 3, (body.width + _WIDTH) // 2, body.bottom
        )
        if not self.count():
            self.paint_nothing(canvas, table, "Nobody has finished a game on this side yet.")
            return
        canvas.write(table.x + 6, table.y, "Player", look.soft)
        canvas.right(
            table.right - 2, table.y, _COLUMNS.format("Games", "Wins", "Mean", "Best"), look.soft
        )
        self.paint_rows(canvas, table.shrink((1, 0, 1, 0)))

    def paint_row(self, canvas: Canvas, row: Region, index: int) -> None:
        look, fame = self.look, self._halls[self._zoo][index]
        place = Span(f"{index + 1:>2}. " if index else " ★  ", look.soft if index else look.accent)
        stand_in = fame.bot and not is_a_bots_name(fame.name)
        canvas.write(
            row.x, row.y, [place, fame.name, Span(" (bot)" * stand_in, look.faint)], look.strong
        )
        numbers = _COLUMNS.format(fame.games, fame.wins, f"{fame.mean:.1f}", fame.best)
        canvas.right(row.right, row.y, numbers, look.text)

    def press(self, key: str) -> None:
        if key == "escape":
            self.host.close()
        elif key in ("left", "right", "tab", *SEASONS):
            turned = neighbour(list(SEASONS), self._zoo, -1 if key == "left" else 1)
            self._zoo, self.cursor = key if key in SEASONS else turned, 0
        else:
            super().press(key)
