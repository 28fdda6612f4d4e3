"""The base class of the screens that are forms."""

from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, VerticalGroup
from textual.widget import Widget
from textual.widgets import Select

from draftosaurus_tui.art.text import Span
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.page import Page, Returned
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.fields import Choice, Field
from draftosaurus_tui.widgets.parade import Parade
from rules.species import BASE_SPECIES


class FormPage(Page[Returned]):
    """A page of fields. Up and down choose a field, and a line beneath explains its value.

    A subclass provides `compose_fields`, and a `PROMPT` for the last row.
    """

    PROMPT: ClassVar[str]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "next_field(1)", N_("Choose"), key_display="↑↓"),
        Binding("up", "next_field(-1)", show=False),
    ]

    @property
    def takes_typing(self) -> bool:
        """Always true, because a single key can move the focus from any field to a text box."""
        return True

    def compose_fields(self) -> ComposeResult:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Parade(BASE_SPECIES)
        with Center(), VerticalGroup(id="fields"):
            yield from self.compose_fields()
        yield Words(id="about", classes="centred")
        yield Prompt(_(self.PROMPT), classes="prompt")

    def complain(self, problem: str) -> None:
        """Show a problem under the form, until the focus or a value changes."""
        self.query_one("#about", Words).say([Span(problem, self.look.bad)])

    @on(Select.Changed)
    @on(events.DescendantFocus)
    def explain(self) -> None:
        """Show what the focused field's chosen option means, in place of any complaint."""
        if field := self._field():
            controls = (self.focused, *field.controls)
            choice = next((each for each in controls if isinstance(each, Choice)), None)
            self.query_one("#about", Words).say(choice.option.about if choice else "")

    def action_next_field(self, by: int) -> None:
        fields, field = list(self.query(Field)), self._field()
        target = fields[(fields.index(field) + by) % len(fields) if field else 0]
        # The focus stays in its column if it can. Otherwise it goes to the nearest control of the
        # same type, or failing that to the field's first control.
        here, there = (self._like_the_focus(each) for each in (field or target, target))
        column = here.index(self.focused) if self.focused in here else 0
        self.set_focus(there[: column + 1][-1] if there else target.controls[0])

    def _like_the_focus(self, field: Field) -> list[Widget]:
        """The field's visible controls that are of the same type as the focused one."""
        return [
            each for each in field.controls if each.visible and type(each) is type(self.focused)
        ]

    def _field(self) -> Field | None:
        """The field that contains the focus, if any does."""
        around = self.focused.ancestors if self.focused else []
        return next((node for node in around if isinstance(node, Field)), None)
