"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

from collections.abc import Sequence
from itertools import product

from textual.content import Content

from draftosaurus_tui.art.text import Text, content
from draftosaurus_tui.widgets.bars import Prompt


class Caption(Prompt):
    """Given each of its two parts put ever more briefly, it shows the fullest pair that fits."""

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

        def lines(text: Text) -> list[Content]:
            return content(text).wrap(width) if text and width else []

        for about, prompt in product(map(lines, [*abouts, ""]), map(lines, prompts)):
            if len(about) + len(prompt) <= height:
                break
        gap = [Content()] * (height - len(about) - len(prompt))
        return Content("\n").join([*about, *gap, *(line.stylize_before("bold") for line in prompt)])
