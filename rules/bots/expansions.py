"""What the expansion boards promise beyond their present points, in ticks, for any layout."""

from collections.abc import Mapping
from functools import lru_cache

from rules.bots.features import TICKS
from rules.marina import Marina
from rules.mountain import Effect, Mountain, Nest
from rules.places import RIVER
from rules.species import BASE_SPECIES, Species

# Rough guesses: they steer `normal` and the play-outs, and the search corrects them.
_ORDINARY_MOVE = 3 * TICKS
_HATCHED_EGG = 4 * TICKS
_TURN_WITHOUT_DIE = TICKS // 3
_TURNS_FOR_ONE_OF_A_KIND = 7
_TURNS_SURE_OF_A_PTERODACTYL = 10


@lru_cache(maxsize=128)
def segment_worth(marina: Marina, turns: int) -> Mapping[str, int]:
    """What a Plesiosaur on each segment will score, if species are placed at random."""
    if not turns:
        segments = (RIVER, *(segment.id for segment in marina.segments))
        return {segment: TICKS * marina.points(segment) for segment in segments}
    later = segment_worth(marina, turns - 1)
    return {
        segment: sum(later[best_reach(marina, segment, kind, turns - 1)] for kind in BASE_SPECIES)
        // len(BASE_SPECIES)
        for segment in later
    }


def reaches(marina: Marina, segment: str, placed: Species) -> list[str]:
    """Where a placement lets the Plesiosaurs on a segment end up, staying included."""
    opened = marina.opened_by(placed)
    return [*(bridge.target for bridge in opened if bridge.source == segment), segment]


def best_reach(marina: Marina, segment: str, placed: Species, turns: int) -> str:
    return max(reaches(marina, segment, placed), key=segment_worth(marina, turns).__getitem__)


def mountain_promise(mountain: Mountain, occupied: frozenset[str], turns: int) -> int:
    """What the occupied nests will yet bring, and a share of the nests that they open."""
    growing, ignores_die, one_more, two_more = _prospects(mountain, occupied)
    sure = _TURNS_SURE_OF_A_PTERODACTYL
    chance = min(turns, sure - 2)
    return (
        growing * turns // _TURNS_FOR_ONE_OF_A_KIND
        + ignores_die * _TURN_WITHOUT_DIE * turns
        + one_more * chance // sure
        + (two_more - one_more) * chance * chance // (2 * sure * sure)
    )


@lru_cache(maxsize=1024)
def _prospects(mountain: Mountain, occupied: frozenset[str]) -> tuple[int, bool, int, int]:
    taken = [nest for nest in mountain.nests if nest.id in occupied]
    counting = (Effect.PER_SPECIES, Effect.PER_NEIGHBOUR_PTERODACTYL)
    growing = TICKS * sum(nest.points for nest in taken if nest.effect in counting)
    one_more = two_more = 0
    for nest in mountain.open_nests(occupied):
        following = max(map(_edge, mountain.open_nests(occupied | {nest.id})), default=0)
        one_more, two_more = max(one_more, _edge(nest)), max(two_more, _edge(nest) + following)
    return growing, any(nest.effect is Effect.IGNORE_DIE for nest in taken), one_more, two_more


def _edge(nest: Nest) -> int:
    """By how much a nest beats an ordinary move, in a zoo with two of everything."""
    worth = _HATCHED_EGG if nest.effect is Effect.HATCH else TICKS * nest.score(BASE_SPECIES * 2, 2)
    return max(worth - _ORDINARY_MOVE, 0)
