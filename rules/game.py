"""One game on one side of the board: secret picks, then a reveal, turn after turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules import steps
from rules.deal import Deal, Hand
from rules.moves import Move, normalised_move
from rules.reasons import IllegalMove, Reason
from rules.scoring import Result, scores
from rules.setup import Setup
from rules.view import SINGLE_GAME, PublicView, Stakes, View
from rules.zoo import Zoo

Picks = tuple[Move | None, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """The whole state of a game at one moment, including the hands, the bag and secret picks.

    A game is immutable: `play`, `take_back` and `reveal` return a new one, or raise `IllegalMove`.
    After the last turn, the seats with a dinosaur in Quarantine pick their Quarantine moves, which
    are revealed like one more turn.
    """

    deal: Deal
    public: PublicView
    hands: tuple[Hand, ...]
    # `seen` has, for each seat, the hand that it held on each earlier turn.
    seen: tuple[tuple[Hand, ...], ...]
    # `picks` has each seat's unrevealed move for this turn, or `None` if it has not picked.
    picks: Picks
    # `rehoused` has each seat's Quarantine move, once those moves have been revealed.
    rehoused: Picks

    @classmethod
    def start(cls, setup: Setup, deal: Deal) -> "Game":
        zoos = tuple(Zoo.empty(setup.side, setup.marina, setup.mountain, e) for e in deal.eggs)
        public = PublicView(setup, zoos, deal.dice[0], ())
        nothing = (None,) * setup.players
        return cls(deal, public, deal.hands(setup, 0), ((),) * setup.players, nothing, nothing)

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to pick."""
        return tuple(seat for seat, hand in enumerate(self.hands) if hand and not self.picks[seat])

    @property
    def revealed(self) -> tuple[Picks, ...]:
        """The moves of each reveal so far, with any Quarantine moves as the last."""
        return (*self.public.moves, self.rehoused) if any(self.rehoused) else self.public.moves

    def mainline(self) -> Iterator["Game"]:
        """Replay the game, yielding its state just before each reveal so far, with picks made."""
        game = Game.start(self.public.setup, self.deal)
        for picks in self.revealed:
            yield (game := replace(game, picks=picks))
            game = game.reveal()

    def view(self, seat: int, stakes: Stakes = SINGLE_GAME) -> View:
        """The part of the game that `seat` is allowed to know."""
        if not (isinstance(seat, int) and 0 <= seat < len(self.hands)):
            raise IllegalMove(Reason.NO_SUCH_SEAT)
        return View(self.public, seat, self.hands[seat], self.seen[seat], stakes)

    def play(self, seat: int, move: Move) -> "Game":
        """Record a seat's move as its secret pick. The zoos do not change until the reveal."""
        view = self.view(seat)
        if not view.hand:
            raise IllegalMove(Reason.GAME_OVER if self.is_over else Reason.NOTHING_TO_PICK)
        if self.picks[seat]:
            raise IllegalMove(Reason.ALREADY_PICKED)
        move = normalised_move(move)
        if reason := steps.refusal(view.situation(), move):
            raise IllegalMove(reason)
        return self._with_pick(seat, move)

    def take_back(self, seat: int) -> "Game":
        """Undo a pick that has not been revealed."""
        if not (self.view(seat).hand and self.picks[seat]):
            raise IllegalMove(Reason.NOTHING_TO_TAKE_BACK)
        return self._with_pick(seat, None)

    def reveal(self) -> "Game":
        """Show every pick together, pass the hands and the die, and roll."""
        if self.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if self.waiting:
            raise IllegalMove(Reason.STILL_PICKING)
        return self._rehouse() if self.public.die is None else self._next_turn()

    def result(self) -> Result:
        """The scores of the zoos as of the last reveal, which are final once the game is over."""
        return Result((scores(self.public.zoos),))

    def _with_pick(self, seat: int, move: Move | None) -> "Game":
        picks = (*self.picks[:seat], move, *self.picks[seat + 1 :])
        return Game(self.deal, self.public, self.hands, self.seen, picks, self.rehoused)

    def _next_turn(self) -> "Game":
        setup = self.public.setup
        moves = tuple(move for move in self.picks if move)
        zoos = tuple(map(steps.apply, self.public.zoos, moves))
        turn = self.public.turn + 1
        hands: tuple[Hand, ...]
        if turn == len(setup.schedule):
            die, hands = (
                None,
                tuple((waiting,) if (waiting := z.quarantined()) else () for z in zoos),
            )
        elif setup.schedule[turn].turn_in_round == 0:
            die, hands = self.deal.dice[turn], self.deal.hands(setup, setup.schedule[turn].round)
        else:
            passed = tuple(map(steps.hand_after, self.hands, moves))
            die, hands = self.deal.dice[turn], passed[-1:] + passed[:-1]
        public = PublicView(setup, zoos, die, (*self.public.moves, moves))
        seen = tuple((*earlier, hand) for earlier, hand in zip(self.seen, self.hands, strict=True))
        return Game(self.deal, public, hands, seen, (None,) * setup.players, self.rehoused)

    def _rehouse(self) -> "Game":
        zoos = tuple(
            self.view(seat).zoo_after(move) if move else self.public.zoos[seat]
            for seat, move in enumerate(self.picks)
        )
        public, seats = self.public._replace(zoos=zoos), len(zoos)
        return Game(self.deal, public, ((),) * seats, self.seen, (None,) * seats, self.picks)
