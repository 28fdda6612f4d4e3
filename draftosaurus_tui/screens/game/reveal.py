"""The table's shared moment: every pick lands at once, the hands pass, and the die rolls."""

import math

from textual.app import ComposeResult
from textual.reactive import var

from draftosaurus_tui.art.text import Text, joined
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Offer, Take
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.game.fanfare import Fanfare, roar
from draftosaurus_tui.widgets.game.picks import PicksRing
from draftosaurus_tui.widgets.game.roll import Roll, RollPicture
from draftosaurus_tui.widgets.ring.middle import LargeLetters, Letters, Middle, Part, Said
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.playing.between_turns import onward_prompt
from draftosaurus_tui.words.playing.news import news, what_follows

_SECONDS = 2.2
# The animation's beats, as fractions of it. The dinosaurs have dropped into view; they give way
# to the zoos; and they have leapt into their pens, after which the die rolls.
DROPPED, LEAVING, LANDED = 0.15, 0.55, 0.75
# So many frames are enough, and leave more time for a key.
_FRAMES = 40
_TUMBLES = 5


class RevealScreen(Interlude):
    DEFAULT_CSS = "RevealScreen .news { text-style: bold; }"
    # How far the animation has got. Keys work throughout.
    progress = var(1.0, init=False)

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        assert cue.reveal
        self._reveal, scene = cue.reveal, cue.scene
        self._roll = Roll(RollPicture(scene, ahead=True))
        # Whoever may still take their pick back must not know the next roll.
        rolled = [] if Offer.TAKE_BACK in cue.offers else [self._roll]
        # With no fanfare, the ROAR has whatever room is left over.
        letters = Letters(roar(), self.look.palette.bodies)
        large = [] if self.settings.animations else [LargeLetters(letters)]
        told, follows = self._news(), Said(what_follows(scene, cue.reveal), classes="accent")
        middle = Middle(
            *large, told, *self._coached(), follows, *rolled, growing=[told, *rolled, *large]
        )
        self._picks, self._fanfare = (
            PicksRing(scene, cue.reveal, middle),
            Fanfare(scene, cue.reveal),
        )
        self.watch_progress(0.0 if self.settings.animations else 1.0)

    def heading(self) -> Text:
        return _("{turn}: the picks").format(turn=when(self._reveal.before))

    def compose_body(self) -> ComposeResult:
        yield self._fanfare
        yield self._picks
        yield Prompt(onward_prompt(), classes="prompt")

    def on_mount(self) -> None:
        if self.settings.animations:
            self.progress = 0.0
            self.animate("progress", 1.0, duration=_SECONDS, easing="linear")
        if self.cue.rings:
            self.app.bell()

    def watch_progress(self, progress: float) -> None:
        progress = math.floor(progress * _FRAMES) / _FRAMES
        self._fanfare.display, self._picks.display = progress < LEAVING, progress >= LEAVING
        self._fanfare.show(_part_of(progress, 0, DROPPED))
        self._picks.leap(_part_of(progress, LEAVING, LANDED))
        tumble = math.ceil((1 - _part_of(progress, LANDED, 1)) * _TUMBLES)
        self._roll.show(self._roll.shown._replace(tumble=tumble))

    def _news(self) -> Said:
        """Each swing is also a badge by its player's pick, so those sentences may stop short."""
        told = news(self.scene, self._reveal)
        least = 1 if self._reveal.took_back else 0
        fewer = (" ".join(told[:count]) for count in range(len(told), least - 1, -1))
        return Said(joined(told, "\n"), *fewer, classes="news")

    def _coached(self) -> list[Part]:
        answers = coach.answers(self.scene, self._reveal)
        return [Said(coach.voiced(self.look, " ".join(answers)))] if answers else []


def _part_of(progress: float, start: float, end: float) -> float:
    """How much of the beat between these two fractions has gone by, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))
