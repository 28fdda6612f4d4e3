"""The count of a score pad. It is dismissed with whether the pad is finished with."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.score.count import Count
from draftosaurus_tui.words.results import skip_prompt
from rules.sheet import Sheet


class PadCountScreen(Page[bool]):
    TITLE = N_("Results")
    SUB_TITLE = N_("played with the box")
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: to go back to the score pad and change something.
        Binding("escape", "back", N_("Correct")),
        Binding("tab", "other_game", N_("Other game")),
        Binding("f", "finish", N_("Finish")),
    ]

    def __init__(self, sheet: Sheet, note: Text) -> None:
        super().__init__()
        self._sheet, self._note = sheet, note
        zoos = [sheet.zoos(game) for game in range(len(sheet.games))]
        self._count = Count(sheet.names, sheet.result(), zoos)
        self._prompt = Prompt(skip_prompt(), classes="prompt")
        if self._count.done:
            self.on_count_done()

    def compose_body(self) -> ComposeResult:
        yield self._count
        yield Words(self._note, classes="centred soft")
        yield self._prompt

    def skip(self) -> bool:
        return self._count.skip()

    def on_count_done(self) -> None:
        self._prompt.say(_("Press f to finish, or Esc to correct the zoos."))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other_game" or len(self._sheet.games) > 1

    def action_other_game(self) -> None:
        self._count.other_game()

    @on(Prompt.Pressed)
    def action_finish(self) -> None:
        if self.is_active:
            self.dismiss(True)
