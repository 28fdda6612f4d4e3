"""A match and the people round it: everything that a record holds."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from rules.match import Match


class Player(NamedTuple):
    name: str
    # The bot that plays this seat, or `None` for a person.
    bot: str | None = None


@dataclass(frozen=True, repr=False)
class Sitting:
    match: Match
    players: tuple[Player, ...]
    bot_seed: int
    # When the last choice was confirmed.
    played: datetime
    hints: bool = True
    # The seat that has the laptop first this turn.
    opener: int = 0
    # The person who confirmed last, while they can still take it back.
    confirmed: int | None = None
