"""The count: every player's points pen by pen, a bar for each, and the winner."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas, side_by_side
from draftosaurus_tui.art.sprites import Scale, sprite
from draftosaurus_tui.art.text import Ink, Span, Text, spans, width_of, wrapped
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.widgets.controls import Key, cap, follow
from draftosaurus_tui.widgets.headline import headline
from draftosaurus_tui.words.names import SEASONS, line_name, listed
from draftosaurus_tui.words.results import tie_break, verdict
from rules.scoring import Result
from rules.sides import SEASONS as SIDES
from rules.species import BASE_SPECIES

_LABEL_WIDTH = 22


class ResultsPage(Page):
    def __init__(
        self,
        names: Sequence[str],
        result: Result,
        ways: Mapping[Key, Action],
        *,
        halfway: bool = False,
        note: str = "",
    ) -> None:
        super().__init__()
        self._names, self._result, self._ways = names, result, ways
        self._halfway, self._note = halfway, note
        # In a match, which game's pens are listed.
        self._game = len(result.scores) - 1

    def on_mount(self) -> None:
        self.play_animation()

    def heading(self) -> Text:
        return "The standing after Summer" if self._halfway else "Results"

    def prompt(self) -> Text:
        ways = [f"{cap(way.key)} to {way.does}" for way in self._ways if way.key != "l"]
        return f"Press {listed(ways, 'or')}."

    def controls(self) -> Sequence[Key]:
        other = [Key("tab", f"{self._season(1 - self._game)}'s pens")] * (
            len(self._result.scores) > 1
        )
        return [*self._ways, *other]

    def press(self, key: str) -> None:
        if key in ("tab", "left", "right"):
            self._game = (self._game + 1) % len(self._result.scores)
        else:
            follow(self._ways, key)

    def paint(self, canvas: Canvas, body: Region) -> None:
        look, seats = self.look, len(self._names)
        width = min((body.width - 2 - _LABEL_WIDTH) // seats, 22)
        name_rows = min(2, max(len(wrapped(spans(name), width - 1)) for name in self._names))
        rows = self._rows()
        outcome = wrapped(spans(self._verdict()), body.width - 2)
        spare = body.height - len(outcome) - name_rows - len(rows) - seats - bool(self._note)
        letters = 6 if spare >= 10 else 3 if spare >= 4 else 0
        gap = min(1, (spare - letters) // 2) if spare > 0 else 0
        y = body.y + max(0, spare - letters - 2 * gap + 1) // 2
        if self.progress == 1:
            self._crown(canvas, Region(0, y, body.width, letters))
            for row, line in enumerate(outcome, y + letters):
                canvas.centre(row, line)
        else:
            canvas.centre(y + letters, "Counting…", look.soft)
        y += letters + len(outcome) + gap
        left = (body.width - _LABEL_WIDTH - width * seats) // 2
        sheet = Region(left, y, _LABEL_WIDTH + width * seats, name_rows + len(rows))
        self._sheet_of_points(canvas, sheet, rows, name_rows)
        bars = Region(0, sheet.bottom + gap, body.width, seats)
        self._bars(canvas, next(iter(side_by_side(bars, 1, max(sheet.width, 76)))))
        canvas.centre(bars.bottom, self._note, look.bad)

    def _counted(self) -> list[dict[str, int]]:
        """Each seat's lines, as far as the count has got."""
        scores = self._result.scores[self._game]
        reached = int(self.progress * len(scores[0].points))
        return [dict(list(score.points.items())[:reached]) for score in scores]

    def _totals(self) -> list[int]:
        scores = self._result.scores[self._game]
        parts = zip(self._result.totals, scores, self._counted(), strict=True)
        return [total - score.total + sum(so_far.values()) for total, score, so_far in parts]

    def _rows(self) -> list[tuple[str, list[int | None]]]:
        scores, so_far = self._result.scores, self._counted()
        rows = [
            (line_name(line), [points.get(line) for points in so_far])
            for line in scores[self._game][0].points
        ]
        for game in (self._game, 1 - self._game) if scores[1:] else ():
            live = [sum(points.values()) for points in so_far]
            totals = live if game == self._game else [score.total for score in scores[game]]
            rows.append((f"{self._season(game)} in all", [*totals]))
        return [*rows, ("Total", [*self._totals()])]

    def _sheet_of_points(
        self, canvas: Canvas, sheet: Region, rows: list[tuple[str, list[int | None]]], head: int
    ) -> None:
        look, lines = self.look, len(self._result.scores[self._game][0].points)
        columns = list(side_by_side(sheet.shrink((0, 0, 0, _LABEL_WIDTH)), len(self._names)))
        canvas.fill(sheet._replace(height=head), look.palette.bar)
        if self._result.scores[1:]:
            canvas.write(sheet.x + 1, sheet.y, f"{self._season(self._game)}'s pens", look.soft)
        for name, column in zip(self._names, columns, strict=True):
            room = Region(column.x + 1, column.y, column.width - 1, head)
            canvas.paragraph(room, name, look.strong, centred=True)
        for index, (label, values) in enumerate(rows):
            y, summed = sheet.y + head + index, index >= lines
            if summed or index % 2:
                shade = look.palette.bar if summed else look.palette.panel
                canvas.fill(Region(sheet.x, y, sheet.width, 1), shade)
            canvas.write(sheet.x + 1, y, label, look.strong if summed else look.text)
            for value, column in zip(values, columns, strict=True):
                ink = look.strong if summed else look.text if value else look.faint
                words = "" if value is None else str(value)
                canvas.right(column.x + column.width // 2 + 2, y, words, ink)

    def _bars(self, canvas: Canvas, region: Region) -> None:
        look, result, totals = self.look, self._result, self._totals()
        names = max(map(width_of, self._names))
        room = region.width - names - 12
        done = self.progress == 1
        order = sorted(range(len(totals)), key=lambda s: (-totals[s], result.ranks[s] * done))
        for y, seat in enumerate(order, region.y):
            name = self._names[seat]
            won = done and seat in result.winners
            canvas.write(region.x, y, f"{result.ranks[seat]}." * done, look.soft)
            x = canvas.write(
                region.x + 3, y, name + " " * (names - width_of(name) + 1), look.strong
            )
            length = round(room * totals[seat] / max(*result.totals, 1))
            bar = Span("▆" * length, Ink(look.body(BASE_SPECIES[seat])))
            canvas.write(
                x, y, [bar, f" {totals[seat]}", Span(" ★" * won, look.accent)], look.strong
            )

    def _crown(self, canvas: Canvas, region: Region) -> None:
        """The winner's name drawn large, between two dinosaurs."""
        look, winners = self.look, self._result.winners
        if not region.height:
            return
        verb = "leads" if self._halfway else "wins!"
        words = "A tie!" if winners[1:] else f"{self._names[winners[0]]} {verb}"
        scale = Scale.MEDIUM if region.height > 3 else Scale.SMALL
        margin = scale.width + 2
        drawn = headline(
            canvas,
            look,
            region.shrink((0, margin, 0, margin)),
            words,
            look.palette.bodies[:6],
            self._names[winners[0]],
        )
        if look.sprites:
            for x in (drawn.x - margin, drawn.right + 2):
                canvas.draw(
                    x, region.bottom - scale.height, sprite(look, BASE_SPECIES[winners[0]], scale)
                )

    def _verdict(self) -> Text:
        names, result = self._names, self._result
        won = Span(f"★ {verdict(names, result, halfway=self._halfway)}!", self.look.accent)
        return [won, Span(tie_break(names, result), self.look.text)]

    @staticmethod
    def _season(game: int) -> str:
        return SEASONS[SIDES["both"][game]]
