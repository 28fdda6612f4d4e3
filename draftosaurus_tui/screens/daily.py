"""The screen for the deal of the day, which asks who plays next and lists everyone's results."""

from datetime import date
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widgets import Input

from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.daily import daily_match, today
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.records.tries import Tries
from draftosaurus_tui.records.unnamed import unnamed
from draftosaurus_tui.screens.records.reading import HistoryReadingPage
from draftosaurus_tui.screens.review.share import ShareScreen
from draftosaurus_tui.storage.history import History
from draftosaurus_tui.widgets.bars import Prompt, Words
from draftosaurus_tui.widgets.fields import Field, NameBox
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.headline import Headline
from draftosaurus_tui.words.choosing.players import name_problem
from draftosaurus_tui.words.looking_back.daily import (
    about_the_deal,
    next_try_told,
    par_told,
    try_headings,
    try_row,
)
from draftosaurus_tui.words.looking_back.records import day_name
from draftosaurus_tui.words.names import season_name
from rules.formats.names import BadName, clean_name, folded

# The screen checks this often whether midnight has passed.
_CLOCK_SECONDS = 5


class DailyScreen(HistoryReadingPage):
    """A box for the next player's name, above a list of how each person did at one day's deal.

    With no `day`, the screen shows today's deal, and changes to the next one at midnight.
    """

    TITLE = N_("Deal of the day")
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "next_player(1)", N_("Choose"), key_display="↑↓", priority=True),
        Binding("up", "next_player(-1)", show=False, priority=True),
        Binding("ctrl+s", "share", N_("Share"), key_display="ctrl+s"),
    ]

    def __init__(self, lobby: Lobby, day: date | None = None) -> None:
        super().__init__(lobby)
        self._day, self._is_today = day or today(), day is None
        self._side = daily_match(self._day).zoo
        self._input = NameBox()
        self._figures = Figures(choosable=True, focus=False)
        self._aim, self._about = Words(classes="centred"), Words(id="about", classes="centred")
        self._tries: Tries | None = None
        self._people: list[str] = []
        self._offered = ""
        self._par: int | None = None

    @property
    def _typed(self) -> str:
        return " ".join(self._input.value.split())

    def status(self, room: int) -> Text:
        return f"{day_name(self._day)} · {season_name(self._side)}"

    def compose_body(self) -> ComposeResult:
        yield Headline(_("Deal of the day"), self.look.palette.bodies[:6])
        yield from (Words(about_the_deal(), classes="centred soft"), self._aim)
        yield Center(Field(_("Who plays?"), self._input))
        yield from (self._about, Center(self._figures, id="tries"))
        yield Prompt(_("Type or choose a name, then press Enter to play."), classes="prompt")

    def on_mount(self) -> None:
        self._offer(Tries(self.lobby.home, self._day, ()).likeliest() or unnamed(1))
        self._aim.say(par_told(None))
        self.set_interval(_CLOCK_SECONDS, self._follow_the_clock)

    def _follow_the_clock(self) -> bool:
        """Switch to the new day's deal if midnight has passed. Returns whether it switched.

        A screen that was opened for a particular day never switches.
        """
        if moved := self._is_today and self.is_active and today() != self._day:
            self.app.switch_screen(DailyScreen(self.lobby))
        return moved

    def show_history(self, history: History) -> None:
        self._tries = Tries(self.lobby.home, self._day, history.games)
        self._people = self._tries.people()
        if self._input.value == self._offered:
            self._offer(self._tries.likeliest() or self._offered)
        self._show_tries()
        self.lobby.pars.ask(self._day, self._show_par)

    def _show_par(self, par: int) -> None:
        if self.is_attached:
            self._par = par
            self._aim.say([Span(par_told(par), self.look.accent)])
            self._show_tries()

    def _show_tries(self) -> None:
        if tries := self._tries:
            rows = (try_row(tries, name, self._par) for name in self._people)
            self._figures.fill_in(try_headings(), rows, 20)
            self._explain()

    @on(Input.Changed)
    def _explain(self) -> None:
        """Say what the typed name's next try would be, and move the list's cursor to that name."""
        name, known = self._typed, [*map(folded, self._people)]
        self._about.say(next_try_told(self._tries, name) if self._tries and name else "")
        self._figures.set_class(folded(name) not in known, "-stranger")
        if folded(name) in known:
            self._figures.move_cursor(row=known.index(folded(name)))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "share" or bool(self._tries and self._tries.finished(self._typed))

    def action_next_player(self, by: int) -> None:
        if self._people:
            row = self._figures.cursor_row + (0 if self._figures.has_class("-stranger") else by)
            self._offer(self._people[row % len(self._people)])

    def on_figures_row_clicked(self, event: Figures.RowClicked) -> None:
        self._offer(self._people[event.row])

    def action_share(self) -> None:
        done = self._tries and self._tries.finished(self._typed)
        if done and (sitting := self.lobby.saves.load(self.lobby.home / done.game.file)):
            self.app.push_screen(ShareScreen(self.lobby, sitting))

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        if event.key in ("enter", "up", "down"):
            await self.wait_for_history()
        # An Enter that is still held down from the home screen would otherwise start a game, and
        # use up someone's first try.
        return None if held else event

    @on(Input.Submitted)
    @on(Prompt.Pressed)
    def _start(self) -> None:
        if self._tries and self.is_active and not self._follow_the_clock():
            try:
                self.lobby.play_daily(self._day, clean_name(self._input.value))
            except BadName as error:
                self._about.say([Span(name_problem(error), self.look.bad)])

    def _offer(self, name: str) -> None:
        """Suggest a name in the box, selected so that typing replaces it."""
        self._input.value = self._offered = name
        self._input.select_all()
