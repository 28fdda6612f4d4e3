"""The count: the winner, every player's points pen by pen, and a bar for each."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.reactive import var

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, joined, spans, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing, look_of, settings_of
from draftosaurus_tui.widgets.score.score_sheet import Race, ScoreSheet, Tally
from draftosaurus_tui.words.results import tie_break, verdict
from rules.scoring import Result
from rules.species import BASE_SPECIES

_COUNTING_SECONDS = 1.2


class _Cheer(NamedTuple):
    words: str
    shorter: str
    seat: int


class Crown(Showing[_Cheer | None]):
    """The winner's name drawn large, between two dinosaurs."""

    def paint(self, canvas: Canvas) -> None:
        if not self.shown:
            return
        look, (words, shorter, seat) = self.look, self.shown
        scale = Scale.MEDIUM if canvas.height > 3 else Scale.SMALL
        margin = scale.width + 2
        room = canvas.region.shrink((0, margin, 0, margin))
        drawn = headline(canvas, look, room, words, look.palette.bodies[:6], shorter)
        if look.sprites:
            for x in (drawn.x - margin, drawn.right + 2):
                canvas.draw(x, room.bottom - scale.height, sprite(look, BASE_SPECIES[seat], scale))


class Count(Vertical):
    """It fills the room that it is given. Short of rows, the headline goes, and then the bars."""

    progress = var(1.0, init=False)

    def __init__(self, names: Sequence[str], result: Result, halfway: bool = False) -> None:
        super().__init__()
        self._tally, self._halfway = Tally(names, result, len(result.scores) - 1), halfway
        self._crown, self._verdict = Crown(None), Words(classes="centred")
        self._sheet, self._race = ScoreSheet(self._tally), Race(self._tally)

    @property
    def game(self) -> int:
        """In a match, the game whose pens are listed."""
        return self._tally.game

    def compose(self) -> ComposeResult:
        yield self._crown
        yield self._verdict
        yield Center(self._sheet, id="sheet")
        yield Center(self._race, id="race")

    def on_mount(self) -> None:
        if settings_of(self).animations:
            self.progress = 0
            self.animate("progress", 1.0, duration=_COUNTING_SECONDS, easing="linear")
        self._show()

    def on_resize(self) -> None:
        width, height = self.size
        if not height:
            return
        seats, said = len(self._tally.names), len(wrapped(spans(self._outcome()), width - 2))
        spare = height - said - self._sheet.fit(width - 2)
        self._race.display = spare >= seats > 1
        spare -= seats * self._race.display
        letters = 6 if spare >= 10 else 3 if spare >= 3 else 0
        self._crown.display = bool(letters)
        self._crown.styles.height, self._verdict.styles.height = letters, said
        self._race.styles.width, self._race.styles.height = min(width - 4, 40 + 14 * seats), seats
        self.set_class(spare - letters >= 2, "-airy")

    def other_game(self) -> None:
        self._tally = self._tally._replace(game=(self.game + 1) % len(self._tally.result.scores))
        self.on_resize()
        self._show()

    def watch_progress(self) -> None:
        self._show()

    def _show(self) -> None:
        tally, done = self._tally._replace(progress=self.progress), self.progress == 1
        self._sheet.show(tally)
        self._race.show(tally)
        self._crown.show(self._cheer() if done else None)
        counting = [Span(_("Counting…"), look_of(self).soft)]
        self._verdict.say(self._outcome() if done else counting, layout=False)

    def _outcome(self) -> Text:
        names, result = self._tally.names, self._tally.result
        won = [Span(verdict(names, result, halfway=self._halfway), look_of(self).accent)]
        return joined(filter(None, [won, tie_break(names, result)]))

    def _cheer(self) -> _Cheer:
        first, *others = self._tally.result.winners
        name = self._tally.names[first]
        if others:
            # Translators: drawn in large letters, so keep it short.
            return _Cheer(_("A tie!"), "", first)
        if not self._tally.names[1:]:
            return _Cheer(name, "", first)
        # Translators: drawn in large letters, so keep it short.
        words = _("{name} leads") if self._halfway else _("{name} wins!")
        return _Cheer(words.format(name=name), name, first)
