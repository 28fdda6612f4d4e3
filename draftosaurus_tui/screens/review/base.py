"""What the screens of a finished game have in common."""

from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.player_names import player_names
from rules.setup import Setup
from rules.sitting import Sitting


class FinishedGamePage(Page[None]):
    """A page about one finished game, which is its `sitting`."""

    def __init__(self, lobby: Lobby, sitting: Sitting) -> None:
        super().__init__()
        self.lobby = lobby
        self.sitting, self.names = sitting, player_names(sitting.players)

    def setup_in_play(self) -> Setup:
        return self.sitting.match.game.public.setup

    def visit(self, screen: type["FinishedGamePage"]) -> None:
        """Go to another kind of page about the same game.

        If that kind of page is directly beneath this one, this page closes instead. Going to and
        fro then does not pile up screens that would each need an Esc.
        """
        if not self.is_active:
            return
        if isinstance(self.app.screen_stack[-2], screen):
            self.dismiss()
        else:
            self.app.push_screen(screen(self.lobby, self.sitting))
