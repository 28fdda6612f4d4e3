"""Widgets that scroll: a list of any length, and a container for a long page."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

Item = TypeVar("Item")


class _Row(Visual):
    """A row of a `LongList`, whose text is built only when the row scrolls into view."""

    def __init__(self, words: Callable[[int], Content], index: int, height: int) -> None:
        self._words, self._index, self._height = words, index, height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return self._words(self._index).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height


class LongList(OptionList, Generic[Item]):
    """A list of items to choose from, which opens quickly however many there are.

    Every row has the same height, so only the rows in view need their text to be built.
    """

    def __init__(self, describe: Callable[[Item, bool], Content], row_height: int) -> None:
        """Make an empty list whose rows are each `row_height` lines tall.

        `describe` builds the text of a row from its item and from whether that item is the chosen
        one.
        """
        super().__init__(compact=True)
        self._describe, self._row_height = describe, row_height
        self._items: list[Item] = []

    @property
    def chosen(self) -> Item | None:
        """The item under the cursor, or `None` if no row is highlighted."""
        return None if self.highlighted is None else self._items[self.highlighted]

    def list_items(self, items: Iterable[Item], at: int) -> None:
        """Replace the items, and put the cursor on row `at`, or on the last if there are fewer."""
        self._items, top = list(items), self.scroll_y
        rows = range(len(self._items))
        self.set_options(_Row(self._words, index, self._row_height) for index in rows)
        self.scroll_y = top
        self.highlighted = min(at, rows[-1]) if rows else None

    def on_click(self, event: events.Click) -> None:
        """Move the cursor to the clicked row, or open the row if the cursor is already there.

        An `OptionList` opens a row at the first click, which would leave the mouse no way to choose
        a row for any of the screen's other actions.
        """
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            self.highlighted = index
            event.prevent_default()

    def _words(self, index: int) -> Content:
        return self._describe(self._items[index], index == self.highlighted)


class UpAndDown(VerticalScroll, inherit_bindings=False):
    """A scrolling container that has keys only for scrolling vertically.

    It leaves ← and → to the screen, so that the keys in the footer stay in the same order wherever
    the focus is.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_up", show=False),
        Binding("down", "scroll_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_home", show=False),
        Binding("end", "scroll_end", show=False),
    ]
