"""What covers every other screen while the terminal is too small for it."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from draftosaurus_tui.language import _

_SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < _SMALLEST.width or size.height < _SMALLEST.height


class TooSmallScreen(Screen[None]):
    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        words = _("Please make this window bigger. Draftosaurus needs {least}, and this is {size}.")
        least, size = ("{}x{}".format(*each) for each in (_SMALLEST, self.app.size))
        self.query_one(Static).update(words.format(least=least, size=size))
