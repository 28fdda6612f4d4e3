"""What may be known: by the whole table, and by one seat. Screens and bots get nothing else."""

from typing import NamedTuple

from rules import steps
from rules.deal import Hand
from rules.die import Face
from rules.moves import Move, Step, well_formed
from rules.reasons import IllegalMove, Reason
from rules.scoring import Result, Score, score, score_instead, scores
from rules.setup import Setup
from rules.zoo import Zoo


class PublicView(NamedTuple):
    """What lies open on the table. It changes only at a reveal."""

    setup: Setup
    zoos: tuple[Zoo, ...]
    # This turn's roll, or `None` once the last turn has been shown.
    die: Face | None
    # Every turn shown so far, each with its moves by seat.
    moves: tuple[tuple[Move, ...], ...]

    @property
    def turn(self) -> int:
        """This turn's number, from 0."""
        return len(self.moves)

    @property
    def roller(self) -> int:
        return self.setup.roller(len(self.moves))

    def die_for(self, seat: int) -> Face | None:
        """The face that binds this seat, or `None` if it may place anywhere."""
        zoo = self.zoos[seat]
        return None if seat == self.roller or (zoo.nests and zoo.ignores_die()) else self.die

    def score(self, seat: int) -> Score:
        return score(self.zoos, seat)


class Stakes(NamedTuple):
    """The other game of a match, which counts towards winning."""

    # The zoos of the game before this one, as it ended.
    earlier: tuple[Zoo, ...] = ()
    to_come: Setup | None = None

    @property
    def carried(self) -> Result | None:
        return Result((scores(self.earlier),)) if self.earlier else None


SINGLE_GAME = Stakes()


class View(NamedTuple):
    """What one seat knows, and so what it can do."""

    public: PublicView
    seat: int
    # For the Quarantine move, this is the dinosaur in Quarantine.
    hand: Hand
    # The hand that this seat held on each earlier turn.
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
        """The move with each answer to its next step; with no move, each piece and place."""
        return steps.options(self.situation(), None if move is None else self._known(move))

    def moves(self) -> list[Move]:
        """Every complete legal move."""
        return steps.complete_moves(self.situation())

    def refusal(self, move: Move) -> Reason | None:
        """Why the move cannot be played, or `None` if it can."""
        return steps.refusal(self.situation(), well_formed(move))

    def zoo_after(self, move: Move) -> Zoo:
        """This seat's zoo after a legal move, complete or not."""
        return steps.apply(self.situation().zoo, self._known(move))

    def score_after(self, move: Move) -> Score:
        """The score if the game ended on this move, with the other zoos as last shown."""
        return score_instead(self.public.zoos, self.seat, self.zoo_after(move))

    def situation(self) -> steps.Situation:
        public, zoo = self.public, self.zoo
        if public.die is not None:
            return steps.Situation(zoo, self.hand, public.die_for(self.seat), public.setup.discards)
        emptied = zoo.with_quarantine_emptied() if self.hand else zoo
        return steps.Situation(emptied, self.hand, None, discards=False, opens_bridges=False)

    def _known(self, move: Move) -> Move:
        """The move, if its species and places exist. Whether it is legal is not asked."""
        move = well_formed(move)
        has_place, marina = self.zoo.has_place, self.zoo.marina
        if not has_place(move.to) or (move.hatch and not has_place(move.hatch.to)):
            raise IllegalMove(Reason.NO_SUCH_PLACE)
        if move.swim:
            bridges = {(each.source, each.target) for each in marina.bridges} if marina else ()
            if not all((source, target) in bridges for source, target, _ in move.swim):
                raise IllegalMove(Reason.NO_SUCH_PLACE)
        return move
