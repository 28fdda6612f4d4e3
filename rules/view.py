"""Views of a game: what the whole table may know, and what one seat may know.

Screens and bots are given these views and never the `Game`, so they cannot see its secrets.
"""

from typing import NamedTuple

from rules import steps
from rules.deal import Hand
from rules.die import Face
from rules.moves import Move, Step, normalised_move
from rules.reasons import IllegalMove, Reason
from rules.scoring import Result, Score, score, score_instead, scores
from rules.setup import Setup
from rules.zoo import Zoo


class PublicView(NamedTuple):
    """The part of a game that every player can see. It changes only at a reveal."""

    setup: Setup
    zoos: tuple[Zoo, ...]
    # `die` is this turn's roll, or `None` once the last turn has been revealed.
    die: Face | None
    # `moves` has the moves of every turn revealed so far, by turn and then by seat.
    moves: tuple[tuple[Move, ...], ...]

    @property
    def turn(self) -> int:
        """This turn's number, from 0."""
        return len(self.moves)

    @property
    def roller(self) -> int:
        return self.setup.roller(len(self.moves))

    def die_for(self, seat: int) -> Face | None:
        """The face that this seat must obey, or `None` if it may place anywhere."""
        zoo = self.zoos[seat]
        return None if seat == self.roller or (zoo.nests and zoo.ignores_die()) else self.die

    def score(self, seat: int) -> Score:
        return score(self.zoos, seat)


class Stakes(NamedTuple):
    """The other game of a two-game match, whose scores also count towards winning."""

    # During the second game, `earlier` has the final zoos of the first.
    earlier: tuple[Zoo, ...] = ()
    # During the first game, `to_come` is the set-up of the second.
    to_come: Setup | None = None

    @property
    def carried(self) -> Result | None:
        """The result of the earlier game, or `None` if there was no earlier game."""
        return Result((scores(self.earlier),)) if self.earlier else None


SINGLE_GAME = Stakes()


class View(NamedTuple):
    """What one seat knows about the game, with methods to list, check and score its moves."""

    public: PublicView
    seat: int
    # During the Quarantine move, `hand` holds only the seat's dinosaur in Quarantine, if any.
    hand: Hand
    # `seen` has the hand that this seat held on each earlier turn.
    seen: tuple[Hand, ...]
    stakes: Stakes = SINGLE_GAME

    @property
    def zoo(self) -> Zoo:
        return self.public.zoos[self.seat]

    @property
    def rehousing(self) -> bool:
        """Whether the turns are over, and this is the Quarantine move."""
        return self.public.die is None

    def step(self, move: Move | None = None) -> Step | None:
        """The step that a legal move has yet to answer, or `None` when it is complete."""
        return steps.next_step(self.situation(), None if move is None else self._known(move))

    def options(self, move: Move | None = None) -> list[Move]:
        """Copies of `move`, one with each legal answer to its next step; [] if it is complete.

        With no move, the options are every legal piece and place.
        """
        return steps.options(self.situation(), None if move is None else self._known(move))

    def moves(self) -> list[Move]:
        """Every complete legal move."""
        return steps.complete_moves(self.situation())

    def refusal(self, move: Move) -> Reason | None:
        """Why the move cannot be played, or `None` if it can."""
        return steps.refusal(self.situation(), normalised_move(move))

    def zoo_after(self, move: Move) -> Zoo:
        """This seat's zoo after a legal move, complete or not."""
        return steps.apply(self.situation().zoo, self._known(move))

    def score_after(self, move: Move) -> Score:
        """The score if the game ended on this move, with the other zoos as last shown."""
        return score_instead(self.public.zoos, self.seat, self.zoo_after(move))

    def situation(self) -> steps.Situation:
        """This seat's position in the form that the functions of `rules.steps` take.

        For the Quarantine move, the dinosaur is lifted out of the Quarantine Zone and treated as
        the hand.
        """
        public, zoo = self.public, self.zoo
        if public.die is not None:
            return steps.Situation(zoo, self.hand, public.die_for(self.seat), public.setup.discards)
        emptied = zoo.with_quarantine_emptied() if self.hand else zoo
        return steps.Situation(emptied, self.hand, None, discards=False, opens_bridges=False)

    def _known(self, move: Move) -> Move:
        """Return the move well formed, or raise if it names an unknown species, place or bridge.

        Legality is not checked.
        """
        move = normalised_move(move)
        has_place, marina = self.zoo.has_place, self.zoo.marina
        if not has_place(move.to) or (move.hatch and not has_place(move.hatch.to)):
            raise IllegalMove(Reason.NO_SUCH_PLACE)
        if move.swim:
            bridges = {(each.source, each.target) for each in marina.bridges} if marina else ()
            if not all((source, target) in bridges for source, target, _ in move.swim):
                raise IllegalMove(Reason.NO_SUCH_PLACE)
        return move
