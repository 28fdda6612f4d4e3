"""The privacy screen, and its twin for when everyone has picked. They show only what is public."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.dice import DIE_HEIGHT
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.screens.game.base import GamePage
from draftosaurus_tui.screens.page import Action
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.controls import Key, button
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.roll import die_badge, paint_roll
from draftosaurus_tui.widgets.summary import species_counts, species_heads
from draftosaurus_tui.words.names import listed, pts
from rules.formats.names import MAX_NAME_CELLS

_TABLE_WIDTH, _SUMMER_WIDTH = 66, 9


class _BetweenTurns(GamePage):
    """A headline and a button over the die, and a row for each player."""

    seat: int | None = None

    def lines(self) -> tuple[Text, str, Text]:
        """What is said above the headline, the headline, and what is said below it."""
        raise NotImplementedError

    def controls(self) -> Sequence[Key]:
        return [key for key in super().controls() if key.key != "space"]

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, public = self.look, self.scene.public
        spare = body.height - 11 - public.setup.players
        letters = 6 if spare >= 7 else 3
        die = DIE_HEIGHT if look.sprites and public.die and spare >= 10 else 1
        spare -= letters - 3 + die - 1
        gap = min(spare // 4, 2)
        y = body.y + (spare - 3 * gap + 1) // 2
        above, large, below = self.lines()
        canvas.centre(y, above, look.text)
        headline(canvas, look, Region(0, y + 1 + min(gap, 1), body.width, letters), large)
        y += letters + 1 + gap
        canvas.centre(y, below, look.text)
        if space := next((way for way in self.ways if way.key == "space"), None):
            button(canvas, look, body._replace(y=y + 1), space)
        y += 4 + gap
        if die > 1:
            paint_roll(canvas, look, Region(0, y, body.width, die), self.scene)
        elif public.die:
            roller = Span(self.scene.name(public.roller), look.strong)
            canvas.centre(y, [roller, " rolled ", *die_badge(look, public.die, 50)], look.text)
        self._players(canvas, y + die + gap)

    def _players(self, canvas: Canvas, y: int) -> None:
        look, scene = self.look, self.scene
        width = _TABLE_WIDTH + _SUMMER_WIDTH * bool(scene.carried)
        x = (canvas.width - width) // 2
        canvas.right(x + width - 1, y, "Summer" * bool(scene.carried), look.soft)
        counts = x + MAX_NAME_CELLS + 14
        canvas.write(counts, y, species_heads(look, 4))
        for seat, zoo in enumerate(scene.public.zoos):
            y += 1
            canvas.fill(Region(x, y, width, 1), look.palette.panel)
            mark = Span("▶ " if seat == self.seat else "  ", look.accent)
            canvas.write(x, y, [mark, scene.name(seat)], look.strong)
            canvas.write(x + MAX_NAME_CELLS + 3, y, [self._state(seat)])
            canvas.write(counts, y, species_counts(look, zoo, 4))
            if self.host.settings.running_scores:
                total = scene.public.score(seat).total
                canvas.right(x + _TABLE_WIDTH - 1, y, pts(total), look.text)
            if scene.carried:
                canvas.right(x + width - 1, y, f"+ {scene.carried[seat]}", look.soft)

    def _state(self, seat: int) -> Span:
        look, scene = self.look, self.scene
        if scene.players[seat].bot:
            # Not whether it has picked: how long a bot thinks could tell on its hand.
            return Span("bot", look.faint)
        if seat in scene.waiting:
            return Span("is next", look.accent) if seat == self.seat else Span("to pick", look.soft)
        if not scene.public.die and not scene.public.zoos[seat].quarantined():
            return Span("no move", look.faint)
        return Span("✓ picked", look.good)


class HandoverPage(_BetweenTurns):
    def __init__(self, scene: Scene, seat: int, ways: Mapping[Key, Action]) -> None:
        super().__init__(scene, ways)
        self.seat, self._name_shown = seat, scene.name(seat)

    def lines(self) -> tuple[Text, str, Text]:
        above: Text = ["Pass the laptop to ", Span(self._name_shown, self.look.accent)]
        if self.scene.public.die:
            return above, self._name_shown, [Span("Everyone else: look away!", self.look.strong)]
        return above, self._name_shown, "The Quarantine move is no secret: everyone may watch."

    def prompt(self) -> Text:
        sees = "see your hand" if self.scene.public.die else "make your Quarantine move"
        return [self._name_shown, f", press Space to {sees}."]


class AllPickedPage(_BetweenTurns):
    """With no way on by Space, it is waiting for the bots and will go on by itself."""

    def lines(self) -> tuple[Text, str, Text]:
        if thinking := [self.scene.name(seat) for seat in self.scene.waiting]:
            verb = "is" if len(thinking) == 1 else "are"
            return "Nearly there", "Hmm...", f"{listed(thinking)} {verb} still thinking."
        if not self.scene.public.die:
            return "Every Quarantine move is made", "All moved!", "See them together, then count."
        return "Everyone has picked", "All picked!", "Turn the laptop so that everyone can see."

    def prompt(self) -> Text:
        if any(way.key == "space" for way in self.ways):
            return "Press Space to show the picks."
        return "The picks will show in a moment."
