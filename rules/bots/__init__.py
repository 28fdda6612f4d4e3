"""The bots. Each is a function of one seat's view and its own generator, and of nothing else."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from rules.bots.ladder import clever_bot, easy_bot, hard_bot, normal_bot, random_bot
from rules.moves import Move
from rules.view import View

Bot = Callable[[View, Random], Move]


class Traits(NamedTuple):
    play: Bot
    # Whether it can take long enough to hold up a key, and so must think in the background.
    slow: bool = False


# The one list of the bots, weakest first.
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
    """The generator for one decision, the same whenever and wherever it is asked for."""
    public = view.public
    return Random(f"bot {seed} {public.setup.side} {view.seat} {public.turn}")


def decide(bot: str, view: View, seed: int) -> Move:
    return BOTS[bot](view, generator(seed, view))
