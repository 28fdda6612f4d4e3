"""The hint: the best few moves, how far apart they are, and why each is worth a thought."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Text, fitting
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.game.move_list import Entry, MoveList
from draftosaurus_tui.words.hints import why_advised
from draftosaurus_tui.words.names import decimal
from rules.bots.hints import Hint, explained_hints
from rules.moves import Move
from rules.view import View

if TYPE_CHECKING:
    from draftosaurus_tui.app import Draftosaurus


class HintPanel(Vertical):
    """It never takes the focus, so the turn's keys work as they do without it."""

    class Ready(Message):
        pass

    @dataclass
    class Taken(Message):
        move: Move

    app: "Draftosaurus"

    def __init__(self, view: View, names: Sequence[str], seed: int) -> None:
        super().__init__()
        self._view, self._names, self._seed = view, names, seed
        self._entries: list[Entry] = []
        self._list, self._note = MoveList(), Words(_("Thinking…"), classes="soft")

    @property
    def moves(self) -> list[Move]:
        """Best first, and none while it is thinking."""
        return [entry.move for entry in self._entries]

    def reason(self, move: Move) -> Text | None:
        """Why this move is advised, if it is."""
        return next((entry.reason for entry in self._entries if entry.move == move), None)

    def point_at(self, move: Move | None) -> None:
        """Mark the move that the player has taken up, and scroll to it."""
        self._list.show(self._entries, self.moves.index(move) if move in self.moves else None)
        self._show_note()

    def compose(self) -> ComposeResult:
        yield self._list
        yield self._note

    def on_mount(self) -> None:
        think = partial(explained_hints, self._view, self._seed)
        self.app.background.ask(think, self._answered, urgent=True)

    def on_resize(self) -> None:
        self._show_note()

    def _show_note(self) -> None:
        if self._entries:
            # Translators: under the hint; the second has at most 19 cells.
            said = _("Press t to take one, and again for the next."), _("Take one: press t")
            self._note.say(fitting(self.size.width - 2, *said, rows=1 + self.size.height // 16))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(self.Taken(self.moves[event.option_index]))

    def _answered(self, hints: list[Hint]) -> None:
        if self.is_attached:
            self._entries = [self._entry(hint, first=hint is hints[0]) for hint in hints]
            # The screen shows them with their reason, in one frame.
            self.post_message(self.Ready())

    def _entry(self, hint: Hint, *, first: bool) -> Entry:
        (move, behind, toss_up), aside = hint.advice, ""
        if first:
            # Translators: over the first of three advised moves, in at most 19 cells.
            title = _("Hint: the best")
        elif toss_up:
            # Translators: over an advised move that is as good as the best, in at most 19 cells.
            title = _("Just as good")
        else:
            # Translators: over the second or third advised move, in at most 13 cells.
            title, aside = _("Next best"), decimal(-behind)
        return Entry(title, move, aside, why_advised(self._view, self._names, hint))
