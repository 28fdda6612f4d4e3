"""The table's shared moment: every pick lands at once, the hands pass, and the die rolls."""

import math

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import var

from draftosaurus_tui.art.text import Text
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Take
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.game.pick_card import LANDED, PicksScene
from draftosaurus_tui.widgets.game.picks import PicksRing, Roar
from draftosaurus_tui.widgets.game.roll import Roll, RollScene
from draftosaurus_tui.words import coach
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.news import news, what_follows
from draftosaurus_tui.words.table import onward_prompt
from rules.sitting import Kind

_SECONDS = 1.8
# Each swing is also a badge by its player's pick, so the sentences may stop short.
_MOST_NEWS = 4


class RevealScreen(Interlude):
    DEFAULT_CSS = """
    RevealScreen {
        Roar { height: 1fr; max-height: 8; }
        Roll { min-height: 3; max-height: 9; }
        .news { text-style: bold; }
    }
    """
    # How far the animation has got. Keys work throughout.
    progress = var(1.0, init=False)

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        assert cue.reveal
        self._reveal, scene = cue.reveal, cue.scene
        scores = self.settings.running_scores and not scene.points_kept_back
        told = news(scene, cue.reveal, scores=scores)[:_MOST_NEWS]
        self._roar, self._roll = Roar(1.0), Roll(RollScene(scene, ahead=True))
        self._news, self._follows = Words(" ".join(told), classes="centred news"), _Follows(cue)
        self._news.display, self._roll.display = bool(told), bool(scene.public.die)
        coached = self._coached()
        middle = Vertical(
            self._roar, self._news, *coached, self._follows, self._roll, classes="middle"
        )
        said = len(told) + 2 * len(coached)
        self._picks = PicksRing(PicksScene(cue.reveal, scene, scores, said), middle)

    def heading(self) -> Text:
        return _("{turn}: the picks").format(turn=when(self._reveal.before))

    def compose_body(self) -> ComposeResult:
        yield self._picks
        yield Prompt(onward_prompt(self.cue.onward_key), classes="prompt")

    def on_mount(self) -> None:
        if self.settings.animations:
            self.progress = 0.0
            self.animate("progress", 1.0, duration=_SECONDS, easing="linear")
        if self.settings.bell:
            self.app.bell()

    def watch_progress(self, progress: float) -> None:
        # A third of Textual's frames are enough, and leave more time for a key.
        progress = math.floor(progress * 40) / 40
        self._picks.show(self._picks.shown._replace(progress=min(progress, LANDED)))
        self._roar.show(min(progress, LANDED))
        self._news.visible = progress >= LANDED
        tumble = math.ceil((1 - max(progress, LANDED)) * 15)
        self._roll.show(self._roll.shown._replace(tumble=tumble))

    def _coached(self) -> list[Words]:
        if self.scene.kind is not Kind.GUIDED:
            return []
        said = coach.answer(self._reveal, scores=self.settings.running_scores)
        answer = Words(coach.voiced(self.look, said), classes="centred")
        last = not self.scene.public.die
        return [answer, *[Words(coach.the_count(), classes="centred tip")] * last]


class _Follows(Words):
    """Where the hands go: name by name, if there is room."""

    def __init__(self, cue: Cue) -> None:
        super().__init__(classes="centred accent")
        self._cue = cue
        self._fit(self.app.size.width)

    def on_resize(self) -> None:
        self._fit(self.size.width)

    def _fit(self, room: int) -> None:
        assert self._cue.reveal
        self.say(what_follows(self._cue.scene, self._cue.reveal, room))
