"""The reveal, which the whole table watches: every pick is shown, and the next die is rolled."""

import math

from textual.app import ComposeResult
from textual.reactive import var

from draftosaurus_tui.art.text import Text, joined
from draftosaurus_tui.language import _
from draftosaurus_tui.screens.game.base import Interlude
from draftosaurus_tui.table.cue import Cue, Offer, Take
from draftosaurus_tui.widgets.bars import Prompt
from draftosaurus_tui.widgets.game.picks import PicksRing
from draftosaurus_tui.widgets.game.reveal_animation import RevealAnimation, roar
from draftosaurus_tui.widgets.game.roll import Roll, RollPicture
from draftosaurus_tui.widgets.ring.middle import CentredText, LargeLetters, Letters, Middle, Part
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.names import when
from draftosaurus_tui.words.playing.between_turns import onward_prompt
from draftosaurus_tui.words.playing.news import news, what_follows

_SECONDS = 2.2
# These are moments in the animation, as fractions of its length. By DROPPED the dinosaurs have
# dropped into view. At LEAVING they give way to the zoos. By LANDED they have leapt into their
# pens, and the die starts to roll.
DROPPED, LEAVING, LANDED = 0.15, 0.55, 0.75
# The animation is limited to this many frames, which look smooth enough and leave time for keys.
_FRAMES = 40
_TUMBLES = 5


class RevealScreen(Interlude):
    """Shows one turn's picks landing in the zoos, the points they change, and the next roll."""

    DEFAULT_CSS = "RevealScreen .news { text-style: bold; }"
    # `progress` is how far the animation has got, from 0 to 1. Keys work while it is running.
    progress = var(1.0, init=False)

    def __init__(self, cue: Cue, take: Take) -> None:
        super().__init__(cue, take)
        assert cue.reveal
        self._reveal, scene = cue.reveal, cue.scene
        self._roll = Roll(RollPicture(scene, ahead=True))
        # Whoever may still take their pick back must not know the next roll.
        rolled = [] if Offer.TAKE_BACK in cue.offers else [self._roll]
        # With animations off, the "ROAR!" goes among the zoos if it fits.
        letters = Letters(roar(), self.look.palette.bodies)
        large = [] if self.settings.animations else [LargeLetters(letters)]
        told, follows = self._news(), CentredText(what_follows(scene, cue.reveal), classes="accent")
        middle = Middle(
            *large, told, *self._coached(), follows, *rolled, growing=[told, *rolled, *large]
        )
        self._picks, self._animation = (
            PicksRing(scene, cue.reveal, middle),
            RevealAnimation(scene, cue.reveal),
        )
        self.watch_progress(0.0 if self.settings.animations else 1.0)

    def heading(self) -> Text:
        return _("{turn}: the picks").format(turn=when(self._reveal.before))

    def compose_body(self) -> ComposeResult:
        yield self._animation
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
        self._animation.display, self._picks.display = progress < LEAVING, progress >= LEAVING
        self._animation.show(_part_of(progress, 0, DROPPED))
        self._picks.leap(_part_of(progress, LEAVING, LANDED))
        tumble = math.ceil((1 - _part_of(progress, LANDED, 1)) * _TUMBLES)
        self._roll.show(self._roll.shown._replace(tumble=tumble))

    def _news(self) -> CentredText:
        """The sentences about picks taken back, and about points won or lost as side effects.

        Each such swing of points also has a badge beside its player's pick, so those sentences are
        dropped from the end when there is no room. The one about picks taken back always stays.
        """
        told = news(self.scene, self._reveal)
        least = 1 if self._reveal.took_back else 0
        fewer = (" ".join(told[:count]) for count in range(len(told), least - 1, -1))
        return CentredText(joined(told, "\n"), *fewer, classes="news")

    def _coached(self) -> list[Part]:
        """The coach's remarks on this reveal, as a list of one widget, or of none."""
        answers = coach.answers(self.scene, self._reveal)
        return [CentredText(coach.voiced(self.look, " ".join(answers)))] if answers else []


def _part_of(progress: float, start: float, end: float) -> float:
    """How far `progress` has got from `start` to `end`, as a number from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))
