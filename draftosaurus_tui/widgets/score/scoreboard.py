"""The middle of the ring during the count: a headline, commentary, the score sheet and the bars."""

from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Span, Text, joined, paragraphs
from draftosaurus_tui.language import _
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.widgets.painted import Showing, look_of
from draftosaurus_tui.widgets.ring.middle import CentredText, Middle, Part, letter_rows
from draftosaurus_tui.widgets.score.score_sheet import ScoreSheet, TotalsBars
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.words.looking_back.results import being_counted, cheers, tie_break, verdict
from draftosaurus_tui.words.moves import headed
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.playing.explanations import why_each_scored
from rules.species import BASE_SPECIES

# A headline that is narrower than this has no room for a dinosaur on each side.
_ROOM_FOR_DINOSAURS = 70
_CROWN_ROWS = (0, 3, 6)


class _Cheer(NamedTuple):
    """The words of the headline, with a shorter wording for when they do not fit."""

    words: str
    shorter: str = ""
    # This is the winner's seat, or the first winner's in a tie. It is `None` until the count is
    # over.
    seat: int | None = None


class CountHeadline(Showing[_Cheer], Part):
    """The headline of the count, in large letters.

    It names the line that is being counted, and at the end the winner, between two dinosaurs.
    """

    def heights(self, width: int) -> Sequence[int]:
        """The headline's possible heights.

        They do not depend on the words, so that the parts underneath do not move as the count goes
        from line to line.
        """
        return _CROWN_ROWS if self.look.sprites else (0,)

    def paint(self, canvas: Canvas) -> None:
        look, (words, shorter, seat) = self.look, self.shown
        scale = Scale.MEDIUM if canvas.height > 3 else Scale.SMALL
        flanked = seat is not None and canvas.width >= _ROOM_FOR_DINOSAURS
        margin = scale.width + 2 if flanked else 0
        room = canvas.region.shrink((0, margin, 0, margin))
        heights = (
            rows for each in (words, shorter) for rows in letter_rows(look, each, room.width)
        )
        # If the words cannot be drawn, only the winner's dinosaur is, in the centre. The sentence
        # underneath gives the same news.
        spots = [(canvas.width - scale.width) // 2]
        if any(rows <= room.height for rows in heights):
            colours = [look.palette.text] if seat is None else look.palette.bodies[:6]
            drawn = headline(canvas, look, room, words, colours, shorter)
            spots = [drawn.x - margin, drawn.right + 2] if flanked else []
        if seat is not None:
            for x in spots:
                canvas.draw(x, room.bottom - scale.height, sprite(look, BASE_SPECIES[seat], scale))


class Commentary(CentredText):
    """The text that names the line being counted, and explains some pens' points.

    It always takes the rows that the longest of the lines' texts needs, so that the layout does not
    move during the count. It is empty once the count is over.
    """

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._by_line = {line: self._wordings(tally, line) for line in (None, *tally.lines)}

    def show(self, tally: Tally) -> None:
        self.say(*() if tally.done else self._by_line[tally.line])

    def heights(self, width: int) -> Sequence[int]:
        return self.rows_while_counting(width) if self.wordings else (0,)

    def rows_while_counting(self, width: int) -> list[int]:
        """For each of the three wordings, the most rows that any line's text takes."""
        forms = zip(*self._by_line.values(), strict=True)
        return [max(len(paragraphs(each, width)) for each in form) for form in forms]

    def _wordings(self, tally: Tally, line: str | None) -> list[Text]:
        """The three wordings of the commentary on one line, from long to short.

        The first has a heading and then each player's reason on a new row. The second runs the
        reasons together. The third drops the heading if there are any reasons, because the lit pen
        already shows its name.
        """
        look, names = look_of(self), tally.names
        heading: Text = [Span(being_counted(line), look.strong)]
        why = why_each_scored(tally.zoos[tally.game], names, line) if line else {}
        reasons = [headed(look.seat(seat, names[seat]), said) for seat, said in why.items()]
        run_on = joined(reasons)
        return [
            joined([heading, *reasons], "\n"),
            joined([heading, run_on], "\n"),
            run_on or heading,
        ]


class Scoreboard(Middle):
    """The middle of the count: the headline, commentary, verdict, score sheet and bars.

    `afterwards` are further parts that could give the winner away, so they are hidden until the
    count is over. `halfway` is for the count between a match's two games, which names a leader and
    not a winner.
    """

    def __init__(self, tally: Tally, afterwards: Sequence[CentredText], *, halfway: bool) -> None:
        self._tally, self._afterwards, self._halfway = tally, afterwards, halfway
        self._crown, self._commentary = CountHeadline(self._cheer()), Commentary(tally)
        self._verdict, self.sheet, self._race = (
            CentredText(self._outcome()),
            ScoreSheet(tally),
            TotalsBars(tally),
        )
        super().__init__(
            self._crown,
            self._commentary,
            self._verdict,
            self.sheet,
            self._race,
            *afterwards,
            growing=[self.sheet, self._commentary, *afterwards, self._crown, self._race],
        )
        self.show(tally)

    def least_rows(self, width: int) -> int:
        """The fewest rows that the scoreboard needs at this width.

        The number is the same throughout the count, so that the zoos stay where they are.
        """
        at_the_end = sum(max(each.heights(width)) for each in (self._verdict, *self._afterwards))
        return max(min(self._commentary.rows_while_counting(width)), at_the_end)

    def show(self, tally: Tally) -> None:
        self._tally = tally
        self._crown.show(self._cheer())
        for part in (self._commentary, self.sheet, self._race):
            part.show(tally)
        for each in (self._verdict, *self._afterwards):
            each.display = tally.done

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
