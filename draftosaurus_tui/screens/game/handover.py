"""The privacy screen, and its twin for when everyone has picked. They show only what is public."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical

from draftosaurus_tui.art.text import Line, Span, joined
from draftosaurus_tui.language import N_
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Take
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.roll import Roll, RollScene
from draftosaurus_tui.widgets.game.roster import Roster, RosterScene
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.words.news import taken_back
from draftosaurus_tui.words.table import call, tips
from rules.species import BASE_SPECIES


class BetweenTurns(Interlude):
    """A headline, a button and the die, among the zoos. With no secret, it serves every seat."""

    DEFAULT_CSS = """
    BetweenTurns {
        Headline { height: 1fr; min-height: 3; max-height: 9; }
        Roll { max-height: 9; }
        .button {
            width: 37;
            text-align: center;
            border: double $accent;
            color: $accent;
            text-style: bold;
        }
        .button:hover { background: $panel; }
    }
    """

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        self._above, self._below = Words(classes="centred"), Words(classes="centred")
        self._headline, self._button = Headline(""), Prompt(classes="button")
        self._notices, self._roll = Words(classes="centred"), Roll(RollScene(cue.scene))
        self._prompt = Prompt(classes="prompt")
        middle = Vertical(
            self._above,
            self._headline,
            self._below,
            Center(self._button),
            self._notices,
            self._roll,
            classes="middle",
        )
        self._roster = Roster(RosterScene(cue.scene, None, scores=False), middle)
        self._show()

    @classmethod
    def kept_as(cls, cue: Cue) -> str:
        """One for each footer, which takes longer to change than all the rest."""
        return f"{cls.__name__}, passing {cue.passing}"

    def compose_body(self) -> ComposeResult:
        yield self._roster
        yield self._prompt

    def begin(self, cue: Cue) -> None:
        super().begin(cue)
        self._show()

    def _show(self) -> None:
        cue, scene, said = self.cue, self.scene, call(self.look, self.cue)
        self._above.say(said.above)
        colours = () if cue.seat is None else (self.look.body(BASE_SPECIES[cue.seat]),)
        self._headline.say(said.large, colours)
        self._below.say(said.below)
        self._button.say(said.button, layout=False)
        self._prompt.say(said.prompt, layout=False)
        notices = self._said()
        self._notices.say(joined(notices, "\n"))
        self._roll.show(RollScene(scene))
        self._button.visible, self._notices.display = bool(said.button), bool(notices)
        self._roll.display = bool(scene.public.die)
        self._roster.show(RosterScene(scene, cue.seat, self.settings.running_scores, len(notices)))

    def _said(self) -> list[Line]:
        look, scene = self.look, self.scene
        notice = taken_back(scene.names, scene.took_back)
        given = tips(self.cue) if self.settings.tips else []
        return [[Span(notice, look.bad)]] * bool(notice) + [
            [Span(tip, look.good)] for tip in reversed(given)
        ]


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
        self._below.say(call(self.look, cue).below)
