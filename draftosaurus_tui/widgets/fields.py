"""The labelled rows of a form, and the one-line controls that go in them."""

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
    """A drop-down list whose value is changed with left and right, and that opens with Space.

    Unlike a `Select`, it leaves Enter, up and down for its form to handle.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "change(1)", N_("Change"), key_display="←→"),
        Binding("left", "change(-1)", show=False),
        Binding("space", "show_overlay", show=False),
    ]

    def __init__(
        self, options: Sequence[Option[Value]], value: Value, id: str | None = None
    ) -> None:
        """Start with `value` chosen, or with the first option if no option has that value."""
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
        """The option that is currently chosen."""
        return next((each for each in self._listed if each.value == self.value), self._listed[0])

    def action_change(self, by: int) -> None:
        """Choose the next option (1) or the previous one (-1), wrapping round at the ends."""
        self.value = self._listed[(self._listed.index(self.option) + by) % len(self._listed)].value


class Field(HorizontalGroup):
    """One row of a form: a label, followed by the controls that it names."""

    def __init__(self, label: str, *controls: Widget, classes: str = "") -> None:
        super().__init__(Label(label, markup=False), *controls, classes=classes)
        self.controls = controls


class NameBox(Input):
    """A one-line text box for a player's name."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name, placeholder=_("type a name"), compact=True)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        """Replace part of the text, leaving out any character that cannot be shown.

        Any white space becomes a space. Textual's `Input` would send the control characters in
        pasted text straight to the terminal.
        """
        spaced = (" " if letter.isspace() else letter for letter in text)
        super().replace("".join(filter(can_show, spaced)), start, end)
