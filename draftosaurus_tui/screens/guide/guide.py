"""The guide's screen. It opens over any other, which is left just as it was."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Line, Span, Text, joined, wrapped
from draftosaurus_tui.screens.guide.chapters import Chapter, chapters
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.ring import neighbour
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.painted import Regions
from rules.setup import Setup

_PICTURE_WIDTH, _TEXT_WIDTH = 120, 100
_TURNS = {"left": -1, "right": 1, "tab": 1, "space": 1}


class GuidePage(Page):
    def __init__(self, setup: Setup | None) -> None:
        """In a game, it opens at the pens being played."""
        self._chapters = {str(number): each for number, each in enumerate(chapters(setup), 1)}
        super().__init__(*(each.picture for each in self._chapters.values() if each.picture))
        playing = (n for n, each in self._chapters.items() if setup and each.side is setup.side)
        self._number = next(playing, "1")
        # A big custom board can have more to say than fits.
        self._skipped = self._overflow = 0

    @property
    def _chapter(self) -> Chapter:
        return self._chapters[self._number]

    def heading(self) -> Text:
        return "How to play"

    def status(self, room: int) -> Text:
        look = self.look
        return joined(
            [Span(f" {each.title} ", look.lit if number == self._number else look.text, number)]
            for number, each in self._chapters.items()
        )

    def prompt(self) -> Text:
        more = "↓ for more, " * (self._skipped < self._overflow)
        return f"Press {more}← → to turn the pages, or Esc to go back."

    def controls(self) -> Sequence[Key]:
        keys = [Key("escape", "back"), Key("left", "previous page"), Key("right", "next page")]
        return keys + [Key("down", "scroll")] * bool(self._overflow)

    def help_key(self) -> Sequence[Key]:
        return ()

    def press(self, key: str) -> None:
        if key == "escape":
            self.host.close()
        elif key in ("up", "down"):
            self._skipped = max(
                0, min(self._skipped + (1 if key == "down" else -1), self._overflow)
            )
        elif key in _TURNS or key in self._chapters:
            turned = neighbour([*self._chapters], self._number, _TURNS.get(key, 0))
            self._number, self._skipped = key if key in self._chapters else turned, 0
            self.redraw(layout=True)

    def regions(self, body: Region) -> Regions:
        picture = self._chapter.picture
        return {picture: self._split(body)[0]} if picture else {}

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, words = self.look, self._split(body)[1]
        lines = self._lines(words.width)
        # The gaps between paragraphs are the first thing to go.
        lines = lines if len(lines) <= words.height else [line for line in lines if line]
        self._overflow = max(0, len(lines) - words.height)
        for y, line in zip(
            words.line_range, lines[min(self._skipped, self._overflow) :], strict=False
        ):
            canvas.write(words.x, y, line)
        spare = words.height - len(lines) - 2
        if (species := self._chapter.mascot) and look.sprites:
            sizes = (sprite(look, species, scale) for scale in reversed(Scale))
            if mascot := next((each for each in sizes if each.height <= spare), None):
                canvas.draw((body.width - mascot.width) // 2, words.y + len(lines) + 1, mascot)

    def _lines(self, width: int) -> list[Line]:
        look, (intro, *rest) = self.look, filter(None, self._chapter.paragraphs)
        entries = [[Span(a, look.accent), Span(b, look.text)] for a, b in self._chapter.entries]
        blocks = [[Span(intro, look.text)], *([[], *entries] if entries else [])]
        blocks += [block for paragraph in rest for block in ([], [Span(paragraph, look.text)])]
        return [line for block in blocks for line in wrapped(block, width)]

    def _split(self, body: Region) -> tuple[Region, Region]:
        """The chapter's picture, as tall as leaves room for words, and the words below it."""
        width = min(body.width, _PICTURE_WIDTH)
        heights = self._chapter.heights
        height = next((rows for rows in heights if rows + 8 <= body.height), heights[-1])
        top = body.y + max(0, body.height - max(height + 9, 21)) // 3
        picture = Region(body.x + (body.width - width) // 2, top, width, height)
        gap = int(body.bottom - picture.bottom > 9)
        margin = max(1, (body.width - _TEXT_WIDTH) // 2)
        return picture, body.shrink((picture.bottom - body.y + gap, margin, 0, margin))
