"""The deal of the day: who plays it next, and how the others did."""

import asyncio
from collections.abc import Mapping
from datetime import date
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widgets import Input

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.records.careers import Appearance, deals_finished, who
from draftosaurus_tui.screens.daily.par import par_of
from draftosaurus_tui.screens.daily.share import ShareScreen
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.reading import briefly
from draftosaurus_tui.storage.games import StoredGame
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.storage.last_table import last_table_file
from draftosaurus_tui.storage.saves import Save
from draftosaurus_tui.storage.tries import Tries
from draftosaurus_tui.table.daily import SEAT, daily_match, daily_sitting, streak, today
from draftosaurus_tui.table.names import unnamed
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.fields import Field, TextBox
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.words.names import season_name
from draftosaurus_tui.words.players import name_problem
from draftosaurus_tui.words.records import day_name, days, place_at_table
from rules.formats.names import BadName, clean_name
from rules.sitting import Player


def play_daily(window: Window, day: date, name: str, games: list[StoredGame]) -> None:
    """Go on with this person's first try, or begin it, or else begin a practice try."""
    tries = Tries(window.home, day, games)
    if game := tries.under_way(name):
        try:
            save, sitting = Save.open(window.home, window.home / game.file)
        except UserError as error:
            window.warn(str(error))
        else:
            window.play(sitting, save)
            return
    if first_try := not tries.has_begun(name):
        window.warn(tries.begin(name))
    window.play(daily_sitting(day, name, first_try=first_try))


class DailyScreen(Page[None]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "next_player(1)", N_("Choose"), key_display="↑↓", priority=True),
        Binding("up", "next_player(-1)", show=False, priority=True),
        Binding("ctrl+s", "share", N_("Share"), key_display="ctrl+s"),
    ]

    def __init__(self, window: Window, day: date | None = None) -> None:
        super().__init__()
        self.window = window
        self._day = day or today()
        self._side = daily_match(self._day).zoo
        self._input = TextBox(placeholder=_("type a name"), compact=True)
        self._input.cursor_blink = False
        self._table = Figures(choosable=True, focus=False)
        self._aim, self._about = Words(classes="centred"), Words(id="about", classes="centred")
        self._games: list[StoredGame] | None = None
        self._deals: Mapping[Player, Mapping[date, Appearance]] = {}
        self._people: list[str] = []
        self._seated: list[str] = []
        self._par: int | None = None
        self._was_read = asyncio.Event()

    def heading(self) -> Text:
        return _("Deal of the day")

    def status(self, room: int) -> Text:
        return f"{day_name(self._day)} · {season_name(self._side)}"

    def compose_body(self) -> ComposeResult:
        yield Headline(_("Deal of the day"), self.look.palette.bodies[:6])
        about = _("The same deal for everyone: three easy bots, and no hints.")
        yield from (Words(about, classes="centred soft"), self._aim)
        yield Center(Field(_("Who plays?"), self._input))
        yield from (self._about, Center(self._table, id="tries"))
        yield Prompt(_("Type or choose a name, then press Enter to play."), classes="prompt")

    def on_mount(self) -> None:
        self._seated = last_table_file(self.window.home).value.people
        self._offer(self._seated[0] if self._seated else unnamed(1))
        self._aim.say(_("Working out par…"))
        self._read()

    @work
    async def _read(self) -> None:
        offered = self._input.value
        self._games = games = (await asyncio.to_thread(History, self.window.home)).games
        self._deals = deals_finished(games)
        regulars = [game.players[SEAT].name for game in games if game.daily]
        names = [*regulars, *self._tries().names(), *self._seated]
        people = {name.casefold(): name for name in reversed(names)}
        self._people = sorted(people.values(), key=self._standing)
        if regulars and self._input.value == offered:
            waiting = (name for name in dict.fromkeys(regulars) if not self._finished(name))
            self._offer(next(waiting, regulars[0]))
        self._show_tries()
        self._was_read.set()
        self._par = await par_of(self.window, self._day)
        # Translators: par is the score to aim at.
        aim = _("Par is {par}: what the hard bot scores from your seat.").format(par=self._par)
        self._aim.say([Span(aim, self.look.accent)])
        self._show_tries()

    def _show_tries(self) -> None:
        # Translators: columns for the deal of the day. Par is the gap to the score to aim at,
        # Place is such as "2nd", and Streak is days in a row.
        headings = (_("Player"), _("Score"), _("Par"), _("Place"), _("Streak"))
        self._table.fill_in(headings, map(self._row, self._people), 20)
        self._explain()

    def _row(self, name: str) -> tuple[Text, ...]:
        run = streak(self._deals.get(who(Player(name)), ()), self._day)
        if not (done := self._finished(name)):
            return name, "·", "", "", days(run) if run else ""
        gap = "" if self._par is None else f"{done.total - self._par:+}".replace("-", "−")
        total = [Span(str(done.total), self.look.strong)]
        return name, total, gap, place_at_table(done.rank), days(run)

    @on(Input.Changed)
    def _explain(self) -> None:
        name, tries = self._input.value.strip(), self._tries()
        if self._games is None or not name:
            words = ""
        elif tries.under_way(name):
            words = _("{name} has begun this deal, and will go on from there.")
        elif tries.has_begun(name):
            words = _("{name} has had a first try, so this one is practice.")
        else:
            words = _("This is the first try for {name}: the one that counts.")
        self._about.say(words.format(name=name))
        known = [each.casefold() for each in self._people]
        self._table.set_class(name.casefold() not in known, "-stranger")
        if name.casefold() in known:
            self._table.move_cursor(row=known.index(name.casefold()))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "share" or self._finished(self._input.value.strip()) is not None

    def action_next_player(self, by: int) -> None:
        if self._people:
            row = self._table.cursor_row + (0 if self._table.has_class("-stranger") else by)
            self._offer(self._people[row % len(self._people)])

    def on_figures_row_clicked(self, event: Figures.RowClicked) -> None:
        self._offer(self._people[event.row])

    def action_share(self) -> None:
        if done := self._finished(self._input.value.strip()):
            try:
                _save, sitting = Save.open(self.window.home, self.window.home / done.game.file)
            except UserError as error:
                self.window.warn(str(error))
            else:
                self.app.push_screen(ShareScreen(self.window, sitting))

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        if event.key in ("enter", "up", "down"):
            await briefly(self._was_read)
        # An Enter still held from home would spend someone's first try.
        return None if held else event

    @on(Input.Submitted)
    @on(Prompt.Pressed)
    def _start(self) -> None:
        if self._games is not None and self.is_active:
            try:
                play_daily(self.window, self._day, clean_name(self._input.value), self._games)
            except BadName as error:
                self._about.say([Span(name_problem(error), self.look.bad)])

    def _offer(self, name: str) -> None:
        self._input.value = name
        self._input.select_all()

    def _tries(self) -> Tries:
        return Tries(self.window.home, self._day, self._games or ())

    def _finished(self, name: str) -> Appearance | None:
        return self._deals.get(who(Player(name)), {}).get(self._day)

    def _standing(self, name: str) -> tuple[int, str]:
        done = self._finished(name)
        return -done.total if done else 1, name.casefold()
