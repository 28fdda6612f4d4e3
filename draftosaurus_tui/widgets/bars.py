"""The lines at the top and the foot of a screen."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from draftosaurus_tui.art.text import Ink, Line, Text, joined, paragraphs, unstyled, width_of
from draftosaurus_tui.art.theme import content


class TitleBar(Widget):
    def __init__(self, heading: Callable[[], Text], status: Callable[[int], Text]) -> None:
        super().__init__()
        self._heading, self._status = heading, status

    def render(self) -> Content:
        heading = content(self._heading(), Ink(bold=True))
        room = self.size.width - heading.cell_length
        status = content(self._status(room - 1))
        return heading + status.pad_left(max(1, room - status.cell_length))


class CalmFooter(Footer):
    """Made again only when its keys change. A plain one is remade at every move of focus."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: list[tuple[Binding, bool]] | None = None

    def compose(self) -> ComposeResult:
        # Each key would give itself this class once mounted, and so be styled twice.
        keys = [key.add_class("-compact", update=False) for key in super().compose()]
        self._shown = _listed_keys(self.screen) if keys else None
        return keys

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self._shown is None or self._shown != _listed_keys(screen):
            self._shown = None
            super().bindings_changed(screen)


def _listed_keys(screen: Screen[Any]) -> list[tuple[Binding, bool]]:
    active = screen.active_bindings.values()
    return [(key.binding, key.enabled) for key in active if key.binding.show]


class Words(Static):
    """Text that is only ever text, whatever brackets a name in it has."""

    def __init__(self, text: Text = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(content(text), id=id, classes=classes, markup=False)
        self._text = text

    def say(self, text: Text, *, layout: bool = True) -> None:
        if text != self._text:
            # One row in place of another moves nothing, unless the words decide the width.
            same_room = all(map(self._is_one_row, (text, self._text))) and not self._hugs
            self._text = text
            self.update(content(text), layout=layout and not same_room)

    @property
    def _hugs(self) -> bool:
        return bool(self.styles.width and self.styles.width.is_auto)

    def _is_one_row(self, text: Text) -> bool:
        return 0 < width_of(text) <= self.size.width and "\n" not in unstyled(text)


class Prompt(Words):
    """What to do next. A click does it, but it never takes the focus, so no held key can."""

    class Pressed(Message):
        pass

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and event.chain == 1:
            self.post_message(self.Pressed())


class Caption(Prompt):
    """The lines under a zoo: what the thing under the cursor is, and what to do next.

    Each part comes in wordings from long to short, and it shows the longest that fit.
    """

    def __init__(self) -> None:
        super().__init__()
        self._parts: tuple[Sequence[Text], Sequence[Text], bool] = ([""], [""], False)

    def show(self, about: Sequence[Text], prompt: Sequence[Text], *, run_on: bool = False) -> None:
        """With `run_on`, the prompt may share a row with the words, if that keeps them whole."""
        if (about, prompt, run_on) != self._parts:
            self._parts = about, prompt, run_on
            self.refresh()

    def render(self) -> Content:
        for about, prompt in self._wordings(self.size.width):
            if len(about) + len(prompt) <= self.size.height:
                break
        gap = [Content()] * (self.size.height - len(about) - len(prompt))
        bold = (content(line).stylize_before("bold") for line in prompt)
        return Content("\n").join([*map(content, about), *gap, *bold])

    def _wordings(self, width: int) -> Iterator[tuple[list[Line], list[Line]]]:
        """Every key comes here, so no more is wrapped than has to be."""
        abouts, prompts, run_on = self._parts
        asked = [paragraphs(prompt, width) for prompt in prompts]
        for about in (*abouts, ""):
            lines = paragraphs(about, width)
            for prompt, prompt_lines in zip(prompts, asked, strict=True):
                yield lines, prompt_lines
                if run_on and about and "\n" not in unstyled(prompt):
                    yield [], paragraphs(joined([about, prompt]), width)
