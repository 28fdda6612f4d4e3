"""One player's page: their scores, their rivals, and the pen that they could do better in."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Select

from draftosaurus_tui.art.text import Ink, Span, Text, joined
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.records.careers import Career, careers_of
from draftosaurus_tui.records.weakness import hard_means, weakest_pen
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.habits import HabitsLines
from draftosaurus_tui.storage.games import Boards, FinalScores
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.table.names import bot_name, player_name
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.fields import Choice
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.score.recent_scores import RecentScores, Scored
from draftosaurus_tui.words.names import decimal, short_line
from draftosaurus_tui.words.option import Option
from draftosaurus_tui.words.records import WIN, boards_name, career_figures, most_to_gain
from rules.sides import SEASONS
from rules.sitting import Player

_BAR_CELLS = 24
_MOST_SCORES = 40
# How many records are replayed at a time, between which the page is brought up to date.
_BATCH, _MOST_BATCHES = 100, 25


def boards_choice(played: Iterable[Boards], chosen: Boards) -> Choice[Boards]:
    ordered = sorted(
        played,
        key=lambda each: (each.marina or (), each.mountain or (), [*SEASONS].index(each.zoo)),
    )
    return Choice([Option(each, boards_name(each)) for each in ordered], chosen, id="boards")


class PlayerScreen(Page[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", N_("Other boards"), key_display="←→", priority=True),
        Binding("left", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self, window: Window, history: History, player: Player, boards: Boards) -> None:
        super().__init__()
        self.window = window
        self._history, self._player = history, player
        self._careers = careers_of(player, history.games)
        self._boards = boards_choice(self._careers or [boards], boards)
        self._scores = RecentScores(())
        self._rivals, self._pens = Figures(id="rivals"), Figures(left=2, id="pens")
        self._advice = Words(classes="prompt")
        self._replaying = False

    @property
    def _career(self) -> Career | None:
        """There is none if every one of its records has turned out to be damaged."""
        return self._careers.get(self._boards.option.value)

    def heading(self) -> Text:
        return player_name(self._player)

    def status(self, room: int) -> Text:
        return [Span(career_figures(self._career), self.look.strong)] if self._career else ""

    def compose_body(self) -> ComposeResult:
        yield Center(self._boards)
        with VerticalScroll():
            with Center(), HorizontalGroup():
                with VerticalGroup(id="scores"):
                    # Translators: a chart's title, in at most 26 cells; {mark} is a symbol.
                    yield Words(_("Last scores ({mark} won)").format(mark=WIN), classes="title")
                    yield self._scores
                yield self._rivals
            yield Center(self._pens)
        games = [each for career in self._careers.values() for each in career.appearances]
        yield HabitsLines(self.window, games)
        yield self._advice

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._careers) > 1

    def action_turn(self, by: int) -> None:
        self._boards.action_turn(by)

    @on(Select.Changed)
    def _choose(self) -> None:
        self.query_one(VerticalScroll).focus()
        self._show()

    def _show(self) -> None:
        self.show_title()
        self.query_one(VerticalScroll).display = bool(self._career)
        if not (career := self._career):
            self._advice.say(_("These games are damaged, and cannot be counted."))
            return
        latest = career.appearances[:_MOST_SCORES]
        self._scores.show(tuple(Scored(each.total, each.won) for each in latest))
        self._rivals.fill_in(
            # Translators: in how many games a player finished ahead of a rival, level, or behind.
            # The last three share 21 cells.
            (_("Against"), _("Ahead"), _("Level"), _("Behind")),
            ((player_name(rival), *map(str, counts)) for rival, *counts in career.rivalries()),
        )
        self._show_pens(career.by_line(), hard_means(career))
        if waiting := career.unsettled():
            words = ngettext(
                "Going through {count} more game…",
                "Going through {count} more games…",
                len(waiting),
            )
            self._advice.say(words.format(count=len(waiting)))
            if not self._replaying:
                self._replaying = True
                replays = partial(
                    replayed,
                    self._history.home,
                    waiting[: max(_BATCH, career.games // _MOST_BATCHES)],
                )
                self.window.background.ask(replays, self._take_in)

    def _show_pens(self, mine: Mapping[str, float], hard: Mapping[str, float]) -> None:
        look, weakest = self.look, weakest_pen(mine, hard)
        scale = _BAR_CELLS / max([1, *mine.values(), *hard.values()])

        def row(line: str, mean: float) -> tuple[Text, ...]:
            aim, weak = hard.get(line), line == weakest
            filled = round(mean * scale)
            bar = Span("■" * filled, Ink(look.palette.bad if weak else look.palette.good))
            short = Span("·" * (round((aim or 0) * scale) - filled), look.soft)
            ink = look.bad if weak else look.text
            name = joined([[Span(short_line(line), ink)], *[[Span("◄", ink)]] * weak])
            if aim is None:
                return name, [bar], decimal(mean), "", ""
            gap = round(mean, 1) - round(aim, 1)
            signed = Span(f"{'+' * (gap > 0)}{decimal(gap)}", ink)
            return name, [bar, short], decimal(mean), decimal(aim), [signed]

        # Translators: the columns of a player's mean points by pen. Gap is the difference.
        headings = (_("Points by pen"), "", _("Mean"), bot_name("hard"), _("Gap"))
        self._pens.fill_in(headings, (row(*each) for each in mine.items()), None, _BAR_CELLS)
        self._advice.say(most_to_gain(weakest, hard[weakest]) if weakest else "")

    def _take_in(self, replays: Mapping[str, FinalScores | str]) -> None:
        self._history.settle(replays)
        self._replaying = False
        if self.is_attached:
            self._careers = careers_of(self._player, self._history.games)
            self._show()
        if not self._replaying:
            self.window.background.read(self._history.write_cache, lambda _: None)
