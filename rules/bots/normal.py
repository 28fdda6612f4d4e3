"""The `normal` bot: it builds towards pairs, trios and long tracks, one move at a time."""

from random import Random

from rules.bots.features import TICKS
from rules.bots.outlook import Outlook
from rules.moves import Move
from rules.quarantine import best_rehousing
from rules.steps import Choice
from rules.view import View

# These set the bot's rung on the ladder. Like most people it prefers points in hand, seeing only
# a percentage of what a pen promises, and it misjudges each move by a little.
FORESIGHT = 50
MISJUDGEMENT = 1 * TICKS


def normal_bot(view: View, rng: Random) -> Move:
    """Picks about the most promising move, and discards what the other player wants most."""
    if view.rehousing and (rehousing := best_rehousing(view.public.zoos, view.seat)):
        return rehousing
    outlook = Outlook(view.public, FORESIGHT)
    plays = outlook.plays(view.seat, view.choice())
    move = max(plays, key=lambda play: plays[play] + rng.randrange(MISJUDGEMENT))
    if not view.public.setup.discards:
        return move
    discards = {option.discard: option for option in view.options(move) if option.discard}
    # Next turn's roll is unknown, so the other player is taken to be free of the die.
    other = view.public.setup.left_of(view.seat)
    wanted = outlook.plays(other, Choice(view.public.zoos[other], tuple(discards), None, False))
    return discards[max(wanted, key=wanted.__getitem__).dinosaur]
