"""The screen that asks a question with a list of answers, as before something is thrown away."""

from collections.abc import Callable, Mapping
from typing import Any

from textual.app import App, ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import OptionList

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.page import Page, Returned
from draftosaurus_tui.table.question import Question
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.words.questions import asked


class Confirm(Page[Returned | None]):
    """Asks a question, and returns the key in `answers` of the chosen answer, or None for `no`.

    The `no` answer is highlighted at first, and only the navigation keys or a click lead off it, so
    that stray typing can never say yes.
    """

    TITLE = N_("Are you sure?")

    def __init__(
        self, question: str, detail: str, no: str, answers: Mapping[Returned, str]
    ) -> None:
        super().__init__()
        self._question, self._detail = question, detail
        self._answers: dict[Returned | None, str] = {None: no}
        self._answers.update(answers.items())

    def compose_body(self) -> ComposeResult:
        yield Words(self._question, classes="centred accent")
        yield Words(self._detail, classes="centred detail")
        with Center():
            yield OptionList(*map(Content, self._answers.values()), classes="answers")
        yield Words(_("Choose with ↑ ↓ and press Enter, or click your answer."), classes="prompt")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss([*self._answers][event.option_index])


def ask(app: App[Any], question: Question, on_yes: Callable[[str], object]) -> None:
    """Ask a question on a `Confirm` screen, and call `on_yes` with the answer unless it is no."""

    def answered(answer: str | None) -> None:
        if answer:
            on_yes(answer)

    app.push_screen(Confirm(*asked(question)), answered)
