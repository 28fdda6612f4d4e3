"""Sitting down to a new game."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from itertools import count

from rules.bots import BOTS
from rules.formats.names import check_distinct, clean_name
from rules.marina import Marina
from rules.match import new_match
from rules.mountain import Mountain
from rules.sitting import Player, Sitting


def now() -> datetime:
    return datetime.now().astimezone()


def named(seats: Sequence[Player]) -> tuple[Player, ...]:
    """The people with their names checked, and the bots given theirs; or a ValueError."""
    players = [seat if seat.bot else Player(clean_name(seat.name)) for seat in seats]
    taken = [player.name for player in players if not player.bot]
    check_distinct(taken)
    for index, bot in enumerate(player.bot for player in players):
        if bot:
            names = (f"{_bot_name(bot)} {n}".removesuffix(" 1") for n in count(1))
            taken.append(next(n for n in names if n.casefold() not in map(str.casefold, taken)))
            players[index] = Player(taken[-1], bot)
    return tuple(players)


def is_a_bots_name(name: str) -> bool:
    """A bot that took over from a person has that person's name instead."""
    return any(name.startswith(_bot_name(bot)) for bot in BOTS)


def _bot_name(bot: str) -> str:
    return f"{bot.capitalize()} bot"


def sit_down(
    players: Sequence[Player],
    zoo: str = "summer",
    marina: Marina | None = None,
    mountain: Mountain | None = None,
    *,
    hints: bool = True,
    seed: int | None = None,
) -> Sitting:
    match = new_match(len(players), zoo=zoo, marina=marina, aerial_show=mountain, seed=seed)
    bot_seed = secrets.randbits(48) if seed is None else seed
    return Sitting(match, tuple(players), bot_seed, now(), hints)


def rematch(sitting: Sitting) -> Sitting:
    """The same table and boards, with a fresh deal."""
    setup, zoo = sitting.match.game.public.setup, sitting.match.zoo
    return sit_down(sitting.players, zoo, setup.marina, setup.mountain, hints=sitting.hints)
