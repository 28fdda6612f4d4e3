"""Looking one move ahead: what a zoo scores now plus what it promises, in ticks."""

from collections import Counter
from collections.abc import Iterator

from rules.bots.expansions import best_reach, mountain_promise, reaches, segment_worth
from rules.bots.features import TICKS, features, horizon, supply_level, turns_left, weights
from rules.marina import Crossing, Swim
from rules.moves import Move, Step
from rules.places import BOX
from rules.scoring import score, surroundings
from rules.species import BASE_SPECIES, PLESIOSAUR, PTERODACTYL, Species
from rules.steps import Choice, apply, next_step, options, placed_species
from rules.view import PublicView
from rules.zoo import Zoo


def unplaced(public: PublicView) -> Counter[Species]:
    """The pieces that are in a hand or in the bag."""
    pieces = public.setup.pieces()
    for zoo in public.zoos:
        pieces.subtract((*zoo.dinosaurs(), *zoo.eggs))
        pieces.subtract({PLESIOSAUR: len(zoo.downstream), PTERODACTYL: len(zoo.nests)})
    for moves in public.moves:
        pieces.subtract([move.dinosaur for move in moves if move.to == BOX])
        pieces.subtract([move.discard for move in moves if move.discard])
    return pieces


class Outlook:
    """Weighs up the zoos that this turn could lead to, from what lies open on the table.

    `foresight` is the percentage of the pens' promise that it sees.
    """

    def __init__(self, public: PublicView, foresight: int = 100) -> None:
        setup = public.setup
        self._foresight = foresight
        self._public = public
        self._turns = turns_left(setup, public.turn)
        self._horizon = horizon(setup, public.turn)
        self._weights = weights(setup.side)
        left, in_game = unplaced(public), setup.pieces()
        self._supply = {kind: supply_level(left[kind], in_game[kind]) for kind in BASE_SPECIES}

    def worth(self, seat: int, zoo: Zoo) -> int:
        zoos = (*self._public.zoos[:seat], zoo, *self._public.zoos[seat + 1 :])
        noticed = features(zoo.side, surroundings(zoos, seat), self._supply)
        promise = sum(self._weights[f][self._horizon] for f in noticed if f in self._weights)
        worth = TICKS * score(zoos, seat).total + promise * self._foresight // 100
        if zoo.marina:
            final, present = segment_worth(zoo.marina, self._turns), segment_worth(zoo.marina, 0)
            worth += sum(final[at] - present[at] for at in zoo.plesiosaurs().elements())
        if zoo.mountain:
            worth += mountain_promise(zoo.mountain, frozenset(zoo.nests), self._turns)
        return worth

    def plays(self, seat: int, choice: Choice) -> dict[Move, int]:
        """A seat's moves up to the discard, each with its worth."""
        return {
            move: self.worth(seat, apply(choice.zoo, move))
            for placement in options(choice, None)
            for placed in _with_eggs(choice, placement)
            for move in self._with_swims(choice.zoo, placed)
        }

    def _with_swims(self, zoo: Zoo, move: Move) -> Iterator[Move]:
        """The most promising swim, then each that sends one segment's group another way.

        Listing every way to split the groups would run to thousands on a large board.
        """
        marina, placed, waiting = zoo.marina, placed_species(move), zoo.plesiosaurs()
        ways = {at: reaches(marina, at, placed) for at in sorted(waiting)} if marina else {}
        if not marina or all(len(targets) == 1 for targets in ways.values()):
            yield move
            return

        def swim(plan: dict[str, str]) -> Swim:
            return tuple(Crossing(at, to, waiting[at]) for at, to in plan.items() if at != to)

        best = {at: best_reach(marina, at, placed, self._turns) for at in ways}
        yield move._replace(swim=swim(best))
        for at, targets in ways.items():
            if not marina.waiting_is_pointless(swim({at: targets[0]})):
                yield from (move._replace(swim=swim(best | {at: to})) for to in targets)


def _with_eggs(choice: Choice, move: Move) -> list[Move]:
    hatches = move.dinosaur == PTERODACTYL and next_step(choice, move) is Step.HATCH
    return options(choice, move) if hatches else [move]
