"""The privacy screen, and its twin for when everyone has picked. They show only what is public."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Offset

from draftosaurus_tui.art.text import Span, Text, joined, spans
from draftosaurus_tui.language import N_
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Take
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.game.roll import Roll, RollPicture
from draftosaurus_tui.widgets.game.roster import Roster
from draftosaurus_tui.widgets.ring.middle import Button, LargeLetters, Letters, Middle, Said
from draftosaurus_tui.words.playing.between_turns import call, same_spot, tips
from draftosaurus_tui.words.playing.news import taken_back
from rules.species import BASE_SPECIES


class BetweenTurns(Interlude):
    """A call, a button and the die, among the zoos. With no secret, it serves every seat.

    The last row, where other screens have their way on, only answers a key or a click that slips.
    """

    WARY_OF_CLICKS = True
    SHOWS_THE_ROLL: ClassVar[bool] = False

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        self._large, self._call, self._button = LargeLetters(Letters("")), Said(), Button()
        self._roll, self._notices = Roll(RollPicture(cue.scene)), Said()
        self._answer = Words(classes="prompt")
        roll = [self._roll] if self.SHOWS_THE_ROLL else []
        middle = Middle(
            self._large,
            self._call,
            self._button,
            *roll,
            self._notices,
            growing=[self._notices, *roll, self._large, self._button],
        )
        self._roster = Roster(cue.scene, middle)
        self._show()

    @classmethod
    def reused_as(cls, cue: Cue) -> str:
        """One for each footer, which takes longer to change than all the rest."""
        return f"{cls.__name__}, passing {cue.passing}"

    def compose_body(self) -> ComposeResult:
        yield self._roster
        yield self._answer

    def begin(self, cue: Cue) -> None:
        super().begin(cue)
        self._show()

    def refuse_click(self, spot: Offset) -> None:
        if self._button.region.contains_point(spot):
            self._answer.say([Span(same_spot(), self.look.lit)])

    def _show(self) -> None:
        look, cue, said = self.look, self.cue, call(self.look, self.cue)
        colours = () if cue.seat is None else (look.body(BASE_SPECIES[cue.seat]),)
        self._large.show(Letters(said.large, colours, needed=not said.whose))
        lines: list[Text] = [spans(said.whose, look.accent)] if said.whose else []
        self._call.say(joined([*lines, [Span(said.advice, look.strong)]], "\n"))
        self._button.say(said.button, layout=False)
        self._roll.show(RollPicture(cue.scene))
        self._notices.say(*self._noticed())
        self._answer.say("", layout=False)
        self._roster.show(cue.scene)

    def _noticed(self) -> list[Text]:
        """Any picks taken back, and then the tips, of which the last go if there is no room."""
        look, scene = self.look, self.scene
        notice = taken_back(scene.names, scene.took_back)
        told: list[Text] = [[Span(notice, look.bad)]] if notice else []
        given = [[Span(tip, look.good)] for tip in tips(self.cue)[::-1]]
        fewest = min(1, len(given))
        counts = range(len(given), fewest - 1, -1)
        return [joined([*told, *given[:count]], "\n") for count in counts]


class HandoverScreen(BetweenTurns):
    SHOWS_THE_ROLL = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "take('GIVE_SEAT')", N_("Give seat"))]


class AllPickedScreen(BetweenTurns):
    """With no way on, it is waiting for the bots and will go on by itself."""

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        self._show()
