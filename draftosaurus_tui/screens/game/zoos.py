"""Everyone's zoos, whole, as they were last shown."""

from collections.abc import Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.guide import explanation
from draftosaurus_tui.widgets.painted import Regions
from draftosaurus_tui.widgets.park import Park
from draftosaurus_tui.widgets.summary import name_bar, whole_zoo
from draftosaurus_tui.widgets.zoo_scene import ZooScene, pen_points, place_under
from draftosaurus_tui.words.moves import in_brief, spelled_out
from draftosaurus_tui.words.names import pts, when

_EXPLANATION_ROWS = 2


class ZoosPage(Page):
    """All the zoos at once as chips, or any one of them at full size."""

    def __init__(self, scene: Scene) -> None:
        self._park = Park(ZooScene(scene.public.zoos[0]))
        super().__init__(*self._park.widgets)
        self._scene = scene
        self._seat: int | None = None
        self._about: str | None = None

    def heading(self) -> Text:
        if self._seat is None:
            return "Everyone's zoos"
        return [self._scene.name(self._seat), "'s zoo ", self._points(self._seat)]

    def status(self, room: int) -> Text:
        return when(self._scene.public)

    def prompt(self) -> Text:
        if self._seat is None:
            return "Press a zoo's number for a closer look, or Esc to go back."
        return "Press a pen's letter to have it explained, or Esc to go back."

    def controls(self) -> Sequence[Key]:
        return [
            Key("escape", "back"),
            Key("left", "previous"),
            Key("right", "next"),
            Key("0", "all"),
        ]

    def regions(self, body: Region) -> Regions:
        if self._seat is None:
            return {}
        return self._park.regions(body.shrink((0, 0, _EXPLANATION_ROWS, 0)))

    def update(self) -> None:
        if self._seat is not None:
            public, scores = self._scene.public, self.host.settings.running_scores
            points = pen_points(public.zoos, self._seat) if scores else None
            self._park.show(
                ZooScene(public.zoos[self._seat], points, cursor=self._about, keys=True)
            )

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, public = self.look, self._scene.public
        if self._seat is not None:
            about: Text = ""
            if self._about:
                scores = self.host.settings.running_scores
                about = explanation(look, public.zoos, self._seat, self._about, scores=scores)
            elif public.moves:
                about = ["Last turn: ", *spelled_out(look, public.moves[-1][self._seat]), "."]
            rows = Region(1, body.bottom - _EXPLANATION_ROWS, body.width - 2, _EXPLANATION_ROWS)
            canvas.paragraph(rows, about, look.soft)
            return
        seats = public.setup.players
        across = {2: 2, 3: 3, 4: 2, 5: 3}[seats]
        down = -(-seats // across)
        height = min(body.height // down, 15 if seats == 2 else 13)
        top = body.y + (body.height - down * height + 1) // 2
        for seat in range(seats):
            row = Region(1, top + seat // across * height, body.width - 1, height)
            card = list(side_by_side(row, across, 44))[seat % across].shrink((0, 1, 0, 0))
            self._card(canvas, card.shrink((0, 0, int(height > 11), 0)), seat)

    def _card(self, canvas: Canvas, card: Region, seat: int) -> None:
        look, public = self.look, self._scene.public
        canvas.fill(card, look.palette.panel)
        canvas.hotspot(card, str(seat + 1))
        name: Text = [Span(str(seat + 1), look.lit), " ", self._scene.name(seat)]
        name_bar(canvas, look, card._replace(height=1), name, self._points(seat))
        zoo = public.zoos[seat]
        lines: list[Text] = [*whole_zoo(look, zoo, card.width, wrap=True, roomy=True)]
        if len(lines) + 1 >= card.height:
            lines = [*whole_zoo(look, zoo, card.width, wrap=False, roomy=True)]
        if public.moves:
            last = in_brief(look, public.moves[-1][seat])
            lines += [["Last: " if step is last[0] else "      ", *step] for step in last]
        for y, line in enumerate(lines[: card.height - 1], card.y + 1):
            canvas.write(card.x, y, line, look.soft, card.width)

    def _points(self, seat: int) -> str:
        shown = self.host.settings.running_scores
        return f" {pts(self._scene.public.score(seat).total)}" if shown else ""

    def hover(self, command: str | None) -> None:
        self._about = place_under(self._scene.public.setup.side, command)

    def press(self, key: str) -> None:
        views = [None, *range(self._scene.public.setup.players)]
        numbers = {str(number): seat for number, seat in enumerate(views)}
        if key == "escape":
            self.host.close()
        elif key in numbers or key in ("left", "right", "tab"):
            turned = views[(views.index(self._seat) + (-1 if key == "left" else 1)) % len(views)]
            self._seat = numbers.get(key, turned)
            self.redraw(layout=True)
        else:
            self.hover(key)
