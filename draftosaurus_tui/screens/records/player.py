"""One player's page: their scores, their rivals, and the pen that they could do better in."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Select

from draftosaurus_tui.art.text import Ink, Span, Text, fitting, joined
from draftosaurus_tui.errors import UserError
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.puzzles import Puzzles, follow_habits
from draftosaurus_tui.records.careers import Career, career_of
from draftosaurus_tui.records.habits import Habits, Puzzle
from draftosaurus_tui.records.renaming import rename, undo
from draftosaurus_tui.records.weakness import hard_means, weakest_pen
from draftosaurus_tui.screens.menus.confirm import Confirm
from draftosaurus_tui.screens.page import Page
from draftosaurus_tui.screens.records.rename import RenamePlayerScreen
from draftosaurus_tui.storage.games import Boards, FinalScores
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.storage.renames import Rename
from draftosaurus_tui.table.player_names import bot_name, player_name
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.fields import Choice
from draftosaurus_tui.widgets.figures import Figures
from draftosaurus_tui.widgets.score.chart import RecentScores, Scored
from draftosaurus_tui.words.looking_back.careers import (
    all_damaged,
    boards_grid,
    career_figures,
    going_through,
    habits_told,
    most_to_gain,
    puzzles_left,
    unrenaming,
)
from draftosaurus_tui.words.looking_back.records import WIN, boards_name
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.phrases import decimal, signed
from draftosaurus_tui.words.questions import Option
from rules.sides import SEASONS
from rules.sitting import Player

_BAR_CELLS = 24
_MOST_SCORES = 40
# Records in the old format have to be replayed to find their points by pen. That is done in
# batches, and the page is updated after each. A batch is `_BATCH` records, or more if the career
# would otherwise need over `_MOST_BATCHES` of them.
_BATCH, _MOST_BATCHES = 100, 25


def boards_choice(played: Iterable[Boards], chosen: Boards | None) -> Choice[Boards | None]:
    """A control that chooses one of the sets of boards in `played`, or None for "All boards"."""
    ordered = sorted(
        played,
        key=lambda each: (each.marina or (), each.mountain or (), [*SEASONS].index(each.zoo)),
    )
    sets: list[Option[Boards | None]] = [Option(each, boards_name(each)) for each in ordered]
    # Translators: every zoo and expansion together, in the hall of fame.
    return Choice([Option(None, _("All boards")), *sets], chosen, id="boards")


class PlayerScreen(Page[None]):
    """Shows one player's career on the given `boards`, or on all boards if that is None.

    A player who has played on only one set of boards is always shown on that set at first.
    """

    DEFAULT_CSS = """
    PlayerScreen {
        VerticalScroll { scrollbar-size-vertical: 1; }
        &.-tall VerticalScroll { margin: 1 0; }
        HorizontalGroup { width: 100%; max-width: 110; padding: 0 1; }
        #scores { width: 1fr; margin-right: 2; }
        .title { padding: 0 1; background: $panel; text-style: bold; }
        RecentScores { height: 7; }
        &.-tall RecentScores { height: 13; }
        Figures { max-height: 999; }
        #rivals { max-width: 60%; }
        #pens { margin-top: 1; }
    }
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "change_boards(1)", N_("Other boards"), key_display="←→", priority=True),
        Binding("left", "change_boards(-1)", show=False, priority=True),
        # Translators: in the footer: change this player's name, or join them to another player.
        Binding("r", "rename", N_("Rename")),
        Binding("u", "undo", N_("Undo")),
        # Translators: in the footer: try this player's own mistakes again.
        Binding("p", "puzzles", N_("Puzzles")),
    ]

    def __init__(
        self, lobby: Lobby, history: History, player: Player, boards: Boards | None
    ) -> None:
        super().__init__()
        self.lobby = lobby
        self._history, self._player = history, player
        self._read_careers()
        if len(self._careers) == 1:
            (boards,) = self._careers
        self._boards = boards_choice(self._careers, boards)
        self._scores = RecentScores(())
        self._rivals, self._pens = Figures(id="rivals"), Figures(left=2, id="pens")
        self._advice = Words(classes="prompt")
        self._habits, self._puzzles = Words(classes="centred"), tuple[Puzzle, ...]()
        self._replaying = False

    @property
    def _like_boards(self) -> bool:
        """Whether a single set of boards is chosen, so that the games' scores can be compared."""
        return self._boards.option.value is not None

    @property
    def _career(self) -> Career | None:
        """The player's career on the chosen boards, or None if all its records proved damaged."""
        if boards := self._boards.option.value:
            return self._careers.get(boards)
        return self._whole if self._careers else None

    def heading(self) -> Text:
        return player_name(self._player)

    def status(self, room: int) -> Text:
        if not (career := self._career):
            return ""
        figures = (career_figures(career, scores=scores) for scores in (self._like_boards, False))
        return [Span(fitting(room, *figures), self.look.strong)]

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
        yield self._habits
        yield self._advice

    def on_screen_resume(self) -> None:
        """Read the player's habits from their reviews, in the background so that nothing waits."""
        follow_habits(self.lobby, self._whole.appearances, self._show_habits)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        person = not self._player.bot
        offered = {
            "turn": len(self._careers) > 1,
            "rename": person,
            "puzzles": bool(self._puzzles),
            "undo": person and bool(self._history.renames.undoable(self._player.name)),
        }
        return offered.get(action, True)

    def action_change_boards(self, by: int) -> None:
        """Choose the next or the previous set of boards."""
        self._boards.action_change(by)

    def action_puzzles(self) -> None:
        # The puzzles are imported late, because they use the turn screen, which is slow to load.
        from draftosaurus_tui.screens.records.puzzles import deal_a_puzzle

        deal_a_puzzle(self.app, self.lobby, Puzzles(self.lobby, self._puzzles))

    def action_rename(self) -> None:
        def renamed(name: str | None) -> None:
            if name:
                self._reopen(rename(self._history, self._player.name, name), name)

        self.app.push_screen(RenamePlayerScreen(self._history, self._player.name), renamed)

    def action_undo(self) -> None:
        """Undo the rename that gave the player this name, after asking."""

        def answered(done: Rename, agreed: str | None) -> None:
            if agreed:
                self._reopen(undo(self._history, done), done.old)

        if done := self._history.renames.undoable(self._player.name):
            self.app.push_screen(Confirm(*unrenaming(done)), partial(answered, done))

    def _reopen(self, problem: str | None, name: str) -> None:
        """Show the page of the player called `name`, after a rename or the undoing of one.

        If the change could not be saved, `problem` is shown as a warning and this page stays. If
        nobody of that name has a game that counts, this page closes.
        """
        self.lobby.warn(problem)
        if problem:
            return
        if career_of(Player(name), self._history.games).games:
            self.app.switch_screen(PlayerScreen(self.lobby, self._history, Player(name), None))
        else:
            self.dismiss()

    def _read_careers(self) -> None:
        self._whole = career_of(self._player, self._history.games)
        self._careers = self._whole.by_boards()

    @on(Select.Changed)
    def _choose(self) -> None:
        self.query_one(VerticalScroll).focus()
        self._show()

    def _show(self) -> None:
        """Update the page, and start replaying the next batch of old records if any are needed."""
        self.refresh_title()
        self.query_one(VerticalScroll).display = bool(self._career)
        if not (career := self._career):
            self._advice.say(all_damaged())
            return
        latest = career.appearances[:_MOST_SCORES]
        self._scores.show(tuple(Scored(each.total, each.won) for each in latest))
        self._rivals.fill_in(
            # Translators: in how many games a player finished ahead of a rival, level, or behind.
            # The last three share 21 cells.
            (_("Against"), _("Ahead"), _("Level"), _("Behind")),
            ((player_name(rival), *map(str, counts)) for rival, *counts in career.rivalries()),
        )
        if self._like_boards:
            self._show_pens(career.by_line(), hard_means(career))
        else:
            self._pens.fill_in(*boards_grid(self._careers))
            self._advice.say(_("Press → for the points by pen on each set of boards."))
        if waiting := career.files_needing_replay(lines=self._like_boards):
            self._advice.say(going_through(len(waiting)))
            if not self._replaying:
                self._replaying = True
                batch = waiting[: max(_BATCH, career.games // _MOST_BATCHES)]
                self.lobby.background.ask(
                    partial(replayed, self._history.home, batch), self._take_in
                )

    def _show_habits(self, found: Habits) -> bool:
        """Show the player's habits and puzzles. Returns whether this page is still on top."""
        if not (self.is_attached and self.is_active):
            return False
        said: list[Text] = [*habits_told(found)]
        self._puzzles = () if self._player.bot else found.puzzles
        if self._puzzles:
            words = _("{puzzles}: press p.").format(puzzles=puzzles_left(len(self._puzzles)))
            said.append([Span(words, self.look.accent)])
        self._habits.say(joined(said))
        self.refresh_bindings()
        return True

    def _show_pens(self, mine: Mapping[str, float], hard: Mapping[str, float]) -> None:
        """Compare the player's mean points by pen with the hard bot's, and mark the weakest."""
        look, weakest = self.look, weakest_pen(mine, hard)
        scale = _BAR_CELLS / max([1, *mine.values(), *hard.values()])

        def row(line: str, mean: float) -> tuple[Text, ...]:
            aim, weak = hard.get(line), line == weakest
            filled = round(mean * scale)
            bar = Span("■" * filled, Ink(look.palette.bad if weak else look.palette.good))
            short = Span("·" * (round((aim or 0) * scale) - filled), look.soft)
            ink = look.bad if weak else look.text
            name: Text = [Span(short_line(line), ink)]
            if weak:
                name = joined([name, [Span("◄", ink)]])
            if aim is None:
                return name, [bar], decimal(mean), "", ""
            gap = Span(signed(round(mean, 1) - round(aim, 1)), ink)
            return name, [bar, short], decimal(mean), decimal(aim), [gap]

        # Translators: the columns of a player's mean points by pen. Gap is the difference.
        headings = (_("Points by pen"), "", _("Mean"), bot_name("hard"), _("Gap"))
        self._pens.fill_in(headings, (row(*each) for each in mine.items()), None, _BAR_CELLS)
        self._advice.say(most_to_gain(weakest, hard[weakest]) if weakest else "")

    def _take_in(self, replays: Mapping[str, FinalScores | UserError]) -> None:
        """Add a batch of replayed scores to the history, and save its cache after the last one."""
        self._history.apply_replays(replays)
        self._replaying = False
        if self.is_attached:
            self._read_careers()
            self._show()
        if not self._replaying:
            self.lobby.background.read(self._history.write_cache, lambda _: None)
