"""The panel beside the score pad's zoo, with the players and the expansion boards' points."""

import re
from dataclasses import dataclass
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList

from draftosaurus_tui.art.text import Span
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.pad import Pad
from draftosaurus_tui.screens.keyboard import key_name
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.looking_back.pad import dinosaurs
from draftosaurus_tui.words.names import line_name, season_name
from draftosaurus_tui.words.phrases import pts
from rules.sheet import BOARD_LINES

_MOST_PIECES = 12
# A points box accepts only numbers of one or two digits, because a score file takes no others.
_POINTS = rf"([0-9]{{1,2}}([ ,+]+|$)){{0,{_MOST_PIECES}}}"


class PointsInput(Input):
    """A text box for the points of each piece on one expansion board, as a list of numbers.

    `line` is that board's line of the score sheet.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the number has been typed.
        Binding("enter", "screen.next_points_box", N_("Done")),
        Binding("tab,down,up", "screen.next_points_box", show=False),
        Binding("escape", "screen.stop_typing", show=False),
    ]

    def __init__(self, line: str) -> None:
        super().__init__(restrict=_POINTS, select_on_focus=False, compact=True)
        self.line, self.cursor_blink = line, False

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall("[0-9]+", self.value)))

    def write(self, points: tuple[int, ...]) -> None:
        self.value = " ".join(map(str, points))
        self.cursor_position = len(self.value)


class Keypad(Words):
    """A row of clickable keys, for filling in the focused `PointsInput` with the mouse.

    A digit adds a piece worth that many points, and the arrow removes the last piece.
    """

    KEYS = "0 1 2 3 4 5 6 7 8 9 ←"

    def __init__(self) -> None:
        super().__init__(self.KEYS, classes="accent")

    def on_click(self, event: events.Click) -> None:
        typing, key = self.screen.focused, self.KEYS[event.x : event.x + 1].strip()
        if isinstance(typing, PointsInput) and key:
            points = (*typing.points, int(key)) if key.isdigit() else typing.points[:-1]
            typing.write(points[:_MOST_PIECES])


class PadSidebar(Vertical):
    """The score pad's side panel: each player's total, and a points box for each expansion."""

    @dataclass
    class ZooChosen(Message):
        """Posted when a click asks for another zoo, which is `pages` on from the one showing."""

        pages: int

    def __init__(self, pad: Pad) -> None:
        super().__init__()
        self._pad = pad
        self._seats = OptionList(compact=True)
        self._seats.can_focus = False
        self._next, self._other = Words(classes="key"), Words(classes="key")
        self._boards = {PointsInput(line): Words(classes="key") for line in BOARD_LINES}

    @property
    def inputs(self) -> list[PointsInput]:
        """The points boxes of the expansion boards that this pad uses."""
        return [points for points in self._boards if points.line in self._pad.sheet.lines]

    def compose(self) -> ComposeResult:
        yield from (self._seats, self._next, self._other)
        for points, label in self._boards.items():
            yield from (label, points)
        yield Keypad()

    def on_resize(self) -> None:
        self.show()

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _offer_keypad(self) -> None:
        self.query_one(Keypad).visible = isinstance(self.screen.focused, PointsInput)

    def show(self) -> None:
        """Update the whole panel from the pad."""
        pad, look = self._pad, look_of(self)
        sheet, seats = pad.sheet, range(len(pad.sheet.names))
        self._next.display, self._other.display = len(seats) > 1, len(sheet.games) > 1
        roomy = 2 * (len(seats) + len(self.inputs) + 2) <= self.size.height
        totals = [score.total for score in sheet.result().scores[pad.game]]
        self._seats.set_options(self._seat(seat, totals[seat], roomy) for seat in seats)
        self._seats.highlighted = pad.seat
        # Translators: what Tab does on the score pad, in at most 15 cells.
        self._next.say(self._key(key_name("tab") or "", _("Next zoo")))
        self._other.say(self._key("w", season_name(sheet.zoos(pad.game - 1)[0].side)))
        for points, label in self._boards.items():
            points.display = label.display = points.line in sheet.lines
            pieces = pad.column.pieces_on(points.line)
            label.say(
                [*self._key("p", line_name(points.line)), Span(f" {sum(pieces)}", look.strong)]
            )
            if points.points != pieces:
                with points.prevent(Input.Changed):
                    points.write(pieces)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.ZooChosen(event.option_index - self._pad.seat))

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self._next, self._other):
            pages = 1 if event.widget is self._next else len(self._pad.sheet.names)
            self.post_message(self.ZooChosen(pages))
        for points, label in self._boards.items():
            if event.widget is label:
                points.focus()

    def _key(self, key: str, label: str) -> list[Span | str]:
        return [Span(f" {key} ", look_of(self).accent), label]

    def _seat(self, seat: int, total: int, roomy: bool) -> Content:
        """A player's entry in the list: their name, their total and, if `roomy`, their pieces."""
        pad, look = self._pad, look_of(self)
        mark = Span("►" if seat == pad.seat else " ", look.accent)
        points = content(f" {pts(total)} ")
        room = max(1, self.size.width - points.cell_length)
        name = content([mark, Span(pad.sheet.names[seat], look.strong)])
        row = name.truncate(room, ellipsis=True, pad=True) + points
        count = dinosaurs(pad.sheet.games[pad.game][seat].pieces)
        return row + content(f"\n {count}", look.soft) if roomy else row
