"""Who has the laptop, and what they see next."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.table.seating import now, renamed, with_player
from rules.bots import LADDER, decide
from rules.match import Match
from rules.moves import Move
from rules.sitting import Help, Kind, Sitting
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


class Flow:
    """A sitting in progress. Every confirmed choice goes to `keep` before anything else shows."""

    def __init__(self, sitting: Sitting, keep: Callable[[Sitting], None]) -> None:
        self.sitting = sitting
        self._keep = keep
        self.last_reveal: Reveal | None = None
        # Whether the reveal was called for, rather than following straight from a pick.
        self._called_for = False
        # The seats given to a bot since the last reveal, of whose picks none has yet counted.
        self._just_given: set[int] = set()
        # The sitting just before the reveal on show, if its last pick may still be taken back.
        self._unrevealed: Sitting | None = None
        self.stage = Stage.RESULTS
        self._let_quick_bots_pick()
        self._next_pick()
        if self.secret and self.stage is Stage.TURN:
            # Whoever gave a seat away may be back, and be the one who opens the game.
            self._hand_over()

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
        return len(self.people) == 1

    @property
    def in_the_open(self) -> bool:
        """Whether everyone may watch each pick: the hands are open, or it is a Quarantine move."""
        return self.sitting.open_hands or not self.match.game.public.die

    @property
    def secret(self) -> bool:
        """Whether hands are hidden. Both ways to play go by this alone.

        They are hidden from other people, and from anyone who gave their seat to a bot and may be
        back. A practice game's stand-ins have nobody to wait for.
        """
        given_away = any(player.stand_in for player in self.sitting.players)
        may_be_back = given_away and self.sitting.kind is Kind.COUNTED
        return self.goes_round or (may_be_back and bool(self.people) and not self.in_the_open)

    @property
    def goes_round(self) -> bool:
        """Whether the laptop goes from person to person, with a hand-over before each hand."""
        return not (self.alone or self.in_the_open)

    @property
    def passing(self) -> bool:
        """Whether someone other than the next to pick is known to hold the laptop."""
        return self.sitting.confirmed is not None

    @property
    def onward_keys(self) -> tuple[str, ...]:
        """The keys that leave a stage with no hand in it. The first is the one to ask for.

        Only Space leaves a hand-over and only Enter leads to one, so no key runs on to a hand.
        """
        if self.stage is Stage.HANDOVER:
            return ("space",)
        if self.stage is Stage.ALL_PICKED:
            return ("space", "enter")
        return ("enter",) if self._leads_to_a_hand_over() else ("enter", "space")

    @property
    def can_take_back(self) -> bool:
        """Whether the person who confirmed last may still make their pick again."""
        if self.stage is Stage.REVEAL:
            return self._unrevealed is not None
        # Once the reveal has been called for, only a table that has watched every pick may go back.
        return self.passing and (self.stage is not Stage.WAITING or self.in_the_open)

    @property
    def can_undo(self) -> bool:
        """Whether the last turn's last pick may be made again, though its reveal has been seen."""
        game, watched = self.match.game, self.alone or self.sitting.open_hands
        is_begun = any(game.picks[seat] for seat in self.people) or self.can_take_back
        return watched and game.public.turn > 0 and not (is_begun or self.match.is_over)

    @property
    def seat(self) -> int:
        """The person who picks next."""
        return self._people_waiting()[0]

    def scene(self) -> Scene:
        match, looking_back = self.match, self.stage in (Stage.REVEAL, Stage.STANDING)
        if looking_back and self.last_reveal and match.game.public.turn == 0:
            # At the end of a match's first game, the table has already moved on to the second.
            return Scene.of(self.sitting, 0, self.last_reveal.after)
        return Scene.of(self.sitting, match.index, match.game.public, match.waiting)

    def view(self) -> View:
        return self.match.view(self.seat)

    def thinking(self) -> list[tuple[str, View]]:
        """Each bot that has yet to pick, and all that it may know."""
        bots = ((self.sitting.players[seat].bot, seat) for seat in self.match.waiting)
        return [(bot, self.match.view(seat)) for bot, seat in bots if bot]

    def show_hand(self) -> None:
        if self.sitting.confirmed is not None:
            # Whoever has this hand could otherwise go back and see the one before it.
            self._save(confirmed=None)
        self.stage = Stage.TURN

    def hide_hand(self) -> None:
        self._hand_over()

    def confirm(self, move: Move) -> None:
        seat = self.seat
        self._save(match=self.match.play(seat, move), confirmed=None if self.alone else seat)
        self._next_pick()

    def take_back(self) -> None:
        """Give the last pick back to its player. The table is told, unless it was watching."""
        picking = self._unrevealed or self.sitting
        if (seat := picking.confirmed) is None:
            return
        self._unrevealed = None
        self._save(
            match=picking.match.take_back(seat),
            confirmed=None,
            hinted=picking.hinted,
            took_back=() if self.in_the_open else (*picking.took_back, seat),
        )
        # The others may have just given their seats away, and still hold the laptop.
        self._hand_over()

    def undo(self) -> None:
        """Go back to the last pick of the turn before, which makes a counted game practice."""
        kind, turn = self.sitting.kind, self.match.game.public.turn - 1
        picks, match = self.match.game.revealed[turn], self.match.rewound(self.match.index, turn)
        for seat in self.people[:-1]:
            if move := picks[seat]:
                match = match.play(seat, move)
        self._save(
            match=match,
            kind=Kind.PRACTICE if kind is Kind.COUNTED else kind,
            hinted=(),
        )
        self._let_quick_bots_pick()
        self._next_pick()

    def give_seat(self, bot: str) -> None:
        """The person who was to pick next has left, and this bot plays on for them."""
        self._just_given.add(self.seat)
        self._save(players=with_player(self.sitting.players, self.seat, bot=bot, stand_in=True))
        self._let_quick_bots_pick()
        self._hand_over()

    def return_seat(self, seat: int) -> None:
        """Its person is back. A pick of the bot's that has not been shown is theirs to make."""
        match, player = self.match, self.sitting.players[seat]
        if not player.stand_in:
            raise ValueError(f"seat {seat} was not given to a bot")
        came_back = player.came_back or seat not in self._just_given
        self._save(
            players=with_player(
                self.sitting.players, seat, bot=None, stand_in=False, came_back=came_back
            ),
            match=match.take_back(seat) if match.game.picks[seat] else match,
        )
        if self.stage not in (Stage.REVEAL, Stage.STANDING, Stage.OPENING):
            self._hand_over()

    def rename(self, seat: int, name: str) -> None:
        self._save(players=renamed(self.sitting.players, seat, name))

    def change_help(self, seat: int, chosen: Help) -> None:
        """Give a person another kind of help. A game in which they had the coach stays helped."""
        players, player = self.sitting.players, self.sitting.players[seat]
        if player.bot:
            raise ValueError(f"seat {seat} is played by a bot")
        had_coach = player.had_coach or (player.help is Help.COACH and chosen is not Help.COACH)
        self._save(players=with_player(players, seat, help=chosen, had_coach=had_coach))

    def count_hint(self) -> None:
        """Note that the person who is picking has seen a hint, which counts once a turn."""
        players, seat, hinted = self.sitting.players, self.seat, self.sitting.hinted
        if seat not in hinted:
            players = with_player(players, seat, hints_seen=players[seat].hints_seen + 1)
            self._save(players=players, hinted=(*hinted, seat))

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
            self._called_for = self.stage is Stage.ALL_PICKED
        if self.match.waiting:
            self.stage = Stage.WAITING
            return
        # Whoever picked last keeps the laptop, which saves passing it. Open hands keep their order.
        opener = picked[-1] if picked and not self.sitting.open_hands else self.sitting.opener
        unrevealed = self.sitting
        self._save(
            match=self.match.reveal(), opener=opener, confirmed=None, took_back=(), hinted=()
        )
        self._just_given.clear()
        after = self.match.games[index].public
        self.last_reveal = Reveal(before.public, after, before.picks, unrevealed.took_back)
        # With open hands the last pick brings the reveal at once. If no bot picked, the reveal
        # shows nothing that its player had not seen, so they may still think again.
        all_seen = unrevealed.open_hands and len(self.people) == len(unrevealed.players)
        if all_seen and unrevealed.confirmed is not None and not self.match.is_over:
            self._unrevealed = unrevealed
        self.stage = Stage.REVEAL
        self._let_quick_bots_pick()

    def carry_on(self) -> None:
        """Leave a reveal, a standing or an opening."""
        self._unrevealed = None
        if self.stage is Stage.STANDING:
            self.stage = Stage.OPENING
        elif self._leads_to_the_standing():
            self.stage = Stage.STANDING
        elif self._leads_to_a_hand_over():
            self._hand_over()
        else:
            self._next_pick()

    def _leads_to_the_standing(self) -> bool:
        return self.stage is Stage.REVEAL and self.match.game.public.turn == 0

    def _leads_to_a_hand_over(self) -> bool:
        if self.stage not in (Stage.REVEAL, Stage.OPENING) or self._leads_to_the_standing():
            return False
        # A lone person's reveal was called for if the others have just given their seats to bots.
        # They may still be watching, so the next hand is hidden.
        return self.goes_round or (self._called_for and not self.in_the_open)

    def _next_pick(self) -> None:
        if self.match.is_over:
            self.stage = Stage.RESULTS
        elif self._people_waiting():
            self.stage = Stage.HANDOVER if self.goes_round else Stage.TURN
        elif not self.goes_round:
            self.reveal()
        else:
            self.stage = Stage.ALL_PICKED

    def _hand_over(self) -> None:
        """The people have changed. Even if there is only one, the laptop has yet to reach them."""
        if self.in_the_open:
            self._next_pick()
        else:
            self.stage = Stage.HANDOVER if self._people_waiting() else Stage.ALL_PICKED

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
