"""Scoring: each zoo's points on each line of the score sheet, and who wins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.marina import RIVER_POINTS
from rules.pens import Occupants, Surroundings
from rules.places import RIVER
from rules.sides import PENS
from rules.species import TREX
from rules.zoo import Zoo

TREX_BONUS = 1

# These lines of the score sheet belong to no pen. Nor does the River's line, which is `RIVER`.
TREX_LINE = "trex"
MARINA_LINE = "marina"
MOUNTAIN_LINE = "mountain"
EXTRA_LINE = "extra"


class Score(NamedTuple):
    """One zoo's score in one game.

    `points` has an entry for each line of the score sheet: the pens, `river`, `trex`, and any
    expansion board. `trexes` is the number of T-Rexes in the zoo, which breaks ties.
    """

    points: dict[str, int]
    trexes: int

    @property
    def total(self) -> int:
        return sum(self.points.values())


class Result(NamedTuple):
    """The `scores` of one game or of a match, by game and then by seat."""

    scores: tuple[tuple[Score, ...], ...]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(s.total for s in seat) for seat in zip(*self.scores, strict=True))

    @property
    def points(self) -> tuple[dict[str, int], ...]:
        """Each seat's points by line, with the games added up."""
        added: list[Counter[str]] = [Counter() for _seat in self.scores[0]]
        for game in self.scores:
            for lines, score in zip(added, game, strict=True):
                lines.update(score.points)
        return tuple(map(dict, added))

    @property
    def trexes(self) -> tuple[int, ...]:
        return tuple(sum(s.trexes for s in seat) for seat in zip(*self.scores, strict=True))

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's rank from 1: by total, then by fewer T-Rexes. Tied seats share a rank."""
        merits = [(total, -trexes) for total, trexes in zip(self.totals, self.trexes, strict=True)]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def tie_broken(self) -> bool:
        """Whether someone had the top total and lost on T-Rexes."""
        return self.totals.count(max(self.totals)) > len(self.winners)


def surroundings(zoos: Sequence[Zoo], seat: int) -> Surroundings:
    """Gather what this seat's pens need to know about its zoo and the others to be scored."""
    others = [zoo.dinosaurs() for zoo in (*zoos[seat + 1 :], *zoos[:seat])]
    return Surroundings(zoos[seat].by_pen(), zoos[seat].dinosaurs(), others)


def trex_bonus(inside: Occupants) -> int:
    """The bonus that a pen earns for holding at least one T-Rex."""
    return TREX_BONUS if TREX in inside else 0


def score(zoos: Sequence[Zoo], seat: int) -> Score:
    """What this seat's zoo would score if the game ended with the zoos as they are."""
    zoo, around = zoos[seat], surroundings(zoos, seat)
    points = {pen.line: pen.points(around.pens[pen.id], around) for pen in PENS[zoo.side]}
    points[RIVER] = RIVER_POINTS * len(zoo.river)
    points[TREX_LINE] = sum(map(trex_bonus, zoo.pens))
    if zoo.marina:
        points[MARINA_LINE] = sum(map(zoo.marina.points, zoo.downstream))
    if zoo.mountain:
        on_left = len(zoos[(seat + 1) % len(zoos)].nests)
        points[MOUNTAIN_LINE] = sum(n.score(around.own, on_left) for n in zoo.occupied_nests())
    return Score(points, around.own.count(TREX))


def score_instead(zoos: Sequence[Zoo], seat: int, zoo: Zoo) -> Score:
    """What this seat would score if `zoo` replaced its own and the other zoos stayed the same."""
    return score((*zoos[:seat], zoo, *zoos[seat + 1 :]), seat)


def scores(zoos: Sequence[Zoo]) -> tuple[Score, ...]:
    return tuple(score(zoos, seat) for seat in range(len(zoos)))
