"""The screens that change a player during a game: their seat, their name or their help."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.table.cue import Cue, HelpChange, Offer, Renaming
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.table.seating import renamed
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.fields import Field, NameBox
from draftosaurus_tui.words.choosing.players import (
    name_problem,
    seat_changes,
    what_to_change,
    which_help,
)
from draftosaurus_tui.words.choosing.setup import help_options
from rules.formats.names import BadName


class PlayersScreen(Confirm[tuple[Offer, int]]):
    """Lists the possible changes to the players, and returns the chosen offer with its seat."""

    TITLE = N_("Players")

    def __init__(self, cue: Cue) -> None:
        super().__init__(what_to_change(), "", _("Nothing, play on"), seat_changes(cue))


class ChangeHelpScreen(Confirm[HelpChange]):
    """Asks what help a person should get for the rest of the game, and says what they have."""

    TITLE = N_("Players")

    def __init__(self, scene: Scene, seat: int) -> None:
        options = {option.value: option for option in help_options()}
        now = options.pop(scene.players[seat].help)
        others = {HelpChange(seat, kind): option.name for kind, option in options.items()}
        super().__init__(which_help(scene.name(seat)), now.about, _("No change"), others)


class RenameScreen(FormPage[Renaming | None]):
    """Asks for a corrected name for one seat, and returns it once the name is acceptable."""

    TITLE = N_("Players")
    PROMPT = N_("Type the right name, then press Enter.")
    AUTO_FOCUS = "NameBox"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", N_("Confirm"), priority=True)
    ]

    def __init__(self, scene: Scene, seat: int) -> None:
        super().__init__()
        self._scene, self._seat = scene, seat
        self._box = NameBox(scene.name(seat))

    def compose_fields(self) -> ComposeResult:
        yield Field(_("Seat {number}").format(number=self._seat + 1), self._box)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_field"

    def on_input_changed(self) -> None:
        self.explain()

    @on(Prompt.Pressed)
    def action_confirm(self) -> None:
        try:
            renamed(self._scene.players, self._seat, self._box.value)
        except BadName as error:
            self.complain(name_problem(error))
        else:
            if self.is_active:
                self.dismiss(Renaming(self._seat, self._box.value))
