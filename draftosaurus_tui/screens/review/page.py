"""What the screens of a finished game have in common: each leads to the others."""

from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.words.players import player_names
from rules.setup import Setup
from rules.sitting import Sitting


class AfterPage(Page[None]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting, self.names = sitting, player_names(sitting.players)

    def setup_in_play(self) -> Setup:
        return self.sitting.match.game.public.setup

    def action_results(self) -> None:
        from draftosaurus_tui.screens.review.results import ResultsScreen

        self._visit(ResultsScreen)

    def action_replay(self) -> None:
        from draftosaurus_tui.screens.review.replay import ReplayScreen

        self._visit(ReplayScreen)

    def action_review(self) -> None:
        from draftosaurus_tui.screens.review.review import ReviewScreen

        self._visit(ReviewScreen)

    def _visit(self, screen: type["AfterPage"]) -> None:
        """Go back to it if that is where we came from, so that the way out stays short."""
        if not self.is_active:
            return
        if isinstance(self.app.screen_stack[-2], screen):
            self.dismiss()
        else:
            self.app.push_screen(screen(self.sitting))
