"""The table's shared moment: every pick lands at once, the hands pass, and the die rolls."""

import math

from textual import events, on
from textual.app import ComposeResult
from textual.reactive import var

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Take
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.picks import SCORED, Picks, PicksScene
from draftosaurus_tui.widgets.game.roll import Roll, RollScene
from draftosaurus_tui.words import coach
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.news import news, what_follows
from draftosaurus_tui.words.table import onward_prompt
from rules.sitting import Kind

_SECONDS = 1.1


class RevealScreen(Interlude):
    # How far the animation has got. Keys work throughout.
    progress = var(1.0, init=False)

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        assert cue.reveal
        self._reveal, scene = cue.reveal, cue.scene
        self._scores = self.settings.running_scores and not scene.points_kept_back
        self._picks = Picks(PicksScene(cue.reveal, scene, self._scores))
        self._roll = Roll(RollScene(scene, ahead=True))
        self._follows = Words(classes="centred accent")
        if self.settings.animations:
            self.progress = 0.0

    def heading(self) -> Text:
        return _("{turn}: the picks").format(turn=when(self._reveal.before))

    def compose_body(self) -> ComposeResult:
        scene, reveal = self.scene, self._reveal
        yield self._picks
        if said := " ".join(news(scene, reveal, scores=self._scores)):
            yield Words([Span(said, self.look.bad)], classes="centred")
        if scene.kind is Kind.GUIDED:
            yield Words(coach.voiced(self.look, coach.answer(reveal)), classes="centred")
        yield self._follows
        if scene.public.die:
            yield self._roll
        elif scene.kind is Kind.GUIDED:
            yield Words(coach.the_count(), classes="centred tip")
        yield Prompt(onward_prompt(self.cue.onward_key), classes="prompt")

    def on_mount(self) -> None:
        self.watch_progress(self.progress)
        if self.progress < 1:
            self.animate("progress", 1.0, duration=_SECONDS, easing="linear")
        if self.settings.bell:
            self.app.bell()

    @on(events.Mount)
    @on(events.Resize)
    def say_what_follows(self) -> None:
        self._follows.say(what_follows(self.scene, self._reveal, self.app.size.width - 2))

    def watch_progress(self, progress: float) -> None:
        # Half of Textual's frames are enough, and leave more time for a key.
        progress = math.floor(progress * 32) / 32
        self._picks.show(self._picks.shown._replace(progress=progress))
        tumble = math.ceil((1 - max(progress, SCORED)) * 12)
        self._roll.show(self._roll.shown._replace(tumble=tumble))
