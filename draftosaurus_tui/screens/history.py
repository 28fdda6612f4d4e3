"""Saved games to continue, replay or delete, and the hall of fame."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.screens.listing import ListPage
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.screens.question import QuestionPage
from draftosaurus_tui.storage.history import Broken, Entry, History, delete
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.words.names import SEASONS, listed
from rules.formats.spelling import printable

_DETAIL_ROWS = 4


class HistoryPage(ListPage):
    def __init__(
        self,
        history: History,
        open_game: Callable[[Path], None],
        fame: Callable[[list[Entry]], None],
        back: Action,
    ) -> None:
        super().__init__()
        self._games: list[Entry | Broken] = [
            *history.unfinished,
            *history.finished,
            *history.broken,
        ]
        self._open, self._fame, self._back = open_game, fame, back

    def count(self) -> int:
        return len(self._games)

    def heading(self) -> Text:
        return "History"

    def status(self, room: int) -> Text:
        states = Counter(map(_state, self._games))
        return ", ".join(f"{count} {state.lower()}" for state, count in states.items())

    def prompt(self) -> Text:
        if not self._games:
            return "Press Esc to go back and start one."
        action = f"Enter to {verb}" if (verb := self._verb()) else "d to delete"
        return f"Choose a game with ↑ ↓, then press {action} it."

    def controls(self) -> Sequence[Key]:
        keys = [Key("escape", "back"), Key("f", "hall of fame")] + [Key("d", "delete")] * bool(
            self._games
        )
        return [*keys, Key("enter", verb, lit=True)] if (verb := self._verb()) else keys

    def paint(self, canvas: Canvas, body: Region) -> None:
        look = self.look
        if not self._games:
            self.paint_nothing(canvas, body, "No games yet. Every game is saved here as you play.")
            return
        rows, detail = body.shrink((1, 1, 0, 1)).split_horizontal(-_DETAIL_ROWS - 1)
        self.paint_rows(canvas, rows)
        game = self._games[self.cursor]
        canvas.write(detail.x, detail.y, "─" * detail.width, look.faint)
        words = (
            Span(game.problem, look.bad)
            if isinstance(game, Broken)
            else Span(_table(game), look.text)
        )
        y = canvas.paragraph(Region(detail.x, detail.y + 1, detail.width, 2), [words])
        canvas.paragraph(
            Region(detail.x, y, detail.width, 2), printable(str(game.path)), look.faint
        )

    def paint_row(self, canvas: Canvas, row: Region, index: int) -> None:
        look, game = self.look, self._games[index]
        if isinstance(game, Broken):
            line: Text = [Span(f"{_state(game):<12}", look.bad), printable(game.path.name)]
            canvas.write(row.x, row.y, line, look.soft, row.width)
            return
        summary = game.summary
        state = Span(f"{_state(game):<12}", look.soft if summary.result else look.good)
        season = "Both" if summary.zoo == "both" else SEASONS[summary.zoo]
        played = Span(f"{summary.played:%Y-%m-%d %H:%M}  {season:<8}", look.soft)
        canvas.write(row.x, row.y, [state, played, _table(game)], look.text, row.width)

    def press(self, key: str) -> None:
        game = self._games[self.cursor] if self._games else None
        if key == "escape":
            self._back()
        elif key in ("f", "tab"):
            self._fame([each for each in self._games if isinstance(each, Entry)])
        elif game and key in ("d", "delete"):
            what = "this file" if isinstance(game, Broken) else f"the game of {_names(game)}"
            yes = {Key("y", "yes, delete it"): partial(self._delete, game)}
            self.host.open(
                QuestionPage(f"Delete {what}?", "It cannot be got back.", yes, "no, keep it")
            )
        elif game and key == "enter":
            self._open(game.path)
        else:
            super().press(key)

    def _verb(self) -> str | None:
        game = self._games[self.cursor] if self._games else None
        return (
            None if not isinstance(game, Entry) else "replay" if game.summary.result else "continue"
        )

    def _delete(self, game: Entry | Broken) -> None:
        try:
            delete(game.path)
        except UserError as error:
            self.host.tell(str(error))
            return
        self._games.remove(game)
        self.cursor = max(0, min(self.cursor, len(self._games) - 1))
        self.redraw()


def _state(game: Entry | Broken) -> str:
    if isinstance(game, Broken):
        return "Unreadable"
    return "Finished" if game.summary.result else "Unfinished"


def _names(game: Entry) -> str:
    return listed([player.name for player in game.summary.players])


def _table(game: Entry) -> str:
    """The players, with their points and the winners' stars once it is over."""
    players, result = game.summary.players, game.summary.result
    if not result:
        return _names(game)
    totals = map(sum, zip(*result.scores, strict=True))
    return ", ".join(
        f"{'★ ' * (seat in result.winners)}{player.name} {total}"
        for seat, (player, total) in enumerate(zip(players, totals, strict=True))
    )
