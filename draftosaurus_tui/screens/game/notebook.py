"""The notebook: the hands that a player has passed on, and the pieces that they have not seen."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from draftosaurus_tui.art.text import Span, Text, joined, spans, wrapped
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.game.move_list import heading_bar
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.playing.turn import back_in_brief, when_back
from rules.bots.notebook import notebook
from rules.view import View

# Each species under "Not seen yet" takes this many cells, for its chip, its count and a gap.
_COUNT_WIDTH = 7


class NotebookPanel(VerticalScroll, can_focus=False):
    """Shows the notebook beside the zoo, made only from what one player's view tells them."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__()
        self._notes, self._names, self._page = notebook(view), names, Static()

    def compose(self) -> ComposeResult:
        yield self._page

    def on_resize(self) -> None:
        """Lay the notes out to fit: in whole sentences if there is room, or else briefly."""
        width, height = self.size
        if width <= _COUNT_WIDTH:
            return
        lines = self._rows(width, wordy=True)
        if len(lines) > height:
            lines = self._rows(width, wordy=False)
        if len(lines) > height:
            # The notes will scroll, so one cell is left for the scroll bar.
            lines = self._rows(width - 1, wordy=False)
        if len(lines) < height and self._notes.hands:
            # Translators: over the notebook's list of hands, in at most 19 cells.
            lines.insert(0, content([" ", Span(_("Hands going round"), look_of(self).accent)]))
        self._page.update(Content("\n").join(lines))

    def _rows(self, width: int, *, wordy: bool) -> list[Content]:
        look, (hands, unseen) = look_of(self), self._notes

        def paragraph(text: Text) -> list[Content]:
            return [content([" ", *line]) for line in wrapped(spans(text, look.soft), width - 2)]

        lines = []
        for index, hand in enumerate(hands):
            # Translators: in the notebook, in at most 8 cells.
            holder = self._names[hand.holder] if index else _("Yours")
            lines.append(heading_bar(look, holder, "" if wordy else back_in_brief(hand), width))
            if index:
                lines += paragraph(joined([look.chip(piece)] for piece in hand.pieces))
            lines += paragraph(when_back(hand)) if wordy else []
        # Translators: in the notebook, over how many of each species are in the bag or in hands
        # that this player has not held; at most 19 cells.
        lines.append(heading_bar(look, _("Not seen yet"), "", width))
        counts = [[look.chip(each), Span(f"{n:>2} ", look.strong)] for each, n in unseen.items()]
        across = (width + 1) // _COUNT_WIDTH
        for start in range(0, len(counts), across):
            lines.append(content([" ", *joined(counts[start : start + across])]).rstrip())
        return lines
