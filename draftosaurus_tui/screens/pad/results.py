"""The screen that shows a score pad's results."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.counting import CountPage
from draftosaurus_tui.widgets.ring.middle import CentredText
from draftosaurus_tui.widgets.score.tally import Tally
from rules.sheet import Sheet


class PadCountScreen(CountPage[bool]):
    """Counts a score pad, and then shows `note`, which says whether the pad was saved.

    The screen returns True if the players have finished with the pad, or None if they go back to
    correct it. With `counted_before`, it opens at the end of the count.
    """

    TITLE = N_("Results")
    SUB_TITLE = N_("played with the box")
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: to go back to the score pad and change something.
        Binding("escape", "back", N_("Correct")),
        Binding("tab", "other_game", N_("Other game")),
        Binding("f", "finish", N_("Finish")),
    ]

    def __init__(self, sheet: Sheet, note: Text, *, counted_before: bool = False) -> None:
        super().__init__()
        self._sheet = sheet
        zoos = [sheet.zoos(game) for game in range(len(sheet.games))]
        tally = Tally.of(sheet.names, sheet.result(), zoos)
        self.set_up_count(
            tally,
            CentredText(note, classes="soft"),
            people=0 if counted_before else len(sheet.names),
        )

    def compose_body(self) -> ComposeResult:
        yield self.count
        yield self.prompt

    def prompt_afterwards(self) -> Text:
        return _("Press f to finish, or Esc to correct the zoos.")

    def go_on_afterwards(self) -> None:
        self.action_finish()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other_game" or len(self._sheet.games) > 1

    def action_other_game(self) -> None:
        self.count.other_game()

    def action_finish(self) -> None:
        if self.is_active:
            self.dismiss(True)
