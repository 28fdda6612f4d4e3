"""The functions with which the bots choose their moves, weakest bot first.

Only the normal, clever and hard bots import the judge, so only they wait for NumPy to load.
"""

from random import Random
from typing import NamedTuple

from rules.bots.forecast import Depth
from rules.moves import Move
from rules.places import RIVER, area_of
from rules.quarantine import best_rehousing
from rules.sides import PENS
from rules.species import BASE_SPECIES, PLESIOSAUR, Species
from rules.view import View


class Failings(NamedTuple):
    """The human-like biases that make a bot play worse than the judge's network."""

    # The bot overrates the points that a move scores at once by this share of them.
    greed: float
    # Each turn the bot has a random liking for each pen and species. A liking is worth up to this
    # many points at the start of the game, falling to none at the end.
    liking: float


_NORMAL = Failings(greed=1, liking=15)
_CLEVER = Failings(greed=0.2, liking=3)


def random_bot(view: View, rng: Random) -> Move:
    """Picks evenly among the options of each step."""
    move = rng.choice(view.options())
    while options := view.options(move):
        move = rng.choice(options)
    return move


def easy_bot(view: View, rng: Random) -> Move:
    """At each step, picks what would score most if the game ended there; ties at random."""
    move = _greediest(view, view.options(), rng)
    while options := view.options(move):
        move = _greediest(view, options, rng)
    return move


def _greediest(view: View, options: list[Move], rng: Random) -> Move:
    totals = [view.score_after(option).total for option in options]
    best = max(totals)
    return rng.choice([move for move, total in zip(options, totals, strict=True) if total == best])


def normal_bot(view: View, rng: Random) -> Move:
    """Picks by the judge's network, with strong human-like biases."""
    return _as_a_person(view, rng, _NORMAL)


def clever_bot(view: View, rng: Random) -> Move:
    """Picks by the judge's network, with slight human-like biases."""
    return _as_a_person(view, rng, _CLEVER)


def _as_a_person(view: View, rng: Random, failings: Failings) -> Move:
    """Pick the move that the network rates best once the `failings` have skewed its ratings.

    A dinosaur is wasted on the River only when that is the network's best move. The Quarantine move
    is always the highest-scoring one.
    """
    public, setup = view.public, view.public.setup
    if view.rehousing and (rehousing := best_rehousing(public.zoos, view.seat)):
        return rehousing
    from rules.bots.judge.glance import glance

    leads = glance(view).leads()
    best, turns = next(iter(leads)), len(setup.schedule)
    strongest = failings.liking * (turns - public.turn - 1) / turns
    liked = (*(pen.id for pen in PENS[setup.side]), *Species)
    likings = {each: strongest * rng.random() for each in liked}
    # A discard scores nothing, so each placement is considered only with its best discard.
    plays: dict[Move, Move] = {}
    for move in leads:
        if move == best or not is_wasted_in_the_river(move):
            plays.setdefault(move._replace(discard=None), move)

    def appeal(move: Move) -> float:
        liking = likings.get(area_of(move.destination), 0) + likings[move.dinosaur]
        return leads[move] + failings.greed * view.score_after(move).total + liking

    # An expansion's piece scores little at once and has no pen to be liked, so by `appeal` it would
    # hardly ever be taken. Instead, the favourite move of each expansion species is weighed against
    # the favourite of the base species by the network's lead, with some random error.
    favourites: dict[Species | None, Move] = {}
    for move in sorted(plays.values(), key=appeal, reverse=True):
        favourites.setdefault(None if move.dinosaur in BASE_SPECIES else move.dinosaur, move)
    return max(favourites.values(), key=lambda move: leads[move] + strongest / 2 * rng.random())


def is_wasted_in_the_river(move: Move) -> bool:
    """Whether the move puts a piece or a hatched egg in the River, other than a Plesiosaur."""
    return move.destination == RIVER and move.dinosaur is not PLESIOSAUR


def hard_bot(view: View, rng: Random) -> Move:
    """Searches for the move that wins most often, breaking ties by the expected lead."""
    if view.rehousing and (rehousing := best_rehousing(view.public.zoos, view.seat)):
        return rehousing
    from rules.bots.judge.search import Search

    return Search(view, rng).best(Depth.CLOSE)
