"""The bots, by name.

A bot is a function that chooses a move from one seat's view and a random generator, and from
nothing else.
"""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from rules.bots.ladder import clever_bot, easy_bot, hard_bot, normal_bot, random_bot
from rules.moves import Move
from rules.view import View

Bot = Callable[[View, Random], Move]


class Traits(NamedTuple):
    """A bot's entry in `LADDER`: the function that chooses its move, and whether it is slow."""

    play: Bot
    # A slow bot can take long enough to delay a key press, so it must think in the background.
    slow: bool = False


# `LADDER` is the only list of the bots, and runs from the weakest to the strongest.
LADDER: Mapping[str, Traits] = MappingProxyType(
    {
        "random": Traits(random_bot),
        "easy": Traits(easy_bot),
        "normal": Traits(normal_bot),
        "clever": Traits(clever_bot),
        "hard": Traits(hard_bot, slow=True),
    }
)

BOTS: Mapping[str, Bot] = MappingProxyType({name: bot.play for name, bot in LADDER.items()})


def generator(seed: int, view: View) -> Random:
    """The random generator for one seat's decision on one turn.

    It depends only on the seed, the side, the seat and the turn, so a decision comes out the same
    whenever and in whichever process it is made.
    """
    public = view.public
    return Random(f"bot {seed} {public.setup.side} {view.seat} {public.turn}")


def decide(bot: str, view: View, seed: int) -> Move:
    """The move that the named bot chooses. The same view and seed always give the same move."""
    return BOTS[bot](view, generator(seed, view))
