"""A short list of titled moves: those that a hint suggests, or a played move and a better one."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from textual.content import Content
from textual.widgets import OptionList

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, clipped, joined, spans, width_of, wrapped
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.widgets.painted import look_of
from draftosaurus_tui.words.moves import steps_in_brief
from rules.moves import Move


class ListedMove(NamedTuple):
    """One entry of a `MoveList`."""

    title: str
    move: Move
    # This short note goes at the right-hand end of the title's row, or under the move if it would
    # cut the title short.
    aside: str = ""
    # These are wordings of one reason for the move, from long to short. The list only ever shows
    # the first or the second.
    reasons: Sequence[str] = ()


def heading_bar(look: Look, title: str, aside: str, width: int) -> Content:
    """A heading across a narrow panel, with `title` on the left and `aside` on the right.

    If there is no room for both, the title is cut short.
    """
    end = [Span(f" {aside}", look.text)] if aside else []
    start = clipped([Span(title, look.strong)], width - width_of(end) - 2)
    gap = width - width_of(start + end) - 2
    rule = Span(" " * gap if look.tinted else f" {'─' * gap}"[:gap], look.faint)
    bar = spans([" ", *start, rule, *end, " "])
    return content([each._replace(ink=each.ink._replace(bg=look.palette.bar)) for each in bar])


class MoveList(OptionList, can_focus=False):
    """A list of moves, each under its title, with an arrow at the chosen one.

    If there is room, each move also has its reason. If there is still room after that, a blank row
    follows each move.
    """

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._entries: Sequence[ListedMove] = ()
        self._chosen: int | None = None

    def show(self, entries: Sequence[ListedMove], chosen: int | None) -> None:
        if (entries, chosen) != (self._entries, self._chosen):
            self._entries, self._chosen = entries, chosen
            self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        if width < 4:
            return
        moves = range(len(self._entries))
        for wording, gap in product((slice(1), slice(1, 2), slice(0)), (True, False)):
            options = [self._rows(n, width, wording, gap) for n in moves]
            if sum(map(len, options)) <= height:
                break
        else:
            options = [self._rows(n, width - 1, slice(0), False) for n in moves]
        self.set_options(Content("\n").join(lines) for lines in options)
        self.highlighted = self._chosen

    def _rows(self, index: int, width: int, wording: slice, gap: bool) -> list[Content]:
        """The lines of one entry. `wording` selects one of its reasons, or none."""
        look, (title, move, aside, reasons) = look_of(self), self._entries[index]
        steps = steps_in_brief(look, move, slots=True)
        together = joined(steps, ", ")
        texts: list[Text] = [together] if width_of(together) <= width - 2 else [*steps]
        if aside and width_of(f" {title} {aside} ") > width:
            texts, aside = [*texts, [Span(aside, look.text)]], ""
        texts += [[Span(reason, look.soft)] for reason in reasons[wording]]
        lines = [line for text in texts for line in wrapped(spans(text), width - 2)]
        mark = Span("►" if index == self._chosen else " ", look.accent)
        body = [content([" " if row else mark, *line]) for row, line in enumerate(lines)]
        return [heading_bar(look, title, aside, width), *body, *[Content("")] * gap]
