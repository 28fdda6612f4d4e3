"""The privacy screen, and its twin for when everyone has picked. They show only what is public."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from draftosaurus_tui.art.text import Span, Text, fill
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.screens.game.base import Exits, Interlude
from draftosaurus_tui.screens.game.news import taken_back
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.roll import Roll, RollScene
from draftosaurus_tui.widgets.game.roster import Roster, RosterScene
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.words.names import listed


class Call(NamedTuple):
    """What a screen between turns says, from the top down."""

    above: Text
    large: str
    below: Text
    button: str
    prompt: Text


class BetweenTurns(Interlude):
    """A headline and a button over the die, and a row for each player."""

    seat: int | None = None
    tips: Sequence[str] = ()

    def call(self) -> Call:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        call, scene = self.call(), self.scene
        yield Words(call.above, classes="centred")
        yield Headline(call.large)
        yield Words(call.below, id="below", classes="centred")
        if call.button:
            yield Center(Prompt(call.button, classes="button"))
        if notice := taken_back(scene.names, scene.took_back):
            yield Words([Span(notice, self.look.bad)], classes="centred")
        if self.tips:
            yield Words("\n".join(reversed(self.tips)), classes="centred tip")
        if scene.public.die:
            yield Roll(RollScene(scene))
        roster = Roster(RosterScene(scene, self.seat, self.app.settings.running_scores))
        roster.styles.height = 1 + len(scene.names)
        yield roster
        yield Prompt(call.prompt, classes="prompt")


class HandoverScreen(BetweenTurns):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("g", "give_seat", N_("Give seat"))]

    def __init__(
        self, scene: Scene, exits: Exits, seat: int, *, passing: bool, tips: Sequence[str]
    ) -> None:
        super().__init__(scene, exits)
        self.seat, self.tips, self._passing = seat, tips, passing
        self._next = scene.name(seat)

    def call(self) -> Call:
        name = self._next
        words = _("Pass the laptop to {name}") if self._passing else _("{name}, it is your turn")
        above = fill(words, name=Span(name, self.look.accent))
        if self.scene.public.die:
            below: Text = [Span(_("Everyone else: look away!"), self.look.strong)]
            button, prompt = _("Space: show my hand"), _("{name}, press Space to see your hand.")
        else:
            below = _("The Quarantine move is no secret: everyone may watch.")
            button, prompt = _("Space: make my move"), _("{name}, press Space to make your move.")
        return Call(above, name, below, button, prompt.format(name=name))


class AllPickedScreen(BetweenTurns):
    """With no way on, it is waiting for the bots and will go on by itself."""

    def call(self) -> Call:
        button, prompt = _("Space: show the picks"), _("Press Space to show the picks.")
        if not self.exits.onward:
            soon = _("The picks will show in a moment.")
            # Translators: drawn in big letters, while the bots think.
            return Call(_("Nearly there"), _("Hmm..."), self._thinking(), "", soon)
        if not self.scene.public.die:
            # Translators: "All moved!" and "All picked!" are drawn in big letters: at most 15.
            above, large = _("Every Quarantine move is made"), _("All moved!")
            return Call(above, large, _("See them together, then count."), button, prompt)
        below = _("Turn the laptop so that everyone can see.")
        return Call(_("Everyone has picked"), _("All picked!"), below, button, prompt)

    def follow_the_bots(self, scene: Scene) -> None:
        self.scene = scene
        if self.is_mounted and not self.exits.onward:
            self.query_one("#below", Words).say(self._thinking())

    def _thinking(self) -> str:
        bots = [self.scene.name(seat) for seat in self.scene.waiting]
        words = ngettext("{bots} is still thinking.", "{bots} are still thinking.", len(bots))
        return words.format(bots=listed(bots))
