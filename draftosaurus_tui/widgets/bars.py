"""The lines at the top and the foot of a screen."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from draftosaurus_tui.art.text import Ink, Text, content


class TitleBar(Widget):
    def __init__(self, heading: Callable[[], Text], status: Callable[[int], Text]) -> None:
        super().__init__()
        self._heading, self._status = heading, status

    def render(self) -> Content:
        heading = content(self._heading(), Ink(bold=True))
        room = self.size.width - heading.cell_length
        status = content(self._status(room - 1))
        return heading + status.pad_left(max(1, room - status.cell_length))


class FixedFooter(Footer):
    """Keys that never change, drawn in the screen's first frame. A plain footer comes after it."""

    def __init__(self, screen: Screen[None]) -> None:
        super().__init__(compact=True)
        super().bindings_changed(screen)

    def compose(self) -> ComposeResult:
        # Each key would give itself this class once mounted, and so be styled twice.
        return (key.add_class("-compact", update=False) for key in super().compose())

    def bindings_changed(self, screen: Screen[object]) -> None:
        pass


class Words(Static):
    """Text that is only ever text, whatever brackets a name in it has."""

    def __init__(self, text: Text = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(content(text), id=id, classes=classes, markup=False)
        self._text = text

    def say(self, text: Text, *, layout: bool = True) -> None:
        if text != self._text:
            self._text = text
            self.update(content(text), layout=layout)


class Prompt(Words):
    """What to do next. A click does it, but it never takes the focus, so no held key can."""

    class Pressed(Message):
        pass

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and event.chain == 1:
            self.post_message(self.Pressed())
