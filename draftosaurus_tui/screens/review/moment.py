"""One turn of a review: the move played, the better one and why, and another try at it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, fill, fitting, joined
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.screens.game.turn import TurnScreen
from draftosaurus_tui.screens.review.page import AfterPage
from draftosaurus_tui.table.cue import Cue, Offer
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.replay import played_on
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.table.window import Window
from draftosaurus_tui.widgets.bars import Words
from draftosaurus_tui.widgets.caption import Caption
from draftosaurus_tui.widgets.game.move_list import ListedMove
from draftosaurus_tui.widgets.game.roll import die_badge
from draftosaurus_tui.widgets.score.comparison import Comparison
from draftosaurus_tui.words.verdicts import MARKS, turn_name, verdict_shown, why_better
from rules.moves import Move
from rules.review.verdicts import Judged, judged
from rules.sitting import Kind, Sitting


def try_again(page: AfterPage, turn: Judged, then: Callable[[Move], object]) -> None:
    """Put that turn in front of the player as it was, without hints."""
    app, sitting, (_game, view, _seed) = page.app, page.sitting, turn.decision
    stakes = view.stakes
    carried, games = stakes.carried.totals if stakes.carried else (), len(sitting.match.games)
    scene = Scene(
        view.public, sitting.players, page.names, (view.seat,), carried, games, Kind.PRACTICE
    )
    offers = frozenset((Offer.CONFIRM, Offer.HIDE_HAND, Offer.LEAVE))
    cue = Cue(Stage.TURN, scene, offers, view.seat, view, alone=True)
    app.push_screen(
        TurnScreen(
            cue, lambda _offer, move: then(move) if isinstance(move, Move) else app.pop_screen()
        )
    )


def next_costly(turns: Sequence[Judged], turn: Judged | None, by: int) -> Judged | None:
    """The next slip, mistake or blunder in that direction, going round at the end."""
    costly = [each for each in turns if each.verdict in MARKS][::by]
    further = (
        each for each in costly if turn and (each.when > turn.when, each.when < turn.when)[by < 0]
    )
    return next(further, costly[0] if costly else turn)


def entries(turn: Judged, title: str) -> list[ListedMove]:
    own = ListedMove(title, turn.played.move, MARKS.get(turn.verdict, ""))
    # Translators: over the move that would have been better, in at most 19 cells.
    return [own, ListedMove(_("Better"), turn.best.move)] if turn.behind else [own]


def judgement(look: Look, turn: Judged, names: Sequence[str]) -> list[Text]:
    """The verdict with all its reasons, and then with ever fewer."""
    verdict, reasons = verdict_shown(look, turn), why_better(turn, names)
    return [joined([[verdict], *reasons[:count]]) for count in range(len(reasons), -1, -1)]


class MomentScreen(AfterPage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "jump(-1)", show=False),
        # Translators: in the footer, after the arrow keys that jump from mistake to mistake.
        Binding("right", "jump(1)", N_("Mistakes"), key_display="← →"),
        Binding("up,down,tab,space", "swap", show=False),
        Binding("t", "try_again", N_("Try again")),
        # Translators: in the footer: go on with the game from the new move.
        Binding("p", "play_on", N_("Play on")),
    ]

    def __init__(
        self,
        window: Window,
        sitting: Sitting,
        turn: Judged,
        turns: Callable[[], Sequence[Judged]],
        new_move: Move | None = None,
    ) -> None:
        """`turns` gives that player's turns, as far as they have been judged."""
        super().__init__(window, sitting)
        self.turn, self._turns, self._new_move = turn, turns, new_move
        # The verdict on the new move, once it has come.
        self._new: Judged | None = None
        self._comparison = Comparison(turn.decision.view, self.names, self._entries())
        self._hand, self._caption = Words(id="hand"), Caption()

    def heading(self) -> Text:
        name = Span(f" {self.names[self.turn.seat]} ", self.look.lit)
        return [name, " ", turn_name(self.turn, len(self.sitting.match.games))]

    def status(self, room: int) -> Text:
        view = self.turn.decision.view
        if face := view.public.die_for(view.seat):
            return fitting(room, die_badge(self.look, face, room), "")
        # Translators: in the title bar: the die did not bind this player on this turn.
        return fitting(room, _("Any pen was allowed"), "")

    def compose_body(self) -> ComposeResult:
        yield self._comparison
        yield self._hand
        yield self._caption

    def on_mount(self) -> None:
        self._judge_the_new_move()

    def on_resize(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play_on" or self._new_move is not None

    def action_jump(self, by: int) -> None:
        self.turn = next_costly(self._turns(), self.turn, by) or self.turn
        self._new_move = self._new = None
        self.refresh_bindings()
        self._show()

    def action_swap(self) -> None:
        self._comparison.swap()

    def action_try_again(self) -> None:
        def tried(move: Move) -> None:
            self.app.pop_screen()
            self._new_move, self._new = move, None
            self.refresh_bindings()
            self._judge_the_new_move()

        if self.is_active:
            try_again(self, self.turn, tried)

    def action_play_on(self) -> None:
        if self._new_move and self.is_active:
            self.window.play(played_on(self.sitting, self.turn.decision, self._new_move))

    def _judge_the_new_move(self) -> None:
        def answered(new: Judged) -> None:
            if self.is_attached and (new.when, new.played.move) == (self.turn.when, self._new_move):
                self._new = new
                self._show()

        if self._new_move:
            think = partial(judged, self.turn.decision, self._new_move)
            self.window.background.ask(think, answered, urgent=True)
        self._show()

    def _entries(self) -> list[ListedMove]:
        if not self._new_move:
            # Translators: over the move that was made in the game, in at most 16 cells.
            return entries(self.turn, _("Played"))
        # Translators: over the move made on trying a turn again, in at most 16 cells.
        title = _("New move")
        return entries(self._new, title) if self._new else [ListedMove(title, self._new_move)]

    def _show(self) -> None:
        look, view = self.look, self.turn.decision.view
        self._comparison.show(view, self._entries())
        hand = joined([look.chip(piece)] for piece in view.hand)
        # Translators: {hand} is a row of three-letter chips.
        self._hand.say(fill(_("In hand: {hand}"), hand=hand))
        shown = self._new if self._new_move else self.turn
        said = judgement(look, shown, self.names) if shown else [_("Thinking…")]
        self._caption.show(said, [self._prompt()])
        self.show_title()

    def _prompt(self) -> str:
        if self._new_move:
            return _("Press p to play on from here against bots, or t to try again.")
        if self._comparison.can_swap:
            return _("Press ↓ to see the other move, or t to try this turn again.")
        return _("Press t to try this turn again.")
