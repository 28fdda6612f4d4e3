"""The screens between the two games of a match: the standing after Summer, and Winter's opening."""

from textual.app import ComposeResult

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.scenery import scatter, terrain_picture
from draftosaurus_tui.art.text import Ink, Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.counting import CountPage, people_at
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Offer, Take
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.roll import Roll, RollPicture
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.playing.between_turns import after_summer, before_winter, onward_prompt
from rules.pens import Terrain
from rules.sides import Side


class StandingScreen(CountPage[None], Interlude):
    """Counts the Summer game, to show how the players stand halfway through a match."""

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        assert cue.result
        tally = Tally.of(cue.scene.names, cue.result, [cue.scene.public.zoos])
        self.set_up_count(tally, people=people_at(cue.scene.players), halfway=True)

    def heading(self) -> Text:
        return after_summer()

    def status(self, room: int) -> Text:
        return _("game {number} of {games}").format(number=1, games=self.scene.games)

    def compose_body(self) -> ComposeResult:
        yield self.count
        yield self.prompt

    def prompt_afterwards(self) -> Text:
        return onward_prompt()

    def go_on_afterwards(self) -> None:
        self.take(Offer.GO_ON)


class OpeningScreen(Interlude):
    """Announces the Winter game of a match, and shows its first roll of the die."""

    DEFAULT_CSS = """
    OpeningScreen {
        Landscape { height: 2fr; margin-bottom: 1; }
    }
    """

    def compose_body(self) -> ComposeResult:
        yield Landscape(self.scene.public.setup.side)
        yield Words(before_winter(), classes="centred tip")
        yield Roll(RollPicture(self.scene))
        yield Prompt(onward_prompt(), classes="prompt")


class Landscape(Showing[Side]):
    """A picture of a season: its name in large letters, over a row of its trees."""

    def paint(self, canvas: Canvas) -> None:
        look, side = self.look, self.shown
        ground = look.palette.ground(side)
        canvas.fill(canvas.region, ground.woods)
        headline(
            canvas, look, canvas.region.shrink((1, 0, 3, 0)), season_name(side), [ground.ripples]
        )
        if look.sprites:
            for index, x in enumerate(range(1, canvas.width - 7, 9)):
                terrain = Terrain.GRASSLANDS if index % 3 == 1 else Terrain.WOODLANDS
                tree = terrain_picture(look, side, terrain)
                canvas.draw(x, canvas.height - tree.height, tree)
        scatter(canvas, canvas.region, "*", Ink(ground.tufts), 29)
