"""Who has the laptop, and what they see next."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.table.seating import now
from rules.bots import LADDER, decide
from rules.match import Match
from rules.moves import Move
from rules.sitting import Player, Sitting
from rules.view import View


class Stage(Enum):
    HANDOVER = auto()
    TURN = auto()
    ALL_PICKED = auto()
    # The reveal has been called for, and comes when the last bot has picked.
    WAITING = auto()
    REVEAL = auto()
    STANDING = auto()
    OPENING = auto()
    RESULTS = auto()


class Table:
    """A sitting in progress. Every confirmed choice goes to `keep` before anything else shows."""

    def __init__(self, sitting: Sitting, keep: Callable[[Sitting], None]) -> None:
        self.sitting = sitting
        self._keep = keep
        self.last_reveal: Reveal | None = None
        # The key that leaves a reveal, a standing or an opening: never the one that led to it.
        self.onward_key = "enter"
        self.stage = Stage.RESULTS
        self._let_quick_bots_pick()
        self._next_pick()

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def people(self) -> list[int]:
        """The people's seats, in the order that the laptop visits them this turn."""
        players, opener = self.sitting.players, self.sitting.opener
        seats = [(opener + step) % len(players) for step in range(len(players))]
        return [seat for seat in seats if not players[seat].bot]

    @property
    def alone(self) -> bool:
        """With one person there is nobody to hide a hand from."""
        return len(self.people) == 1

    @property
    def seat(self) -> int:
        """The person who picks next."""
        return self._people_waiting()[0]

    def scene(self) -> Scene:
        match = self.match
        carried = match.games[0].result().totals if match.index else ()
        return Scene(match.game.public, self.sitting.players, match.waiting, carried)

    def view(self) -> View:
        return self.match.view(self.seat)

    def thinking(self) -> list[tuple[str, View]]:
        """Each bot that has yet to pick, and all that it may know."""
        bots = ((self.sitting.players[seat].bot, seat) for seat in self.match.waiting)
        return [(bot, self.match.view(seat)) for bot, seat in bots if bot]

    def show_hand(self) -> None:
        self.stage = Stage.TURN

    def hide_hand(self) -> None:
        self._next_pick()

    def confirm(self, move: Move) -> None:
        seat = self.seat
        self._save(match=self.match.play(seat, move), confirmed=None if self.alone else seat)
        self._next_pick()

    def take_back(self) -> None:
        if self.sitting.confirmed is not None:
            self._save(match=self.match.take_back(self.sitting.confirmed), confirmed=None)
            self._next_pick()

    def give_seat(self, bot: str) -> None:
        """The person who was to pick next has left, and this bot plays on for them."""
        players = list(self.sitting.players)
        players[self.seat] = Player(players[self.seat].name, bot)
        self._save(players=tuple(players))
        self._let_quick_bots_pick()
        # Even if one person is left, the laptop has yet to reach them.
        self.stage = Stage.HANDOVER if self._people_waiting() else Stage.ALL_PICKED

    def bot_picked(self, view: View, move: Move) -> None:
        # Not saved by itself: the same bot makes the same pick again after a resume.
        if any(view == asked for _, asked in self.thinking()):
            self.sitting = replace(self.sitting, match=self.match.play(view.seat, move))
            if self.stage is Stage.WAITING:
                self.reveal()

    def reveal(self) -> None:
        index, before = self.match.index, self.match.game
        picked = [seat for seat in self.people if before.picks[seat]]
        if self.stage is not Stage.WAITING:
            by_enter = self.alone and picked and self.stage is not Stage.ALL_PICKED
            self.onward_key = "space" if by_enter else "enter"
        if self.match.waiting:
            self.stage = Stage.WAITING
            return
        opener = picked[-1] if picked else self.sitting.opener
        self._save(match=self.match.reveal(), opener=opener, confirmed=None)
        self.last_reveal = Reveal(before.public, self.match.games[index].public, before.picks)
        self.stage = Stage.REVEAL
        self._let_quick_bots_pick()

    def carry_on(self) -> None:
        """Leave a reveal, a standing or an opening."""
        self.onward_key = "enter" if self.onward_key == "space" else "space"
        if self.stage is Stage.STANDING:
            self.stage = Stage.OPENING
        elif self.stage is Stage.REVEAL and self.match.game.public.turn == 0:
            self.stage = Stage.STANDING
        else:
            self._next_pick()
            # Only just left alone by the others: an Enter must still not lead to a hand.
            if self.stage is Stage.TURN and self.onward_key == "space":
                self.stage = Stage.HANDOVER

    def _next_pick(self) -> None:
        if self.match.is_over:
            self.stage = Stage.RESULTS
        elif self._people_waiting():
            self.stage = Stage.TURN if self.alone else Stage.HANDOVER
        elif self.alone:
            self.reveal()
        else:
            self.stage = Stage.ALL_PICKED

    def _people_waiting(self) -> list[int]:
        return [seat for seat in self.people if seat in self.match.waiting]

    def _let_quick_bots_pick(self) -> None:
        for bot, view in self.thinking():
            if not LADDER[bot].slow:
                move = decide(bot, view, self.sitting.bot_seed)
                self.sitting = replace(self.sitting, match=self.match.play(view.seat, move))

    def _save(self, **changes: Any) -> None:
        self.sitting = replace(self.sitting, played=now(), **changes)
        self._keep(self.sitting)
