"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from draftosaurus_tui.art.text import Line, Text, spans, wrapped
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.widgets.bars import Prompt


class Caption(Prompt):
    """Each of its two parts comes in wordings from long to short; it shows the longest that fit.

    A span that is only a line break starts a new line.
    """

    def __init__(self) -> None:
        super().__init__()
        self._parts: tuple[Sequence[Text], Sequence[Text]] = ([""], [""])

    def show(self, about: Sequence[Text], prompt: Sequence[Text]) -> None:
        if (about, prompt) != self._parts:
            self._parts = about, prompt
            self.refresh()

    def render(self) -> Content:
        width, height = self.size
        abouts, prompts = self._parts

        def lines(text: Text) -> list[Line]:
            parts = groupby(spans(text) if text and width else [], lambda span: span.words != "\n")
            return [line for words, part in parts if words for line in wrapped([*part], width)]

        # Every key comes here, so no more is wrapped than has to be.
        asked = [*map(lines, prompts)]
        pairs = ((about, prompt) for about in map(lines, [*abouts, ""]) for prompt in asked)
        for about, prompt in pairs:
            if len(about) + len(prompt) <= height:
                break
        gap = [Content()] * (height - len(about) - len(prompt))
        bold = (content(line).stylize_before("bold") for line in prompt)
        return Content("\n").join([*map(content, about), *gap, *bold])
