"""The `normal` bot: it builds towards pairs, trios and long tracks, one move at a time."""

from random import Random

from rules.bots.features import TICKS, turns_left
from rules.bots.outlook import Outlook
from rules.moves import Move
from rules.places import area_of
from rules.quarantine import best_rehousing
from rules.sides import PENS
from rules.steps import Choice
from rules.view import View

# Two human failings set its rung on the ladder. It prefers points in hand, seeing only a
# percentage of what a pen promises, and it takes fancies to pens, which fade as the end nears.
FORESIGHT = 55
FANCY = 5 * TICKS


def normal_bot(view: View, rng: Random) -> Move:
    """Picks a promising move, and discards what the other player would like most."""
    public, setup = view.public, view.public.setup
    if view.rehousing and (rehousing := best_rehousing(public.zoos, view.seat)):
        return rehousing
    outlook = Outlook(public, FORESIGHT)
    plays = outlook.plays(view.seat, view.choice())
    strongest = FANCY * turns_left(setup, public.turn) // len(setup.schedule)
    fancies = {pen.id: rng.randint(0, strongest) for pen in PENS[setup.side]}
    move = max(plays, key=lambda play: plays[play] + fancies.get(area_of(play.to), 0))
    if not setup.discards:
        return move
    discards = {option.discard: option for option in view.options(move) if option.discard}
    # Next turn's roll is unknown, so the other player is taken to be free of the die.
    other = setup.left_of(view.seat)
    wanted = outlook.plays(other, Choice(public.zoos[other], tuple(discards), None, False))
    return discards[max(wanted, key=wanted.__getitem__).dinosaur]
