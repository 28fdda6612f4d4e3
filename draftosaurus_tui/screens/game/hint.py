"""The hint: the best few moves, how far apart they are, and why each is worth a thought."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import OptionList

from draftosaurus_tui.art.text import fitting
from draftosaurus_tui.language import _
from draftosaurus_tui.table.draft import neighbour
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.game.move_list import ListedMove, MoveList
from draftosaurus_tui.words.learning.hints import hint_title, reasons
from rules.bots.hints import Hint
from rules.moves import Move
from rules.view import View


class HintPanel(Vertical):
    """It never takes the focus, so the turn's keys work as they do without it."""

    @dataclass
    class Taken(Message):
        move: Move

    def __init__(self, view: View, scene: Scene) -> None:
        super().__init__()
        self._view, self._scene = view, scene
        self._entries: list[ListedMove] = []
        # The hint that `t` or a click took up last.
        self._taken: Move | None = None
        self._list, self._note = MoveList(), Words(_("Thinking…"), classes="soft")

    @property
    def moves(self) -> list[Move]:
        """Best first, and none while it is thinking."""
        return [entry.move for entry in self._entries]

    def reasons(self, move: Move) -> Sequence[str]:
        """Why this move is advised, if it is, put ever more briefly."""
        return next((entry.reasons for entry in self._entries if entry.move == move), ())

    def take_next(self, made: Move | None) -> Move:
        """The best hint; or the next, if the move being `made` is one that was taken from here."""
        self._taken = neighbour(self.moves, made if made == self._taken else None)
        return self._taken

    def point_at(self, move: Move | None) -> None:
        """Mark the move that the player has taken up, and scroll to it."""
        self._list.show(self._entries, self.moves.index(move) if move in self.moves else None)
        self._show_note()

    def compose(self) -> ComposeResult:
        yield self._list
        yield self._note

    def on_resize(self) -> None:
        self._show_note()

    def _show_note(self) -> None:
        if self._entries:
            # Translators: under the hint; the second has at most 19 cells.
            said = _("Press t to take one, and again for the next."), _("Take one: press t")
            self._note.say(fitting(self.size.width - 2, *said, rows=1 + self.size.height // 16))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._taken = self.moves[event.option_index]
        self.post_message(self.Taken(self._taken))

    def fill_in(self, hints: Sequence[Hint]) -> None:
        """They show at the next `point_at`, in one frame with their reason."""
        self._entries = []
        for hint, said in zip(hints, reasons(self._view, self._scene.names, hints), strict=True):
            title = hint_title(hint, first=hint is hints[0])
            self._entries.append(ListedMove(title, hint.advice.move, reasons=said))
