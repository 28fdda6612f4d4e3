"""The part of a form where people type their names."""

from collections.abc import Sequence
from typing import Any, ClassVar

from draftosaurus_tui.art.text import Line, Span, Text, graphemes, width_of
from draftosaurus_tui.screens.form import FormPage, Option, Row
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.table.seating import named
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.words.names import sentence
from rules.formats.names import MAX_NAME_CELLS, clean_name
from rules.setup import MAX_PLAYERS
from rules.sitting import Player
from rules.species import BASE_SPECIES, Species

PERSON, EMPTY = "person", "empty"


class Seat(Row[str]):
    """A row whose value is `PERSON`, `EMPTY` or a bot, with a name to type for a person."""

    def __init__(self, number: int, kinds: Sequence[Option[str]], player: Player | None) -> None:
        super().__init__(f"Seat {number}", kinds, (player.bot or PERSON) if player else EMPTY)
        self.name = player.name if player and not player.bot else f"Player {number}"
        # Until it is touched, typing replaces the name instead of adding to it.
        self.touched = False


class SeatsPage(FormPage):
    """Enter starts with whoever is seated, once their names will do."""

    TAKES_TEXT = True
    FEWEST: ClassVar[int]

    def __init__(
        self,
        kinds: Sequence[Option[str]],
        players: Sequence[Player],
        rows: Sequence[Row[Any]],
        back: Action,
    ) -> None:
        padded = [*players, *[None] * MAX_PLAYERS][:MAX_PLAYERS]
        self.seats = [Seat(number, kinds, player) for number, player in enumerate(padded, 1)]
        self._back = back
        super().__init__(self.seats, rows)

    def start(self, players: Sequence[Player]) -> None:
        raise NotImplementedError

    def prompt(self) -> Text:
        if self._is_typing():
            return "Press Enter when the name is right."
        return "Type the names, change things with the arrows, then press Enter to start."

    def controls(self) -> Sequence[Key]:
        keys = [Key("escape", "back"), Key("down", "choose"), Key("right", "change")]
        return [*keys, Key("enter", "next seat" if self._is_typing() else "start", lit=True)]

    def mascots(self) -> Sequence[Species]:
        return [each for each, s in zip(BASE_SPECIES, self.seats, strict=False) if s.value != EMPTY]

    def label(self, row: Row[Any]) -> Line:
        line = super().label(row)
        if not isinstance(row, Seat):
            return line
        look, current = self.look, row is self.row
        if row.value == PERSON:
            field = [Span(row.name, look.lit if current and not row.touched else look.strong)]
        else:
            field = [Span("type a name" if current else "", look.faint)]
        caret = [Span("▏", look.accent)] * (current and row.value == PERSON)
        rest = "_" * (MAX_NAME_CELLS + 1 - width_of(field + caret))
        return [*line, Span("  "), *field, *caret, Span(rest, look.faint)]

    def paste(self, text: str) -> None:
        self.problem = None
        self._type(text.strip("\r\n"))

    def press(self, key: str) -> None:
        row = self.row
        if self._is_typing():
            # As in any text box: Enter finishes the name, and the arrows never throw it away.
            key = {"enter": "down", "left": "", "right": ""}.get(key, key)
        super().press(key)
        if key == "escape":
            self._back()
        elif key == "enter":
            self._start_if_ready()
        elif not isinstance(row, Seat):
            return
        elif self.rows.index(row) != self.rows.index(self.row):
            row.touched = False
        elif key in ("backspace", "delete", "ctrl+u") and row.value == PERSON:
            row.name = "".join([*graphemes(row.name)][:-1]) if key == "backspace" else ""
            row.touched = True
        elif key == "space" or len(key) == 1:
            self._type(" " if key == "space" else key)

    def _is_typing(self) -> bool:
        row = self.row
        return isinstance(row, Seat) and row.value == PERSON and row.touched and bool(row.name)

    def _start_if_ready(self) -> None:
        taken = [seat for seat in self.seats if seat.value != EMPTY]
        try:
            if len(taken) < self.FEWEST:
                raise ValueError(f"fill at least {self.FEWEST} of the seats")
            players = named([Player(s.name, None if s.value == PERSON else s.value) for s in taken])
        except ValueError as error:
            self.problem = sentence(str(error))
        else:
            self.start(players)

    def _type(self, text: str) -> None:
        seat = self.row
        if not isinstance(seat, Seat):
            return
        name = (seat.name if seat.touched and seat.value == PERSON else "") + text
        if not name.strip(" "):
            return
        try:
            # Spaces are tidied as they come, but one is kept for the next word.
            tidy = clean_name(name)
        except ValueError as error:
            self.problem = sentence(str(error))
            return
        seat.name, seat.touched = tidy + " " * (not name[-1].strip()), True
        seat.choose(PERSON)
