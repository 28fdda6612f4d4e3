"""The form for renaming a player in all of their games."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Select

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.records.renaming import have_met, strangers, would_join
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.menus.form import FormPage
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.fields import Choice, Field, NameBox
from draftosaurus_tui.words.choosing.players import name_problem
from draftosaurus_tui.words.looking_back.careers import joining_question, two_people
from draftosaurus_tui.words.questions import Option
from rules.formats.names import BadName, clean_name


class _NewName(NameBox):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.rename", N_("Confirm"))]


class RenamePlayerScreen(FormPage[str]):
    """Asks for a player's new name, and returns it, or None if the name is not to change.

    Taking another person's name joins the two people's games, so the screen asks first. It refuses
    if the two have ever played in the same game.
    """

    PROMPT = N_("Type the new name, then press Enter. It changes in every game.")
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "rename", N_("Confirm"))]

    def __init__(self, history: History, name: str) -> None:
        super().__init__()
        self._history, self._old = history, name
        self._input = _NewName(name)
        about = _("If this player has games under another name too, choose that name with ← →.")
        others = strangers(history, name)
        # Translators: the answer to "Same person as".
        nobody = Option(name, _("Nobody"), about)
        self._other = Choice([nobody, *(Option(each, each, about) for each in others)], name)

    def heading(self) -> Text:
        return _("Rename {name}").format(name=self._old)

    def compose_fields(self) -> ComposeResult:
        # Translators: these two labels may each take 16 cells.
        yield Field(_("New name"), self._input)
        yield Field(_("Same person as"), self._other)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.has_focus_within:
            self._input.value = self._other.option.value

    @on(Input.Changed)
    def _forget_complaint(self) -> None:
        self.explain()

    @on(Prompt.Pressed)
    def action_rename(self) -> None:
        if not self.is_active:
            return
        try:
            name = clean_name(self._input.value)
        except BadName as error:
            self.complain(name_problem(error))
            return
        if have_met(self._history, self._old, name):
            self.complain(two_people(self._old, name))
        elif other := would_join(self._history, self._old, name):
            self.app.push_screen(Confirm(*joining_question(self._old, other)), self._answered)
        else:
            self.dismiss(name if name != self._old else None)

    def _answered(self, name: str | None) -> None:
        if name:
            self.dismiss(name)
