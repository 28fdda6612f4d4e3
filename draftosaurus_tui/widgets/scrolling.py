"""What scrolls: a long list, and a page."""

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
    """Put into words only when it scrolls into view."""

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
    """It opens at once however long it is, and takes a click to choose a row."""

    def __init__(self, describe: Callable[[Item, bool], Content], row_height: int) -> None:
        """`describe` is told whether the item is the chosen one."""
        super().__init__(compact=True)
        self._describe, self._row_height = describe, row_height
        self._items: list[Item] = []

    @property
    def chosen(self) -> Item | None:
        return None if self.highlighted is None else self._items[self.highlighted]

    def list_items(self, items: Iterable[Item], at: int) -> None:
        self._items, top = list(items), self.scroll_y
        rows = range(len(self._items))
        self.set_options(_Row(self._words, index, self._row_height) for index in rows)
        self.scroll_y = top
        self.highlighted = min(at, rows[-1]) if rows else None

    def on_click(self, event: events.Click) -> None:
        """Only a click on the chosen row opens it, so that the mouse can reach every action."""
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted:
            self.highlighted = index
            event.prevent_default()

    def _words(self, index: int) -> Content:
        return self._describe(self._items[index], index == self.highlighted)


class UpAndDown(VerticalScroll, inherit_bindings=False):
    """It leaves ← and → to the screen, whose footer then keeps its order wherever the focus is."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_up", show=False),
        Binding("down", "scroll_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_home", show=False),
        Binding("end", "scroll_end", show=False),
    ]
