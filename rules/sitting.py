"""A match and the people round it: everything that a record holds."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from secrets import token_hex
from typing import NamedTuple

from rules.match import Match


def new_id() -> str:
    """An id for a game, a score pad or a rename. No spreadsheet can take it for a number."""
    return f"id-{token_hex(6)}"


class Help(StrEnum):
    """What a seat is offered. Each has all that the one before it has."""

    NONE = auto()
    HINTS = auto()
    COACH = auto()


class Player(NamedTuple):
    name: str
    # The bot that plays this seat, or `None` for a person.
    bot: str | None = None
    # Whether that bot took the seat over from the person whose name it bears.
    stand_in: bool = False
    help: Help = Help.HINTS
    # On how many turns this seat has looked at a hint.
    hints_seen: int = 0
    # Whether the person has taken the seat back from a bot that played some of it.
    came_back: bool = False
    # Whether the seat had the coach earlier in this game, before its help was changed.
    had_coach: bool = False
    # Whether this person's turns are in plain mode, at a table that otherwise uses the screens.
    plain: bool = False

    @property
    def has_person(self) -> bool:
        """Whether the seat is a person's, even one who is away from it."""
        return self.stand_in or not self.bot

    @property
    def gets_hints(self) -> bool:
        return self.help is not Help.NONE

    @property
    def was_helped(self) -> bool:
        """A helped game counts, and earns no honour."""
        return bool(self.hints_seen) or self.came_back or self.had_coach or self.help is Help.COACH


class Kind(StrEnum):
    """Why a game is played. Only a counted one goes into the hall of fame."""

    COUNTED = auto()
    GUIDED = auto()
    PRACTICE = auto()


@dataclass(frozen=True, repr=False)
class Sitting:
    match: Match
    players: tuple[Player, ...]
    bot_seed: int
    # When the last choice was confirmed.
    played: datetime
    # When the table sat down. Unlike `played`, it never changes.
    begun: datetime
    # The seat that has the laptop first this turn.
    opener: int = 0
    # The person who confirmed last, while they can still take it back.
    confirmed: int | None = None
    # The people who have taken a pick back this turn, which the table is told.
    took_back: tuple[int, ...] = ()
    # The people who have seen a hint this turn, so that it is counted once.
    hinted: tuple[int, ...] = ()
    open_hands: bool = False
    kind: Kind = Kind.COUNTED
    # The day whose deal this is, if it is a deal of the day.
    daily: date | None = None
    # What this table meets for the first time: `winter`, `marina` or `aerial-show`.
    firsts: tuple[str, ...] = ()
    id: str = field(default_factory=new_id)
