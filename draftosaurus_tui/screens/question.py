"""A question that must be answered before something is thrown away."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.text import Text
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.widgets.controls import Key, button


class QuestionPage(Page):
    """Opened over the page that asks. Escape always says no."""

    ASKS = True

    def __init__(self, question: str, detail: str, answers: Mapping[Key, Action], no: str) -> None:
        super().__init__()
        self._question, self._detail = question, detail
        self._answers: dict[Key, Action] = {**answers, Key("escape", no): lambda: None}

    def heading(self) -> Text:
        return "Are you sure?"

    def prompt(self) -> Text:
        return "Press the key of your answer, or click it."

    def controls(self) -> Sequence[Key]:
        return list(self._answers)[-1:]

    def paint(self, canvas: Canvas, body: Region) -> None:
        look = self.look
        top = body.y + max(1, (body.height - 6 - 3 * len(self._answers)) // 2)
        column = Region(body.x + (body.width - 70) // 2, top, 70, 2)
        y = canvas.paragraph(column, self._question, look.accent, centred=True)
        y = canvas.paragraph(column._replace(y=y + 1), self._detail, look.text, centred=True)
        for index, key in enumerate(self._answers):
            button(canvas, look, body._replace(y=y + 1 + 3 * index), key)

    def press(self, key: str) -> None:
        for answer, action in self._answers.items():
            if key == answer.key:
                self.host.close()
                action()
