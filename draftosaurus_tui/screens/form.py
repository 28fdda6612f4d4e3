"""A page of rows: up and down choose one, and left and right change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Line, Span, Text
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.widgets.controls import chooser
from rules.species import Species

Value = TypeVar("Value")

FORM_WIDTH = 62
VALUE_WIDTH = 22


@dataclass(frozen=True)
class Option(Generic[Value]):
    value: Value
    name: str
    about: str = ""


class Row(Generic[Value]):
    def __init__(self, label: str, options: Sequence[Option[Value]], value: Value) -> None:
        self.label, self.options = label, options
        self.choose(value)

    @property
    def value(self) -> Value:
        return self.option.value

    def choose(self, value: Value) -> None:
        """Go to this value, or to the first if it is no longer on offer."""
        self.option = next((each for each in self.options if each.value == value), self.options[0])

    def turn(self, by: int) -> None:
        self.option = self.options[(self.options.index(self.option) + by) % len(self.options)]


class FormPage(Page):
    def __init__(self, *groups: Sequence[Row[Any]]) -> None:
        super().__init__()
        self._groups = groups
        self.rows = [row for group in groups for row in group]
        self.row = self.rows[0]
        self.problem: str | None = None

    def changed(self) -> None:
        """The current row has a new value."""

    def footnote(self) -> Text:
        return ""

    def label(self, row: Row[Any]) -> Line:
        """All that stands left of the row's value."""
        return [Span(row.label, self.look.strong if row is self.row else self.look.text)]

    def mascots(self) -> Sequence[Species]:
        return ()

    def paint(self, canvas: Canvas, body: Region) -> None:
        look = self.look
        pitch = 2 if body.height >= 2 * len(self.rows) + 11 else 1
        scale = Scale.LARGE if body.height >= 38 else Scale.MEDIUM
        needed = pitch * len(self.rows) + len(self._groups) + scale.height + 5
        y = body.y + max(0, body.height - needed + 1) // 2
        strip = Region(body.x, y, body.width, scale.height)
        mascots = self.mascots()
        spots = side_by_side(strip, max(1, len(mascots)), scale.width + 2)
        for species, spot in zip(mascots, spots, strict=False):
            if look.sprites:
                canvas.draw(spot.x + 1, spot.y, sprite(look, species, scale))
            else:
                canvas.centre(spot.y + 2, [look.chip(species, f" {species.chip} ")], span=spot)
        x, y = body.x + (body.width - FORM_WIDTH) // 2, strip.bottom
        for group in self._groups:
            y += 1
            for row in group:
                index, current = self.rows.index(row), row is self.row
                canvas.hotspot(Region(x, y, FORM_WIDTH, 1), f"row:{index}")
                canvas.write(x, y, [Span("▶ " if current else "  ", look.accent), *self.label(row)])
                value = chooser(look, row.option.name, VALUE_WIDTH, index, current=current)
                canvas.write(x + FORM_WIDTH - VALUE_WIDTH - 6, y, value, room=VALUE_WIDTH + 6)
                y += pitch
        notes = Region(body.x + 2, y + 2 - pitch, body.width - 4, 2)
        about = (
            Span(self.problem, look.bad) if self.problem else Span(self.row.option.about, look.soft)
        )
        canvas.paragraph(notes, [about], centred=True)
        canvas.paragraph(notes.translate((0, 2)), self.footnote(), look.faint, centred=True)

    def press(self, key: str) -> None:
        self.problem = None
        command, _, number = key.partition(":")
        if command in ("row", "less", "more") and number:
            self.row = self.rows[int(number)]
        if step := {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}.get(key):
            self.row = self.rows[(self.rows.index(self.row) + step) % len(self.rows)]
        if step := {"left": -1, "less": -1, "right": 1, "more": 1}.get(command):
            self.row.turn(step)
            self.changed()
