"""The replay, which steps through a finished game turn by turn, with every hand face up."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from draftosaurus_tui.art.text import Span, Text, clipped, fill, fitting, joined, width_of
from draftosaurus_tui.art.theme import content
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.replay import positions
from draftosaurus_tui.screens.review.base import FinishedGamePage
from draftosaurus_tui.screens.review.review import ReviewScreen
from draftosaurus_tui.table.scene import filled_by
from draftosaurus_tui.widgets import targets
from draftosaurus_tui.widgets.bars import Caption
from draftosaurus_tui.widgets.board.park import Park
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, area_for, zoo_at_rest
from draftosaurus_tui.widgets.painted import Painted
from draftosaurus_tui.widgets.score.chart import ChartPicture, ScoreChart
from draftosaurus_tui.words.looking_back.results import tie_break, verdict
from draftosaurus_tui.words.looking_back.verdicts import opinion_told
from draftosaurus_tui.words.moves import headed, in_brief, steps_in_brief, told
from draftosaurus_tui.words.names import season_name, when
from draftosaurus_tui.words.phrases import points
from draftosaurus_tui.words.playing.die import die_badge
from draftosaurus_tui.words.playing.explanations import explain
from draftosaurus_tui.words.playing.standing import Standing
from rules.game import Game
from rules.review.verdicts import Decision, Judged, judged
from rules.sitting import Sitting

# No match has this many steps, so Home and End reach the ends of the replay by stepping this far.
_FAR = 99


class ReplayPage(FinishedGamePage):
    """Shows the zoo of one `seat` at one `step` of a finished game, with everyone's hands.

    Open it as `ReplayScreen`, the subclass that adds the action for going to the results.
    """

    DEFAULT_CSS = """
    ReplayPage {
        #table { height: 1fr; }
        ScoreChart { width: 21; }
        &.-wide ScoreChart { width: 21%; }
        #hands { text-wrap: nowrap; text-overflow: ellipsis; }
        Caption { height: 2; padding: 0 1; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        # Translators: in the footer, after the arrow keys that step through the turns.
        Binding("right,space", "step(1)", N_("Turn"), key_display="← →"),
        Binding("home", f"step(-{_FAR})", show=False),
        Binding("end", f"step({_FAR})", show=False),
        Binding("up,shift+tab", "seat(-1)", show=False),
        Binding("down,tab", "seat(1)", show=False),
        # Translators: in the footer: what the hint would have been.
        Binding("h", "opinion", N_("Opinion")),
        Binding("v", "review", N_("Review")),
        Binding("t", "results", N_("Totals")),
        *(Binding(key, f"explain('{key}')", show=False) for key in "abcdefrn"),
    ]

    def __init__(self, lobby: Lobby, sitting: Sitting) -> None:
        super().__init__(lobby, sitting)
        self.positions = positions(sitting)
        self.step = self.seat = 0
        self._opinions: dict[tuple[int, int], Judged] = {}
        self._wants_opinion = False
        self._about: str | None = None
        self._park, self._chart = Park(self._zoo_picture()), ScoreChart(self._chart_picture())
        self._hands = OptionList(*("" for _name in self.names), compact=True, id="hands")
        self._hands.can_focus = False
        self._caption = Caption()

    @property
    def _game(self) -> Game:
        return self.positions[self.step].game

    def heading(self) -> Text:
        public, season = self._game.public, season_name(self._game.public.setup.side)
        if self._game.is_over:
            return _("Replay: {season}, the end").format(season=season)
        # Translators: as in "Replay: Summer, Turn 3/12".
        return _("Replay: {season}, {turn}").format(season=season, turn=when(public))

    def status(self, room: int) -> Text:
        public = self._game.public
        if not public.die:
            return ""
        badge = die_badge(self.look, public.die, room)
        whole = fill(_("{name} rolled {face}"), name=self.names[public.roller], face=badge)
        return fitting(room, whole, badge)

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._park, self._chart, id="table")
        yield self._hands
        yield self._caption

    def on_resize(self) -> None:
        self._show()

    def on_painted_hovered(self, event: Painted.Hovered) -> None:
        self._about = targets.subject(event.target)
        self._say()

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        match event.target:
            case targets.ChartPoint(step):
                self.action_step(step - self.step)
            case targets.Seat(seat):
                self.action_seat(seat - self.seat)
            case target:
                self._about = targets.subject(target)
                self._say()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_seat(event.option_index - self.seat)

    def action_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(self.positions) - 1))
        self._move_on()

    def action_seat(self, by: int) -> None:
        self.seat = (self.seat + by) % len(self.names)
        self._move_on()

    def action_review(self) -> None:
        self.visit(ReviewScreen)

    def action_opinion(self) -> None:
        """Turn on or off the verdict on each move that is shown."""
        self._wants_opinion = not self._wants_opinion
        self._move_on()

    def action_explain(self, key: str) -> None:
        self._about = area_for(self._standing().zoo, key)
        self._say()

    def _move_on(self) -> None:
        """Update the screen after the step, the seat or the wish for an opinion has changed."""
        self._about = None
        self._ask_for_an_opinion()
        self._show()

    def _show(self) -> None:
        self._park.show(self._zoo_picture())
        self._chart.show(self._chart_picture())
        for seat in range(len(self.names)):
            self._hands.replace_option_prompt_at_index(seat, content(self._hand(seat)))
        self._hands.highlighted = self.seat
        self._say()
        self.refresh_title()

    def _hand(self, seat: int) -> Text:
        """A seat's row under the zoo: its name, and its hand and move or else its final points."""
        look, game, move, width = self.look, self._game, self._game.picks[seat], self.size.width
        name_width = min(max(map(width_of, self.names)), max(8, width - 66))
        name = clipped([Span(self.names[seat], look.strong)], name_width)
        mark = Span("► " if seat == self.seat else "  ", look.accent)
        line: list[Span | str] = [mark, *name, " " * (name_width + 1 - width_of(name))]
        if game.is_over:
            return [*line, points(self.positions[self.step].totals[seat])]
        hand = joined([look.chip(species)] for species in game.hands[seat])
        line += [*hand, " " * (4 * max(game.public.setup.hand_sizes) + 1 - width_of(hand))]
        if not move:
            return line
        steps = steps_in_brief(look, move)
        # Translators: after a hand, the move made from it, as in "played REX → Forest".
        said = (fill(_("played {move}"), move=each) for each in (joined(steps, ", "), steps[0]))
        return [*line, *fitting(width - width_of(line), *said, steps[0])]

    def _say(self) -> None:
        # The empty wording lets the caption drop the prompt to make room for a long opinion.
        self._caption.show(self._sayings(), [_("Step with ← →, and pick a player with ↑ ↓."), ""])

    def _sayings(self) -> list[Text]:
        """The text to show under the hands, in wordings from long to short."""
        look, game, move = self.look, self._game, self._game.picks[self.seat]
        if self._about and (explanation := explain(self._standing(), self._about)):
            return [*explanation.texts(look)]
        if move and self._wants_opinion:
            return self._opinion()
        if move:
            name = Span(self.names[self.seat], look.strong)
            said = told(look, move), in_brief(look, move)
            return [headed(name, text) for text in said]
        if not game.is_over:
            return [_("Nothing in Quarantine, so no move.")]
        if self.step < len(self.positions) - 1:
            return [_("Summer is over.")]
        result = self.sitting.match.result()
        won = Span(verdict(self.names, result), look.accent)
        return [[won, " ", tie_break(self.names, result)], [won]]

    def _opinion(self) -> list[Text]:
        if opinion := self._opinions.get((self.step, self.seat)):
            return opinion_told(self.look, opinion, self.names)
        return [_("Thinking it over, from what that player knew then…")]

    def _ask_for_an_opinion(self) -> None:
        """Have the move on show judged in the background, if a verdict is wanted and not cached."""
        asked, move = (self.step, self.seat), self._game.picks[self.seat]
        if not (self._wants_opinion and move) or asked in self._opinions:
            return

        def answered(opinion: Judged) -> None:
            self._opinions[asked] = opinion
            if self.is_attached:
                self._say()

        sitting, number = self.sitting, self.positions[self.step].number
        stakes = sitting.match.stakes(number)
        decision = Decision(number, self._game.view(self.seat, stakes), sitting.bot_seed)
        self.lobby.background.ask(partial(judged, decision, move), answered, urgent=True)

    def _standing(self) -> Standing:
        after, following = self.positions[self.step].after, self.positions[self.step :][:2][-1].game
        goes_on = not (self._game.is_over or following.is_over)
        return Standing.of(after, self.seat, self.names, rehousing=goes_on)

    def _zoo_picture(self) -> ZooPicture:
        move = self._game.picks[self.seat]
        picture = zoo_at_rest(self._standing())
        return picture._replace(fresh=filled_by(move), cursor=move.to if move else None)

    def _chart_picture(self) -> ChartPicture:
        number = self.positions[self.step].number
        totals = {
            step: position.totals
            for step, position in enumerate(self.positions)
            if position.number == number
        }
        return ChartPicture(self.names, totals, self.step, self.seat)
