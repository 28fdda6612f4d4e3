"""The `normal` bot: the judge's first glance, with two human failings."""

from random import Random

from rules.moves import Move
from rules.places import RIVER, area_of
from rules.quarantine import best_rehousing
from rules.sides import PENS
from rules.species import PLESIOSAUR, Species
from rules.view import View

# These set its rung on the ladder. It counts points in hand so many times more, and takes
# fancies to pens and species of up to so many points, which fade as the end nears.
GREED = 1
FANCY = 15


def normal_bot(view: View, rng: Random) -> Move:
    """Picks a promising move. It wastes a dinosaur on the River only when that is best."""
    public, setup = view.public, view.public.setup
    if view.rehousing and (rehousing := best_rehousing(public.zoos, view.seat)):
        return rehousing
    # Imported here so that only a table with this bot waits for NumPy.
    from rules.bots.judge.glance import glance

    leads = glance(view).leads()
    best, turns = next(iter(leads)), len(setup.schedule)
    strongest = FANCY * (turns - public.turn - 1) / turns
    liked = (*(pen.id for pen in PENS[setup.side]), *Species)
    fancies = {each: strongest * rng.random() for each in liked}
    # A discard scores nothing, so each placement needs only its best one.
    plays: dict[Move, Move] = {}
    for move in leads:
        if move == best or not _wasteful(move):
            plays.setdefault(move._replace(discard=None), move)

    def appeal(move: Move) -> float:
        fancy = fancies.get(area_of(move.to), 0) + fancies[move.dinosaur]
        return leads[move] + GREED * view.score_after(move).total + fancy

    return max(plays.values(), key=appeal)


def _wasteful(move: Move) -> bool:
    return (move.hatch or move).to == RIVER and move.dinosaur is not PLESIOSAUR
