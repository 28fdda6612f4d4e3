"""The part of a form where people type their names."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Select

from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.screens.page import Returned
from draftosaurus_tui.table.names import unnamed
from draftosaurus_tui.table.seating import named
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.fields import Choice, Field, Option, TextBox
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.players import name_problem
from rules.formats.names import BadName
from rules.setup import MAX_PLAYERS
from rules.sitting import Player
from rules.species import BASE_SPECIES

PERSON, EMPTY = "person", "empty"


class NameInput(TextBox):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next_seat", N_("Next seat")),
        Binding("enter", "screen.start", N_("Start")),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name, placeholder=_("type a name"), compact=True)
        self.cursor_blink = False
        self._as_found = name

    def on_focus(self) -> None:
        self._as_found = self.value

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_seat" or self.value != self._as_found

    async def action_next_seat(self) -> None:
        await self.run_action("screen.next_field(1)")


class SeatField(Field):
    """A name, and whether a person, a bot or nobody sits there."""

    def __init__(self, number: int, kinds: Sequence[Option[str]], player: Player | None) -> None:
        self._unnamed = unnamed(number)
        self._typed = player.name if player and not player.bot else ""
        self.input = NameInput(self._typed)
        self.kind = Choice(kinds, (player.bot or PERSON) if player else EMPTY)
        super().__init__(_("Seat {number}").format(number=number), self.input, self.kind)

    @property
    def player(self) -> Player | None:
        kind = self.kind.option.value
        return None if kind == EMPTY else Player(self.input.value, None if kind == PERSON else kind)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value and event.value == self.input.value:
            self._typed, self.kind.value = event.value, PERSON

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.value != self.kind.value:
            return
        if event.value != PERSON:
            self.input.value = ""
        elif not self.input.value:
            self.input.value = self._typed or self._unnamed


class SeatsPage(FormPage[Returned]):
    """Enter starts with whoever is seated, once their names will do."""

    AUTO_FOCUS = "NameInput"
    FEWEST: ClassVar[int]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", N_("Start"))]

    def __init__(self, kinds: Sequence[Option[str]], players: Sequence[Player]) -> None:
        """`kinds` has `PERSON`, `EMPTY` and any bots."""
        super().__init__()
        padded = [*players, *[None] * MAX_PLAYERS][:MAX_PLAYERS]
        self.seats = [SeatField(number, kinds, player) for number, player in enumerate(padded, 1)]

    def start(self, players: Sequence[Player]) -> None:
        raise NotImplementedError

    def compose_fields(self) -> ComposeResult:
        yield from self.seats

    def prompt(self) -> str:
        return _("Type the names, then press Enter to start.")

    @on(Select.Changed)
    @on(Input.Changed)
    @on(events.Mount)
    def show_who_sits(self) -> None:
        seats = zip(BASE_SPECIES, self.seats, strict=False)
        self.query_one(Parade).show(tuple(species for species, seat in seats if seat.player))
        self.refresh_bindings()
        self.explain()

    @on(Prompt.Pressed)
    def action_start(self) -> None:
        seated = [player for seat in self.seats if (player := seat.player)]
        if len(seated) < self.FEWEST:
            words = ngettext("Fill at least {n} seat.", "Fill at least {n} seats.", self.FEWEST)
            self.complain(words.format(n=self.FEWEST))
            return
        try:
            players = named(seated)
        except BadName as error:
            self.complain(name_problem(error))
        else:
            self.start(players)
