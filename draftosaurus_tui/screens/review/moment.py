"""The screen for one turn of a review: the move played, a better one and why, and another try."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Span, Text, fill, joined
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.replay import played_on, retry_cue
from draftosaurus_tui.screens.game.zoos import ZoosScreen
from draftosaurus_tui.screens.review.base import FinishedGamePage
from draftosaurus_tui.screens.review.every_move import EveryMoveScreen
from draftosaurus_tui.screens.review.retry import RetryScreen
from draftosaurus_tui.widgets.bars import Caption, Words
from draftosaurus_tui.widgets.game.move_list import ListedMove
from draftosaurus_tui.widgets.score.comparison import Comparison
from draftosaurus_tui.words.looking_back.verdicts import (
    MARKS,
    judgement,
    mark_of,
    try_judged,
    turn_name,
    verdict_shown,
    why_better,
)
from draftosaurus_tui.words.playing.die import binding_badge
from rules.moves import Move
from rules.review.verdicts import Judged
from rules.sitting import Sitting


def next_marked(turns: Sequence[Judged], turn: Judged | None, by: int) -> Judged | None:
    """The turn with a mark that comes after `turn`, or before it if `by` is -1.

    The search wraps round at the end. If no turn has a mark, `turn` itself is returned.
    """
    marked = [each for each in turns if mark_of(each)][::by]
    further = (
        each for each in marked if turn and (each.when > turn.when, each.when < turn.when)[by < 0]
    )
    return next(further, marked[0] if marked else turn)


def listed_move(title: str, turn: Judged) -> ListedMove:
    """The move played at a turn, with its mark, as an entry for a `Comparison`."""
    return ListedMove(title, turn.played.move, mark_of(turn))


def entries(turn: Judged, title: str, *, hidden: bool) -> list[ListedMove]:
    """The moves to compare for a turn: the one played, under `title`, and any better one.

    The better move is left out if it is `hidden`.
    """
    if hidden or turn.best.move == turn.played.move:
        return [listed_move(title, turn)]
    # Translators: over the move that would have been better, in at most 19 cells.
    return [listed_move(title, turn), ListedMove(_("Better"), turn.best.move)]


class MomentScreen(FinishedGamePage):
    """Shows one reviewed turn on the board, with the verdict on the move that was played.

    If the player has tried the turn again, `new_move` is their new move, which is judged and shown.
    The better move stays hidden for as long as the review hides the turn's answer.
    """

    DEFAULT_CSS = """
    MomentScreen {
        #hand { height: 1; padding: 0 1; }
        Caption { height: 5; padding: 0 1; }
        &.-wide Caption { height: 4; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "jump(-1)", show=False),
        # Translators: in the footer, after the arrow keys that jump from mistake to mistake.
        Binding("right", "jump(1)", N_("Mistakes"), key_display="← →"),
        Binding("up,down,tab,space", "swap", show=False),
        Binding("t", "try_again", N_("Try again")),
        Binding("v", "answer", N_("Answer")),
        Binding("m", "every_move", N_("Moves")),
        Binding("o", "zoos", show=False),
        Binding("p", "play_on", show=False),
    ]

    def __init__(
        self, lobby: Lobby, sitting: Sitting, turn: Judged, new_move: Move | None = None
    ) -> None:
        super().__init__(lobby, sitting)
        self.review, self.turn, self._new_move = lobby.review(sitting), turn, new_move
        # `_new` is the verdict on the new move, or None until that verdict has arrived.
        self._new: Judged | None = None
        self._comparison = Comparison(turn.decision.view, self.names, self._entries(), self._first)
        self._hand, self._caption = Words(id="hand"), Caption()

    def heading(self) -> Text:
        name = Span(f" {self.names[self.turn.seat]} ", self.look.lit)
        return [name, " ", turn_name(self.turn, len(self.sitting.match.games))]

    def status(self, room: int) -> Text:
        return binding_badge(self.look, self.turn.decision.view, room)

    def compose_body(self) -> ComposeResult:
        yield self._comparison
        yield self._hand
        yield self._caption

    def on_mount(self) -> None:
        self._try(self._new_move)

    def on_resize(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        tried = self._new_move is not None
        return {"play_on": tried, "answer": tried or self._hidden}.get(action, True)

    def action_jump(self, by: int) -> None:
        """Go to this player's next or previous marked turn."""
        turns = self.review.reports[self.turn.seat].turns
        self.turn = next_marked(turns, self.turn, by) or self.turn
        self._try(None)

    def action_swap(self) -> None:
        """Show the other move, where there is room for only one board."""
        self._comparison.swap()

    def action_try_again(self) -> None:
        def tried(move: Move | None) -> None:
            self.app.pop_screen()
            self._try(move)

        if self.is_active:
            self.app.push_screen(RetryScreen(self.lobby, self.sitting, self.turn, tried))

    def action_answer(self) -> None:
        self.review.show_answer(self.turn)
        self._try(None)

    def action_every_move(self) -> None:
        if self.is_active:
            moves = EveryMoveScreen(self.lobby, self.sitting, self.turn)
            self.app.push_screen(moves, lambda move: self._try(move) if move else None)

    def action_zoos(self) -> None:
        if self.is_active:
            self.app.push_screen(ZoosScreen(retry_cue(self.sitting, self.turn.decision).scene))

    def action_play_on(self) -> None:
        """Start a practice game that goes on from the new move, against bots."""
        if self._new_move and self.is_active:
            self.lobby.play(played_on(self.sitting, self.turn.decision, self._new_move))

    @property
    def is_thinking(self) -> bool:
        """Whether a new move is waiting for its verdict."""
        return self._new_move is not None and not self._new

    @property
    def _hidden(self) -> bool:
        return self.review.hides_answer(self.turn)

    @property
    def _first(self) -> int:
        """The index of the entry to show first: the new move if any, or else the better one."""
        return 0 if self._new_move else len(self._entries()) - 1

    def _try(self, move: Move | None) -> None:
        """Show a new move and have it judged or, if `move` is None, show the move played."""

        def answered(new: Judged) -> None:
            if self.is_attached and (new.when, new.played.move) == (self.turn.when, self._new_move):
                self._new = new
                self._show()

        self._new_move, self._new = move, None
        if move:
            self.review.try_again(self.turn, move, self.lobby.background, answered)
        self._show()

    def _entries(self) -> list[ListedMove]:
        # Translators: over the move that was made in the game, and over the move made on trying
        # a turn again, each in at most 16 cells.
        played, title, new = _("Played"), _("New move"), self._new
        if not self._new_move:
            return entries(self.turn, played, hidden=self._hidden)
        if new and new.verdict in MARKS and not self._hidden:
            return entries(new, title, hidden=False)
        own = listed_move(title, new) if new else ListedMove(title, self._new_move)
        return [own, listed_move(played, self.turn)]

    def _show(self) -> None:
        look, view = self.look, self.turn.decision.view
        self._comparison.show(view, self._entries(), self._first)
        hand = joined([look.chip(piece)] for piece in view.hand)
        # Translators: {hand} is a row of three-letter chips.
        self._hand.say(fill(_("In hand: {hand}"), hand=hand))
        self._caption.show(self._sayings(), [self.prompt()])
        self.refresh_title()
        self.refresh_bindings()

    def _sayings(self) -> list[Text]:
        """The verdict to show above the prompt, in wordings from long to short."""
        look, turn, new = self.look, self.turn, self._new
        if not self._new_move:
            reasons = [] if self._hidden else why_better(turn, self.names)
            return judgement([verdict_shown(look, turn)], reasons)
        if not new:
            return [_("Thinking…")]
        return try_judged(look, turn, new, self.names, hidden=self._hidden)

    def prompt(self) -> str:
        """The caption's last line, which names the keys that are most useful at this point."""
        if self._hidden:
            return _("Press t to look for a better move, or v to see the answer.")
        if self._new_move:
            return _("Press p to play on from here against bots, or t to try again.")
        if self._comparison.can_swap:
            return _("Press ↓ to see the other move, or t to try this turn again.")
        return _("Press t to try this turn again.")
