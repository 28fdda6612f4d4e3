"""The screen for trying a turn of a finished game again, with only what its player knew then."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.language import N_, _
from draftosaurus_tui.program.lobby import Lobby
from draftosaurus_tui.program.replay import retry_cue
from draftosaurus_tui.screens.game.turn import TurnScreen
from draftosaurus_tui.screens.review.every_move import EveryMoveScreen
from draftosaurus_tui.table.cue import Answer, Offer
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.words.looking_back.verdicts import challenge, verdict_shown
from draftosaurus_tui.words.moves import headed, in_brief
from rules.moves import Move
from rules.review.verdicts import Judged
from rules.sitting import Sitting


class RetryScreen(TurnScreen):
    """A turn screen on which the player looks for a better move than the one that they played."""

    BINDINGS: ClassVar[list[BindingType]] = [
        # The prompt names this key, and the footer needs the room.
        Binding("enter", "confirm", show=False),
        # Translators: in the footer: show the better move.
        Binding("v", "answer", N_("Answer")),
        # Translators: in the footer: list every move that could have been made.
        Binding("m", "every_move", N_("Moves")),
    ]

    def __init__(
        self,
        lobby: Lobby,
        sitting: Sitting,
        turn: Judged,
        then: Callable[[Move | None], object],
    ) -> None:
        """Show `turn` as it was, and call `then` with the player's new move.

        `then` is given None if the player asks for the answer instead. In either case it must close
        or replace this screen.
        """
        self._lobby, self._sitting, self._turn, self._then = lobby, sitting, turn, then
        super().__init__(retry_cue(sitting, turn.decision), self._taken)

    def action_answer(self) -> None:
        if self.is_active:
            self._lobby.review(self._sitting).show_answer(self._turn)
            self._then(None)

    def action_every_move(self) -> None:
        def chosen(move: Move | None) -> None:
            if move:
                self._then(move)

        if self.is_active:
            self.app.push_screen(EveryMoveScreen(self._lobby, self._sitting, self._turn), chosen)

    def _start_afresh(self) -> None:
        super()._start_afresh()
        # A Quarantine move's draft would begin with the best place filled in, which is the answer,
        # so it begins with the place that was played instead.
        self.draft = Draft(self.view, self._turn.played.move.to)

    def _taken(self, offer: Offer, answer: Answer) -> None:
        """Handle the turn screen's offers, in place of a director. Hiding the hand goes back."""
        if isinstance(answer, Move):
            self._then(answer)
        elif offer is Offer.HIDE_HAND:
            self.app.pop_screen()

    def _abouts(self) -> list[Text]:
        """Until the player begins a move, describe the move played and ask for a better one."""
        if self._about or self.draft.can_step_back:
            return super()._abouts()
        look, turn = self.look, self._turn
        move = in_brief(look, turn.played.move, slots=True)
        played: Text = [*headed(_("Played"), move), "."]
        asked: Text = [Span(challenge(turn), look.strong), " ", _("Press v to see the answer.")]
        verdict = [verdict_shown(look, turn)]
        return [joined([played, verdict, asked]), joined([played, asked]), asked]
