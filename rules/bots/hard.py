"""The `hard` bot: it plays the judge's best few moves on, in games that fit what it has seen."""

from random import Random

from rules.moves import Move
from rules.quarantine import best_rehousing
from rules.view import View


def hard_bot(view: View, rng: Random) -> Move:
    """Picks the move with the best expected lead over the others' mean score."""
    if view.rehousing and (rehousing := best_rehousing(view.public.zoos, view.seat)):
        return rehousing
    # Imported here so that only a table with this bot waits for NumPy.
    from rules.bots.judge.search import best_move

    return best_move(view, rng)
