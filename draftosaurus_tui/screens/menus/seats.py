"""The form that says who sits in each seat, for a new game or for the score pad."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Select

from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.records.unnamed import unnamed
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.screens.page import Returned
from draftosaurus_tui.table.seating import named
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.fields import Choice, Field, NameBox
from draftosaurus_tui.widgets.parade import Parade
from draftosaurus_tui.words.choosing.players import name_problem
from draftosaurus_tui.words.choosing.setup import EMPTY, PERSON, PLAIN
from draftosaurus_tui.words.questions import Option
from rules.formats.names import BadName
from rules.setup import MAX_PLAYERS
from rules.sitting import Help, Player
from rules.species import BASE_SPECIES


class SeatName(NameBox):
    """The text box for a seat's name.

    Enter goes on to the next seat if the name has been edited since the box got the focus.
    Otherwise it submits the form.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next_seat", N_("Next seat")),
        Binding("enter", "screen.start", N_("Start")),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._as_found = name

    def on_focus(self) -> None:
        self._as_found = self.value

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_seat" or self.value != self._as_found

    async def action_next_seat(self) -> None:
        await self.run_action("screen.next_field(1)")


def _kind_of(player: Player | None) -> str:
    """The option that stands for this player in a seat's list of kinds."""
    if not player:
        return EMPTY
    return player.bot or (PLAIN if player.plain else PERSON)


class SeatField(Field):
    """One seat's row of the form: a name, who sits there (person, bot or nobody), and their help.

    The choice of help is left out if `helps` is empty, and hidden unless a person sits there.
    """

    def __init__(
        self,
        number: int,
        kinds: Sequence[Option[str]],
        helps: Sequence[Option[Help]],
        player: Player | None,
    ) -> None:
        self._unnamed = unnamed(number)
        self._typed = player.name if player and not player.bot else ""
        self.input = SeatName(self._typed)
        self.kind = Choice(kinds, _kind_of(player))
        self.help = Choice(helps, player.help if player else Help.HINTS) if helps else None
        controls = [self.input, self.kind, *([self.help] if self.help else [])]
        super().__init__(_("Seat {number}").format(number=number), *controls)

    @property
    def player(self) -> Player | None:
        """The player in this seat, or None if the seat is empty or its person has no name."""
        kind = self.kind.option.value
        if not self._has_a_person:
            return None if kind == EMPTY else Player("", kind)
        name, chosen = self.input.value, self.help.option.value if self.help else Help.HINTS
        return Player(name, help=chosen, plain=kind == PLAIN) if name.strip() else None

    @property
    def _has_a_person(self) -> bool:
        return self.kind.value in (PERSON, PLAIN)

    def on_mount(self) -> None:
        self._show_help()

    def on_input_changed(self, event: Input.Changed) -> None:
        """Seat a person when a name is typed, and empty the seat when the name is erased."""
        if event.value == self.input.value and (event.value or self._has_a_person):
            self._typed = event.value
            # `Select.Changed` is suppressed because its handler would run later, and could erase a
            # letter that had been typed in the meantime.
            with self.kind.prevent(Select.Changed):
                person = self.kind.value if self._has_a_person else PERSON
                self.kind.value = person if event.value.strip() else EMPTY
            self._show_help()

    def on_select_changed(self, event: Select.Changed) -> None:
        """Clear the name if a bot or nobody is chosen, and fill one in if a person is chosen."""
        if event.select is not self.kind or event.value != self.kind.value:
            return
        self._show_help()
        if not self._has_a_person:
            self.input.value = ""
        elif not self.input.value.strip():
            self.input.value = self._typed.strip() or self._unnamed

    def _show_help(self) -> None:
        if self.help:
            self.help.visible = self._has_a_person


class SeatsPage(FormPage[Returned]):
    """A form with a row for each seat.

    Enter calls `start` with whoever is seated, provided that there are at least `FEWEST` players
    and their names are acceptable.
    """

    PROMPT = N_("Type the names, then press Enter to start.")
    AUTO_FOCUS = "SeatName"
    FEWEST: ClassVar[int]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", N_("Start"))]

    def __init__(
        self,
        kinds: Sequence[Option[str]],
        players: Sequence[Player],
        helps: Sequence[Option[Help]] = (),
    ) -> None:
        """Begin with `players` in the first seats.

        `kinds` are the options for who sits in a seat, which must include `PERSON` and `EMPTY`, and
        may include `PLAIN` and bots. `helps` are the options for a person's help.
        """
        super().__init__()
        padded = [*players, *[None] * MAX_PLAYERS][:MAX_PLAYERS]
        self.seats = [
            SeatField(number, kinds, helps, player) for number, player in enumerate(padded, 1)
        ]

    def start(self, players: Sequence[Player]) -> None:
        """Act on the completed form. The players' names have already been checked."""
        raise NotImplementedError

    def compose_fields(self) -> ComposeResult:
        yield from self.seats

    @on(Select.Changed)
    @on(Input.Changed)
    @on(events.Mount)
    def show_who_sits(self) -> None:
        """Show a dinosaur above the form for each filled seat, and update the keys and the text."""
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
