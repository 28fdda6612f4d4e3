"""The two bots that the others are measured against."""

from random import Random

from rules.moves import Move
from rules.view import View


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
