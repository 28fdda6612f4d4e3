"""A sitting: a match together with its players, which is everything that a saved record holds."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from secrets import token_hex
from typing import NamedTuple

from rules.match import Match


def new_id() -> str:
    """A new random id for a game, a score pad or a rename.

    The `id-` prefix stops a spreadsheet from reading the id as a number.
    """
    return f"id-{token_hex(6)}"


class Help(StrEnum):
    """The level of help that a seat is offered. Each level includes the one before it."""

    NONE = auto()
    HINTS = auto()
    COACH = auto()


class Player(NamedTuple):
    """The person or bot in one seat, with the help that the seat has had."""

    name: str
    # `bot` names the bot that plays this seat, and is `None` while a person plays it.
    bot: str | None = None
    # `stand_in` is true if the bot took the seat over from a person. `name` is still the person's.
    stand_in: bool = False
    help: Help = Help.HINTS
    # `hints_seen` counts the turns on which this seat has looked at a hint.
    hints_seen: int = 0
    # `came_back` is true if the person has taken the seat back from a bot that played for them.
    came_back: bool = False
    # `had_coach` is true if the seat had the coach earlier in this game, before its help changed.
    had_coach: bool = False
    # `plain` is true if this person's turns are in plain mode, at a table that otherwise uses the
    # screens.
    plain: bool = False

    @property
    def has_person(self) -> bool:
        """Whether the seat belongs to a person, even if a bot is standing in for them."""
        return self.stand_in or not self.bot

    @property
    def gets_hints(self) -> bool:
        return self.help is not Help.NONE

    @property
    def was_helped(self) -> bool:
        """Whether the player saw a hint, had the coach, or came back after a bot played for them.

        A helped game still counts in the player's records, but earns no honour.
        """
        return bool(self.hints_seen) or self.came_back or self.had_coach or self.help is Help.COACH


class Kind(StrEnum):
    """The purpose of a game. Only a counted game goes into the hall of fame."""

    COUNTED = auto()
    GUIDED = auto()
    PRACTICE = auto()


@dataclass(frozen=True, repr=False)
class Sitting:
    """A match, its players, and the details needed to save it and resume it mid-turn."""

    match: Match
    players: tuple[Player, ...]
    # `bot_seed` seeds the random choices of the bots, the hints and the review.
    bot_seed: int
    # `played` is when the last choice was confirmed.
    played: datetime
    # `begun` is when the table sat down. Unlike `played`, it never changes.
    begun: datetime
    # `opener` is the seat that has the laptop first this turn.
    opener: int = 0
    # `confirmed` is the seat of the person who confirmed last, while they can take that pick back.
    confirmed: int | None = None
    # `took_back` has the seats that have taken a pick back this turn, so the table can be told.
    took_back: tuple[int, ...] = ()
    # `hinted` has the seats that have seen a hint this turn, so that each is counted only once.
    hinted: tuple[int, ...] = ()
    # `open_hands` is true if the hands are played face up, with no hand-overs.
    open_hands: bool = False
    kind: Kind = Kind.COUNTED
    # `daily` is the date of the deal, if this game is a deal of the day.
    daily: date | None = None
    # `firsts` says which of `winter`, `marina` and `aerial-show` the table meets for the first
    # time.
    firsts: tuple[str, ...] = ()
    id: str = field(default_factory=new_id)
