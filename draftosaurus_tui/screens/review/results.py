"""The results screen: the count, and each finished zoo with the reasons for its points."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import ContentSwitcher, Tab, Tabs

from draftosaurus_tui.art.text import Span, Text, clipped, fitting, width_of
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.afterwards import Afterwards, afterwards
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.records.honours import Feats, feats
from draftosaurus_tui.screens.counting import CountPage, people_at
from draftosaurus_tui.screens.menus.setup import SetupScreen
from draftosaurus_tui.screens.review.base import FinishedGamePage
from draftosaurus_tui.screens.review.replay import ReplayPage
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.screens.review.share import ShareScreen
from draftosaurus_tui.table.seating import rematch
from draftosaurus_tui.widgets.painted import Painted, look_of
from draftosaurus_tui.widgets.ring.middle import CentredText
from draftosaurus_tui.widgets.score.finished_zoo import FinishedZoo
from draftosaurus_tui.widgets.score.tally import Tally
from draftosaurus_tui.widgets.targets import Seat
from draftosaurus_tui.words.learning import coach
from draftosaurus_tui.words.looking_back.daily import feats_told
from draftosaurus_tui.words.looking_back.results import not_counted
from draftosaurus_tui.words.names import boards, season_name
from draftosaurus_tui.words.playing.between_turns import wins_told
from draftosaurus_tui.words.playing.standing import Standing
from rules.sitting import Kind, Sitting


class ResultsScreen(CountPage[None], FinishedGamePage):
    """Shows a finished game's results, with a tab for the count and one for each zoo.

    The points are counted line by line only if the game was `just_played`. Enter and Space lead
    nowhere once the count is over, because the key that ended it may still be held down.
    """

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn_page(-1)", show=False, priority=True),
        Binding("right", "turn_page(1)", show=False, priority=True),
        Binding("n", "new_game", N_("New game")),
        # Translators: in the footer: how well each player played, and why.
        Binding("v", "review", N_("Review")),
        # Translators: in the footer: step through the finished game.
        Binding("p", "replay", N_("Replay")),
        # Translators: in the footer: the same table plays again.
        Binding("r", "rematch", N_("Rematch")),
        Binding("s", "share", N_("Share")),
        # Translators: in the footer: show the other game of a match.
        Binding("tab", "other_game", N_("Season"), priority=True),
        Binding("l", "back", show=False),
    ]

    def __init__(self, lobby: Lobby, sitting: Sitting, *, just_played: bool = False) -> None:
        super().__init__(lobby, sitting)
        # `_seat` is the seat whose zoo is showing, or None while the count's tab is showing.
        self._seat: int | None = None
        self._choices, result = afterwards(sitting), sitting.match.result()
        last_words: list[CentredText] = [Honours(lobby, sitting)]
        if praise := coach.praise(sitting):
            last_words.append(CentredText(coach.voiced(self.look, praise)))
        if just_played and (wins := lobby.evening.wins(sitting)):
            last_words.append(CentredText(wins_told(self.names, wins), "", classes="tip"))
        tally = Tally.of(self.names, result, [game.public.zoos for game in sitting.match.games])
        self.set_up_count(
            tally, *last_words, people=people_at(sitting.players) if just_played else 0
        )
        self._zoo = FinishedZoo(self._standing(), id="zoo")
        zoos = (Tab(Content(name), id=f"seat-{seat}") for seat, name in enumerate(self.names))
        # Translators: the first tab of the results; the others are the players' zoos.
        self._tabs = Tabs(Tab(Content(_("The count")), id="totals"), *zoos)
        self._tabs.can_focus = False
        # The tabs are hidden until the count is over, because a zoo's tab would give its total
        # away.
        self._tabs.visible = self.count.done

    def heading(self) -> Text:
        if self._seat is None:
            return _("Results")
        return _("The zoo of {name}").format(name=self.names[self._seat])

    def status(self, room: int) -> Text:
        kind, setup = self.sitting.kind, self.sitting.match.games[self.count.game].public.setup
        if kind is Kind.COUNTED or self._seat is not None:
            return fitting(room, boards(setup), season_name(setup.side))
        return fitting(room, *([Span(words, self.look.accent)] for words in not_counted(kind)))

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        with ContentSwitcher(initial="count"):
            with Vertical(id="count"):
                yield self.count
                yield self.prompt
            yield self._zoo

    async def guard(self, event: events.Key, *, held: bool) -> events.Key | None:
        return None if held else await super().guard(event, held=held)

    def prompt_afterwards(self) -> Text:
        if Afterwards.NEW_GAME in self._choices:
            return _("Ready to play for real? Press n for a new game.")
        return _("Press → to see each zoo, and why it scored.")

    def go_on_afterwards(self) -> None:
        if Afterwards.NEW_GAME in self._choices:
            self.action_new_game()
        else:
            self.action_turn_page(1)

    def on_count_done(self) -> None:
        self._tabs.visible = True

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.target, Seat) and self.count.done:
            self._tabs.active = f"seat-{event.target.seat}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if choice := Afterwards.__members__.get(action.upper()):
            return choice in self._choices
        return action != "other_game" or len(self.sitting.match.games) > 1

    def on_resize(self) -> None:
        """Crop long names in the tabs, so that every tab stays in view."""
        first, *others = self._tabs.query(Tab)
        room = (self.size.width - width_of(first.label_text) - 2) // len(others) - 2
        for tab, name in zip(others, self.names, strict=True):
            tab.label = content(clipped([Span(name)], room))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        page = list(self._tabs.query(Tab)).index(event.tab)
        self._seat = page - 1 if page else None
        self.query_one(ContentSwitcher).current = "zoo" if page else "count"
        # The reasons get the focus, so that up and down scroll them when they do not all fit.
        self.set_focus(self._zoo.query_one(VerticalScroll) if page else None)
        self._show_zoo()

    def action_turn_page(self, by: int) -> None:
        (self._tabs.action_next_tab if by > 0 else self._tabs.action_previous_tab)()

    def action_other_game(self) -> None:
        self.count.other_game()
        self._show_zoo()

    def action_replay(self) -> None:
        self.lobby.saves.look_back(self.sitting, lambda: self.visit(ReplayScreen))

    def action_review(self) -> None:
        self.lobby.saves.look_back(self.sitting, lambda: self.visit(ReviewScreen))

    def action_new_game(self) -> None:
        if self.is_active:
            self.app.push_screen(SetupScreen(self.lobby))

    def action_rematch(self) -> None:
        if self.is_active:
            self.lobby.play(rematch(self.sitting))

    def action_share(self) -> None:
        self.app.push_screen(ShareScreen(self.lobby, self.sitting))

    def _standing(self) -> Standing:
        public = self.sitting.match.games[self.count.game].public
        return Standing(public.zoos, self._seat or 0, self.names)

    def _show_zoo(self) -> None:
        self._zoo.show(self._standing())
        self.refresh_title()


class ReplayScreen(ReplayPage):
    """The replay, with its key for going to the results.

    The replay and the results lead to each other, so this class is here to avoid an import cycle.
    """

    def action_results(self) -> None:
        self.visit(ResultsScreen)


class Honours(CentredText):
    """The text that tells of personal bests, first wins over a bot, and a daily deal's result.

    It is empty until the earlier games have been read in the background.
    """

    def __init__(self, lobby: Lobby, sitting: Sitting) -> None:
        super().__init__()
        self.lobby, self._sitting = lobby, sitting

    def on_mount(self) -> None:
        self.lobby.background.read(partial(feats, self.lobby.home, self._sitting), self._found)

    def _found(self, found: Feats) -> None:
        self._show(found, None)
        if day := self._sitting.daily:
            self.lobby.pars.ask(day, partial(self._show, found))

    def _show(self, found: Feats, par: int | None) -> None:
        if self.is_attached:
            text = feats_told(look_of(self), self._sitting, found, par)
            self.say(text, "")
