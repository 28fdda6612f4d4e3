"""The title screen."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from draftosaurus_tui import CREDIT, PUBLISHER
from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.lettering import lettering
from draftosaurus_tui.art.scenery import landmark, scatter, undergrowth
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Span, Text
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.widgets.controls import Key
from rules.pens import Terrain
from rules.sides import Side
from rules.species import BASE_SPECIES


class MenuItem(NamedTuple):
    key: str
    name: str
    about: str
    # `None` while there is nothing for it to do.
    action: Action | None


class HomePage(Page):
    def __init__(self, menu: Sequence[MenuItem]) -> None:
        super().__init__()
        self._menu = menu
        self._row = 0

    def heading(self) -> Text:
        return "Draftosaurus"

    def status(self, room: int) -> Text:
        return "2 to 5 players, about 15 minutes"

    def prompt(self) -> Text:
        item = self._menu[self._row]
        return f"Press Enter to {item.about}." if item.action else "No game is waiting to go on."

    def controls(self) -> Sequence[Key]:
        return [Key("down", "choose"), Key("enter", self._menu[self._row].name, lit=True)]

    def paint(self, canvas: Canvas, body: Region) -> None:
        look = self.look
        scale = Scale.LARGE if body.width >= 120 else Scale.MEDIUM
        pitch = 2 if body.height >= 36 else 1
        colours = look.palette.bodies[: len(BASE_SPECIES)]
        title = lettering("Draftosaurus", colours, body.width - 4, 5) if look.sprites else None
        needed = (title.height if title else 1) + scale.height + pitch * len(self._menu) + 6
        spare = max(0, body.height - needed)
        y = body.y + (spare + 2) // 3
        if title:
            canvas.draw((body.width - title.width) // 2, y, title)
        else:
            canvas.centre(y, "D R A F T O S A U R U S", look.accent)
        y += (title.height if title else 1) + (spare > 1)
        y = self._parade(canvas, Region(0, y, body.width, scale.height + 2), scale) + 1
        for row, item in enumerate(self._menu):
            current = row == self._row
            ink = look.lit if current else look.text if item.action else look.faint
            key = Span(f" {item.key} ", ink if current or not item.action else look.accent)
            line = [Span(" ▶" if current else "  ", ink), key, Span(f" {item.name:<15}", ink)]
            canvas.centre(y + row * pitch, [span._replace(command=item.key) for span in line])
        canvas.centre(body.bottom - 2, CREDIT, look.faint)
        canvas.centre(body.bottom - 1, PUBLISHER, look.faint)

    def _parade(self, canvas: Canvas, region: Region, scale: Scale) -> int:
        """The six species on a river bank. Returns the y below it."""
        look, ground = self.look, self.look.palette.summer
        bank, river = (Region(0, region.bottom - up, region.width, 1) for up in (2, 1))
        canvas.fill(bank, ground.woods)
        undergrowth(canvas, bank, look, Side.SUMMER, Terrain.GRASSLANDS)
        canvas.fill(river, ground.water)
        scatter(canvas, river, "≈~", Ink(ground.ripples), 4)
        spots = list(side_by_side(region, len(BASE_SPECIES), scale.width + 1))
        for species, spot in zip(BASE_SPECIES, spots, strict=True):
            if look.sprites:
                canvas.draw(spot.x, spot.y, sprite(look, species, scale))
            else:
                canvas.centre(bank.y - 1, [look.chip(species, f" {species.chip} ")], span=spot)
        tree = landmark(look, Side.SUMMER, Terrain.WOODLANDS)
        if look.sprites and look.tinted and spots[0].x >= tree.width:
            for x in (spots[0].x - tree.width, spots[-1].right):
                canvas.draw(x, bank.y - tree.height, tree)
        return region.bottom

    def hover(self, command: str | None) -> None:
        keys = [item.key for item in self._menu]
        self._row = keys.index(command) if command in keys else self._row

    def press(self, key: str) -> None:
        if key in ("up", "shift+tab", "down", "tab"):
            self._row = (self._row + (1 if key in ("down", "tab") else -1)) % len(self._menu)
            return
        self.hover(key)
        item = self._menu[self._row]
        if key in ("enter", item.key) and item.action:
            item.action()
