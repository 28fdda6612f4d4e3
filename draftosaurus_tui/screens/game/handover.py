"""The privacy screen, and its twin for when everyone has picked. They show only what is public."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from draftosaurus_tui.art.text import Span
from draftosaurus_tui.language import N_
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.roll import Roll, RollScene
from draftosaurus_tui.widgets.game.roster import Roster, RosterScene
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.words.news import taken_back
from draftosaurus_tui.words.table import call, tips


class BetweenTurns(Interlude):
    """A headline and a button over the die, and a row for each player."""

    def compose_body(self) -> ComposeResult:
        cue, scene, said = self.cue, self.scene, call(self.look, self.cue)
        yield Words(said.above, classes="centred")
        yield Headline(said.large)
        yield Words(said.below, id="below", classes="centred")
        if said.button:
            yield Center(Prompt(said.button, classes="button"))
        if notice := taken_back(scene.names, scene.took_back):
            yield Words([Span(notice, self.look.bad)], classes="centred")
        if cue.tips and self.settings.tips:
            yield Words("\n".join(reversed(tips(cue))), classes="centred tip")
        if scene.public.die:
            yield Roll(RollScene(scene))
        roster = Roster(RosterScene(scene, cue.seat, self.settings.running_scores))
        roster.styles.height = 1 + len(scene.names)
        yield roster
        yield Prompt(said.prompt, classes="prompt")


class HandoverScreen(BetweenTurns):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "take('GIVE_SEAT')", N_("Give seat")),
        # The button says it, and the footer needs the room.
        Binding("space", "onward('space')", show=False),
    ]


class AllPickedScreen(BetweenTurns):
    """With no way on, it is waiting for the bots and will go on by itself."""

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if self.is_mounted:
            self.query_one("#below", Words).say(call(self.look, cue).below)
