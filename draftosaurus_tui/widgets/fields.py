"""The rows of a form, one line each."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.words.questions import Option
from rules.formats.spelling import can_show

Value = TypeVar("Value")

# Translators: Textual's own label for Esc, in the footer while a field's list is open.
N_("Dismiss menu")


class Choice(Select[Value], inherit_bindings=False):
    """A `Select` that leaves Enter, up and down to its form, and turns with left and right."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", N_("Change"), key_display="←→"),
        Binding("left", "turn(-1)", show=False),
        Binding("space", "show_overlay", show=False),
    ]

    def __init__(
        self, options: Sequence[Option[Value]], value: Value, id: str | None = None
    ) -> None:
        """It starts at the value, or at the first option if that is no longer among them."""
        self._listed = options
        super().__init__(
            [(Content(option.name), option.value) for option in options],
            value=next(
                (option.value for option in options if option.value == value), options[0].value
            ),
            allow_blank=False,
            type_to_search=False,
            compact=True,
            id=id,
        )

    @property
    def option(self) -> Option[Value]:
        return next((each for each in self._listed if each.value == self.value), self._listed[0])

    def action_turn(self, by: int) -> None:
        self.value = self._listed[(self._listed.index(self.option) + by) % len(self._listed)].value


class Field(HorizontalGroup):
    """A label, and the controls that it names."""

    def __init__(self, label: str, *controls: Widget, classes: str = "") -> None:
        super().__init__(Label(label, markup=False), *controls, classes=classes)
        self.controls = controls


class NameBox(Input):
    def __init__(self, name: str = "") -> None:
        super().__init__(name, placeholder=_("type a name"), compact=True)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        """Drops the control characters in a paste, which an `Input` would send to the terminal."""
        spaced = (" " if letter.isspace() else letter for letter in text)
        super().replace("".join(filter(can_show, spaced)), start, end)
