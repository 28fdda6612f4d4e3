"""The screens that set a player's own past mistakes as puzzles, one after another."""

from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.puzzles import Puzzles
from draftosaurus_tui.screens.review.moment import MomentScreen
from draftosaurus_tui.screens.review.retry import RetryScreen
from draftosaurus_tui.words.looking_back.careers import puzzles_left
from rules.moves import Move
from rules.review.verdicts import Judged
from rules.sitting import Sitting


def deal_a_puzzle(app: App[Any], lobby: Lobby, puzzles: Puzzles) -> None:
    """Open the next puzzle over the player's page, or say that there is none left."""
    if not (dealt := puzzles.deal()):
        app.notify(puzzles_left(0), timeout=4, markup=False)
        return

    def tried(move: Move | None) -> None:
        app.switch_screen(PuzzleVerdictScreen(lobby, *dealt, move, puzzles))

    app.push_screen(RetryScreen(lobby, *dealt, tried))


class PuzzleVerdictScreen(MomentScreen):
    """Shows the verdict on a try at a puzzle, and goes on to the next puzzle with Enter."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "next_puzzle", N_("Next"))]

    def __init__(
        self, lobby: Lobby, sitting: Sitting, turn: Judged, move: Move | None, puzzles: Puzzles
    ) -> None:
        super().__init__(lobby, sitting, turn, move)
        self._puzzles = puzzles

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        # The Enter that confirmed the move may still be held.
        return None if held else event

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("jump", "play_on") and super().check_action(action, parameters)

    def on_prompt_pressed(self) -> None:
        self.action_next_puzzle()

    def action_next_puzzle(self) -> None:
        if self.is_active and not self.is_thinking:
            self.app.pop_screen()
            deal_a_puzzle(self.app, self.lobby, self._puzzles)

    def prompt(self) -> str:
        if self.review.hides_answer(self.turn):
            return _("Press t to try again, v for the answer, or Enter for the next puzzle.")
        if left := self._puzzles.unsolved:
            return _("{puzzles}. Press Enter for the next.").format(puzzles=puzzles_left(left))
        return _("Press Enter to go on.")
