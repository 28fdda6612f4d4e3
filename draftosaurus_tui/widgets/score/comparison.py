"""A comparison of a played move with a better one, each shown in the player's own zoo."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Span, Text, spans, wrapped
from draftosaurus_tui.table.scene import filled_by
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.board.park import Park
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.board.zoo_plan import LEAST
from draftosaurus_tui.widgets.game.move_list import ListedMove, MoveList
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.moves import headed, in_brief
from draftosaurus_tui.words.playing.standing import Standing
from rules.moves import Move
from rules.view import View

# Two boards need this width to stand side by side.
_TWO_BOARDS = 2 * LEAST[None].width + 2


class Comparison(Horizontal):
    """Shows the player's zoo as it would be after each of one or two moves.

    If there is room, the boards stand side by side. Otherwise there is one board, and beside it a
    list for choosing the move that it shows.
    """

    DEFAULT_CSS = """
    Comparison {
        align-horizontal: center;
        & > Vertical { max-width: 120; }
        &.-two > Vertical { margin-right: 2; }
        .label { padding: 0 1; background: $panel; }
        MoveList { width: 21; }
    }
    """

    def __init__(
        self, view: View, names: Sequence[str], entries: Sequence[ListedMove], first: int = 0
    ) -> None:
        super().__init__()
        self._view, self._names, self._entries, self._chosen = view, names, entries, first
        self._labels = Words(classes="label"), Words(classes="label")
        self._parks = [Park(self._picture(entries[0].move)) for _label in self._labels]
        self._panes = [Vertical(*pane) for pane in zip(self._labels, self._parks, strict=True)]
        self._list = MoveList()

    @property
    def can_swap(self) -> bool:
        """Whether there are two moves but room for only one board, so that `swap` is of use."""
        return len(self._entries) > 1 and self.app.size.width < _TWO_BOARDS

    def compose(self) -> ComposeResult:
        yield from self._panes
        yield self._list

    def show(self, view: View, entries: Sequence[ListedMove], first: int = 0) -> None:
        """Show these moves. If only one board fits, it starts with the move at index `first`."""
        if (view, entries) != (self._view, self._entries):
            self._view, self._entries, self._chosen = view, entries, first
            self.on_resize()

    def swap(self) -> None:
        """Show the other move, when only one board fits."""
        self._chosen = (self._chosen + 1) % len(self._entries)
        self.on_resize()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen = event.option_index
        self.on_resize()

    def on_resize(self) -> None:
        narrow = self.size.width < _TWO_BOARDS
        shown = [self._entries[self._chosen]] if narrow else self._entries
        self._list.display, self._panes[1].display = narrow, len(shown) > 1
        self.set_class(len(shown) > 1, "-two")
        self._list.show(self._entries, self._chosen)
        titles = [self._title(entry) for entry in shown]
        # Both titles are given the same height, so that the two boards stay level.
        rows = max(len(wrapped(spans(each), max(self.size.width // 2 - 3, 2))) for each in titles)
        for label, title in zip(self._labels, titles, strict=False):
            label.say(title)
            label.display, label.styles.height = not narrow, rows
        for park, entry in zip(self._parks, shown, strict=False):
            park.show(self._picture(entry.move))

    def _title(self, entry: ListedMove) -> Text:
        look = look_of(self)
        move = in_brief(look, entry.move, slots=True)
        return headed(Span(entry.title, look.accent), move)

    def _picture(self, move: Move) -> ZooPicture:
        """The player's zoo after this move, with the places that the move filled marked."""
        view = self._view
        standing = Standing.of(view.public, view.seat, self._names, view.zoo_after(move))
        return zoo_at_rest(standing)._replace(fresh=filled_by(move), cursor=move.to)
