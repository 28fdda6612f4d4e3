"""The middle of a ring: a stack of parts, each as large as the zoos leave room for."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Region, Size
from textual.layout import DockArrangeResult
from textual.widget import Widget

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Text, paragraphs, width_of
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing, arrangement

# Large letters may take at most this many rows, in their small size and in their double size.
_LETTER_ROWS = (4, 8)
# A button has this many blank cells on each side of its words, where there is room.
_BUTTON_MARGIN = 3


class Part(Widget):
    """A widget in a `Middle`, which has several forms of different heights.

    The middle gives the part one of its `heights`, and the part shows the fullest form that fits.
    """

    def heights(self, width: int) -> Sequence[int]:
        """The height of each form at this width, including 0 if the part may be left out."""
        raise NotImplementedError

    def width_in(self, room: int) -> int:
        """The width that the part takes when `room` cells are available."""
        return room


class Middle(Widget):
    """A container that stacks its parts from top to bottom, and centres them.

    Every part starts at its smallest height. The parts in `growing` then take the tallest form that
    the spare rows allow, in the order in which `growing` lists them.
    """

    def __init__(self, *parts: Part, growing: Sequence[Part]) -> None:
        super().__init__(*parts)
        self._parts, self._growing = parts, growing

    def least_rows(self, width: int) -> int:
        """The fewest rows that the middle needs at this width."""
        return sum(min(part.heights(width)) for part in self._parts)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        forms = {part: part.heights(size.width) if part.display else (0,) for part in self._parts}
        rows = {part: min(heights) for part, heights in forms.items()}
        for part in self._growing:
            room = size.height - sum(rows.values()) + rows[part]
            rows[part] = max((each for each in forms[part] if each <= room), default=rows[part])
        shown = [part for part in self._parts if rows[part]]
        spare = max(0, size.height - sum(rows.values()))
        gap = int(spare >= len(shown))
        regions: dict[Widget, Region] = {}
        y = (spare - gap * (len(shown) - 1) + 1) // 2
        for part in shown:
            width = part.width_in(size.width)
            regions[part] = Region((size.width - width) // 2, y, width, rows[part])
            y += rows[part] + gap
        return arrangement(regions)


class CentredText(Part):
    """A part that shows centred text, in the longest of its wordings that fits.

    The wordings go from long to short. If one of them is empty, the part may be left out.
    """

    DEFAULT_CSS = "CentredText { text-align: center; }"

    def __init__(self, *wordings: Text, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.wordings = wordings

    def say(self, *wordings: Text) -> None:
        if wordings != self.wordings:
            self.wordings = wordings
            self.refresh(layout=True)

    def heights(self, width: int) -> Sequence[int]:
        return [len(paragraphs(each, width)) for each in self.wordings] or [0]

    def render(self) -> Content:
        forms = [paragraphs(each, self.size.width) for each in self.wordings] or [[]]
        lines = next((each for each in forms if len(each) <= self.size.height), forms[-1])
        return Content("\n").join(map(content, lines))


class Button(Prompt, Part):
    """A prompt drawn as a large block that is easy to click, for moving on from a screen."""

    def __init__(self) -> None:
        super().__init__(classes="button")

    def heights(self, width: int) -> Sequence[int]:
        rows = len(paragraphs(self._text, width))
        return (rows, rows + 2) if rows else (0,)

    def width_in(self, room: int) -> int:
        return min(room, width_of(self._text) + 2 * _BUTTON_MARGIN)


class Letters(NamedTuple):
    """The words that `LargeLetters` shows, and the colours that their letters take in turn."""

    words: str
    colours: tuple[str, ...] = ()
    # If this is set, words that cannot be drawn large are written as ordinary text, instead of
    # being left out.
    needed: bool = False


class LargeLetters(Showing[Letters], Part):
    """A part that draws a few words in large pixel letters, if there is room."""

    def heights(self, width: int) -> Sequence[int]:
        """The part's heights, which allow a blank row between large letters and the zoos above."""
        drawn = letter_rows(self.look, self.shown.words, width)
        return [int(self.shown.needed), *(rows + 1 for rows in drawn)]

    def paint(self, canvas: Canvas) -> None:
        if canvas.height > 1:
            room = canvas.region.shrink((1, 0, 0, 0))
            headline(canvas, self.look, room, self.shown.words, self.shown.colours)
        else:
            canvas.centre(0, self.shown.words, self.look.accent)


def letter_rows(look: Look, words: str, width: int) -> list[int]:
    """The heights at which `headline` can draw these words in pixel letters, if any."""
    pictures = (lettering(words, (look.palette.text,), width - 2, rows) for rows in _LETTER_ROWS)
    return [picture.height for picture in pictures if picture] if look.sprites else []
