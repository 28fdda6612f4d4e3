"""The animation that opens a reveal: every picked dinosaur drops into view, under a large ROAR."""

import math

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.language import _
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.widgets.game.pick_card import PickCard
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing

_WIDEST_CARD = 30
# `_ROAR_ROWS` is the height of the ROAR with blank rows round it. `_CARD_ROWS` is what a card needs
# besides its dinosaur, for the player's name and the words under the picture.
_ROAR_ROWS, _CARD_ROWS = 7, 4


def roar() -> str:
    # Translators: a dinosaur's roar, drawn in big letters as the picks are shown.
    return _("ROAR!")


class RevealAnimation(Showing[float]):
    """A row of cards, one for each player, with the picked dinosaur dropping onto each.

    `shown` is how far the dinosaurs have dropped, from 0 to 1. The ROAR and the words on the cards
    appear at 1.
    """

    def __init__(self, scene: Scene, reveal: Reveal) -> None:
        super().__init__(0.0)
        self._scene, self._reveal = scene, reveal

    def paint(self, canvas: Canvas) -> None:
        look, seats = self.look, len(self._scene.names)
        wide = min(canvas.width // seats, _WIDEST_CARD)
        scale = Scale.LARGE if Scale.LARGE.width + 2 <= wide else Scale.MEDIUM
        tall = scale.height + 1 + _CARD_ROWS
        top = max(0, canvas.height - _ROAR_ROWS - tall) // 2
        landed = self.shown >= 1
        if landed:
            letters = Region(0, top, canvas.width, _ROAR_ROWS)
            headline(canvas, look, letters, roar(), look.palette.bodies)
        row = Region(0, top + _ROAR_ROWS, canvas.width, tall)
        for seat, place in enumerate(side_by_side(row, seats, _WIDEST_CARD)):
            card, room = PickCard(look, self._scene, self._reveal, seat), place.shrink((0, 1, 0, 0))
            canvas.fill(room, look.palette.panel)
            canvas.centre(room.y, [look.seat(seat, f" {self._scene.name(seat)} ")], span=room)
            stage = Region(room.x, room.y + 1, room.width, scale.height + 1)
            card.paint_dinosaur(canvas, stage, scale, math.ceil((1 - self.shown**2) * stage.height))
            lines = card.placement(room.width) if landed else []
            for y, line in zip(range(stage.bottom, room.bottom), lines, strict=False):
                canvas.centre(y, line, span=room)
