"""The state machine of a game at one laptop: who has the laptop, and what they see next."""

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
    """What the table is looking at, at one moment of a game."""

    # No hand is on show, while the laptop is passed to the person who picks next.
    HANDOVER = auto()
    # One person is looking at their hand and choosing a move.
    TURN = auto()
    # Every person has picked, and the table has yet to call for the reveal.
    ALL_PICKED = auto()
    # The reveal has been called for, and comes when the last bot has picked.
    WAITING = auto()
    # Everyone's picks for the turn are on show.
    REVEAL = auto()
    # The first game of a two-game match is over, and its scores are on show.
    STANDING = auto()
    # The second game of the match, in the Winter zoo, is being introduced.
    OPENING = auto()
    RESULTS = auto()


class Flow:
    """A sitting in progress, and the `Stage` that it has reached.

    `on_change` is the function that saves the sitting. It is called with every confirmed choice
    before anything else is shown. Quick bots pick here at once; the caller runs the slow ones,
    using `thinking` and `bot_picked`.
    """

    def __init__(self, sitting: Sitting, on_change: Callable[[Sitting], None]) -> None:
        self.sitting = sitting
        self._on_change = on_change
        self.last_reveal: Reveal | None = None
        # Whether the table asked for the latest reveal, rather than it following straight from a
        # pick.
        self._called_for = False
        # The seats given to a bot since the last reveal. None of the bot's picks for them has been
        # revealed yet, so taking such a seat back does not count as having had help.
        self._just_given: set[int] = set()
        # The sitting just before the reveal on show, if its last pick may still be taken back.
        self._unrevealed: Sitting | None = None
        self.stage = Stage.RESULTS
        self._let_quick_bots_pick()
        self._next_pick()
        if self.secret and self.stage is Stage.TURN:
            # A person who gave their seat to a bot may be back, and may be the one who is resuming
            # the game, so begin with the hand hidden.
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
        """Whether exactly one seat is being played by a person."""
        return len(self.people) == 1

    @property
    def in_the_open(self) -> bool:
        """Whether everyone may watch each pick: the hands are open, or it is a Quarantine move."""
        return self.sitting.open_hands or not self.match.game.public.die

    @property
    def secret(self) -> bool:
        """Whether hands must be hidden. The screens and plain mode both rely on this alone.

        Hands are hidden from the other people playing, and from anyone who gave their seat to a bot
        and may come back. Only in a counted game is such a person expected back.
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
        """The keys that move on from a stage that shows no hand. The prompt names the first.

        Only Space leaves a hand-over and only Enter leads to one, so a key that is held down or
        pressed twice cannot go through a hand-over and show a hand.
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
        """Whether the previous turn's last pick may be made again, though it has been revealed.

        This is allowed only with one person or with open hands, and only before anyone has picked
        in the current turn.
        """
        game, watched = self.match.game, self.alone or self.sitting.open_hands
        is_begun = any(game.picks[seat] for seat in self.people) or self.can_take_back
        return watched and game.public.turn > 0 and not (is_begun or self.match.is_over)

    @property
    def seat(self) -> int:
        """The seat of the person who picks next."""
        return self._people_waiting()[0]

    def scene(self) -> Scene:
        """The public state to show at the current stage."""
        match, looking_back = self.match, self.stage in (Stage.REVEAL, Stage.STANDING)
        if looking_back and self.last_reveal and match.game.public.turn == 0:
            # After the last reveal of a match's first game, the match has already moved on to the
            # second game, but the table is still looking at the first.
            return Scene.of(self.sitting, 0, self.last_reveal.after)
        return Scene.of(self.sitting, match.index, match.game.public, match.waiting)

    def view(self) -> View:
        """All that the person who picks next may know, including their hand."""
        return self.match.view(self.seat)

    def thinking(self) -> list[tuple[str, View]]:
        """The level and the view of each bot that has yet to pick."""
        bots = ((self.sitting.players[seat].bot, seat) for seat in self.match.waiting)
        return [(bot, self.match.view(seat)) for bot, seat in bots if bot]

    def show_hand(self) -> None:
        """Leave the hand-over and show the next hand. The previous pick becomes final."""
        if self.sitting.confirmed is not None:
            # The person who is about to see this hand could otherwise take back the previous pick,
            # and so see the previous person's hand.
            self._save(confirmed=None)
        self.stage = Stage.TURN

    def hide_hand(self) -> None:
        self._hand_over()

    def confirm(self, move: Move) -> None:
        """Make and save the current person's pick, and move on to the next stage."""
        seat = self.seat
        self._save(match=self.match.play(seat, move), confirmed=None if self.alone else seat)
        self._next_pick()

    def take_back(self) -> None:
        """Withdraw the pick that was confirmed last, so that its player can choose again.

        The reveal will say who took a pick back, unless everyone was watching anyway.
        """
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
        # There is a hand-over even for a lone person, because the others may have just given their
        # seats to bots and still hold the laptop.
        self._hand_over()

    def undo(self) -> None:
        """Go back to the previous turn's last pick. A counted game becomes a practice game."""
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
        """Give the seat of the person who picks next to a bot, because that person has left."""
        self._just_given.add(self.seat)
        self._save(players=with_player(self.sitting.players, self.seat, bot=bot, stand_in=True))
        self._let_quick_bots_pick()
        self._hand_over()

    def return_seat(self, seat: int) -> None:
        """Give a seat back to the person who left it to a bot.

        If the bot has made a pick that is not yet revealed, it is withdrawn for the person to make.
        """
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
        """Change a person's level of help. If they have had the coach, that stays on record."""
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
        """Play a slow bot's move, unless the game has moved on from the view that it was given."""
        # The pick needs no save of its own, because the bot would make the same pick again after a
        # resume.
        if any(view == asked for _, asked in self.thinking()):
            self.sitting = replace(self.sitting, match=self.match.play(view.seat, move))
            if self.stage is Stage.WAITING:
                self.reveal()

    def reveal(self) -> None:
        """Reveal the turn's picks or, if a bot has yet to pick, wait for it in `Stage.WAITING`."""
        index, before = self.match.index, self.match.game
        picked = [seat for seat in self.people if before.picks[seat]]
        if self.stage is not Stage.WAITING:
            self._called_for = self.stage is Stage.ALL_PICKED
        if self.match.waiting:
            self.stage = Stage.WAITING
            return
        # Whoever picked last goes first next turn, which saves passing the laptop. With open hands
        # the order never changes.
        opener = picked[-1] if picked and not self.sitting.open_hands else self.sitting.opener
        unrevealed = self.sitting
        self._save(
            match=self.match.reveal(), opener=opener, confirmed=None, took_back=(), hinted=()
        )
        self._just_given.clear()
        after = self.match.games[index].public
        self.last_reveal = Reveal(before.public, after, before.picks, unrevealed.took_back)
        # With open hands the last pick brings the reveal at once. If no bot is playing, the reveal
        # shows nothing that the last person had not seen, so they may still take their pick back.
        all_seen = unrevealed.open_hands and len(self.people) == len(unrevealed.players)
        if all_seen and unrevealed.confirmed is not None and not self.match.is_over:
            self._unrevealed = unrevealed
        self.stage = Stage.REVEAL
        self._let_quick_bots_pick()

    def carry_on(self) -> None:
        """Move on from a reveal, or from either of the stages between the games of a match."""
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
        """Go to the stage that is due: the next person's pick, the reveal or the results."""
        if self.match.is_over:
            self.stage = Stage.RESULTS
        elif self._people_waiting():
            self.stage = Stage.HANDOVER if self.goes_round else Stage.TURN
        elif not self.goes_round:
            self.reveal()
        else:
            self.stage = Stage.ALL_PICKED

    def _hand_over(self) -> None:
        """Go to a stage that shows no hand, unless everyone may watch the picks anyway.

        Unlike `_next_pick`, this hides the hand even from a lone person. It is for when someone
        else may be holding the laptop, as after a seat has been given away or returned.
        """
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
        """Apply changes to the sitting, stamp it with the time, and save it."""
        self.sitting = replace(self.sitting, played=now(), **changes)
        self._on_change(self.sitting)
