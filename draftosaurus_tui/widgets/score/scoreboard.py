"""The middle of the count: a headline, the score sheet, and a bar for each player."""

from typing import NamedTuple

from textual.containers import Center, Vertical

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, joined, spans, wrapped
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing, look_of
from draftosaurus_tui.widgets.score.score_sheet import Race, ScoreSheet
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.results import being_counted, cheers, tie_break, verdict
from rules.species import BASE_SPECIES

# A narrower headline has no room for a dinosaur on each side.
_ROOM_FOR_DINOSAURS = 70


class _Cheer(NamedTuple):
    words: str
    shorter: str = ""
    # The winner's.
    seat: int | None = None


class Crown(Showing[_Cheer]):
    """The line that is being counted, drawn large; and then the winner, between two dinosaurs."""

    def paint(self, canvas: Canvas) -> None:
        look, (words, shorter, seat) = self.look, self.shown
        if seat is None:
            headline(canvas, look, canvas.region, words, [look.palette.text])
            return
        scale = Scale.MEDIUM if canvas.height > 3 else Scale.SMALL
        margin = (scale.width + 2) * (canvas.width >= _ROOM_FOR_DINOSAURS)
        room = canvas.region.shrink((0, margin, 0, margin))
        drawn = headline(canvas, look, room, words, look.palette.bodies[:6], shorter)
        if look.sprites and margin:
            for x in (drawn.x - margin, drawn.right + 2):
                canvas.draw(x, room.bottom - scale.height, sprite(look, BASE_SPECIES[seat], scale))


class Scoreboard(Vertical):
    """It fills the room that it is given. Short of rows, the bars go, and then the headline."""

    DEFAULT_CSS = """
    Scoreboard {
        align-vertical: middle;
        ScoreSheet { overflow: hidden hidden; }
        &.-airy #sheet, &.-airy #race { margin-top: 1; }
    }
    """

    def __init__(self, tally: Tally, *, halfway: bool) -> None:
        self._tally, self._halfway = tally, halfway
        self._crown, self._verdict = Crown(self._cheer()), Words(classes="centred")
        self._sheet, self._race = ScoreSheet(), Race(tally)
        sheet, race = Center(self._sheet, id="sheet"), Center(self._race, id="race")
        super().__init__(self._crown, self._verdict, sheet, race)

    def on_mount(self) -> None:
        self.show(self._tally)

    def on_resize(self) -> None:
        width, height = self.size
        if not height:
            return
        seats = len(self._tally.names)
        sayings = [self._outcome(), *map(being_counted, self._tally.lines)]
        said = max(len(wrapped(spans(each), width - 2)) for each in sayings)
        spare = height - said - self._sheet.show(self._tally, width - 2)
        self._race.display = spare - 3 >= seats > 1
        spare -= seats * self._race.display
        letters = 6 if spare >= 6 else 3 if spare >= 3 else 0
        self._crown.display = bool(letters)
        self._crown.styles.height, self._verdict.styles.height = letters, said
        self._race.styles.width, self._race.styles.height = min(width - 4, 40 + 14 * seats), seats
        self.set_class(spare - letters >= 2, "-airy")

    def show(self, tally: Tally) -> None:
        self._tally = tally
        self._race.show(tally)
        self._crown.show(self._cheer())
        counting = [Span(being_counted(tally.line), look_of(self).strong)]
        self._verdict.say(self._outcome() if tally.done else counting, layout=False)
        self.on_resize()

    def _outcome(self) -> Text:
        names, result = self._tally.names, self._tally.result
        won = [Span(verdict(names, result, halfway=self._halfway), look_of(self).accent)]
        return joined(filter(None, [won, tie_break(names, result)]))

    def _cheer(self) -> _Cheer:
        tally = self._tally
        if not tally.done:
            # Translators: drawn in large letters as the count begins, so keep it short.
            return _Cheer(short_line(tally.line) if tally.line else _("Ready?"))
        return _Cheer(
            *cheers(tally.names, tally.result, halfway=self._halfway), tally.result.winners[0]
        )
