"""A finished game, turn by turn, with every hand face up."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from draftosaurus_tui.art.canvas import Canvas
from draftosaurus_tui.art.sprites import Scale
from draftosaurus_tui.art.text import Span, Text, joined, width_of
from draftosaurus_tui.screens.page import Action, Page
from draftosaurus_tui.table.replay import positions
from draftosaurus_tui.table.thinker import Thinker
from draftosaurus_tui.widgets.chart import SEAT, STEP, Chart, ChartScene
from draftosaurus_tui.widgets.controls import Key
from draftosaurus_tui.widgets.guide import explanation, paint_guide
from draftosaurus_tui.widgets.painted import Regions
from draftosaurus_tui.widgets.park import Park
from draftosaurus_tui.widgets.roll import die_badge
from draftosaurus_tui.widgets.zoo_plan import LEAST
from draftosaurus_tui.widgets.zoo_scene import ZooScene, filled_by, pen_points, place_under
from draftosaurus_tui.words.moves import in_brief, spelled_out
from draftosaurus_tui.words.names import SEASONS, counted, when
from draftosaurus_tui.words.results import tie_break, verdict
from rules.bots.hints import Opinion, second_opinion
from rules.game import Game
from rules.sitting import Sitting
from rules.zoo import Zoo


class ReplayPage(Page):
    def __init__(self, sitting: Sitting, thinker: Thinker, results: Action, back: Action) -> None:
        self.positions = positions(sitting)
        self.step = self.seat = 0
        self._sitting, self._thinker, self._results, self._back = sitting, thinker, results, back
        self._names = tuple(player.name for player in sitting.players)
        self._opinions: dict[tuple[int, int], Opinion] = {}
        self._second_opinion = False
        self._about: str | None = None
        self._park, self._chart = Park(self._zoo_scene()), Chart(self._chart_scene())
        super().__init__(*self._park.widgets, self._chart)

    @property
    def _game(self) -> Game:
        return self.positions[self.step].game

    def heading(self) -> Text:
        public = self._game.public
        moment = "the end" if self._game.is_over else when(public)
        return f"Replay: {SEASONS[public.setup.side]}, {moment}"

    def status(self, room: int) -> Text:
        public = self._game.public
        if not public.die:
            return ""
        badge = die_badge(self.look, public.die, room - 30)
        whole: Text = [self._names[public.roller], " rolled ", *badge]
        return whole if width_of(whole) <= room else badge

    def controls(self) -> Sequence[Key]:
        keys = [Key("escape", "back"), Key("left", "earlier"), Key("right", "later")]
        return [*keys, Key("down", "player"), Key("h", "opinion"), Key("t", "totals")]

    def regions(self, body: Region) -> Regions:
        top = self._top(body)
        beside = 21 + min(4, body.width - 80) + max(0, body.width - 140)
        park, chart = top.split_vertical(-beside)
        return self._park.regions_beside(park, self._chart, chart)

    def update(self) -> None:
        self._park.show(self._zoo_scene())
        self._chart.show(self._chart_scene())

    def paint(self, canvas: Canvas, body: Region) -> None:
        y = self._top(body).bottom
        for seat in range(len(self._names)):
            self._hand(canvas, Region(0, y + seat, body.width, 1), seat)
        guide = Region.from_corners(1, y + len(self._names), body.width - 1, body.bottom + 1)
        judging = self._second_opinion and self._game.picks[self.seat] and not self._about
        about = self._opinion() if judging else self._commentary()
        opinion = "to close the opinion" if self._second_opinion else "for a second opinion"
        prompt = f"Step with ← →, pick a player with ↑ ↓, and press h {opinion}."
        # The footer has the keys too, so the prompt gives way to a long opinion.
        paint_guide(canvas, self.look, guide, about, [[prompt], []])

    def hover(self, command: str | None) -> None:
        self._about = place_under(self._game.public.setup.side, command)

    def press(self, key: str) -> None:
        steps = {"left": -1, "right": 1, "space": 1, "home": -99, "end": 99}
        seats = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        self.hover(key)
        if key == "escape":
            self._back()
        elif key == "t":
            self._results()
        elif key == "h":
            self._second_opinion = not self._second_opinion
        elif key.startswith(STEP):
            self.step = int(key.removeprefix(STEP))
        elif key.startswith(SEAT):
            self.seat = int(key.removeprefix(SEAT))
        self.step = max(0, min(self.step + steps.get(key, 0), len(self.positions) - 1))
        self.seat = (self.seat + seats.get(key, 0)) % len(self._names)
        self._ask_for_an_opinion()

    def _top(self, body: Region) -> Region:
        """The zoo and the chart. The guide gives up a row where that lets the zoo keep sprites."""
        rows = body.height - len(self._names) - 2
        just_short = body.width >= 120 and rows == LEAST[Scale.SMALL].height + self._park.boards - 1
        return body._replace(height=rows + just_short)

    def _hand(self, canvas: Canvas, row: Region, seat: int) -> None:
        look, game, move = self.look, self._game, self._game.picks[seat]
        canvas.fill(row, look.palette.bar if seat == self.seat else look.palette.panel)
        canvas.hotspot(row, f"{SEAT}{seat}")
        names = min(max(map(width_of, self._names)), row.width - 62) + 3
        mark = Span("▶ " if seat == self.seat else "  ", look.accent)
        canvas.write(0, row.y, [mark, self._names[seat]], look.strong, names - 1)
        if game.is_over:
            canvas.write(
                names, row.y, counted(self.positions[self.step].totals[seat], "point"), look.text
            )
        hand = joined([look.chip(species)] for species in game.hands[seat])
        canvas.write(names, row.y, hand)
        if move:
            x = names + 4 * max(game.public.setup.hand_sizes) + 1
            steps = in_brief(look, move)
            whole = ["played ", *joined(steps, ", ")]
            fits = width_of(whole) <= row.width - x
            canvas.write(
                x,
                row.y,
                whole if fits else ["played ", *steps[0], " …" * (len(steps) > 1)],
                look.text,
            )

    def _commentary(self) -> Text:
        game, move = self._game, self._game.picks[self.seat]
        if self._about:
            return explanation(self.look, self._zoos(), self.seat, self._about, scores=True)
        if move:
            words = spelled_out(self.look, move, rehousing=not game.public.die)
            return [Span(f"{self._names[self.seat]}: ", self.look.strong), *words, "."]
        if self.step < len(self.positions) - 1:
            return "Summer is over." if game.is_over else "Nothing in Quarantine, so no move."
        result = self._sitting.match.result()
        won = Span(f"★ {verdict(self._names, result)}.", self.look.accent)
        return [won, tie_break(self._names, result)]

    def _opinion(self) -> list[Span | str]:
        look, opinion = self.look, self._opinions.get((self.step, self.seat))
        if not opinion:
            return ["Thinking it over, from what that player knew then…"]
        played, best = (joined(in_brief(look, move, slots=True), ", ") for move in opinion[:2])
        if opinion.played == opinion.best:
            return [Span("The best move: ", look.good), "the hint was the same, ", *best, "."]
        if opinion.toss_up:
            judgement = Span("A toss-up. ", look.good)
        else:
            judgement = Span(f"The hint was about {opinion.behind:.1f} points better. ", look.bad)
        return [judgement, "Played: ", *played, ". Hint: ", *best, "."]

    def _ask_for_an_opinion(self) -> None:
        asked, move = (self.step, self.seat), self._game.picks[self.seat]
        if not (self._second_opinion and move) or asked in self._opinions:
            return

        def answered(opinion: Opinion) -> None:
            self._opinions[asked] = opinion
            self.redraw()

        think = partial(second_opinion, self._game.view(self.seat), move, self._sitting.bot_seed)
        self._thinker.ask(think, answered, urgent=True)

    def _zoos(self) -> list[Zoo]:
        """The table with the chosen player's move made, and nobody else's."""
        zoos, move = list(self._game.public.zoos), self._game.picks[self.seat]
        if move:
            zoos[self.seat] = self._game.view(self.seat).zoo_after(move)
        return zoos

    def _zoo_scene(self) -> ZooScene:
        zoos, move = self._zoos(), self._game.picks[self.seat]
        return ZooScene(
            zoos[self.seat],
            pen_points(zoos, self.seat),
            filled_by(move),
            cursor=move.to if move else None,
        )

    def _chart_scene(self) -> ChartScene:
        side = self._game.public.setup.side
        totals = {
            step: position.totals
            for step, position in enumerate(self.positions)
            if position.game.public.setup.side is side
        }
        return ChartScene(self._names, totals, self.step, self.seat)
