"""The hand-over screen, and the similar screen for when everyone has picked.

Both show only what is public.
"""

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
from draftosaurus_tui.widgets.ring.middle import Button, CentredText, LargeLetters, Letters, Middle
from draftosaurus_tui.words.playing.between_turns import call, repeated_click_notice, tips
from draftosaurus_tui.words.playing.news import taken_back
from rules.species import BASE_SPECIES


class BetweenTurns(Interlude):
    """The base of both screens: the zoos, round a message and a button that moves the game on.

    The message says who takes the laptop next, or that everyone has picked. Nothing here is secret,
    so the same screen can be reused for every seat.

    Other screens have a clickable prompt in their last row. Here that row only answers a wrong key
    or an ignored click, so that clicking there again cannot show a hand.
    """

    WARY_OF_CLICKS = True
    SHOWS_THE_ROLL: ClassVar[bool] = False

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        self._large, self._call, self._button = LargeLetters(Letters("")), CentredText(), Button()
        self._roll, self._notices = Roll(RollPicture(cue.scene)), CentredText()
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
        """A cache name that depends on `cue.passing`, which decides the keys in the footer.

        Changing a footer takes longer than changing all the rest, so each footer has its own
        screen.
        """
        return f"{cls.__name__}, passing {cue.passing}"

    def compose_body(self) -> ComposeResult:
        yield self._roster
        yield self._answer

    def begin(self, cue: Cue) -> None:
        super().begin(cue)
        self._show()

    def refuse_click(self, spot: Offset) -> None:
        if self._button.region.contains_point(spot):
            self._answer.say([Span(repeated_click_notice(), self.look.lit)])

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
        """The notices to show under the button, in versions from the longest to the shortest.

        Any picks that were taken back come first, and then the tips. Each shorter version drops
        another tip from the end, until one is left.
        """
        look, scene = self.look, self.scene
        notice = taken_back(scene.names, scene.took_back)
        told: list[Text] = [[Span(notice, look.bad)]] if notice else []
        given = [[Span(tip, look.good)] for tip in tips(self.cue)[::-1]]
        fewest = min(1, len(given))
        counts = range(len(given), fewest - 1, -1)
        return [joined([*told, *given[:count]], "\n") for count in counts]


class HandoverScreen(BetweenTurns):
    """Asks for the laptop to be passed to the next player, whose hand is hidden until they ask."""

    SHOWS_THE_ROLL = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "take('GIVE_SEAT')", N_("Give seat"))]


class AllPickedScreen(BetweenTurns):
    """Says that everyone has picked, and waits for the table to call for the reveal.

    If bots are still thinking after that, it says so and has no button. The reveal then follows by
    itself.
    """

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        self._show()
