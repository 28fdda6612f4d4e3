"""The panel of hints: the best few moves, how far apart they are, and the reasons for each."""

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
    """A list of suggested moves beside the zoo, from which the player can adopt one.

    The panel never takes the focus, so the turn's keys work just as they do without it.
    """

    @dataclass
    class Taken(Message):
        """Posted when the player clicks one of the suggested moves."""

        move: Move

    def __init__(self, view: View, scene: Scene) -> None:
        super().__init__()
        self._view, self._scene = view, scene
        self._entries: list[ListedMove] = []
        # `_taken` is the suggested move that the player last adopted, with `t` or a click.
        self._taken: Move | None = None
        self._list, self._note = MoveList(), Words(_("Thinking…"), classes="soft")

    @property
    def moves(self) -> list[Move]:
        """The suggested moves, best first. The list is empty until the hints have arrived."""
        return [entry.move for entry in self._entries]

    def reasons(self, move: Move) -> Sequence[str]:
        """Why a move is suggested, in wordings from long to short. Empty for any other move."""
        return next((entry.reasons for entry in self._entries if entry.move == move), ())

    def take_next(self, made: Move | None) -> Move:
        """Choose the suggested move for the `t` key to adopt.

        `made` is the move that the player has drafted. If that is the suggestion adopted last, the
        next one in the list is chosen, wrapping round at the end. Otherwise the best is chosen.
        """
        self._taken = neighbour(self.moves, made if made == self._taken else None)
        return self._taken

    def point_at(self, move: Move | None) -> None:
        """Show the list, with the player's drafted move marked and in view if it is listed."""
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
        """Store the hints that have arrived.

        They are not drawn until the next `point_at`, so that they appear in the same frame as the
        reason in the turn's caption.
        """
        self._entries = []
        for hint, said in zip(hints, reasons(self._view, self._scene.names, hints), strict=True):
            title = hint_title(hint, first=hint is hints[0])
            self._entries.append(ListedMove(title, hint.advice.move, reasons=said))
