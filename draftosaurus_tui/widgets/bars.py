"""The lines of text round a screen's body: its title bar, footer, prompt and caption."""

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
    """A screen's top row, with a heading on the left and a status on the right.

    Both callbacks are called at each render. `status` is given the width that the heading leaves.
    """

    def __init__(self, heading: Callable[[], Text], status: Callable[[int], Text]) -> None:
        super().__init__()
        self._heading, self._status = heading, status

    def render(self) -> Content:
        heading = content(self._heading(), Ink(bold=True))
        room = self.size.width - heading.cell_length
        status = content(self._status(room - 1))
        return heading + status.pad_left(max(1, room - status.cell_length))


class CalmFooter(Footer):
    """A footer that is rebuilt only when the keys that it lists have changed.

    Textual's own `Footer` is rebuilt every time that the focus moves.
    """

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: list[tuple[Binding, bool]] | None = None

    def compose(self) -> ComposeResult:
        # The class is added in advance, because each key would otherwise add it once mounted, and
        # so be styled twice.
        keys = [key.add_class("-compact", update=False) for key in super().compose()]
        self._shown = _listed_keys(self.screen) if keys else None
        return keys

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self._shown is None or self._shown != _listed_keys(screen):
            self._shown = None
            super().bindings_changed(screen)


def _listed_keys(screen: Screen[Any]) -> list[tuple[Binding, bool]]:
    """The bindings that the screen's footer should list, each with whether it is enabled."""
    active = screen.active_bindings.values()
    return [(key.binding, key.enabled) for key in active if key.binding.show]


class Words(Static):
    """A label for styled text. It reads no markup, so brackets in a player's name are safe."""

    def __init__(self, text: Text = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(content(text), id=id, classes=classes, markup=False)
        self._text = text

    def say(self, text: Text, *, layout: bool = True) -> None:
        """Replace the text. Pass `layout=False` if the screen need not be laid out again."""
        if text != self._text:
            # Replacing one row of text with another needs no new layout, unless the widget takes
            # its width from its text.
            same_room = all(map(self._is_one_row, (text, self._text))) and not self._hugs
            self._text = text
            self.update(content(text), layout=layout and not same_room)

    @property
    def _hugs(self) -> bool:
        """Whether the widget takes its width from its text."""
        return bool(self.styles.width and self.styles.width.is_auto)

    def _is_one_row(self, text: Text) -> bool:
        return 0 < width_of(text) <= self.size.width and "\n" not in unstyled(text)


class Prompt(Words):
    """A line that tells the player what to do next, and posts `Pressed` when it is clicked.

    Unlike a Textual button it never takes the focus, so a key that is held down cannot press it.
    """

    class Pressed(Message):
        pass

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and event.chain == 1:
            self.post_message(self.Pressed())


class Caption(Prompt):
    """The lines under a zoo, which explain the thing under the cursor and say what to do next.

    The explanation and the prompt each come in several wordings, from long to short, and the
    caption shows the longest that fit. It shortens the prompt before it shortens the explanation.
    """

    def __init__(self) -> None:
        super().__init__()
        self._parts: tuple[Sequence[Text], Sequence[Text], bool] = ([""], [""], False)

    def show(self, about: Sequence[Text], prompt: Sequence[Text], *, run_on: bool = False) -> None:
        """Set the wordings of the explanation (`about`) and of the prompt.

        With `run_on`, the prompt may follow the explanation on the same row, if that saves
        shortening either of them.
        """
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
        """Yield each pairing of an explanation and a prompt, wrapped, the best first.

        This runs at every key press, so it is a generator, which wraps no more explanations than
        are needed to find one that fits.
        """
        abouts, prompts, run_on = self._parts
        asked = [paragraphs(prompt, width) for prompt in prompts]
        for about in (*abouts, ""):
            lines = paragraphs(about, width)
            for prompt, prompt_lines in zip(prompts, asked, strict=True):
                yield lines, prompt_lines
                if run_on and about and "\n" not in unstyled(prompt):
                    yield [], paragraphs(joined([about, prompt]), width)
