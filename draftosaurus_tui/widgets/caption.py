"""The lines under a zoo: what the thing under the cursor is, and what to do next."""

from collections.abc import Sequence

from textual.content import Content

from draftosaurus_tui.art.text import Line, Text, content, spans, wrapped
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

        def lines(text: Text) -> list[Line]:
            return wrapped(spans(text), width) if text and width else []

        # Every key comes here, so no more is wrapped than has to be.
        asked = [*map(lines, prompts)]
        pairs = ((about, prompt) for about in map(lines, [*abouts, ""]) for prompt in asked)
        for about, prompt in pairs:
            if len(about) + len(prompt) <= height:
                break
        gap = [Content()] * (height - len(about) - len(prompt))
        bold = (content(line).stylize_before("bold") for line in prompt)
        return Content("\n").join([*map(content, about), *gap, *bold])
