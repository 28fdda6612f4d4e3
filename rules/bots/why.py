"""Finding the one fact, on the board or in the notebook, that makes a move worse than another.

The judge's forecasts are used only to choose among the facts. Each fact bears on a line of the
score sheet, and is weighed by how much higher that line is expected to end after the better move.
The app turns the chosen fact into a sentence.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rules import pens
from rules.bots.forecast import Forecast
from rules.bots.ladder import is_wasted_in_the_river
from rules.bots.notebook import notebook
from rules.bots.promise import (
    best_water,
    gain,
    line_of,
    pen_of,
    promise,
    still_to_come,
    turns_after,
)
from rules.marina import RIVER_POINTS
from rules.moves import Move
from rules.pens import AnyPen, Occupants
from rules.places import QUARANTINE
from rules.placing import placements
from rules.prospects import at_risk
from rules.scoring import score, score_instead
from rules.species import BASE_SPECIES, Species
from rules.steps import hand_after, placed_species
from rules.view import View
from rules.zoo import Zoo

KING, ISLAND = "king", "island"
# A fact that accounts for fewer points of lead than this may be only noise.
_LEAST_WEIGHT = 0.25
# A fact that bears on no one line, such as a bare comparison of points, has its weight scaled by
# this. A fact about one pen teaches more, and so should win a near tie.
_GENERAL = 0.7
# A pen that is used too soon may score all the same, with the cost showing in the other pens. So a
# fact about such a pen is given this share of the whole gap between the moves.
_TOO_SOON = 0.8
# A piece is worth speaking of if it could score this much in a zoo.
_WORTH_HAVING = 3


class Flaw(Enum):
    """A kind of fact that counts against a move.

    The comment on each member states the fact about the worse move, and names in backquotes the
    fields of `Drawback` that hold its details. A piece is "to come" if it is in a hand or the bag.
    """

    # The move adds `number` points, which is fewer than the better move adds.
    FEWER_POINTS = auto()
    # The move's pen, on `line`, can reach `number` points at most, fewer than the better move's.
    GROWS_LESS = auto()
    # No later turn can add to the move's pen, while the better move's pen can still grow.
    GROWS_NO_MORE = auto()
    # The move uses the River, for `number` points, while the better move builds towards something.
    ONLY_THE_RIVER = auto()
    # The move scores nothing in its pen, and no later turn can change that.
    DEAD_END = auto()
    # The move's pen is easier to fill than the better move's, so it can be saved for a poor hand.
    CAN_WAIT = auto()
    # The move puts a `species` with `number` still to come in the Meadow, where the better move
    # puts the rarer `other_species`, with only `other` to come.
    COMMONER_SPECIES = auto()
    # The move commits the pen on `line` to a `species` of which `number` are still to come.
    TIES_A_PEN = auto()
    # The move begins a pair of a `species` with only `number` to come, while the better move begins
    # a pair of the `other_species`, with `other` to come.
    RARER_PARTNER = auto()
    # The move begins a pair of a `species` that the hand coming from `seat` does not have.
    NO_PARTNER_NEXT = auto()
    # In the three King flaws, `seat` has `number` of the King's `species`, and this zoo would have
    # `other` after the move. In the first, the move places a King that is already outnumbered.
    KING_BEATEN = auto()
    # The move places a King that scores for the moment, but that a rival can still outnumber.
    KING_UNSAFE = auto()
    # The better move adds one of the species of the zoo's King, and this move does not.
    KING_NEGLECTED = auto()
    # The move adds a second dinosaur of the `species` that is alone on the Island.
    SPOILS_ISLAND = auto()
    # The move puts a `species` on the Island that this zoo already has.
    ISLAND_NOT_ALONE = auto()
    # The move puts a `species` on the Island of which `number` are still to come.
    ISLAND_UNSAFE = auto()
    # The move places the zoo's first of a `species` elsewhere than on the empty Island, so that
    # species can never be alone there.
    USES_UP_A_LONER = auto()
    # The move puts a `species` in the Lookout, but the watched `seat` has only `number` of it.
    LOOKOUT_SEES_FEW = auto()
    # The move's swim puts a segment worth `number` points out of a Plesiosaur's reach.
    SWIMS_TOO_SOON = auto()
    # The move gives `seat` `number` points at once, on `line`.
    HELPS_A_RIVAL = auto()
    # The move leaves `seat` with `number` points on `line`, which the better move takes away.
    SPARES_A_RIVAL = auto()
    # The move passes `seat` a `species` that would add `number` points in `place`.
    PASSES_A_GIFT = auto()
    # The move discards a `species` that would add `number` points in this zoo's `place`, from a
    # hand that will come back to this seat.
    DISCARDS_ITS_OWN = auto()


class Drawback(NamedTuple):
    """A fact that counts against a move. `Flaw` says what the fields hold for each kind of fact."""

    flaw: Flaw
    species: Species | None = None
    number: int = 0
    other: int = 0
    seat: int | None = None
    place: str | None = None
    line: str | None = None
    # `other_species` is the species that the better move places.
    other_species: Species | None = None


# Each drawback is paired with its weight: the points of lead that it accounts for.
_Weighed = Iterator[tuple[float, Drawback]]


def drawback(view: View, worse: Forecast, better: Forecast) -> Drawback | None:
    """The fact that best explains why `worse` is behind `better`, or `None` if no fact does."""
    pair = _Pair(view, worse, better)
    found = [*pair.of_its_points(), *pair.of_its_pen(), *pair.of_its_pair()]
    found += [*pair.of_its_species(), *pair.of_rivals()]
    weight, heaviest = max(found, key=lambda each: each[0], default=(0, None))
    return heaviest if weight >= _LEAST_WEIGHT else None


def discard_drawback(view: View, move: Move, better: Species) -> Drawback | None:
    """The fact that makes the move's discard worse than discarding `better`, if there is one."""
    assert move.discard
    mended = move._replace(discard=better)
    found = [_gift(view, move, mended)]
    if notebook(view).hands[0].back_in:
        zoos = [*view.public.zoos]
        zoos[view.seat] = view.zoo_after(move)
        (lost, place), (spared, _) = (_worth(zoos, view.seat, s) for s in (move.discard, better))
        if lost > spared:
            found.append(Drawback(Flaw.DISCARDS_ITS_OWN, move.discard, lost, place=place))
    return max(filter(None, found), key=lambda each: each.number, default=None)


def is_obviously_wasteful(view: View, move: Move, best: Move) -> bool:
    """Whether anyone could see that the move throws points away, compared with the best move."""
    if gain(view, move) >= gain(view, best):
        return is_wasted_in_the_river(move) and not is_wasted_in_the_river(best)
    leads_on = promise(view, move) or line_of(move) == QUARANTINE
    return (
        not turns_after(view) or spoils_island(view, move) or not (leads_on or gain(view, move) > 1)
    )


def king_counts(view: View, move: Move, species: Species) -> tuple[int, int, int]:
    """The rival with most of the species, how many they have, and how many this zoo would have."""
    counts = [zoo.dinosaurs().count(species) for zoo in view.public.zoos]
    rival = max((seat for seat in range(len(counts)) if seat != view.seat), key=counts.__getitem__)
    return rival, counts[rival], view.zoo_after(move).dinosaurs().count(species)


def spoils_island(view: View, move: Move) -> bool:
    before = view.public.score(view.seat).points.get(ISLAND, 0)
    return view.score_after(move).points.get(ISLAND, 0) < before


class _Pair:
    """A worse and a better move of the same turn, compared to find the worse move's drawbacks.

    Each `of_` method yields the facts of one kind against the worse move, each with its weight.
    """

    def __init__(self, view: View, worse: Forecast, better: Forecast) -> None:
        self._view, self._move, self._better = view, worse.move, better.move
        self._species = placed_species(worse.move)
        self._to_come = still_to_come(view, worse.move)
        self._gap = better.lead - worse.lead
        # `_ahead` is how much higher each of the seat's own lines should end with the better move.
        # `_denied` is how much of the better move's lead comes from each rival ending lower.
        self._ahead = defaultdict(
            float, {n: better.points[n] - worse.points[n] for n in worse.points}
        )
        rivals = len(worse.totals) - 1
        self._denied = [(w - b) / rivals for w, b in zip(worse.totals, better.totals, strict=True)]
        better_line = line_of(better.move) or next(iter(promise(view, better.move) or ()), None)
        # `_whole` is the weight of a fact that explains the whole difference between the moves, and
        # `_general` is the weight of a fact that bears on no one line.
        self._whole = max(self._ahead[str(better_line)], self._gap)
        self._general = _GENERAL * self._whole

    def of_its_pen(self) -> _Weighed:
        view, move, species, pen = self._view, self._move, self._species, pen_of(self._move)
        if not pen or (pen is pen_of(self._better) and species is placed_species(self._better)):
            return
        weight = max(self._ahead[pen.line], _TOO_SOON * self._gap if turns_after(view) else 0)
        zoo, inside = view.zoo_after(move), view.zoo.by_pen()[pen.id]
        scores = view.score_after(move).points[pen.line]
        unsafe = pen.line in at_risk(view.public, view.seat, zoo)
        match pen:
            case pens.King() if unsafe or not scores:
                rival, theirs, own = king_counts(view, move, species)
                flaw = Flaw.KING_UNSAFE if scores else Flaw.KING_BEATEN
                yield weight if scores else self._whole, Drawback(flaw, species, theirs, own, rival)
            case pens.Island() if not scores:
                yield self._whole, Drawback(Flaw.ISLAND_NOT_ALONE, species)
            case pens.Island() if unsafe and self._to_come[species]:
                yield weight, Drawback(Flaw.ISLAND_UNSAFE, species, self._to_come[species])
            case pens.Lookout():
                seat = view.public.setup.right_of(view.seat)
                watched = Counter(view.public.zoos[seat].dinosaurs())
                seen, better_seen = watched[species], watched[placed_species(self._better)]
                if pen is not pen_of(self._better) or seen < better_seen:
                    yield weight, Drawback(Flaw.LOOKOUT_SEES_FEW, species, seen, seat=seat)
            case pens.Forest() | pens.Wood() if turns_after(view) and _fitting(pen, inside) > 1:
                count = self._to_come[species]
                yield weight, Drawback(Flaw.TIES_A_PEN, species, count, line=pen.line)
            case pens.Trio() | pens.Quarantine() | pens.Pyramid() if self._can_wait(pen, inside):
                yield self._general, Drawback(Flaw.CAN_WAIT)
        if _is_for_sets(pen) and gain(view, move) <= 0 and not promise(view, move):
            yield self._gap, Drawback(Flaw.DEAD_END)

    def _can_wait(self, pen: AnyPen, inside: Occupants) -> bool:
        """Whether the pen is easier to fill than the better move's, with time to fill it later."""
        view, other = self._view, pen_of(self._better)
        room = (pen.capacity or 0) - len([each for each in inside if each])
        fitting = _fitting(pen, inside)
        to_place = turns_after(view)
        if view.zoo.quarantined() and not view.rehousing:
            # At the end, the dinosaur in Quarantine is one more to place.
            to_place += 1
        if 2 * fitting <= len(BASE_SPECIES) or pen is other or to_place < room:
            return False
        # A pen that pays for variety wants many turns, however easy its first space is.
        is_long = isinstance(other, pens.Meadow | pens.Pyramid)
        return not other or is_long or _fitting(other, view.zoo.by_pen()[other.id]) < fitting

    def of_its_pair(self) -> _Weighed:
        view, species, other = self._view, self._species, placed_species(self._better)
        if species is other or not _begins_a_pair(view, self._move):
            return
        weight, seat = self._whole, view.public.setup.right_of(view.seat)
        if _begins_a_pair(view, self._better):
            counts = self._to_come[species], still_to_come(view, self._better)[other]
            if counts[0] < counts[1]:
                yield (
                    _TOO_SOON * weight,
                    Drawback(Flaw.RARER_PARTNER, species, *counts, other_species=other),
                )
        for hand in notebook(view).hands:
            if hand.holder == seat and hand.back_in and species not in hand.pieces:
                yield weight, Drawback(Flaw.NO_PARTNER_NEXT, species, seat=seat)

    def of_its_species(self) -> _Weighed:
        view, move, species = self._view, self._move, self._species
        other, by_pen = placed_species(self._better), view.zoo.by_pen()
        if spoils_island(view, move) and not spoils_island(view, self._better):
            yield max(self._ahead[ISLAND], self._gap), Drawback(Flaw.SPOILS_ISLAND, species)
        if not turns_after(view) or species is other:
            return
        island_waits = by_pen.get(ISLAND) == () and ISLAND not in map(line_of, (move, self._better))
        held = view.zoo.dinosaurs()
        if island_waits and species in BASE_SPECIES and species not in held and other in held:
            yield self._ahead[ISLAND], Drawback(Flaw.USES_UP_A_LONER, species)
        if by_pen.get(KING) == (other,):
            rival, theirs, own = king_counts(view, move, other)
            yield self._ahead[KING], Drawback(Flaw.KING_NEGLECTED, other, theirs, own, rival)
        counts = self._to_come[species], still_to_come(view, self._better)[other]
        both_varied = isinstance(pen_of(move), pens.Meadow) and pen_of(move) is pen_of(self._better)
        if both_varied and counts[0] > counts[1]:
            yield (
                self._whole,
                Drawback(Flaw.COMMONER_SPECIES, species, *counts, other_species=other),
            )

    def of_its_points(self) -> _Weighed:
        view, move, better = self._view, self._move, self._better
        if (fewer := gain(view, better) - gain(view, move)) > 0:
            # A wide gap in points is the first thing that anyone sees, so it is given the full
            # general weight, and wins a tie with another general fact.
            most = self._general if fewer >= _WORTH_HAVING else _GENERAL * fewer
            weight = min(most, self._general)
            yield (
                weight if turns_after(view) else fewer,
                Drawback(Flaw.FEWER_POINTS, number=gain(view, move)),
            )
        own, others = promise(view, move), promise(view, better)
        builds = others and line_of(move) != others.line
        looks_beyond = isinstance(
            pen_of(move), pens.King | pens.Island | pens.Lookout | pens.Quarantine
        )
        only_the_river = is_wasted_in_the_river(move) and gain(view, move) == RIVER_POINTS
        if only_the_river and (builds or line_of(better) == QUARANTINE):
            yield self._general, Drawback(Flaw.ONLY_THE_RIVER, number=RIVER_POINTS)
        elif builds and others and pen_of(move) and not looks_beyond:
            if not own and gain(view, move) <= gain(view, better):
                yield self._general, Drawback(Flaw.GROWS_NO_MORE)
            elif own and own.most < others.most:
                yield self._general, Drawback(Flaw.GROWS_LESS, number=own.most, line=own.line)
        if (marina := view.zoo.marina) and move._replace(swim=better.swim) == better:
            for source, target, _count in move.swim or ():
                turns = turns_after(view)
                if (best := best_water(marina, source, turns)) > best_water(marina, target, turns):
                    yield self._gap, Drawback(Flaw.SWIMS_TOO_SOON, number=best)

    def of_rivals(self) -> _Weighed:
        view = self._view
        for seat, denied in enumerate(self._denied):
            if seat != view.seat:
                after, instead = (_points_of(view, m, seat) for m in (self._move, self._better))
                line = max(after, key=lambda each: after[each] - instead[each])
                if (more := after[line] - instead[line]) > 0:
                    gives = after[line] > view.public.score(seat).points[line]
                    flaw = Flaw.HELPS_A_RIVAL if gives else Flaw.SPARES_A_RIVAL
                    yield denied, Drawback(flaw, number=more, seat=seat, line=line)
        if gift := _gift(view, self._move, self._better):
            yield self._denied[view.public.setup.left_of(view.seat)], gift


def _fitting(pen: AnyPen, inside: Occupants) -> int:
    """How many of the base species the pen would accept next."""
    slots = range(len(pen.places))
    return sum(any(not pen.refusal(inside, each, slot) for slot in slots) for each in BASE_SPECIES)


def _is_for_sets(pen: AnyPen | None) -> bool:
    return isinstance(pen, pens.Trio | pens.Prairie | pens.LoversBank)


def _begins_a_pair(view: View, move: Move) -> bool:
    return isinstance(pen_of(move), pens.Prairie | pens.LoversBank) and bool(promise(view, move))


def _gift(view: View, move: Move, better: Move) -> Drawback | None:
    """The PASSES_A_GIFT drawback of the move, or `None` if it passes on nothing worth mentioning.

    The gift is the piece worth most to the next player, of the species that `move` passes on and
    `better` does not.
    """
    seat, zoos = view.public.setup.left_of(view.seat), view.public.zoos
    passed = [
        each for each in hand_after(view.hand, move) if each not in hand_after(view.hand, better)
    ]
    gifts = [
        Drawback(Flaw.PASSES_A_GIFT, species, points, seat=seat, place=place)
        for species in passed
        for points, place in [_worth([*zoos], seat, species)]
        if points >= _WORTH_HAVING
    ]
    return max(gifts, key=lambda gift: gift.number, default=None)


def _worth(zoos: list[Zoo], seat: int, species: Species) -> tuple[int, str]:
    """The most that a piece would add to this zoo with no die to obey, and where."""
    now = score(zoos, seat).total
    return max(
        (score_instead(zoos, seat, zoos[seat].with_piece(species, move.to)).total - now, move.to)
        for move in placements(zoos[seat], [species], None)
    )


def _points_of(view: View, move: Move, rival: int) -> dict[str, int]:
    """The rival's points by line, if this were the only move of the turn."""
    zoos = list(view.public.zoos)
    zoos[view.seat] = view.zoo_after(move)
    return score(zoos, rival).points
